#include "ui/widgets.h"

enum {
    SWITCH_WIDTH = 22,
    SWITCH_HEIGHT = 12,
    LABEL_PADDING = 6,
    CAP_HEIGHT = 17,
    WIDEST_TAG = 240,
    BRIGHTEST_UNDER_WHITE = 150,
};

bool ui_hovered(const struct ui *ui, struct rect area) {
    return !ui->blocked && rect_contains(area, ui->input->pointer) &&
           rect_contains(canvas_area(ui->canvas), ui->input->pointer);
}

bool ui_clicked(const struct ui *ui, struct rect area) {
    return ui->input->left.pressed && ui_hovered(ui, area);
}

bool ui_link(struct ui *ui, struct rect area, const ch_record *record) {
    if (ui_clicked(ui, area)) {
        ui->clicked_place = (struct text_place){record->document->name, record->line};
    }
    return ui_hovered(ui, area);
}

bool ui_button(const struct ui *ui, struct rect area, const char *label, bool chosen) {
    const bool hovered = ui_hovered(ui, area);
    struct text_style style = {FONT_LABEL, hovered ? COLOUR_TEXT : COLOUR_SECONDARY, ALIGN_CENTRE,
                               .max_width = area.width - 2};
    if (chosen) {
        canvas_round_rect(ui->canvas, area, CORNER_RADIUS, COLOUR_GOLD);
        canvas_round_rect(ui->canvas, rect_inset(area, 1), CORNER_RADIUS - 1, COLOUR_CHOSEN);
        style.colour = COLOUR_GOLD;
    } else {
        canvas_round_rect(ui->canvas, area, CORNER_RADIUS, hovered ? COLOUR_HOVER : COLOUR_CARD);
    }
    text_draw(ui->canvas, rect_centre(area), style, "%s", label);
    return ui_clicked(ui, area);
}

bool ui_switch(const struct ui *ui, struct rect area, const char *label, bool on) {
    const double radius = SWITCH_HEIGHT / 2.0;
    const double middle = floor(area.y + area.height / 2);
    const struct rect track = {area.x, middle - radius, SWITCH_WIDTH, SWITCH_HEIGHT};
    canvas_round_rect(ui->canvas, track, radius, on ? COLOUR_SWITCH : COLOUR_RULE);
    const ch_vec2 knob = {area.x + (on ? SWITCH_WIDTH - radius : radius), middle};
    canvas_disc(ui->canvas, knob, radius - 2, on ? COLOUR_WHITE : COLOUR_QUIET);
    const double indent = SWITCH_WIDTH + 8;
    const struct text_style style = {FONT_LABEL,
                                     on || ui_hovered(ui, area) ? COLOUR_TEXT : COLOUR_QUIET,
                                     .max_width = area.width - indent};
    text_draw(ui->canvas, ch_vec(area.x + indent, middle), style, "%s", label);
    return ui_clicked(ui, area);
}

double key_cap_width(const struct canvas *canvas, const char *key) {
    return text_width(canvas, FONT_CODE, key) + 10;
}

double ui_key_cap(const struct canvas *canvas, ch_vec2 at, const char *key) {
    const struct rect cap = {at.x, floor(at.y - CAP_HEIGHT / 2.0), key_cap_width(canvas, key),
                             CAP_HEIGHT};
    canvas_round_rect(canvas, cap, CORNER_RADIUS, COLOUR_RULE);
    canvas_round_rect(canvas, rect_inset(cap, 1), CORNER_RADIUS - 1, COLOUR_CARD);
    const struct text_style style = {FONT_CODE, COLOUR_TEXT, .alignment = ALIGN_CENTRE};
    text_draw(canvas, ch_vec(cap.x + cap.width / 2, at.y - 0.5), style, "%s", key);
    return cap.width;
}

ch_vec2 tag_size(const struct canvas *canvas, const char *text) {
    const double width = ch_min_real(text_width(canvas, FONT_LABEL, text), WIDEST_TAG);
    return ch_vec(width + 2 * LABEL_PADDING, TAG_HEIGHT);
}

void tag_draw(const struct canvas *canvas, ch_vec2 centre, rgba colour, const char *text) {
    const ch_vec2 size = tag_size(canvas, text);
    canvas_round_rect(canvas, rect_around(centre, size.x, size.y), CORNER_RADIUS, colour);
    const rgba letters =
        colour_brightness(colour) > BRIGHTEST_UNDER_WHITE ? COLOUR_INK : COLOUR_WHITE;
    const struct text_style style = {FONT_LABEL, colour_fade(letters, (colour >> 24) / 255.0),
                                     ALIGN_CENTRE, .max_width = WIDEST_TAG};
    text_draw(canvas, centre, style, "%s", text);
}

bool tag_place(struct ui *ui, struct label *label, rgba colour, const char *text) {
    label->size = tag_size(ui->canvas, text);
    const bool is_placed = labels_place(&ui->labels, label);
    if (is_placed) {
        tag_draw(ui->canvas, rect_centre(label->spot), colour, text);
    }
    return is_placed;
}

static void draw_corners(const struct canvas *canvas, struct rect area, double arm,
                         double thickness, rgba colour) {
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner % 2 == 1;
        const bool bottom = corner >= 2;
        const double across_x = right ? area.x + area.width - arm : area.x;
        const double across_y = bottom ? area.y + area.height - thickness : area.y;
        const double upright_x = right ? area.x + area.width - thickness : area.x;
        const double upright_y = bottom ? area.y + area.height - arm : area.y;
        canvas_fill(canvas, rect_at(across_x, across_y, arm, thickness), colour);
        canvas_fill(canvas, rect_at(upright_x, upright_y, thickness, arm), colour);
    }
}

void selection_brackets(const struct canvas *canvas, struct rect area) {
    const double arm = 7;
    const double thickness = 2;
    draw_corners(canvas, rect_inset(area, -1), arm + 2, thickness + 2, COLOUR_INK);
    draw_corners(canvas, area, arm, thickness, COLOUR_GOLD);
}

void selection_path(const struct canvas *canvas, const ch_vec2 *points, int count) {
    canvas_path(canvas, points, count, (struct stroke){.width = 5, .colour = COLOUR_INK});
    canvas_path(canvas, points, count, (struct stroke){.width = 3, .colour = COLOUR_GOLD});
}
