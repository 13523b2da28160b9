/* The panel under command: the lord's view, his state, his deeds, and his fellows. */
#include "midnight/scene/view.h"

#include "core/hash.h"

enum {
    VIEW_HEIGHT = 140,
    LOW_VIEW_HEIGHT = 80,
    GAUGE_HEIGHT = 24,
    LORD_HEIGHT = 38,
    LORDS_IN_A_ROW = 3
};

/* Counting the foes of a lord on a journey takes a search of the map, and many stall a frame. */
enum { LORDS_A_FRAME = 6 };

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

/* Fills `lords` with those who get a button, and returns how many. */
static int list_lords(const struct frame *frame, int lords[MAX_LORDS_LISTED]) {
    int count = 0;
    for (int lord = 0; lord < frame->realm->lord_count && count < MAX_LORDS_LISTED; lord++) {
        if (frame->war.lords[lord].recruited && frame_lord_lives(frame, lord)) {
            lords[count++] = lord;
        }
    }
    return count;
}

static void count_foes(const struct frame *frame, const int *lords, int count) {
    struct view *view = frame->view;
    struct lord_controls *lord_controls = &view->lord_controls;
    uint64_t key = CH_HASH_START;
    CH_HASH_INTS(&key, frame->war.campaign->input_tick, frame->war.state->night,
                 frame->context->seed);
    if (key != lord_controls->foes_key) {
        lord_controls->foes_key = key;
        lord_controls->lords_counted = 0;
    }
    const int first = lord_controls->lords_counted;
    if (first >= count || view->scratch == NULL) {
        return;
    }
    const int end = frame->context->headless ? count : ch_min(count, first + LORDS_A_FRAME);
    lord_controls->lords_counted = end;
    frame->context->requests.redraw |= end < count;
    /* The search writes only to the scratch. */
    const ch_war war = ch_campaign_open(frame->realm, frame->context->state, view->scratch);
    for (int index = first; index < end; index++) {
        ch_danger danger;
        const bool is_found = ch_lord_danger(&war, lords[index], NULL, &danger);
        lord_controls->foes[index] = is_found ? danger.men : 0;
    }
}

/* "950", "1,200" or, where there would be no room for more, "14k". */
static ch_short_text few_figures(int men) {
    const int thousand = 1000;
    return men < 10 * thousand ? men_text(men)
                               : ch_short_print("%dk", (men + thousand / 2) / thousand);
}

/* His name; his men, and the foes who can reach him; and a line for what is left of his day. */
static void draw_lord(const struct frame *frame, const struct ui *ui, struct rect area, int index,
                      int foes) {
    const ch_lord *lord = &frame->war.lords[index];
    const bool is_chosen = index == frame->view->lord;
    const int men =
        (lord->companies[CH_RIDERS].units + lord->companies[CH_WARRIORS].units) * CH_MEN_PER_UNIT;
    const struct rect inside = rect_inset(area, GAP - 1);
    const double first_line = area.y + 11;
    const double second_line = area.y + 26;
    if (ui_button(ui, area, "", is_chosen)) {
        lords_choose(frame, index);
    }
    text_draw(ui->canvas, ch_vec(inside.x, first_line),
              (struct text_style){FONT_LABEL, is_chosen ? COLOUR_GOLD : COLOUR_TEXT,
                                  .max_width = inside.width},
              "%s", lord_short_name(frame->realm, index).text);
    const char *without_men = lord->hidden ? "hidden" : "alone";
    text_draw(ui->canvas, ch_vec(inside.x, second_line),
              (struct text_style){FONT_SMALL, .colour = COLOUR_SECONDARY}, "%s",
              men > 0 && !lord->hidden ? few_figures(men).text : without_men);
    if (foes > 0) {
        text_draw(ui->canvas, ch_vec(inside.x + inside.width, second_line),
                  (struct text_style){FONT_SMALL, COLOUR_ERROR, .alignment = ALIGN_RIGHT}, "vs %s",
                  few_figures(foes).text);
    }
    const double part = (double)lord->time / CH_TIME_IN_A_DAY;
    canvas_fill(ui->canvas, rect_at(inside.x, area.y + area.height - 4, inside.width * part, 1),
                COLOUR_SWITCH);
}

static void draw_lords(const struct frame *frame, struct panel *panel) {
    int lords[MAX_LORDS_LISTED] = {0};
    const int count = list_lords(frame, lords);
    const bool is_day = ch_campaign_is_day(frame->war.campaign);
    if (is_day) {
        count_foes(frame, lords, count);
    }
    struct rect row = {0};
    panel_section(panel, "Your lords", "men vs foes in reach tonight");
    for (int index = 0; index < count; index++) {
        if (index % LORDS_IN_A_ROW == 0) {
            row = panel_row(panel, LORD_HEIGHT);
        }
        draw_lord(frame, panel->ui, row_column(row, index % LORDS_IN_A_ROW, LORDS_IN_A_ROW),
                  lords[index], is_day ? frame->view->lord_controls.foes[index] : 0);
    }
    panel_text(panel, COLOUR_SECONDARY, "Lords marked + would join this one.");
}

static void draw_keeping(const struct frame *frame, struct panel *panel) {
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    if (ui_button(panel->ui, row_column(row, 0, 2), "Save (Ctrl+S)", false)) {
        frame->context->requests.press = (struct key_press){'s', .control = true};
    }
    if (ui_button(panel->ui, row_column(row, 1, 2), "Open saved (Ctrl+O)", false)) {
        frame->context->requests.press = (struct key_press){'o', .control = true};
    }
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
    }
    draw_lords(frame, panel);
    draw_keeping(frame, panel);
    briefing_rows(frame->realm, panel, COLOUR_SECONDARY);
}
