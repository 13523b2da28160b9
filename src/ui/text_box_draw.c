/* A text box on screen: line numbers, marks, the selection and the caret; and the pointer in it. */
#include "ui/text_box.h"

#include <string.h>

enum {
    TEXT_ROW_HEIGHT = 16,
    MIN_DIGITS = 3,
    BAR_WIDTH = 12,
    MIN_THUMB_HEIGHT = 24,
    ROWS_A_NOTCH = 3,
    SIDE_MARGIN = 32,
};

static const rgba selection_colour = RGB(0x2F4470);

struct layout {
    struct text_box *box;
    struct canvas canvas; /* of the text alone */
    struct rect area;     /* the same */
    struct rect bar;
    double letter_width;
};

static ch_piece piece_of(const struct text_box *box, int start, int end) {
    return (ch_piece){ch_buffer_text(&box->text) + start, (size_t)(end - start)};
}

static double x_of(const struct layout *layout, const struct text_row *row, int place) {
    const ch_piece before = piece_of(layout->box, row->start, ch_min(place, row->end));
    return layout->area.x - layout->box->left + piece_width(&layout->canvas, FONT_CODE, before);
}

static double y_of(const struct layout *layout, int row) {
    return layout->area.y + (row - floor(layout->box->top)) * TEXT_ROW_HEIGHT;
}

static int place_under(const struct layout *layout, ch_vec2 pointer) {
    const struct text_box *box = layout->box;
    int down = (int)floor((pointer.y - layout->area.y) / TEXT_ROW_HEIGHT);
    /* The margins go with the rows next to them, so that a click there does not scroll. */
    if (pointer.y >= layout->bar.y && pointer.y < layout->bar.y + layout->bar.height) {
        down = ch_clamp(down, 0, box->shown_rows - 1);
    }
    const int index = (int)box->top + down;
    if (index >= box->row_count) {
        return (int)box->text.size;
    }
    const struct text_row *row = &box->rows[ch_max(0, index)];
    return row->start + piece_place(&layout->canvas, FONT_CODE, piece_of(box, row->start, row->end),
                                    pointer.x - layout->area.x + box->left);
}

static int last_top(const struct text_box *box) {
    return ch_max(0, box->row_count - box->shown_rows);
}

static void read_pointer(const struct ui *ui, const struct layout *layout, struct rect whole) {
    const struct input *input = ui->input;
    struct text_box *box = layout->box;
    if (ui_hovered(ui, whole)) {
        const double across = input->wheel_across - (input->shift_held ? input->wheel : 0);
        box->top -= input->shift_held ? 0 : input->wheel * ROWS_A_NOTCH;
        box->left += across * SIDE_MARGIN;
    }
    if (ui_clicked(ui, layout->bar)) {
        box->dragging = DRAGGING_BAR;
    } else if (ui_clicked(ui, whole) && input->double_clicked) {
        text_box_select_word(box);
    } else if (ui_clicked(ui, whole)) {
        box->dragging = DRAGGING_SELECTION;
        text_box_put_caret(box, place_under(layout, input->pointer), input->shift_held);
    } else if (box->dragging == DRAGGING_SELECTION) {
        text_box_put_caret(box, place_under(layout, input->pointer), true);
    }
    if (box->dragging == DRAGGING_BAR) {
        const double part = (input->pointer.y - layout->bar.y) / layout->bar.height;
        box->top = part * box->row_count - box->shown_rows / 2.0;
    }
    box->dragging = input->left.held ? box->dragging : DRAGGING_NOTHING;
}

static void reveal_caret(const struct layout *layout) {
    struct text_box *box = layout->box;
    const int row = text_box_row_at(box, box->caret);
    box->top = box->reveal == REVEAL_IN_MIDDLE
                   ? row - box->shown_rows / 2.0
                   : ch_clamp_real(box->top, row - box->shown_rows + 1, row);
    const double x = x_of(layout, &box->rows[row], box->caret) - layout->area.x + box->left;
    const bool fits = x < layout->area.width;
    box->left = fits && box->dragging == DRAGGING_NOTHING
                    ? 0
                    : ch_clamp_real(box->left, x - layout->area.width + 1, x);
    box->reveal = REVEAL_NOTHING;
}

static int end_of_view(const struct text_box *box) {
    return ch_min(box->row_count, (int)box->top + box->shown_rows);
}

static bool shows_row(const struct text_box *box, int row) {
    return row >= (int)box->top && row < end_of_view(box);
}

/* A box that shrinks keeps its caret in view. */
static void set_height(struct text_box *box, int rows) {
    if (rows < box->shown_rows && box->reveal == REVEAL_NOTHING &&
        shows_row(box, text_box_row_at(box, box->caret))) {
        box->reveal = REVEAL_CARET;
    }
    box->shown_rows = rows;
}

static void keep_in_text(const struct layout *layout) {
    struct text_box *box = layout->box;
    box->top = ch_clamp_real(box->top, 0, last_top(box));
    double widest = 0;
    for (int index = (int)box->top; index < end_of_view(box) && box->left > 0; index++) {
        const struct text_row *row = &box->rows[index];
        widest = ch_max_real(
            widest, piece_width(&layout->canvas, FONT_CODE, piece_of(box, row->start, row->end)));
    }
    box->left = ch_clamp_real(box->left, 0, widest + SIDE_MARGIN - layout->area.width);
}

/* Tints the finding's row, and underlines the word that it points at. */
static void draw_mark(const struct canvas *canvas, const struct layout *layout,
                      const ch_diagnostic *finding) {
    const struct text_box *box = layout->box;
    const rgba colour = severity_colour(finding->severity);
    const int place = text_box_place(box, finding->line, finding->column);
    const int index = text_box_row_at(box, place);
    const struct rect whole = canvas_area(canvas);
    const double part = (double)index / ch_max(box->row_count, box->shown_rows);
    canvas_fill(canvas,
                rect_at(layout->bar.x, layout->bar.y + part * layout->bar.height, BAR_WIDTH, 2),
                colour);
    if (!shows_row(box, index)) {
        return;
    }
    const double y = y_of(layout, index);
    canvas_fill(canvas, rect_at(whole.x, y, whole.width - BAR_WIDTH, TEXT_ROW_HEIGHT),
                colour_fade(colour, 0.12));
    canvas_fill(canvas, rect_at(whole.x, y, 3, TEXT_ROW_HEIGHT), colour);
    const int length = (int)strcspn(ch_buffer_text(&box->text) + place, " \t\r\n");
    const double left = x_of(layout, &box->rows[index], place);
    const double width = x_of(layout, &box->rows[index], place + length) - left;
    canvas_fill(&layout->canvas,
                rect_at(left, y + TEXT_ROW_HEIGHT - 2, ch_max_real(width, layout->letter_width), 2),
                colour);
}

static void draw_row(const struct canvas *canvas, const struct layout *layout, int index) {
    const struct text_box *box = layout->box;
    const struct text_row *row = &box->rows[index];
    const double y = y_of(layout, index);
    const double middle = y + TEXT_ROW_HEIGHT / 2.0;
    const ch_span selection = text_box_selection(box);
    const int selection_end = selection.start + selection.length;
    if (selection.length > 0 && selection.start <= row->end && selection_end > row->start) {
        const double left = x_of(layout, row, ch_max(selection.start, row->start));
        const double right = x_of(layout, row, selection_end) +
                             (selection_end > row->end ? layout->letter_width : 0);
        canvas_fill(&layout->canvas, rect_at(left, y, right - left, TEXT_ROW_HEIGHT),
                    selection_colour);
    }
    if (index == 0 || row[-1].line != row->line) {
        const bool has_caret = row->line == box->rows[text_box_row_at(box, box->caret)].line;
        const struct text_style style = {FONT_CODE, has_caret ? COLOUR_FILE : COLOUR_QUIET,
                                         .alignment = ALIGN_RIGHT};
        text_draw(canvas, ch_vec(layout->area.x - 2 * GAP, middle), style, "%d", row->line);
    }
    const int comment = ch_clamp(row->comment, row->start, row->end);
    piece_draw(&layout->canvas, ch_vec(x_of(layout, row, row->start), middle), FONT_CODE,
               COLOUR_TEXT, piece_of(box, row->start, comment));
    if (comment < row->end) {
        piece_draw(&layout->canvas, ch_vec(x_of(layout, row, comment), middle), FONT_CODE,
                   COLOUR_SECONDARY, piece_of(box, comment, row->end));
    }
}

static void draw_thumb(const struct canvas *canvas, const struct layout *layout) {
    const struct text_box *box = layout->box;
    if (last_top(box) > 0) {
        struct rect thumb = rect_inset(layout->bar, BAR_WIDTH / 3.0);
        const double track = thumb.height;
        thumb.height = ch_max_real(MIN_THUMB_HEIGHT, track * box->shown_rows / box->row_count);
        thumb.y += (track - thumb.height) * box->top / last_top(box);
        canvas_round_rect(canvas, thumb, 2, COLOUR_QUIET);
    }
}

static struct layout make_layout(const struct canvas *canvas, struct text_box *box,
                                 struct rect whole) {
    const double letter_width = text_width(canvas, FONT_CODE, "0");
    const int digits = ch_max(MIN_DIGITS, 1 + (int)log10(box->rows[box->row_count - 1].line));
    const double gutter = ceil(digits * letter_width) + 3 * GAP + 2;
    const struct rect area = {whole.x + gutter, whole.y + GAP, whole.width - gutter - BAR_WIDTH,
                              whole.height - GAP};
    const struct rect bar = {area.x + area.width, whole.y, BAR_WIDTH, whole.height};
    return (struct layout){box, canvas_clipped(canvas, rect_inset(area, -1)), area, bar,
                           ch_max_real(letter_width, 1)};
}

void text_box_draw(struct ui *ui, struct text_box *box, const struct text_box_look *look) {
    const struct canvas canvas = canvas_clipped(ui->canvas, look->area);
    const struct layout layout = make_layout(&canvas, box, look->area);
    canvas_fill(&canvas, look->area, COLOUR_CODE);
    set_height(box, ch_max(1, (int)(layout.area.height / TEXT_ROW_HEIGHT)));
    if (!text_box_wrap(box, ch_max(1, (int)(layout.area.width / layout.letter_width) - 1))) {
        text_box_free(box);
        return;
    }
    read_pointer(ui, &layout, look->area);
    if (box->reveal != REVEAL_NOTHING) {
        reveal_caret(&layout);
    }
    keep_in_text(&layout);

    const int caret_row = text_box_row_at(box, box->caret);
    const bool shows_caret = shows_row(box, caret_row);
    const double caret_y = y_of(&layout, caret_row);
    if (shows_caret) {
        canvas_fill(&canvas, rect_at(look->area.x, caret_y, look->area.width, TEXT_ROW_HEIGHT),
                    COLOUR_CARD);
    }
    draw_thumb(&canvas, &layout);
    for (int index = 0; index < look->findings->count; index++) {
        const ch_diagnostic *finding = &look->findings->items[index];
        if (finding->line > 0 && strcmp(finding->file, look->file) == 0) {
            draw_mark(&canvas, &layout, finding);
        }
    }
    for (int index = (int)box->top; index < end_of_view(box); index++) {
        draw_row(&canvas, &layout, index);
    }
    if (shows_caret && look->has_focus) {
        const double x = x_of(&layout, &box->rows[caret_row], box->caret);
        canvas_fill(&layout.canvas, rect_at(x - 1, caret_y, 2, TEXT_ROW_HEIGHT), COLOUR_GOLD);
    }
}
