/* The card that shows why a file does not load. */
#include "app/chrome/chrome.h"

#include "core/text.h"

#include <string.h>

enum { CODE_LINE_HEIGHT = 16, MAX_PROBLEM_LINES = 15 };

/* One line of the errors as the card shows it. */
struct problem_line {
    const char *text;
    int length;
    bool is_excerpt;
};

/* A message wraps. The data line under it, and its caret, must stay as they are. */
static int split_problems(const struct canvas *canvas, const char *text, double width,
                          struct problem_line lines[MAX_PROBLEM_LINES]) {
    int count = 0;
    for (bool starts_line = true; *text && count < MAX_PROBLEM_LINES; count++) {
        const bool is_excerpt = starts_line && *text == ' ';
        const int whole = (int)strcspn(text, "\n");
        const int length =
            is_excerpt ? whole : ch_min(whole, text_fit(canvas, FONT_NUMBER, text, width));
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
    struct problem_line lines[MAX_PROBLEM_LINES];
    const int count = split_problems(canvas, ch_buffer_text(&session->problems), width, lines);
    const double heading_height = 58;
    const double height = heading_height + count * CODE_LINE_HEIGHT + CARD_INSET;
    const struct rect card = {room.x, room.y + room.height - height, room.width, height};
    ui_card(&app->ui, card);
    canvas_fill(canvas, rect_at(card.x, card.y, 3, card.height), COLOUR_ERROR);

    ch_vec2 at = {card.x + PANEL_PADDING, card.y + 20};
    const int errors = ch_max(1, session->files.errors);
    text_draw(canvas, at, (struct text_style){FONT_NAME, COLOUR_ERROR, .max_width = width},
              "%s does not load: %d error%s", path_name(session->path), errors, ch_plural(errors));
    at.y += 20;
    text_draw(canvas, at, (struct text_style){FONT_LABEL, COLOUR_SECONDARY, .max_width = width},
              "%sMend it and save, or press %s.",
              session->data ? "The last good data is still running. " : "",
              session_shows_other_file(session) ? "Esc to go back" : "Tab for another example");
    at.y = card.y + heading_height + CODE_LINE_HEIGHT / 2.0;
    for (int index = 0; index < count; index++, at.y += CODE_LINE_HEIGHT) {
        const struct text_style style = {FONT_NUMBER,
                                         lines[index].is_excerpt ? COLOUR_GOLD : COLOUR_TEXT,
                                         .max_width = width + GAP};
        text_draw(canvas, at, style, "%.*s", lines[index].length, lines[index].text);
    }
}
