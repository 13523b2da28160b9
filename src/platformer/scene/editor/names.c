/* Lists what each name in an imported map was taken for, lights its tiles, and saves the designer's
   choice in an import record. */
#include "platformer/scene/editor/names.h"

#include "host/files.h"
#include "platformer/import/names.h"
#include "ui/theme.h"

#include <string.h>

enum { MAX_ROWS = 80 };

/* ---- The record ---- */

/* Appends " key=..." for one option, with `name` in its list or out of it. */
static void write_list(ch_buffer *record, const struct role_option *option, const char *list,
                       const char *name, bool holds) {
    const bool adds = list == NULL || list[0] == '+';
    ch_buffer names = {0};
    for (list = list != NULL ? list + adds : ""; *list; list += strspn(list, ",")) {
        const ch_piece piece = ch_trim((ch_piece){list, strcspn(list, ",")}, ch_is_space);
        const ch_short_text item = ch_short_print("%.*s", (int)piece.length, piece.text);
        if (piece.length > 0 && !ch_text_equal(item.text, name) &&
            !ch_text_equal(item.text, "none")) {
            ch_buffer_print(&names, ",%s", item.text);
        }
        list += strcspn(list, ",");
    }
    if (holds) {
        ch_buffer_print(&names, ",%s", name);
    }
    if (names.size > 0) {
        /* The first comma gives way to the + of a list that adds to the guess. */
        names.bytes[0] = '+';
        ch_buffer_print(record, " %s=", option->key);
        ch_buffer_quote(record, names.bytes + (!adds || option->role == ROLE_IGNORED));
    } else if (!adds && option->role != ROLE_IGNORED) {
        ch_buffer_print(record, " %s=none", option->key);
    }
    record->failed |= names.failed;
    ch_buffer_free(&names);
}

void names_write_record(ch_buffer *record, const char *file, const struct import_options *options,
                        const char *name, const char *key) {
    const char *const lists[ROLE_OPTIONS] = {options->solid, options->one_way, options->ladder,
                                             options->hazard, options->ignore};
    ch_buffer_print(record, "import ");
    ch_buffer_quote(record, file);
    if (options->level != NULL) {
        ch_buffer_print(record, " level=");
        ch_buffer_quote(record, options->level);
    }
    for (int index = 0; index < ROLE_OPTIONS; index++) {
        write_list(record, &role_options[index], lists[index], name,
                   strcmp(role_options[index].key, key) == 0);
    }
}

/* Writes a level beside the map, under a name that is free, and opens it. */
static void make_level(struct context *context, const ch_level *level, const ch_buffer *record,
                       char path[PATH_SIZE]) {
    const char *map = level->document->name;
    bool fits = path_with_extension(path, map, ".level");
    for (int number = 2; fits && disk_stamp(path).exists; number++) {
        fits = path_with_extension(path, map, ch_short_print(".%d.level", number).text);
    }
    ch_buffer text = {0};
    ch_buffer_print(&text, "level ");
    ch_buffer_quote(&text, level->document->title);
    ch_buffer_print(&text, "\n%s\n", ch_buffer_text(record));
    const char *cause = !fits                           ? "the path is too long"
                        : text.failed || record->failed ? CH_NO_MEMORY
                                                        : disk_write(path, text.bytes, text.size);
    ch_buffer_free(&text);
    if (cause != NULL) {
        context_notice(context, "Cannot keep your choices in %s: %s", path, cause);
        return;
    }
    context_notice(context, "Your choices are kept in %s", path);
    context->requests.open = path;
}

static void give_role(const struct frame *frame, struct picked_name *picked, const char *key) {
    const ch_level *level = frame->level;
    struct edits *edits = &frame->context->requests.edits;
    const ch_record *old = ch_document_find(level->document, "import");
    ch_buffer record = {0};
    names_write_record(&record, old != NULL ? old->words[0].text : path_name(level->document->name),
                       &level->import.found->options, picked->text.text, key);
    if (old != NULL) {
        edit_replace(edits, level->document, old->span, "%s", ch_buffer_text(&record));
        edits->failed |= record.failed;
    } else {
        make_level(frame->context, level, &record, picked->path);
    }
    ch_buffer_free(&record);
}

void names_guard_edits(struct context *context, const ch_level *level) {
    struct edits *edits = &context->requests.edits;
    for (int index = 0; level_is_live(level) && index < edits->count; index++) {
        if (edits->items[index].document == level->converted) {
            edits_free(edits);
            context_notice(context, "That is part of %s: change it in the editor that drew it",
                           path_name(ch_document_find(level->document, "import")->words[0].text));
        }
    }
}

/* ---- The list ---- */

static bool is_picked(const struct name *name, const struct picked_name *picked) {
    return name != NULL && (int)name->label == picked->label &&
           strcmp(name->text, picked->text.text) == 0;
}

struct row {
    const struct name *name;
    int count;
    const char *outcome;
};

struct rows {
    struct row items[MAX_ROWS];
    int count;
    bool is_cut;
};

static void tally(struct rows *rows, const struct name *name, const struct finding *finding) {
    struct row *row = rows->items;
    while (row < rows->items + rows->count && row->name != name) {
        row++;
    }
    if (row == rows->items + MAX_ROWS) {
        rows->is_cut = true;
        return;
    }
    if (row->name == NULL) {
        rows->items[rows->count++] = (struct row){name, .outcome = finding_outcome(finding)};
    }
    row->count += finding->count;
    row->outcome = strcmp(row->outcome, finding_outcome(finding)) == 0 ? row->outcome : "mixed";
}

/* The layers first, and the bare ids of tiles last. */
static void gather_rows(struct rows *rows, const struct finding *findings) {
    for (const struct finding *finding = findings; finding; finding = finding->next) {
        tally(rows, finding->layer_name, finding);
    }
    for (int ids = 0; ids <= 1; ids++) {
        for (const struct finding *finding = findings; finding; finding = finding->next) {
            const struct judgement *verdict = &finding->verdict;
            if (verdict->own != NULL && (verdict->own->label == LABEL_ID) == ids) {
                tally(rows, verdict->own, finding);
            }
            if (!ids && verdict->name != verdict->own && verdict->name != finding->layer_name) {
                tally(rows, verdict->name, finding);
            }
        }
    }
}

static void choose_role(const struct frame *frame, struct panel *panel, const struct name *name,
                        struct picked_name *picked) {
    static const char *const labels[] = {"Solid",     "One-way", "Ladder", "Spikes",
                                         "Leave out", "Guess",   NULL};
    int chosen = 0;
    while (chosen < ROLE_OPTIONS && role_options[chosen].role != name->given) {
        chosen++;
    }
    const int clicked = panel_choices(panel, labels, chosen);
    if (clicked != CH_NONE && clicked != chosen) {
        give_role(frame, picked, clicked < ROLE_OPTIONS ? role_options[clicked].key : "");
    }
    panel->y += GAP;
}

static void show_row(const struct frame *frame, struct panel *panel, const struct row *row,
                     struct picked_name *picked) {
    enum { OUTCOME_WIDTH = 76, COUNT_WIDTH = 40 };
    const struct rect area = panel_row(panel, ROW_HEIGHT);
    const bool is_open = is_picked(row->name, picked);
    if (ui_button(panel->ui, area, "", is_open)) {
        picked->label = (int)row->name->label;
        picked->text = ch_short_print("%s", is_open ? "" : row->name->text);
    }
    const struct canvas *canvas = panel->ui->canvas;
    const double y = rect_centre(area).y;
    const double outcome_x = area.x + area.width - OUTCOME_WIDTH;
    const rgba colour = row->name->is_doubted                   ? COLOUR_ERROR
                        : strcmp(row->outcome, "left out") == 0 ? COLOUR_SECONDARY
                                                                : COLOUR_TEXT;
    text_draw(canvas, ch_vec(area.x + GAP, y),
              (struct text_style){FONT_SMALL, is_open ? COLOUR_GOLD : COLOUR_TEXT,
                                  .max_width = outcome_x - COUNT_WIDTH - area.x - 2 * GAP},
              "%s", name_text(row->name).text);
    text_draw(canvas, ch_vec(outcome_x - GAP, y),
              (struct text_style){FONT_CODE, COLOUR_SECONDARY, .alignment = ALIGN_RIGHT}, "%d",
              row->count);
    text_draw(canvas, ch_vec(outcome_x, y),
              (struct text_style){FONT_SMALL, colour, .max_width = OUTCOME_WIDTH}, "%s%s",
              row->outcome, row->name->is_doubted ? " ?" : "");
    if (is_open) {
        choose_role(frame, panel, row->name, picked);
    }
}

void names_panel(const struct frame *frame, struct panel *panel, struct picked_name *picked) {
    const struct imported *found = frame->level->import.found;
    if (found == NULL || found->findings == NULL) {
        return;
    }
    struct rows rows = {0};
    gather_rows(&rows, found->findings);
    panel_section(panel, "The map's names", "click one");
    for (int index = 0; index < rows.count; index++) {
        show_row(frame, panel, &rows.items[index], picked);
    }
    if (rows.is_cut) {
        panel_text(panel, COLOUR_SECONDARY,
                   "There are more. Give those by name in the import record.");
    }
}

void names_draw(const struct frame *frame, const struct picked_name *picked) {
    const struct imported *found = frame->level->import.found;
    for (const struct finding *finding = found != NULL ? found->findings : NULL; finding;
         finding = finding->next) {
        const bool is_lit = is_picked(finding->layer_name, picked) ||
                            is_picked(finding->verdict.own, picked) ||
                            is_picked(finding->verdict.name, picked);
        for (const struct run *run = is_lit ? finding->runs : NULL; run; run = run->next) {
            const struct rect area = camera_rect_to_screen(
                frame->camera, rect_at(run->left, run->y, run->right - run->left, 1));
            canvas_fill(frame->canvas, area, colour_fade(COLOUR_GOLD, 0.6));
            canvas_frame(frame->canvas, area, 1, COLOUR_INK);
        }
    }
}
