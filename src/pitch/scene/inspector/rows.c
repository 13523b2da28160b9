#include "pitch/scene/view.h"

#define COLOUR_FRESH RGB(0x6FCF7F)

enum { ARROW_WIDTH = 20, FATIGUE_HEIGHT = 12, FATIGUE_INDENT = 52, SHARE_WIDTH = 40 };

struct panel pitch_card(struct context *context, enum card_column column, double share) {
    const struct rect room = rect_inset(context->camera.view, CARD_MARGIN);
    const double height = floor(share * (room.height + GAP)) - GAP;
    struct card card = {
        room, {column == CARDS_RIGHT, 0}, CARD_WIDTH, height, .colour = COLOUR_PANEL};
    card_next(context->ui, &card); /* With both sizes given, its first pass draws it. */
    return card.panel;
}

void pitch_fatigue_draw(const struct canvas *canvas, struct rect gauge, double fatigue) {
    const rgba colour = fatigue < 0.5 ? colour_mix(COLOUR_FRESH, COLOUR_GOLD, 2 * fatigue)
                                      : colour_mix(COLOUR_GOLD, COLOUR_ERROR, 2 * fatigue - 1);
    canvas_fill(canvas, gauge, COLOUR_RULE);
    gauge.width *= fatigue;
    canvas_fill(canvas, gauge, colour);
}

void pitch_fatigue_row(struct panel *panel, double fatigue) {
    const struct canvas *canvas = panel->ui->canvas;
    struct line line = panel_line(panel, FATIGUE_HEIGHT);
    const struct rect gauge = {panel->x + FATIGUE_INDENT, rect_centre(line.rest).y - 2,
                               panel->width - FATIGUE_INDENT - SHARE_WIDTH, 4};
    line_note(&line, FONT_NUMBER, COLOUR_SECONDARY, ch_short_print("%.0f%%", 100 * fatigue).text);
    line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "Fatigue");
    pitch_fatigue_draw(canvas, gauge, fatigue);
}

bool pitch_list_row(struct panel *panel, double height, struct list_row row) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect area = {panel->x - GAP, panel->y, panel->width + 2 * GAP, height};
    const double y = rect_centre(area).y;
    panel->y += height;
    if (row.chosen || ui_hovered(panel->ui, area)) {
        canvas_round_rect(canvas, area, CORNER_RADIUS, row.chosen ? COLOUR_CHOSEN : COLOUR_HOVER);
    }
    const rgba quiet = row.chosen ? COLOUR_GOLD : COLOUR_QUIET;
    if (row.number != CH_KEEPER) {
        text_draw(canvas, ch_vec(panel->x + 16, y),
                  (struct text_style){FONT_NUMBER, quiet, .alignment = ALIGN_RIGHT}, "%d",
                  row.number);
    }
    const double note =
        text_draw(canvas, ch_vec(panel->x + panel->width, y),
                  (struct text_style){FONT_SMALL, row.note_colour, ALIGN_RIGHT, .max_width = 80},
                  "%s", row.note);
    text_draw(canvas, ch_vec(panel->x + LIST_NAME_INDENT, y),
              (struct text_style){FONT_BODY, row.chosen ? COLOUR_GOLD : COLOUR_TEXT,
                                  .max_width = panel->width - 30 - note},
              "%s", row.name);
    return ui_clicked(panel->ui, area);
}

int pitch_chooser(const struct ui *ui, struct rect area, const char *text) {
    const struct rect back = {area.x, area.y, ARROW_WIDTH, area.height};
    const struct rect on = {area.x + ARROW_WIDTH, area.y, area.width - ARROW_WIDTH, area.height};
    const ch_vec2 centre = rect_centre(area);
    canvas_round_rect(ui->canvas, area, CORNER_RADIUS,
                      ui_hovered(ui, area) ? COLOUR_HOVER : COLOUR_CODE);
    for (int side = -1; side <= 1; side += 2) {
        const ch_vec2 tip = {centre.x + side * (area.width / 2 - 6), centre.y};
        canvas_arrowhead(ui->canvas, centre, tip, 8,
                         ui_hovered(ui, side < 0 ? back : on) ? COLOUR_GOLD : COLOUR_QUIET);
    }
    text_draw(ui->canvas, centre,
              (struct text_style){FONT_LABEL, COLOUR_TEXT, ALIGN_CENTRE,
                                  .max_width = area.width - 2 * ARROW_WIDTH + 6},
              "%s", text);
    return (int)ui_clicked(ui, on) - (int)ui_clicked(ui, back);
}

void pitch_portrait(const struct context *context, struct panel *panel, int index, const char *name,
                    const char *detail) {
    struct costume costume;
    const struct figure figure = figure_upright(index, ch_vec(0, 0), ch_vec(0, 1), 0);
    panel_subject(panel, &(struct subject){.sprite = figure_dress(context, &figure, &costume),
                                           .backdrop = COLOUR_GRASS,
                                           .name = name,
                                           .detail = detail});
}

void pitch_keys_card(struct context *context, const struct key_help *keys, int count) {
    struct panel card = pitch_card(context, CARDS_LEFT, 0.5);
    card_heading(&card, "KEYS");
    for (int index = 0; index < count; index++) {
        struct line line = panel_line(&card, ROW_HEIGHT);
        line_key(&line, keys[index].keys);
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s", keys[index].action);
    }
}
