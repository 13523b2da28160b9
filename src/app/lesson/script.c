/* Reads a .lesson file. */
#include "app/lesson/script.h"

#include <string.h>

enum { MAX_TEXT_LETTERS = 400, MAX_LINE = 1000000, MAX_SECONDS = 60, MAX_COORDINATE = 100000 };

const char *const control_words[] = {"Left", "Right", "Up", "Down", "Space", "X", "C", NULL};

/* One row of a step's block. */
struct row {
    ch_reader *reader;
    const struct module *module;
    struct step *step;
    const ch_record *record;
};

/* ---- The parts of a row ---- */

/* Reads what follows the word "until", and returns the row without it. */
static ch_record read_until(const struct row *row, struct condition *condition) {
    ch_record before = *row->record;
    for (int index = 0; index < before.word_count; index++) {
        if (ch_text_equal(before.words[index].text, "until")) {
            ch_record after = before;
            after.keyword = before.words[index];
            after.words += index + 1;
            after.word_count -= index + 1;
            after.option_count = 0;
            condition_read(row->reader, &after, row->module->teaching, condition);
            before.word_count = index;
        }
    }
    return before;
}

static const char *read_text(ch_reader *reader, const ch_record *record) {
    static const ch_field fields[] = {{"text", CH_TEXT, .word = 1, .required = true}, {0}};
    const char *text = "";
    if (ch_read_fields(reader, record, fields, (void *)&text) &&
        ch_utf8_count(text, strlen(text)) > MAX_TEXT_LETTERS) {
        ch_error(reader, record, record->keyword.span,
                 "this text is too long: the limit is %d letters", MAX_TEXT_LETTERS);
    }
    return text;
}

static bool has_room(const struct row *row, int count, int max, const char *things) {
    if (count == max) {
        ch_error(row->reader, row->record, row->record->keyword.span,
                 "too many %s in one step: the limit is %d", things, max);
    }
    return count < max;
}

static void add_move(const struct row *row, struct move move) {
    if (has_room(row, row->step->move_count, MAX_MOVES, "moves")) {
        row->step->moves[row->step->move_count++] = move;
    }
}

/* ---- What a step says and shows ---- */

static void read_say(const struct row *row) {
    if (has_room(row, row->step->idea != NULL, 1, "say lines")) {
        row->step->idea = read_text(row->reader, row->record);
    }
}

static void read_then(const struct row *row) {
    if (has_room(row, row->step->outcome != NULL, 1, "then lines")) {
        row->step->outcome = read_text(row->reader, row->record);
    }
}

static void read_ask(const struct row *row) {
    struct ask ask = {0};
    const ch_record rest = read_until(row, &ask.until);
    ask.text = read_text(row->reader, &rest);
    if (rest.word_count == row->record->word_count && !rest.malformed) {
        ch_error(row->reader, &rest, rest.keyword.span,
                 "ask needs something to wait for; end it with: until FACT is VALUE");
    }
    if (has_room(row, row->step->ask_count, MAX_ASKS, "ask lines")) {
        row->step->asks[row->step->ask_count++] = ask;
    }
}

static void read_set(const struct row *row) {
    struct step *step = row->step;
    if (has_room(row, step->setting_count, MAX_SETTINGS, "set lines")) {
        setting_read(row->reader, row->record, row->module->teaching,
                     &step->settings[step->setting_count++]);
    }
}

/* For a row that takes any number of plain words. */
static void refuse_options(const struct row *row) {
    ch_record options = *row->record;
    options.word_count = 0;
    ch_read_fields(row->reader, &options, (const ch_field[]){{0}}, row->step);
}

static void read_overlays(const struct row *row) {
    const struct overlay *overlays = row->module->scene->overlays;
    const char *names[MAX_OVERLAYS + 1] = {0};
    for (int index = 0; index < MAX_OVERLAYS && overlays[index].name; index++) {
        names[index] = overlays[index].name;
    }
    const ch_field field = {"an overlay", CH_CHOICE, .choices = names};
    for (int index = 0; index < row->record->word_count; index++) {
        int overlay = 0;
        if (ch_read_value(row->reader, row->record, &row->record->words[index], &field, &overlay)) {
            row->step->overlays[overlay] = true;
        }
    }
    row->step->chooses_overlays = true;
    refuse_options(row);
}

static void read_open(const struct row *row) {
    static const ch_field fields[] = {
        {"line", CH_INT, offsetof(struct step, open_line), .min = 1, .max = MAX_LINE, .word = 1,
         .required = true},
        {"file", CH_TEXT, .offset = offsetof(struct step, open_file)},
        {0},
    };
    if (has_room(row, row->step->open_line != 0, 1, "open lines")) {
        ch_read_fields(row->reader, row->record, fields, row->step);
    }
}

/* ---- The moves of "show me" ---- */

static void read_press(const struct row *row) {
    static const ch_field fields[] = {
        {"key", CH_ID, offsetof(struct move, text), .word = 1, .required = true},
        {"shift", CH_FLAG, .offset = offsetof(struct move, press.shift)},
        {0},
    };
    struct move move = {MOVE_PRESS, .text = ""};
    const ch_record rest = read_until(row, &move.until);
    if (ch_read_fields(row->reader, &rest, fields, &move) &&
        (strlen(move.text) != 1 || !strchr("abcdefghijklmnopqrstuvwxyz+-", *move.text))) {
        ch_error(row->reader, &rest, rest.words[0].span,
                 "the key must be one letter, + or -; for the arrows and Space, write hold");
    }
    move.press.key = (unsigned char)*move.text;
    add_move(row, move);
}

/* `rest` has the seconds as its only word, unless the move has a condition. */
static void read_duration(const struct row *row, const ch_record *rest, bool has_condition,
                          struct move *move) {
    const ch_field fields[] = {{"seconds", CH_NUMBER, offsetof(struct move, seconds),
                                .max = MAX_SECONDS, .word = 1, .required = !has_condition},
                               {0}};
    ch_read_fields(row->reader, rest, fields, move);
}

static void read_wait(const struct row *row) {
    struct move move = {.kind = MOVE_WAIT};
    const ch_record rest = read_until(row, &move.until);
    read_duration(row, &rest, rest.word_count < row->record->word_count, &move);
    add_move(row, move);
}

static void read_hold(const struct row *row) {
    struct move move = {.kind = MOVE_HOLD};
    ch_record rest = read_until(row, &move.until);
    const bool has_condition = rest.word_count < row->record->word_count;
    while (rest.word_count > 0 && ch_text_index(control_words, rest.words->text) != CH_NONE) {
        move.controls |= 1U << ch_text_index(control_words, rest.words->text);
        rest.words++;
        rest.word_count--;
    }
    if (move.controls == 0) {
        ch_error(row->reader, &rest, rest.keyword.span,
                 "hold needs its keys: left, right, up, down, space, x or c");
        return;
    }
    read_duration(row, &rest, has_condition, &move);
    add_move(row, move);
}

static void read_points(const struct row *row, int min, int max) {
    static const ch_field field = {"a place", CH_POINT, .min = -MAX_COORDINATE,
                                   .max = MAX_COORDINATE};
    const ch_record *record = row->record;
    struct move move = {MOVE_DRAG, .point_count = ch_min(record->word_count, max)};
    if (!ch_is_between(record->word_count, min, max)) {
        ch_error(row->reader, record, record->keyword.span,
                 "click takes one place, written x,y, and drag from 2 to %d", MAX_DRAG_POINTS);
    }
    for (int index = 0; index < move.point_count; index++) {
        ch_read_value(row->reader, record, &record->words[index], &field, &move.points[index]);
    }
    refuse_options(row);
    add_move(row, move);
}

static void read_click(const struct row *row) {
    read_points(row, 1, 1);
}

static void read_drag(const struct row *row) {
    read_points(row, 2, MAX_DRAG_POINTS);
}

static void read_write(const struct row *row) {
    static const ch_field fields[] = {
        {"line", CH_INT, offsetof(struct move, line), .min = 1, .max = MAX_LINE, .word = 1,
         .required = true},
        {"text", CH_TEXT, offsetof(struct move, text), .word = 2, .required = true},
        {0},
    };
    struct move move = {.kind = MOVE_WRITE};
    ch_read_fields(row->reader, row->record, fields, &move);
    add_move(row, move);
}

/* ---- Steps ---- */

static void read_row(const struct row *row) {
    static const struct {
        const char *keyword;
        void (*read)(const struct row *row);
    } kinds[] = {
        {"say", read_say},     {"ask", read_ask},           {"then", read_then},
        {"set", read_set},     {"overlays", read_overlays}, {"open", read_open},
        {"press", read_press}, {"hold", read_hold},         {"click", read_click},
        {"drag", read_drag},   {"wait", read_wait},         {"write", read_write},
    };
    const ch_word *keyword = &row->record->keyword;
    ch_suggestion suggestion = {.word = keyword->text};
    for (int index = 0; index < CH_COUNT(kinds); index++) {
        if (ch_record_is(row->record, kinds[index].keyword)) {
            kinds[index].read(row);
            return;
        }
        ch_suggestion_offer(&suggestion, kinds[index].keyword);
    }
    ch_error_suggesting(row->reader, row->record, keyword->span, suggestion.best,
                        "unknown line \"%.80s\" in a step", keyword->text);
}

static void read_step(ch_reader *reader, const struct module *module, struct step *step) {
    static const ch_field fields[] = {
        {"title", CH_TEXT, offsetof(struct step, title), .word = 1, .required = true},
        {"example", CH_TEXT, offsetof(struct step, example), .required = true},
        {0},
    };
    const ch_record *record = step->record;
    ch_read_fields(reader, record, fields, step);
    const int errors_before = reader->error_count;
    for (int index = 0; index < record->row_count; index++) {
        read_row(&(struct row){reader, module, step, &record->rows[index]});
    }
    /* A mistyped line is one error, and not a missing line as well. */
    if (reader->error_count == errors_before && (!step->idea || step->ask_count == 0)) {
        ch_error(reader, record, record->keyword.span, "this step needs %s line",
                 step->idea ? "an ask" : "a say");
    }
}

/* NULL after an error. */
static const struct module *read_scene(ch_reader *reader, const ch_document *document) {
    const char *names[MAX_MODULES + 1] = {0};
    for (int index = 0; index < module_count; index++) {
        names[index] = modules[index].tools->name;
    }
    const ch_field fields[] = {{"scene", CH_CHOICE, .choices = names, .required = true}, {0}};
    int scene = 0;
    return ch_read_fields(reader, &document->header, fields, &scene) ? &modules[scene] : NULL;
}

static void read_script(ch_reader *reader, struct script *script) {
    const ch_document *document = script->document;
    script->module = read_scene(reader, document);
    if (document->record_count == 0) {
        ch_error(reader, &document->header, document->header.keyword.span,
                 "a lesson needs at least one step");
        return;
    }
    script->step_count = document->record_count;
    script->steps = ch_reader_allocate(reader, (size_t)script->step_count, sizeof *script->steps);
    for (int index = 0; script->module && script->steps && index < script->step_count; index++) {
        script->steps[index].record = &document->records[index];
        read_step(reader, script->module, &script->steps[index]);
    }
}

struct script *script_load(const char *name, const ch_source *source) {
    static const ch_record_type types[] = {{"step", MAX_STEPS, .block = CH_BLOCK_RECORDS}, {0}};
    static const ch_record_type *const tables[] = {types, NULL};
    static const char *const header_keys[] = {"scene", NULL};
    static const ch_grammar grammar = {"lesson", tables, .header_keys = header_keys};
    ch_reader reader = {.source = source};
    const ch_document *document = ch_read_document(&reader, name, &grammar);
    struct script *script = document ? ch_reader_allocate(&reader, 1, sizeof *script) : NULL;
    if (script) {
        script->document = document;
        read_script(&reader, script);
    }
    if (!ch_reader_finish(&reader) || !script) {
        return NULL;
    }
    script->arena = reader.arena;
    return script;
}

void script_free(struct script *script) {
    if (script) {
        ch_arena_free(script->arena);
    }
}
