/* Why the selected footballer goes where he goes: the table's entries and their weights, or the
   override that has taken him, with its numbers. */
#include "core/text.h"
#include "pitch/scene/view.h"

enum {
    /* An override comes and goes many times a minute. A fixed height keeps the rest still. */
    REASON_HEIGHT = 310,
    TITLES_HEIGHT = 17,
    ENTRY_HEIGHT = 21,
    ENTRY_STEP = ENTRY_HEIGHT + 2,
    DIAGRAM_SIDE = 92,
    LINE_COLUMN = 44,
    CELL_COLUMN = 92,
    BAR_COLUMN = 146,
    SHARE_WIDTH = 48,
    NARROW_MATCH_HEIGHT = 270,
};

static void put(const struct canvas *canvas, struct rect row, double x, enum font font, rgba colour,
                const char *text) {
    text_draw(canvas, ch_vec(row.x + x, rect_centre(row).y),
              (struct text_style){font, .colour = colour}, "%s", text);
}

static int heaviest(const ch_lookup *lookup) {
    int best = 0;
    for (int index = 1; index < lookup->count; index++) {
        best = lookup->weights[index] > lookup->weights[best] ? index : best;
    }
    return best;
}

static void show_entry(struct panel *panel, const ch_tactic *tactic, int number,
                       const ch_lookup *lookup, int index, rgba accent) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = {panel->x, panel->y, panel->width, ENTRY_HEIGHT};
    const ch_cell area = lookup->areas[index];
    const ch_cell cell = ch_table_cell(tactic, number, area);
    const double y = rect_centre(row).y;
    const double bar = (row.width - BAR_COLUMN - SHARE_WIDTH) * lookup->weights[index];
    panel->y += ENTRY_STEP;
    const ch_record *record = ch_tactic_entry_place(tactic, number, area).row;
    canvas_round_rect(canvas, row, CORNER_RADIUS,
                      ui_link(panel->ui, row, record) ? COLOUR_HOVER : COLOUR_CARD);
    put(canvas, row, 8, FONT_NUMBER, COLOUR_TEXT,
        ch_tactic_area_name(ch_table_turn(area, lookup->end)).text);
    text_draw(canvas, ch_vec(row.x + LINE_COLUMN, y),
              (struct text_style){FONT_NUMBER, .colour = COLOUR_FILE}, ":%d", record->line);
    text_draw(canvas, ch_vec(row.x + CELL_COLUMN, y),
              (struct text_style){FONT_NUMBER, .colour = COLOUR_SECONDARY}, "%d,%d", cell.x,
              cell.y);
    canvas_fill(canvas, rect_at(row.x + BAR_COLUMN, y - 4, bar, 8), accent);
    text_draw(canvas, ch_vec(row.x + row.width - 8, y),
              (struct text_style){FONT_NUMBER, accent, .alignment = ALIGN_RIGHT}, "%.0f%%",
              100 * lookup->weights[index]);
}

static double entries_height(const ch_lookup *lookup) {
    return TITLES_HEIGHT + lookup->count * ENTRY_STEP + GAP;
}

static void show_entries(struct panel *panel, const ch_tactic *tactic, int number,
                         const ch_lookup *lookup, rgba accent) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect titles = {panel->x, panel->y, panel->width, 14};
    panel->y += TITLES_HEIGHT;
    put(canvas, titles, 8, FONT_SMALL, COLOUR_QUIET, "Area");
    put(canvas, titles, LINE_COLUMN, FONT_SMALL, COLOUR_QUIET, "Line");
    put(canvas, titles, CELL_COLUMN, FONT_SMALL, COLOUR_QUIET, "Cell");
    put(canvas, titles, BAR_COLUMN, FONT_SMALL, COLOUR_QUIET, "Weight");
    for (int index = 0; index < lookup->count; index++) {
        show_entry(panel, tactic, number, lookup, index, accent);
    }
    panel->y += 3;
}

/* The deciding value, in a gold frame. */
static void show_result(struct panel *panel, const char *label, const char *value,
                        const char *note) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    canvas_round_rect(canvas, row, CORNER_RADIUS, COLOUR_GOLD);
    canvas_round_rect(canvas, rect_inset(row, 1), CORNER_RADIUS - 1, COLOUR_CHOSEN);
    put(canvas, row, 8, FONT_BODY, COLOUR_TEXT, label);
    put(canvas, row, CELL_COLUMN, FONT_NUMBER, COLOUR_GOLD, value);
    text_draw(canvas, ch_vec(row.x + row.width - 8, rect_centre(row).y),
              (struct text_style){FONT_LABEL, COLOUR_SECONDARY, .alignment = ALIGN_RIGHT}, "%s",
              note);
}

static void show_target(struct panel *panel, const ch_tactic *tactic, int number,
                        const ch_lookup *lookup) {
    const ch_vec2 sum = ch_table_blend(tactic, number, lookup);
    ch_short_text value;
    ch_short_text note = {"the one entry"};
    value = ch_short_print("%.1f, %.1f", sum.x, sum.y);
    if (lookup->slide.x != 0 || lookup->slide.y != 0) {
        note = ch_short_print("slid %.0f, %.0f px", lookup->slide.x, lookup->slide.y);
    }
    show_result(panel, "Target", value.text, lookup->count > 1 ? "weighted sum" : note.text);
}

static void name_areas(const struct canvas *canvas, struct rect box, const ch_lookup *lookup,
                       rgba colour) {
    for (int corner = 0; corner < lookup->count; corner++) {
        const ch_vec2 at = {corner % 2 ? box.x + box.width - 11 : box.x + 11,
                            corner / 2 ? box.y + box.height - 9 : box.y + 9};
        text_draw(canvas, at, (struct text_style){FONT_CODE, colour, .alignment = ALIGN_CENTRE},
                  "%s",
                  ch_tactic_area_name(ch_table_turn(lookup->areas[corner], lookup->end)).text);
    }
}

/* Four areas, and an area-sized square on the ball: each overlap is a weight. */
static void draw_overlaps(const struct canvas *canvas, struct rect box, const ch_lookup *lookup) {
    const double half = box.width / 2;
    const ch_vec2 centre = rect_centre(box);
    const double right = lookup->weights[1] + lookup->weights[3];
    const double down = lookup->weights[2] + lookup->weights[3];
    const struct rect square = {box.x + right * half, box.y + down * half, half, half};
    const struct canvas on_square = canvas_clipped(canvas, square);
    canvas_fill(canvas, box, COLOUR_CARD);
    /* A name that the square's edge cuts through is pale on one side, and ink on the other. */
    name_areas(canvas, box, lookup, COLOUR_SECONDARY);
    canvas_fill(&on_square, box, colour_mix(COLOUR_CARD, COLOUR_GOLD, 0.8));
    name_areas(&on_square, box, lookup, COLOUR_INK);
    canvas_fill(canvas, rect_around(centre, 1, box.height), COLOUR_QUIET);
    canvas_fill(canvas, rect_around(centre, box.width, 1), COLOUR_QUIET);
    canvas_frame(canvas, box, 1, COLOUR_RULE);
    canvas_disc(canvas, rect_centre(square), 5, COLOUR_INK);
    canvas_disc(canvas, rect_centre(square), 3.8, COLOUR_WHITE);
}

static void explain_sampling(struct panel *panel, ch_sampling sampling, const ch_lookup *lookup) {
    if (sampling != CH_SAMPLING_BILINEAR) {
        panel_text(panel, COLOUR_SECONDARY, "%s",
                   sampling == CH_SAMPLING_STEPPED
                       ? "Only the area that holds the ball counts, so his target jumps when the "
                         "ball crosses a border."
                       : "As in the 1994 game: one entry, for where the ball will land, and the "
                         "whole shape slides at a third of the ball's speed.");
        return;
    }
    const struct rect row = panel_row(panel, DIAGRAM_SIDE);
    draw_overlaps(panel->ui->canvas, rect_at(row.x, row.y, DIAGRAM_SIDE, DIAGRAM_SIDE), lookup);
    struct panel beside = {panel->ui, row.x + DIAGRAM_SIDE + CARD_INSET,
                           row.width - DIAGRAM_SIDE - CARD_INSET, .y = row.y};
    panel_text(
        &beside, COLOUR_SECONDARY,
        "Centre an area-sized square on the ball. The share of it that lands in each area is "
        "that area's weight.");
    const int best = heaviest(lookup);
    /* The corners are in rows, so flipping a bit of the index gives a neighbour. */
    const double across = lookup->weights[best] + lookup->weights[best ^ 2];
    const double down = lookup->weights[best] + lookup->weights[best ^ 1];
    text_draw(panel->ui->canvas, ch_vec(beside.x, beside.y + 5),
              (struct text_style){FONT_NUMBER, .colour = COLOUR_GOLD}, "%.2s: %.2f × %.2f = %.0f%%",
              ch_tactic_area_name(ch_table_turn(lookup->areas[best], lookup->end)).text, across,
              down, 100 * lookup->weights[best]);
}

static void explain_table(const struct context *context, struct panel *panel, int index) {
    const ch_match_state *state = context->state;
    const int number = ch_footballer_number(index);
    const ch_tactic *tactic = pitch_team_tactic(context, ch_footballer_team(index));
    const ch_lookup lookup = ch_match_lookup(state, ch_footballer_team(index));
    const ch_entry_place place =
        ch_tactic_entry_place(tactic, number, lookup.areas[heaviest(&lookup)]);
    panel_quote(panel, place.row, place.span);
    show_entries(panel, tactic, number, &lookup, COLOUR_GOLD);
    show_target(panel, tactic, number, &lookup);
    explain_sampling(panel, state->sampling, &lookup);
}

static void explain_override(const struct context *context, struct panel *panel, int index,
                             double bottom) {
    const ch_match_state *state = context->state;
    const ch_footballer *footballer = &state->footballers[index];
    const ch_duty_account account = ch_duty_explain(context->data, footballer->duty);
    panel_text(panel, COLOUR_TEXT, "%s", account.rule);
    if (account.measured) {
        const ch_short_text value = ch_short_print(
            "%s %s", ch_number_format(footballer->measure, *account.unit == 's' ? 2 : 0).text,
            account.unit);
        show_result(panel, account.name, value.text, account.measured);
    }
    if (account.record && ch_record_value(account.record, account.key)) {
        panel_quote(panel, account.record, ch_record_span(account.record, account.key));
    } else if (account.keyword) {
        panel_fact(panel, "By default", "%s %s=%s", account.keyword, account.key,
                   ch_number_format(account.number, 3).text);
    }
    const ch_lookup lookup = ch_match_lookup(state, ch_footballer_team(index));
    const int number = ch_footballer_number(index);
    if (number != CH_KEEPER && panel->y + SECTION_ROW_HEIGHT + entries_height(&lookup) < bottom) {
        panel_section(panel, "The table would say", NULL);
        show_entries(panel, pitch_team_tactic(context, ch_footballer_team(index)), number, &lookup,
                     COLOUR_QUIET);
    }
}

static void show_subject(const struct context *context, struct panel *panel, int index) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int team = ch_footballer_team(index);
    const int number = ch_footballer_number(index);
    const ch_duty duty = state->footballers[index].duty;
    /* A precision of 0 prints nothing for the keeper, who has no number. */
    const ch_short_text name = ch_short_print("%s, %s %.0d", pitch_footballer_name(context, index),
                                              match->teams[team].name, number);
    ch_short_text detail = ch_short_print(
        "%s: %s", number == CH_KEEPER ? "Keeper's rule" : "Override", ch_duty_name(duty));
    if (duty == CH_DUTY_TABLE) {
        const bool mirrored = pitch_team_tactic(context, team)->players[number - 1].mirrored;
        detail = ch_short_print("Following the table%s", mirrored ? ", mirrored" : "");
    }
    pitch_portrait(context, panel, index, name.text, detail.text);
    if (!match->demonstration.on) {
        pitch_fatigue_row(panel, state->footballers[index].fatigue);
    }
}

void pitch_inspect(struct context *context, struct panel *panel) {
    static const char *const samplings[] = {"Stepped", "Original", "Bilinear", NULL};
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int index = pitch_view(context)->selected;
    if (pitch_human_count(context) > 0) {
        pitch_playing_rows(context, panel);
        panel_section(panel, "Sampling", NULL);
    }
    const int sampling = panel_choices(panel, samplings, (int)state->sampling);
    if (sampling != CH_NONE) {
        pitch_change_sampling(context, (ch_sampling)sampling);
    }
    if (!pitch_has_cards(context)) {
        pitch_team_rows(context, panel);
    }
    panel_why(panel, NULL);
    show_subject(context, panel, index);
    const double bottom = panel->y + REASON_HEIGHT;
    if (state->footballers[index].duty == CH_DUTY_TABLE) {
        explain_table(context, panel, index);
    } else {
        explain_override(context, panel, index, bottom);
    }
    panel->y = ch_max_real(panel->y, bottom);
    if (!pitch_has_cards(context) && !match->demonstration.on) {
        pitch_match_rows(context, panel, NARROW_MATCH_HEIGHT);
    }
}
