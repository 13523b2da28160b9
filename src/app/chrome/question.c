/* The sheet that asks before work would be lost. */
#include "app/chrome/chrome.h"

#include "app/recovery.h"

enum { QUESTION_WIDTH = 480, QUESTION_HEIGHT = 160, QUESTION_PADDING = 20, MAX_ANSWERS = 3 };

struct answer {
    const char *label;
    int key;
};

static void draw_answers(struct app *app, struct rect row, const struct answer *answers) {
    for (int index = 0; index < MAX_ANSWERS; index++) {
        const struct rect area = row_column(row, index, MAX_ANSWERS);
        if (answers[index].label && ui_button(&app->ui, area, answers[index].label, false)) {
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

static const char *name_threat(const struct operation *operation) {
    if (operation->kind == OPERATION_PRESS) {
        return operation->press.key == 'r' ? "Starting again" : "An edit";
    }
    return operation->kind == OPERATION_QUIT ? "Quitting" : "Opening a file";
}

/* An offer may name many files, and the sheet grows with it. */
static double offer_height(const struct app *app) {
    const struct rect room = {.width = QUESTION_WIDTH - 2 * QUESTION_PADDING};
    const struct text_style unseen = {FONT_BODY, .colour = 0};
    return text_paragraph(&app->canvas, room, unseen, recovery_offer(app));
}

void question_draw(struct app *app) {
    const bool offers = app->operation.asking == ASKING_RECOVERY;
    const double sheet_height =
        ch_min_real(QUESTION_HEIGHT + (offers ? offer_height(app) : 0), app->size.y);
    const struct rect inside =
        rect_inset(chrome_sheet(app, QUESTION_WIDTH, sheet_height), QUESTION_PADDING);
    struct panel page = {&app->ui, inside.x, inside.width, .y = inside.y};
    const ch_vec2 at = {inside.x, rect_centre(panel_row(&page, BUTTON_HEIGHT)).y};
    const struct text_style title = {FONT_TITLE, COLOUR_TEXT, .max_width = inside.width};
    struct answer answers[MAX_ANSWERS] = {[MAX_ANSWERS - 1] = {"Cancel (Esc)", KEY_ESCAPE}};
    if (offers) {
        text_draw(&app->canvas, at, title, "Recover your unsaved work?");
        panel_text(&page, COLOUR_SECONDARY, "When choreo last ended, this was not saved:");
        panel_paragraph(&page, FONT_BODY, COLOUR_TEXT, recovery_offer(app));
        answers[0] = (struct answer){"Recover it (R)", ANSWER_RECOVER};
        answers[1] = (struct answer){"Discard it (D)", ANSWER_DISCARD};
        answers[2].label = "Not now (Esc)";
    } else if (app->operation.asking == ASKING_GAME) {
        const struct scene *scene = app->session->module->scene;
        const bool reopens = confirm_reopens_game(app);
        text_draw(&app->canvas, at, title, "%s %s?", reopens ? "Go back to the saved" : "Save your",
                  scene->keeping->kind);
        panel_text(&page, COLOUR_SECONDARY, "%s of this %s is not saved. %s would throw it away.",
                   scene->clock(&app->session->context).text, scene->keeping->kind,
                   name_threat(&app->operation));
        answers[0] = (struct answer){reopens ? NULL : "Save (S)", ANSWER_SAVE};
        answers[1] = (struct answer){"Discard it (D)", ANSWER_DISCARD};
    } else if (app->operation.asking == ASKING_UNSAVED) {
        text_draw(&app->canvas, at, title, "Save your edits?");
        name_unsaved(&page, &app->session->drafts);
        answers[0] = (struct answer){"Save (S)", ANSWER_SAVE};
        answers[1] = (struct answer){"Discard them (D)", ANSWER_DISCARD};
    } else if (confirm_conflicting_draft(app)) {
        text_draw(&app->canvas, at, title, "The file has changed on disk");
        panel_text(&page, COLOUR_SECONDARY,
                   "Another program wrote %.80s while you were editing it.",
                   path_name(app->operation.conflict));
        answers[0] = (struct answer){"Overwrite it (O)", ANSWER_OVERWRITE};
        answers[1] = (struct answer){"Load that one (L)", ANSWER_LOAD};
    } else {
        text_draw(&app->canvas, at, title, "Overwrite this file?");
        panel_text(&page, COLOUR_SECONDARY, "%.160s is there already.", app->operation.conflict);
        answers[1] = (struct answer){"Overwrite it (O)", ANSWER_OVERWRITE};
    }
    const double height = BUTTON_HEIGHT + GAP;
    draw_answers(app, rect_at(inside.x, inside.y + inside.height - height, inside.width, height),
                 answers);
}
