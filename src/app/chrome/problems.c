/* The cards that say why a file is not on screen: it has errors, or it is still being prepared. */
#include "app/chrome/chrome.h"

#include "core/text.h"

enum { MAX_LISTED_ERRORS = 4 };

ch_short_text findings_summary(const struct session *session, rgba *colour) {
    const struct findings *findings = session_findings(session);
    const int errors =
        session->problems.size > 0 ? session->problem_count : findings_count(findings, CH_ERROR);
    const int count = errors > 0 ? errors : findings->count;
    *colour = severity_colour(errors > 0 ? CH_ERROR : CH_WARNING);
    if (count == 0) {
        return (ch_short_text){""};
    }
    return ch_short_print("%d %s%s", count, errors > 0 ? "error" : "warning", ch_plural(count));
}

void finding_row(struct app *app, struct panel *panel, int index) {
    const ch_diagnostic *finding = &session_findings(app->session)->items[index];
    const struct canvas *canvas = panel->ui->canvas;
    const ch_short_text place = ch_short_print(finding->line > 0 ? "%.100s:%d" : "%.100s",
                                               path_name(finding->file), finding->line);
    const double indent =
        ch_min_real(text_width(canvas, FONT_CODE, place.text), panel->width / 2) + 2 * GAP;
    const struct rect words = {panel->x + indent, panel->y, panel->width - indent, 0};
    const struct text_style style = {FONT_LABEL, .colour = severity_colour(finding->severity)};
    const struct rect row =
        panel_row(panel, text_paragraph(canvas, words, style, finding->message));
    const ch_vec2 at = {row.x, row.y + LINE_HEIGHT / 2.0};
    const struct text_style link = {FONT_CODE, COLOUR_FILE, .max_width = indent};
    const double width = text_draw(canvas, at, link, "%s", place.text);
    if (ui_hovered(panel->ui, row)) {
        canvas_fill(canvas, rect_at(at.x, at.y + GAP, width, 1), COLOUR_FILE);
    }
    if (ui_clicked(panel->ui, row)) {
        app->session->pane.next_finding = index;
        app->clicked_key = (struct key_press){.key = KEY_F8};
    }
}

static const char *way_out(const struct session *session) {
    if (session->edit_is_refused) {
        return "Press Ctrl+Z to undo the edit";
    }
    if (session_shows_other_file(session)) {
        return "Click an error to mend it, or press Esc to go back";
    }
    return drafts_unsaved(&session->drafts)
               ? "Click an error to mend it, or press Ctrl+Z to undo"
               : "Click an error to mend it, or press Tab for another example";
}

void problems_draw(struct app *app) {
    const struct session *session = app->session;
    const struct rect room = rect_inset(app_view(app), CARD_INSET);
    struct card card = {room, {0, 1}, room.width, .accent = COLOUR_ERROR};
    /* The text pane has its own list. */
    while (session->problems.size > 0 && app->side != SIDE_TEXT && card_next(&app->ui, &card)) {
        struct line title = panel_line(&card.panel, LINE_HEIGHT);
        line_text(&title, FONT_NAME, COLOUR_ERROR, "%s does not load: %d error%s",
                  path_name(session->path), session->problem_count,
                  ch_plural(session->problem_count));
        panel_text(&card.panel, COLOUR_SECONDARY, "%s%s.",
                   session->data ? "The last good data is still running. " : "", way_out(session));
        for (int index = 0; index < ch_min(session->errors.count, MAX_LISTED_ERRORS); index++) {
            finding_row(app, &card.panel, index);
            struct line excerpt = panel_line(&card.panel, LINE_HEIGHT - GAP);
            line_text(&excerpt, FONT_CODE, COLOUR_SECONDARY, "  %s",
                      session->errors.items[index].line_text);
        }
    }
}

void loading_draw(struct app *app) {
    const struct session *session = app->session;
    const bool holds_up_time = session->data != session->prepared && !session->context.paused;
    const bool is_typed = session->preparation.cause == LOAD_TYPED;
    if ((session_is_loading(session) && !is_typed) || holds_up_time) {
        banner_draw(&app->ui, rect_inset(app_view(app), CARD_INSET), 0.5, COLOUR_GOLD, "Loading",
                    path_name(session->path));
    }
}
