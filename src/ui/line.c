#include "ui/panel.h"

#include <stdarg.h>
#include <stdio.h>

enum { TEXT_SIZE = 512, BUTTON_PADDING = 8 };

struct line panel_line(struct panel *panel, double height) {
    return (struct line){panel, panel_row(panel, height)};
}

/* The line is cut short at its end, but the panel learns how wide it would have been. */
static double use_width(struct line *line, double width) {
    struct panel *panel = line->panel;
    const double granted = ch_clamp_real(line->rest.width, 0, width);
    panel->widest = ch_max_real(panel->widest, panel->width - line->rest.width + width);
    line->rest.width -= width + GAP;
    return granted;
}

struct rect line_take(struct line *line, double width) {
    struct rect area = line->rest;
    area.width = use_width(line, width);
    line->rest.x += width + GAP;
    return area;
}

/* Rounded up, or the text would not fit in what it asked for. */
static double width_of(const struct panel *panel, enum font font, const char *text) {
    return ceil(text_width(panel->ui->canvas, font, text));
}

void line_text(struct line *line, enum font font, rgba colour, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const struct rect area = line_take(line, width_of(line->panel, font, text));
    if (area.width > 0) {
        text_draw(line->panel->ui->canvas, ch_vec(area.x, rect_centre(area).y),
                  (struct text_style){font, colour, .max_width = area.width}, "%s", text);
    }
}

void line_key(struct line *line, const char *key) {
    const struct canvas *canvas = line->panel->ui->canvas;
    const struct rect area = line_take(line, key_cap_width(canvas, key));
    ui_key_cap(canvas, ch_vec(area.x, rect_centre(area).y), key);
}

bool line_button(struct line *line, const char *label, bool chosen) {
    const double width = width_of(line->panel, FONT_LABEL, label) + 2 * BUTTON_PADDING;
    /* Buttons stand closer than words do. */
    struct rect area = line_take(line, width - GAP / 2.0);
    area.x -= GAP / 4.0;
    area.width += GAP / 2.0;
    return ui_button(line->panel->ui, area, label, chosen);
}

void line_note(struct line *line, enum font font, rgba colour, const char *text) {
    const ch_vec2 end = {line->rest.x + line->rest.width, rect_centre(line->rest).y};
    use_width(line, width_of(line->panel, font, text));
    text_draw(line->panel->ui->canvas, end,
              (struct text_style){font, colour, .alignment = ALIGN_RIGHT}, "%s", text);
}

void panel_centred(struct panel *panel, double height, enum font font, rgba colour,
                   const char *text) {
    const struct rect row = panel_row(panel, height);
    panel->widest = ch_max_real(panel->widest, width_of(panel, font, text));
    text_draw(panel->ui->canvas, rect_centre(row),
              (struct text_style){font, colour, ALIGN_CENTRE, .max_width = row.width}, "%s", text);
}
