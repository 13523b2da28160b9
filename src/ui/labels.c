#include "ui/labels.h"

#include "draw/canvas.h"

#include <string.h>

enum { GAP_STEP = 6 };

void labels_begin(struct labels *labels, struct rect area) {
    labels->area = area;
    labels->corner = ch_vec(area.x, area.y);
    labels->cell_size =
        ch_max_real(1, ceil(ch_max_real(area.width, area.height) / LABEL_GRID_SIDE));
    memset(labels->taken, 0,
           (size_t)ceil(area.height / labels->cell_size) * sizeof labels->taken[0]);
}

/* Edges go to the nearest line, as they go to the nearest pixel when they are drawn. */
static int nearest_line(const struct labels *labels, double from_corner, double limit) {
    return (int)(ch_clamp_real(from_corner, 0, limit) / labels->cell_size + 0.5);
}

static struct box cells_of(const struct labels *labels, struct rect area) {
    const double right = labels->area.x + labels->area.width - labels->corner.x;
    const double bottom = labels->area.y + labels->area.height - labels->corner.y;
    const double x = area.x - labels->corner.x;
    const double y = area.y - labels->corner.y;
    return (struct box){nearest_line(labels, x, right), nearest_line(labels, y, bottom),
                        nearest_line(labels, x + area.width, right),
                        nearest_line(labels, y + area.height, bottom)};
}

/* The bits of one word of a row that lie left of `column`. */
static uint64_t bits_before(int word, int column) {
    const int count = ch_clamp(column - word * LABEL_WORD_BITS, 0, LABEL_WORD_BITS);
    return count == LABEL_WORD_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

void labels_avoid(struct labels *labels, struct rect area) {
    const struct box cells = cells_of(labels, area);
    for (int word = cells.left / LABEL_WORD_BITS; word * LABEL_WORD_BITS < cells.right; word++) {
        const uint64_t bits = bits_before(word, cells.right) & ~bits_before(word, cells.left);
        for (int y = cells.top; y < cells.bottom; y++) {
            labels->taken[y][word] |= bits;
        }
    }
}

bool labels_is_free(const struct labels *labels, struct rect area) {
    const struct box cells = cells_of(labels, area);
    for (int word = cells.left / LABEL_WORD_BITS; word * LABEL_WORD_BITS < cells.right; word++) {
        const uint64_t bits = bits_before(word, cells.right) & ~bits_before(word, cells.left);
        for (int y = cells.top; y < cells.bottom; y++) {
            if (labels->taken[y][word] & bits) {
                return false;
            }
        }
    }
    return true;
}

bool labels_claim(struct labels *labels, struct rect spot) {
    const bool is_claimed = rect_holds(labels->area, spot) && labels_is_free(labels, spot);
    if (is_claimed) {
        labels_avoid(labels, spot);
    }
    return is_claimed;
}

struct rect spot_beside(struct rect subject, ch_vec2 size, enum side side) {
    static const ch_vec2 ways[SIDE_COUNT] = {
        [SIDE_BELOW] = {0, 1},          [SIDE_ABOVE] = {0, -1},
        [SIDE_RIGHT] = {1, 0},          [SIDE_LEFT] = {-1, 0},
        [SIDE_ABOVE_LEFT] = {-0.6, -1}, [SIDE_ABOVE_RIGHT] = {0.6, -1},
        [SIDE_BELOW_LEFT] = {-0.6, 1},  [SIDE_BELOW_RIGHT] = {0.6, 1},
    };
    const ch_vec2 away = {ways[side].x * ((subject.width + size.x) / 2 + 2),
                          ways[side].y * ((subject.height + size.y) / 2 + 1)};
    return rect_around(ch_vec_add(rect_centre(subject), away), size.x, size.y);
}

static struct rect spot_for(const struct labels *labels, const struct label *label, enum side side,
                            int gap, int clearance) {
    const ch_vec2 size = ch_vec_add(label->size, ch_vec(2 * clearance, 2 * clearance));
    return rect_moved_inside(spot_beside(rect_inset(label->subject, -gap), size, side),
                             labels->area);
}

static bool try_side(const struct labels *labels, struct label *label, enum side side, int gap) {
    const int clearance = side == label->side ? 0 : label->clearance;
    const struct rect spot = spot_for(labels, label, side, gap, 0);
    if (rect_overlaps(spot, label->subject) || !labels_is_free(labels, spot) ||
        !labels_is_free(labels, spot_for(labels, label, side, gap, clearance))) {
        return false;
    }
    label->spot = spot;
    label->side = side;
    return true;
}

static bool find_spot(const struct labels *labels, struct label *label) {
    for (int gap = 0; gap <= label->max_gap; gap += GAP_STEP) {
        bool is_found = try_side(labels, label, label->side, gap);
        for (int side = 0; side < SIDE_COUNT && !is_found && !label->keeps_side; side++) {
            is_found = try_side(labels, label, (enum side)side, gap);
        }
        if (is_found) {
            return true;
        }
    }
    label->spot = spot_for(labels, label, label->side, 0, 0);
    return label->insists;
}

bool labels_place(struct labels *labels, struct label *label) {
    const bool is_placed = rect_overlaps(label->subject, labels->area) && find_spot(labels, label);
    if (is_placed) {
        labels_avoid(labels, label->spot);
    }
    return is_placed;
}
