/* The cards that say why a file is not on screen: it has errors, or it is still being prepared. */
#include "app/chrome/chrome.h"

#include "core/text.h"

#include <string.h>

enum { CODE_LINE_HEIGHT = 16, MAX_PROBLEM_LINES = 15 };

/* A message wraps. The data line under it, and its caret, must stay as they are. */
static void show_problems(struct panel *panel, const char *text) {
    bool starts_line = true;
    for (int count = 0; *text && count < MAX_PROBLEM_LINES; count++) {
        const bool is_excerpt = starts_line && *text == ' ';
        const int whole = (int)strcspn(text, "\n");
        const int fitting = text_fit(panel->ui->canvas, FONT_NUMBER, text, panel->width - GAP);
        const int length = is_excerpt ? whole : ch_min(whole, fitting);
        struct line line = panel_line(panel, CODE_LINE_HEIGHT - GAP);
        line_text(&line, FONT_NUMBER, is_excerpt ? COLOUR_GOLD : COLOUR_TEXT, "%.*s", length, text);
        starts_line = text[length] == '\n';
        text += length + starts_line;
    }
}

static const char *way_out(const struct session *session) {
    if (session->edit_is_refused) {
        return "Press Ctrl+Z to undo the edit";
    }
    if (session_shows_other_file(session)) {
        return "Mend it and save, or press Esc to go back";
    }
    return drafts_unsaved(&session->drafts) ? "Mend it and save, or press Ctrl+Z to undo"
                                            : "Mend it and save, or press Tab for another example";
}

void problems_draw(struct app *app) {
    const struct session *session = app->session;
    const struct rect room = rect_inset(app_view(app), CARD_INSET);
    struct card card = {room, {0, 1}, room.width, .accent = COLOUR_ERROR};
    while (session->problems.size > 0 && card_next(&app->ui, &card)) {
        struct line title = panel_line(&card.panel, LINE_HEIGHT);
        line_text(&title, FONT_NAME, COLOUR_ERROR, "%s does not load: %d error%s",
                  path_name(session->path), session->problem_count,
                  ch_plural(session->problem_count));
        panel_text(&card.panel, COLOUR_SECONDARY, "%s%s.",
                   session->data ? "The last good data is still running. " : "", way_out(session));
        show_problems(&card.panel, ch_buffer_text(&session->problems));
    }
}

void loading_draw(struct app *app) {
    const struct session *session = app->session;
    const bool holds_up_time = session->data != session->prepared && !session->context.paused;
    if (session_is_loading(session) || holds_up_time) {
        banner_draw(&app->ui, rect_inset(app_view(app), CARD_INSET), 0.5, COLOUR_GOLD, "Loading",
                    path_name(session->path));
    }
}
