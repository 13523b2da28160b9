/* Every ground, as a stripe of its own colour and a tag with its GID. */
#include "platformer/scene/view.h"

#include <stdio.h>

/* The least size of a tile on screen, in points, at which each is still worth drawing. */
enum { SMALLEST_STRIPED_TILE = 4, SMALLEST_NUMBERED_TILE = 7, SMALLEST_TAGGED_TILE = 16 };

rgba gid_colour(int gid) {
    static const rgba colours[] = {RGB(0x9A443C), RGB(0x1F7A74), RGB(0x96582A), RGB(0x6040A0),
                                   RGB(0x9A4070), RGB(0x457530), RGB(0x2A5CA8), RGB(0x85409A)};
    return colours[gid % CH_COUNT(colours)];
}

static rgba stripe_colour(int gid) {
    static const rgba colours[] = {RGB(0xF0604C), RGB(0x2CC4B4), RGB(0xF0923C), RGB(0x9060F0),
                                   RGB(0xF060A8), RGB(0x6CBC44), RGB(0x3C8CF0), RGB(0xD060E8)};
    return colours[gid % CH_COUNT(colours)];
}

int next_ground(const ch_grounds *grounds, struct box cells, int ground) {
    int y = ground == CH_NONE ? cells.top : grounds->items[ground].y;
    int next = ground == CH_NONE ? ch_grounds_from(grounds, cells.left, y) : ground + 1;
    while (next >= grounds->count || grounds->items[next].y != y ||
           grounds->items[next].left > cells.right) {
        if (++y > cells.bottom) {
            return CH_NONE;
        }
        next = ch_grounds_from(grounds, cells.left, y);
    }
    return next;
}

void grounds_draw(const struct picture *picture) {
    const ch_terrain *terrain = &picture->level->terrain;
    const struct box cells = cells_in_view(picture->camera, &terrain->tiles);
    if (picture->tile < SMALLEST_STRIPED_TILE) {
        return;
    }
    for (int index = next_ground(&terrain->grounds, cells, CH_NONE); index != CH_NONE;
         index = next_ground(&terrain->grounds, cells, index)) {
        const ch_ground *ground = &terrain->grounds.items[index];
        const ch_vec2 left = on_screen(picture, ch_vec(ground->left, ground->y));
        const double width = (ground->right - ground->left) * picture->tile;
        const double thickness = ch_max_real(2, 2 * picture->pixel);
        const rgba colour = stripe_colour(ground->gid);
        canvas_fill(picture->canvas, rect_at(left.x, left.y - 2 * thickness, width, 2 * thickness),
                    colour_fade(colour, 0.22));
        canvas_fill(picture->canvas, rect_at(left.x, left.y, width, thickness), colour);
    }
}

/* The label of a long ground slides along it to stay in view. */
static ch_vec2 label_place(const struct picture *picture, const ch_ground *ground) {
    const struct rect seen = camera_visible(picture->camera);
    const double margin = 24 / picture->tile;
    const double in_view = ch_clamp_real((ground->left + ground->right) / 2.0, seen.x + margin,
                                         seen.x + seen.width - margin);
    return on_screen(
        picture,
        ch_vec(ch_clamp_real(in_view, ground->left + 0.5, ground->right - 0.5), ground->y));
}

/* From far away a tag would hide its ground, so there is only the number. */
static void draw_number(const struct picture *picture, const ch_ground *ground) {
    const ch_vec2 centre = ch_vec_add(label_place(picture, ground), ch_vec(0, 9));
    struct rect area = rect_around(centre, ground->gid < 100 ? 14 : 28, 10);
    if (labels_place(&picture->view->labels, &area, ch_vec(0, 0), 1)) {
        text_draw(picture->canvas, centre,
                  (struct text_style){FONT_SMALL, gid_colour(ground->gid), ALIGN_CENTRE,
                                      .halo = COLOUR_WHITE},
                  "%d", ground->gid);
    }
}

static void draw_tag(const struct picture *picture, const ch_ground *ground, bool is_selected) {
    const struct rect view = picture->camera->view;
    const ch_vec2 place = label_place(picture, ground);
    char text[16];
    snprintf(text, sizeof text, "G%d", ground->gid);
    struct rect area = tag_bounds(
        picture->canvas, ch_vec(place.x, place.y + TAG_HEIGHT / 2.0 + 3 * picture->pixel), text);
    const double room =
        ch_min_real(on_screen(picture, ch_vec(ground->right, 0)).x, view.x + view.width) - area.x -
        area.width;
    const bool is_whole = rect_contains(view, ch_vec(area.x, area.y)) &&
                          rect_contains(view, ch_vec(area.x + area.width, area.y + area.height));
    const int tries = 1 + (int)ch_clamp_real(room / picture->tile, 0, 3);
    if (is_whole && labels_place(&picture->view->labels, &area, ch_vec(picture->tile, 0), tries)) {
        tag_draw(picture->canvas, rect_centre(area),
                 is_selected ? COLOUR_GOLD : gid_colour(ground->gid), text);
    }
}

void ground_tags_draw(const struct picture *picture) {
    const ch_terrain *terrain = &picture->level->terrain;
    const struct box cells = cells_in_view(picture->camera, &terrain->tiles);
    if (picture->tile < SMALLEST_NUMBERED_TILE) {
        return;
    }
    for (int index = next_ground(&terrain->grounds, cells, CH_NONE);
         index != CH_NONE && picture->view->labels.count < MOST_LABELS;
         index = next_ground(&terrain->grounds, cells, index)) {
        if (picture->tile < SMALLEST_TAGGED_TILE) {
            draw_number(picture, &terrain->grounds.items[index]);
        } else {
            draw_tag(picture, &terrain->grounds.items[index],
                     !picture->stage->editing && index == picture->view->selected_ground);
        }
    }
}
