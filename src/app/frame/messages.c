/* What the app has to say over the scene: errors, notices and questions. */
#include "app/frame/frame.h"

#include <string.h>

enum { CODE_LINE_HEIGHT = 16, MOST_PROBLEM_LINES = 15, WIDEST_NOTICE = 560 };
enum { QUESTION_WIDTH = 480, QUESTION_HEIGHT = 160, QUESTION_PADDING = 20, MOST_ANSWERS = 3 };

/* One line of the errors as the card shows it. */
struct problem_line {
    const char *text;
    int length;
    bool is_excerpt;
};

/* A message wraps. The data line under it, and its caret, must stay as they are. */
static int split_problems(const struct canvas *canvas, const char *text, double width,
                          struct problem_line lines[MOST_PROBLEM_LINES]) {
    int count = 0;
    for (bool starts_line = true; *text && count < MOST_PROBLEM_LINES; count++) {
        const bool is_excerpt = starts_line && *text == ' ';
        const int whole = (int)strcspn(text, "\n");
        const int length =
            is_excerpt ? whole : ch_min(whole, text_fit(canvas, FONT_FIGURE, text, width));
        lines[count] = (struct problem_line){text, length, is_excerpt};
        starts_line = text[length] == '\n';
        text += length + starts_line;
    }
    return count;
}

void problems_draw(struct app *app) {
    const struct session *session = app->session;
    if (session->problems.size == 0) {
        return;
    }
    const struct canvas *canvas = app->ui.canvas;
    const struct rect room = rect_inset(app_view(app), CARD_INSET);
    const double width = room.width - 2 * PANEL_PADDING;
    struct problem_line lines[MOST_PROBLEM_LINES];
    const int count = split_problems(canvas, ch_buffer_text(&session->problems), width, lines);
    const double heading_height = 58;
    const double height = heading_height + count * CODE_LINE_HEIGHT + CARD_INSET;
    const struct rect card = {room.x, room.y + room.height - height, room.width, height};
    ui_card(&app->ui, card);
    canvas_fill(canvas, rect_at(card.x, card.y, 3, card.height), COLOUR_ERROR);

    ch_vec2 at = {card.x + PANEL_PADDING, card.y + 20};
    const int errors = ch_max(1, session->files.errors);
    text_draw(canvas, at, (struct text_style){FONT_NAME, COLOUR_ERROR, .most_width = width},
              "%s does not load: %d error%s", path_name(session->path), errors,
              errors == 1 ? "" : "s");
    at.y += 20;
    text_draw(canvas, at, (struct text_style){FONT_LABEL, COLOUR_SECONDARY, .most_width = width},
              "%sMend it and save, or press %s.",
              session->data ? "The last good data is still running. " : "",
              session_failed_to_open(session) ? "Esc to go back" : "Tab for another example");
    at.y = card.y + heading_height + CODE_LINE_HEIGHT / 2.0;
    for (int index = 0; index < count; index++, at.y += CODE_LINE_HEIGHT) {
        const struct text_style style = {FONT_FIGURE,
                                         lines[index].is_excerpt ? COLOUR_GOLD : COLOUR_TEXT,
                                         .most_width = width + GAP};
        text_draw(canvas, at, style, "%.*s", lines[index].length, lines[index].text);
    }
}

static void draw_under_pointer(const struct app *app) {
    const struct canvas *canvas = app->ui.canvas;
    const char *text = app->session->stage.under_pointer;
    const struct rect view = app_view(app);
    if (!*text) {
        return;
    }
    const double width = text_width(canvas, FONT_CODE, text) + 2 * GAP;
    const struct rect tag = {view.x + view.width - width, view.y + view.height - TAG_HEIGHT, width,
                             TAG_HEIGHT};
    canvas_fill(canvas, tag, COLOUR_BAR);
    const struct text_style style = {FONT_CODE, COLOUR_SECONDARY, .alignment = ALIGN_CENTRE};
    text_draw(canvas, rect_centre(tag), style, "%s", text);
}

void notice_draw(struct app *app) {
    draw_under_pointer(app);
    if (app->notice_seconds <= 0) {
        return;
    }
    const struct canvas *canvas = app->ui.canvas;
    const struct rect view = app_view(app);
    const double above_foot = 64;
    struct text_style style = {FONT_BODY, .alignment = ALIGN_CENTRE};
    struct rect area = {
        .width = ch_min_real(text_width(canvas, FONT_BODY, app->notice) + 2, WIDEST_NOTICE)};
    area.height = text_paragraph(canvas, area, style, app->notice);
    area.x = floor(rect_centre(view).x - area.width / 2);
    area.y = view.y + view.height - above_foot - area.height;
    const struct rect card = {area.x - CARD_INSET, area.y - GAP, area.width + 2 * CARD_INSET,
                              area.height + 2 * GAP};
    canvas_round_rect(canvas, rect_inset(card, -1), CORNER_RADIUS + 1, COLOUR_GOLD);
    canvas_round_rect(canvas, card, CORNER_RADIUS, COLOUR_BAR);
    style.colour = COLOUR_TEXT;
    text_paragraph(canvas, area, style, app->notice);
}

struct answer {
    const char *label;
    int key;
};

static void draw_answers(struct app *app, struct rect row, const struct answer *answers) {
    row.width = (row.width + GAP) / MOST_ANSWERS - GAP;
    for (int index = 0; index < MOST_ANSWERS; index++, row.x += row.width + GAP) {
        if (answers[index].label && ui_button(&app->ui, row, answers[index].label, false)) {
            app->clicked_key = (struct key_press){.key = answers[index].key};
        }
    }
}

static void name_unsaved(struct panel *page, const struct drafts *drafts) {
    const struct draft *first = drafts_unsaved(drafts);
    const char *name = first ? path_name(first->name) : "A file";
    const int others = drafts_unsaved_count(drafts) - 1;
    if (others > 0) {
        panel_text(page, COLOUR_SECONDARY, "%.80s and %d more have changes that are not saved.",
                   name, others);
    } else {
        panel_text(page, COLOUR_SECONDARY, "%.120s has changes that are not saved.", name);
    }
}

void question_draw(struct app *app) {
    const struct rect inside =
        rect_inset(frame_sheet(app, QUESTION_WIDTH, QUESTION_HEIGHT), QUESTION_PADDING);
    struct panel page = {&app->ui, inside.x, inside.width, inside.y};
    const ch_vec2 at = {inside.x, rect_centre(panel_row(&page, BUTTON_HEIGHT)).y};
    const struct text_style title = {FONT_TITLE, COLOUR_TEXT, .most_width = inside.width};
    struct answer answers[MOST_ANSWERS] = {[MOST_ANSWERS - 1] = {"Cancel (Esc)", KEY_ESCAPE}};
    if (app->errand.asking == ASKING_UNSAVED) {
        text_draw(&app->canvas, at, title, "Save your edits?");
        name_unsaved(&page, &app->session->drafts);
        answers[0] = (struct answer){"Save (S)", ANSWER_SAVE};
        answers[1] = (struct answer){"Discard them (D)", ANSWER_DISCARD};
    } else if (errand_conflicting_draft(app)) {
        text_draw(&app->canvas, at, title, "The file has changed on disk");
        panel_text(&page, COLOUR_SECONDARY,
                   "Another program wrote %.80s while you were editing it.",
                   path_name(app->errand.conflict));
        answers[0] = (struct answer){"Overwrite it (O)", ANSWER_OVERWRITE};
        answers[1] = (struct answer){"Load that one (L)", ANSWER_LOAD};
    } else {
        text_draw(&app->canvas, at, title, "Overwrite this file?");
        panel_text(&page, COLOUR_SECONDARY, "%.160s is there already.", app->errand.conflict);
        answers[1] = (struct answer){"Overwrite it (O)", ANSWER_OVERWRITE};
    }
    const double height = BUTTON_HEIGHT + GAP;
    draw_answers(app, rect_at(inside.x, inside.y + inside.height - height, inside.width, height),
                 answers);
}
