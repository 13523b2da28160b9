#include "ui/panel.h"

#include "host/path.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    TEXT_SIZE = 1024,
    SECTION_HEIGHT = 16,
    PORTRAIT_SIZE = 40,
    QUOTE_PADDING = 8,
    QUOTE_LINE_HEIGHT = 16,
    MAX_QUOTE_LINES = 5,
    BUTTON_PADDING = 9,
    BUTTON_GAP = 4,
    STEPPER_VALUE_WIDTH = 84,
    PROGRESS_HEIGHT = 8,
};

struct rect panel_row(struct panel *panel, double height) {
    const struct rect row = {panel->x, panel->y, panel->width, height};
    panel->y += height + GAP;
    return row;
}

struct rect row_column(struct rect row, int column, int columns) {
    const double width = (row.width + BUTTON_GAP) / columns;
    return rect_at(row.x + column * width, row.y, width - BUTTON_GAP, row.height);
}

static void draw_section(struct panel *panel, const char *heading, const char *note, rgba colour) {
    const struct canvas *canvas = panel->ui->canvas;
    panel->y += SECTION_ROW_HEIGHT - SECTION_HEIGHT - GAP;
    const struct rect row = panel_row(panel, SECTION_HEIGHT);
    const double middle = rect_centre(row).y;
    double right = row.x + row.width;
    if (note) {
        const double room = ch_max_real(
            row.width / 2, row.width - text_width(canvas, FONT_SECTION, heading) - 3 * GAP);
        const struct text_style style = {FONT_SMALL, COLOUR_QUIET, ALIGN_RIGHT, .max_width = room};
        right -= text_draw(canvas, ch_vec(right, middle), style, "%s", note) + GAP;
    }
    const struct text_style style = {FONT_SECTION, colour, .max_width = right - row.x};
    const double left =
        row.x + text_draw(canvas, ch_vec(row.x, middle), style, "%s", heading) + GAP;
    canvas_fill(canvas, rect_at(left, middle, right - left, 1), COLOUR_RULE);
}

void panel_section(struct panel *panel, const char *heading, const char *note) {
    draw_section(panel, heading, note, COLOUR_SECONDARY);
}

void panel_why(struct panel *panel, const char *note) {
    draw_section(panel, "Why", note, COLOUR_GOLD);
}

void panel_paragraph(struct panel *panel, enum font font, rgba colour, const char *text) {
    const struct rect area = {panel->x, panel->y, panel->width, 0};
    const struct text_style style = {font, .colour = colour};
    panel_row(panel, text_paragraph(panel->ui->canvas, area, style, text));
}

void panel_text(struct panel *panel, rgba colour, const char *format, ...) {
    char text[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    panel_paragraph(panel, FONT_BODY, colour, text);
}

void panel_fact(struct panel *panel, const char *label, const char *format, ...) {
    char value[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, LINE_HEIGHT - GAP + 2);
    const double middle = rect_centre(row).y;
    struct text_style style = {FONT_LABEL, COLOUR_SECONDARY, .max_width = row.width * 2 / 3};
    const double used = text_draw(canvas, ch_vec(row.x, middle), style, "%s", label);
    style = (struct text_style){FONT_LABEL, COLOUR_TEXT, ALIGN_RIGHT,
                                .max_width = row.width - used - GAP};
    text_draw(canvas, ch_vec(row.x + row.width, middle), style, "%s", value);
}

static void draw_portrait(const struct canvas *canvas, struct rect frame,
                          const struct subject *subject) {
    canvas_round_rect(canvas, frame, CORNER_RADIUS, subject->backdrop);
    const struct image *sprite = subject->sprite;
    if (!sprite) {
        return;
    }
    /* Whole pixels only. A little may be cut off the sides; more than that, and it is halved. */
    const bool fits = ch_max(sprite->width, sprite->height) * ART_PIXEL <= PORTRAIT_SIZE * 3 / 2;
    const double pixel = fits ? ART_PIXEL : 1;
    const struct canvas inside = canvas_clipped(canvas, rect_inset(frame, 1));
    const struct rect place =
        rect_around(rect_centre(frame), sprite->width * pixel, sprite->height * pixel);
    canvas_image(&inside, sprite, place, &subject->style);
}

void panel_subject(struct panel *panel, const struct subject *subject) {
    const struct canvas *canvas = panel->ui->canvas;
    const double top = panel->y;
    double left = panel->x;
    if (subject->sprite || subject->backdrop != 0) {
        draw_portrait(canvas, rect_at(left, top, PORTRAIT_SIZE, PORTRAIT_SIZE), subject);
        left += PORTRAIT_SIZE + 10;
    }
    const double width = panel->x + panel->width - left;
    const double name_height = 22;
    const struct text_style name = {FONT_NAME, COLOUR_TEXT, .max_width = width};
    text_draw(canvas, ch_vec(left, top + name_height / 2), name, "%s", subject->name);
    const struct text_style detail = {FONT_LABEL, .colour = COLOUR_SECONDARY};
    const double detail_height = text_paragraph(canvas, rect_at(left, top + name_height, width, 0),
                                                detail, subject->detail ? subject->detail : "");
    panel_row(panel, ch_max_real(PORTRAIT_SIZE, name_height + detail_height));
}

/* A record's text with each run of spaces made one, so that an aligned table still fits. */
struct quote {
    char text[TEXT_SIZE];
    int lit_start;
    int lit_end;
};

static void make_quote(struct quote *quote, const ch_record *record, ch_span lit) {
    const char *text = record->document->text;
    const int end = record->span.start + record->span.length;
    int length = 0;
    quote->lit_start = 0;
    quote->lit_end = 0;
    for (int at = record->span.start; at < end && length < TEXT_SIZE - 1; at++) {
        const bool is_space = text[at] == ' ' || text[at] == '\t';
        if (!is_space || (length > 0 && quote->text[length - 1] != ' ')) {
            quote->text[length++] = (char)(is_space ? ' ' : text[at]);
        }
        if (at < lit.start) {
            quote->lit_start = length;
        }
        if (at < lit.start + lit.length) {
            quote->lit_end = length;
        }
    }
    quote->text[length] = '\0';
}

static void draw_quote_line(const struct canvas *canvas, ch_vec2 at, const struct quote *quote,
                            int start, int end) {
    const int cuts[] = {start, ch_clamp(quote->lit_start, start, end),
                        ch_clamp(quote->lit_end, start, end), end};
    for (int part = 0; part + 1 < CH_COUNT(cuts); part++) {
        const struct text_style style = {FONT_CODE,
                                         .colour = part == 1 ? COLOUR_GOLD : COLOUR_SECONDARY};
        at.x += text_draw(canvas, at, style, "%.*s", cuts[part + 1] - cuts[part],
                          quote->text + cuts[part]);
    }
}

void panel_quote(struct panel *panel, const ch_record *record, ch_span lit) {
    if (!record) {
        return;
    }
    const struct canvas *canvas = panel->ui->canvas;
    const double width = panel->width - 2 * QUOTE_PADDING;
    struct quote quote;
    make_quote(&quote, record, lit);
    int starts[MAX_QUOTE_LINES + 1] = {0};
    int lines = 0;
    for (; lines < MAX_QUOTE_LINES && quote.text[starts[lines]]; lines++) {
        starts[lines + 1] =
            starts[lines] + text_fit(canvas, FONT_CODE, quote.text + starts[lines], width);
    }
    const struct rect box = panel_row(panel, (lines + 1) * QUOTE_LINE_HEIGHT + QUOTE_PADDING);
    canvas_round_rect(canvas, box, CORNER_RADIUS, COLOUR_CODE);
    canvas_fill(canvas, rect_at(box.x, box.y, 2, box.height), COLOUR_GOLD);
    ch_vec2 at = {box.x + QUOTE_PADDING + 1, box.y + (QUOTE_PADDING + QUOTE_LINE_HEIGHT) / 2.0};
    const struct text_style place = {FONT_CODE, COLOUR_FILE, .max_width = width};
    const double place_width =
        text_draw(canvas, at, place, "%s:%d", path_name(record->document->name), record->line);
    if (ui_link(panel->ui, box, record)) {
        canvas_fill(canvas, rect_at(at.x, at.y + GAP, place_width, 1), COLOUR_FILE);
    }
    for (int line = 0; line < lines; line++) {
        at.y += QUOTE_LINE_HEIGHT;
        draw_quote_line(canvas, at, &quote, starts[line], starts[line + 1]);
    }
    if (quote.text[starts[lines]]) {
        const struct text_style more = {FONT_CODE, COLOUR_QUIET, .alignment = ALIGN_RIGHT};
        text_draw(canvas, ch_vec(box.x + box.width - 1, at.y), more, "…");
    }
}

int panel_choices(struct panel *panel, const char *const *labels, int chosen) {
    int clicked = CH_NONE;
    double x = panel->x;
    for (int index = 0; labels[index]; index++) {
        const double wanted =
            text_width(panel->ui->canvas, FONT_LABEL, labels[index]) + 2 * BUTTON_PADDING;
        const double width = ch_min_real(wanted, panel->width);
        if (x + width > panel->x + panel->width) {
            x = panel->x;
            panel->y += BUTTON_HEIGHT + BUTTON_GAP;
        }
        if (ui_button(panel->ui, rect_at(x, panel->y, width, BUTTON_HEIGHT), labels[index],
                      index == chosen)) {
            clicked = index;
        }
        x += width + BUTTON_GAP;
    }
    panel_row(panel, BUTTON_HEIGHT);
    return clicked;
}

void panel_progress(struct panel *panel, double part) {
    struct rect bar = panel_row(panel, PROGRESS_HEIGHT);
    canvas_fill(panel->ui->canvas, bar, COLOUR_CODE);
    bar.width *= part;
    canvas_fill(panel->ui->canvas, bar, COLOUR_GOLD);
}

int panel_stepper(struct panel *panel, const char *label, const char *format, ...) {
    char value[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, ROW_HEIGHT);
    const double middle = rect_centre(row).y;
    const double room = ch_clamp_real(text_width(canvas, FONT_LABEL, value) + 2 * GAP,
                                      STEPPER_VALUE_WIDTH, row.width / 2);
    const struct rect more = {row.x + row.width - BUTTON_HEIGHT, row.y, BUTTON_HEIGHT, row.height};
    const struct rect less = {more.x - room - BUTTON_HEIGHT, row.y, BUTTON_HEIGHT, row.height};
    const struct text_style name = {FONT_LABEL, COLOUR_SECONDARY,
                                    .max_width = less.x - row.x - GAP};
    text_draw(canvas, ch_vec(row.x, middle), name, "%s", label);
    const struct text_style value_style = {FONT_LABEL, COLOUR_TEXT, ALIGN_CENTRE,
                                           .max_width = room};
    text_draw(canvas, ch_vec(more.x - room / 2, middle), value_style, "%s", value);
    const bool raised = ui_button(panel->ui, more, "+", false);
    const bool lowered = ui_button(panel->ui, less, "−", false);
    return raised - lowered;
}

int panel_toolbar(struct panel *panel, const struct tool *tools, int chosen, const char *note) {
    enum { ROWS = 2, HINT_LINES = 2 };
    int count = 0;
    while (tools[count].name) {
        count++;
    }
    const int columns = (count + ROWS - 1) / ROWS;
    int clicked = CH_NONE;
    struct rect row = {0};
    panel_section(panel, "Tools", note);
    for (int tool = 0; tool < count; tool++) {
        row = tool % columns == 0 ? panel_row(panel, BUTTON_HEIGHT) : row;
        if (ui_button(panel->ui, row_column(row, tool % columns, columns), tools[tool].name,
                      tool == chosen)) {
            clicked = tool;
        }
    }
    /* What is under a short hint stays where it was. */
    const double below = panel->y + HINT_LINES * LINE_HEIGHT + GAP;
    panel_text(panel, COLOUR_SECONDARY, "%s", tools[chosen].hint);
    panel->y = ch_max_real(panel->y, below);
    return clicked;
}
