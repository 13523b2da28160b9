/* The panel under command: the lord's view, his state, his deeds, and his fellows. */
#include "midnight/scene/view.h"

enum {
    VIEW_HEIGHT = 140,
    LOW_VIEW_HEIGHT = 80,
    GAUGE_HEIGHT = 24,
    MAX_LORDS_LISTED = 40,
    LORDS_IN_A_ROW = 4
};

/* Arrows on the picture itself: turn left, step forward, turn right. */
static void draw_steering(const struct frame *frame, const struct ui *ui, struct rect picture) {
    const double size = 22;
    for (int turn = -1; turn <= 1; turn++) {
        const ch_vec2 centre = {picture.x + picture.width / 2 + turn * (picture.width / 2 - 15),
                                picture.y + 15};
        const ch_vec2 way = turn == 0 ? ch_vec(0, -5) : ch_vec(5 * turn, 0);
        const struct rect area = rect_around(centre, size, size);
        canvas_round_rect(ui->canvas, area, CORNER_RADIUS,
                          colour_fade(COLOUR_BAR, ui_hovered(ui, area) ? 0.9 : 0.5));
        canvas_arrowhead(ui->canvas, ch_vec_subtract(centre, way), ch_vec_add(centre, way), 10,
                         COLOUR_TEXT);
        if (ui_clicked(ui, area) && turn == 0) {
            lords_order(frame, CH_DO_STEP);
        } else if (ui_clicked(ui, area)) {
            lords_turn(frame, turn);
        }
    }
}

static void draw_gauges(const struct frame *frame, struct panel *panel) {
    const ch_lord *lord = &frame->war.lords[frame->view->lord];
    const struct {
        const char *label;
        double value;
        double max;
    } gauges[] = {
        {"Hours", (double)lord->time / CH_TIME_IN_AN_HOUR,
         (double)CH_TIME_IN_A_DAY / CH_TIME_IN_AN_HOUR},
        {"Energy", lord->energy, CH_MAX_ENERGY},
        {"Courage", ch_lord_courage(&frame->war, frame->view->lord), CH_MAX_COURAGE},
    };
    const struct canvas *canvas = panel->ui->canvas;
    struct rect area = panel_row(panel, GAUGE_HEIGHT);
    area.width = (area.width + CARD_INSET) / CH_COUNT(gauges) - CARD_INSET;
    for (int index = 0; index < CH_COUNT(gauges); index++, area.x += area.width + CARD_INSET) {
        const double part = gauges[index].value / gauges[index].max;
        text_draw(canvas, ch_vec(area.x, area.y + 7),
                  (struct text_style){.font = FONT_LABEL, COLOUR_SECONDARY}, "%s",
                  gauges[index].label);
        text_draw(canvas, ch_vec(area.x + area.width, area.y + 7),
                  (struct text_style){FONT_NUMBER, part > 0 ? COLOUR_TEXT : COLOUR_ERROR,
                                      .alignment = ALIGN_RIGHT},
                  "%s", ch_number_format(gauges[index].value, 1).text);
        canvas_fill(canvas, rect_at(area.x, area.y + 17, area.width, 4), COLOUR_RULE);
        canvas_fill(canvas, rect_at(area.x, area.y + 17, area.width * part, 4), COLOUR_FILE);
    }
}

/* One that he may not do is dimmed; a click on it still says why. */
static void draw_deed(const struct frame *frame, const struct ui *ui, struct rect area,
                      ch_player_deed deed, const char *label) {
    const ch_campaign_input input = {.deed = deed, .lord = frame->view->lord};
    const bool is_allowed = ch_campaign_may(&frame->war, input) == CH_ALLOWED;
    if (ui_button(ui, area, label, is_allowed && deed == CH_DO_RECRUIT)) {
        lords_order(frame, deed);
    }
    if (!is_allowed) {
        canvas_fill(ui->canvas, area, colour_fade(COLOUR_PANEL, 0.6));
    }
}

static void draw_deeds(const struct frame *frame, struct panel *panel) {
    const bool is_hidden = frame->war.lords[frame->view->lord].hidden;
    const ch_player_deed deeds[] = {CH_DO_RECRUIT, CH_DO_TAKE_MEN, CH_DO_LEAVE_MEN, CH_DO_HIDE};
    const char *const labels[] = {"Recruit", "Take men", "Leave men",
                                  is_hidden ? "Come out" : "Hide"};
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    for (int index = 0; index < CH_COUNT(deeds); index++) {
        draw_deed(frame, panel->ui, row_column(row, index, CH_COUNT(deeds)), deeds[index],
                  labels[index]);
    }
}

/* Under each name, a line shows what is left of his day. */
static void draw_lords(const struct frame *frame, struct panel *panel) {
    const struct canvas *canvas = panel->ui->canvas;
    struct rect row = {0};
    int listed = 0;
    panel_section(panel, "Your lords", "L for the next");
    for (int lord = 0; lord < frame->realm->lord_count && listed < MAX_LORDS_LISTED; lord++) {
        if (!frame->war.lords[lord].recruited || !frame_lord_lives(frame, lord)) {
            continue;
        }
        if (listed % LORDS_IN_A_ROW == 0) {
            row = panel_row(panel, BUTTON_HEIGHT);
        }
        const struct rect area = row_column(row, listed++ % LORDS_IN_A_ROW, LORDS_IN_A_ROW);
        const ch_short_text name = lord_short_name(frame->realm, lord);
        if (ui_button(panel->ui, area, name.text, lord == frame->view->lord)) {
            lords_choose(frame, lord);
        }
        const double part = (double)frame->war.lords[lord].time / CH_TIME_IN_A_DAY;
        canvas_fill(canvas,
                    rect_at(area.x + 3, area.y + area.height - 3, (area.width - 6) * part, 1),
                    COLOUR_SWITCH);
    }
}

static void tell_quest(const struct frame *frame, struct panel *panel) {
    const ch_realm *realm = frame->realm;
    const ch_story *story = &realm->story;
    ch_buffer text = {0};
    if (story->dark_capital != CH_NONE) {
        ch_buffer_print(&text, "Take %s to win. ",
                        stronghold_short_name(realm, story->dark_capital).text);
    }
    if (story->has_crown && story->heir != CH_NONE) {
        ch_buffer_print(&text, "%s %s must fetch the Ice Crown from %d,%d and have it destroyed. ",
                        text.size > 0 ? "Or" : "To win,", lord_short_name(realm, story->heir).text,
                        story->crown.x, story->crown.y);
    }
    panel_text(panel, COLOUR_SECONDARY, "%sLords marked + would join this one.",
               ch_buffer_text(&text));
    ch_buffer_free(&text);
}

void lord_panel(const struct frame *frame, struct panel *panel) {
    const struct thing lord = {THING_LORD, frame->view->lord};
    if (lord.index == CH_NONE) {
        panel_text(panel, COLOUR_SECONDARY, "This realm has no lords to command.");
        inspect_selection(frame, panel);
        return;
    }
    const double height = context_is_low(frame->context) ? LOW_VIEW_HEIGHT : VIEW_HEIGHT;
    draw_steering(frame, panel->ui, panorama_panel(frame, panel, height));
    inspect_subject(frame, panel, lord);
    if (frame_lord_lives(frame, lord.index)) {
        draw_gauges(frame, panel);
        draw_deeds(frame, panel);
    }
    if (frame->view->selected.kind != THING_NONE && !thing_equal(frame->view->selected, lord)) {
        inspect_selection(frame, panel);
        draw_lords(frame, panel);
    } else {
        draw_lords(frame, panel);
        tell_quest(frame, panel);
    }
}
