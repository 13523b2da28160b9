#include "platformer/scene/labels.h"

#include "ui/widgets.h"

#include <string.h>

enum { POINT_SIZE = 4, RISE_STEP = TAG_HEIGHT / 2 + 1 };

void labels_begin(struct labels *labels, const struct camera *camera) {
    const struct rect view = camera->view;
    const double size = ceil(ch_max_real(view.width, view.height) / (LABEL_CELLS - 2));
    /* The grid moves with the world, so that a tight fit does not come and go as the view pans. */
    const ch_vec2 origin = camera_to_screen(camera, ch_vec(0, 0));
    labels->corner = ch_vec(origin.x + size * floor((view.x - origin.x) / size),
                            origin.y + size * floor((view.y - origin.y) / size));
    labels->cell_size = size;
    labels->view = view;
    labels->tag_count = 0;
    memset(labels->taken, false, sizeof labels->taken);
}

static int nearest_line(const struct labels *labels, double from_corner) {
    return (int)ch_clamp_real(from_corner / labels->cell_size + 0.5, 0, LABEL_CELLS);
}

static struct box cells_of(const struct labels *labels, struct rect area) {
    const double x = area.x - labels->corner.x;
    const double y = area.y - labels->corner.y;
    return (struct box){nearest_line(labels, x), nearest_line(labels, y),
                        nearest_line(labels, x + area.width),
                        nearest_line(labels, y + area.height)};
}

void labels_reserve(struct labels *labels, struct rect area) {
    const struct box cells = cells_of(labels, area);
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            labels->taken[y][x] = true;
        }
    }
}

bool labels_claim(struct labels *labels, struct rect area) {
    if (!rect_contains(labels->view, ch_vec(area.x, area.y)) ||
        !rect_contains(labels->view, ch_vec(area.x + area.width, area.y + area.height))) {
        return false;
    }
    const struct box cells = cells_of(labels, area);
    for (int y = cells.top; y < cells.bottom; y++) {
        for (int x = cells.left; x < cells.right; x++) {
            if (labels->taken[y][x]) {
                return false;
            }
        }
    }
    labels_reserve(labels, area);
    return true;
}

void labels_add_tag(struct labels *labels, const struct canvas *canvas, struct tag tag,
                    double max_rise) {
    if (labels->tag_count == MAX_TAGS || !rect_contains(labels->view, tag.foot)) {
        return;
    }
    const struct rect room = rect_inset(labels->view, 2);
    const double lowest = tag.foot.y - TAG_HEIGHT - (tag.points ? POINT_SIZE : 0);
    tag.area = tag_bounds(canvas, tag.foot, tag.text);
    tag.area.x = ch_clamp_real(tag.area.x, room.x, room.x + room.width - tag.area.width);
    for (int rise = 0; rise <= max_rise; rise += RISE_STEP) {
        tag.area.y = lowest - rise;
        if (labels_claim(labels, tag.area)) {
            labels->tags[labels->tag_count++] = tag;
            return;
        }
    }
}

/* A tag that had to rise is tied to its owner by a thread. */
static void draw_stem(const struct canvas *canvas, const struct tag *tag) {
    const double x = tag->foot.x;
    const double top = tag->area.y + tag->area.height - 1;
    if (!tag->is_loose && tag->foot.y - top > RISE_STEP) {
        canvas_fill(canvas, rect_at(x - 1, top, 2, tag->foot.y - top), tag->colour);
    }
    if (tag->points) {
        const ch_vec2 point[] = {
            {x - POINT_SIZE, top}, {x + POINT_SIZE, top}, {x, top + POINT_SIZE + 1}};
        canvas_polygon(canvas, point, CH_COUNT(point), tag->colour);
    }
}

void labels_draw_tags(const struct labels *labels, const struct canvas *canvas) {
    for (int index = 0; index < labels->tag_count; index++) {
        draw_stem(canvas, &labels->tags[index]);
    }
    for (int index = 0; index < labels->tag_count; index++) {
        const struct tag *tag = &labels->tags[index];
        tag_draw(canvas, rect_centre(tag->area), tag->colour, tag->text);
    }
}
