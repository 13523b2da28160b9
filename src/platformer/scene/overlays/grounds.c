/* Every ground, as a stripe of its own colour and a tag with its GID. */
#include "core/text.h"
#include "platformer/scene/view.h"

enum { MAX_GIDS = 500 };

static const struct palette {
    rgba stripe;
    rgba tag;
} palettes[] = {
    {RGB(0xF0604C), RGB(0x9A443C)}, {RGB(0x2CC4B4), RGB(0x1F7A74)}, {RGB(0xF0923C), RGB(0x96582A)},
    {RGB(0x9060F0), RGB(0x6040A0)}, {RGB(0xF060A8), RGB(0x9A4070)}, {RGB(0x6CBC44), RGB(0x457530)},
    {RGB(0x3C8CF0), RGB(0x2A5CA8)}, {RGB(0xD060E8), RGB(0x85409A)},
};

static struct palette palette_of(int gid) {
    return palettes[gid % CH_COUNT(palettes)];
}

rgba gid_colour(int gid) {
    return palette_of(gid).tag;
}

static ch_short_text name_of(int gid) {
    return ch_short_print("G%d", gid);
}

double gid_tag_width(const struct canvas *canvas, int gid) {
    return tag_size(canvas, name_of(gid).text).x;
}

double gid_tag_draw(const struct canvas *canvas, ch_vec2 at, int gid) {
    const double width = gid_tag_width(canvas, gid);
    tag_draw(canvas, ch_vec(at.x + width / 2, at.y), gid_colour(gid), name_of(gid).text);
    return width;
}

int next_ground(const ch_grounds *grounds, struct box cells, int ground) {
    int y = ground == CH_NONE ? cells.top : grounds->items[ground].y;
    int next = ground == CH_NONE ? ch_grounds_from(grounds, cells.left, y) : ground + 1;
    while (next >= grounds->count || grounds->items[next].y != y ||
           grounds->items[next].left > cells.right) {
        y++;
        if (y > cells.bottom) {
            return CH_NONE;
        }
        next = ch_grounds_from(grounds, cells.left, y);
    }
    return next;
}

void grounds_draw(const struct frame *frame) {
    if (frame->tile < DISTANT_TILE) {
        return;
    }
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const struct box cells = cells_within(camera_visible(frame->camera), &nav_map->tiles);
    const double thickness = ch_max_real(2, 2 * frame->pixel);
    for (int index = next_ground(&nav_map->grounds, cells, CH_NONE); index != CH_NONE;
         index = next_ground(&nav_map->grounds, cells, index)) {
        const ch_ground *ground = &nav_map->grounds.items[index];
        const ch_vec2 left = on_screen(frame, ch_vec(ground->left, ground->y));
        const double width = (ground->right - ground->left) * frame->tile;
        const rgba colour = palette_of(ground->gid).stripe;
        canvas_fill(frame->canvas, rect_at(left.x, left.y - 2 * thickness, width, 2 * thickness),
                    colour_fade(colour, 0.22));
        canvas_fill(frame->canvas, rect_at(left.x, left.y, width, thickness), colour);
    }
}

/* ---- Tags ---- */

static bool hides_ladder(const struct frame *frame, const ch_ground *ground, struct rect area) {
    const double left = camera_to_world(frame->camera, ch_vec(area.x, area.y)).x;
    for (int x = ch_tile_of(left); x < left + area.width / frame->tile; x++) {
        if (ch_tile_at(&frame->level->nav_map.tiles, x, ground->y) == CH_TILE_LADDER) {
            return true;
        }
    }
    return false;
}

/* Finds room for a label of `area`'s size under a ground: near the middle, or for a long ground
   as near as is in view. A ladder is hidden only when there is no other place. */
static bool claim_place(const struct frame *frame, const ch_ground *ground, struct rect *area) {
    static const int shifts[] = {0, 1, -1, 2, -2, 3, -3, 0};
    const struct rect seen = camera_visible(frame->camera);
    const double margin = (area->width / 2 + GAP) / frame->tile;
    const double middle = ch_clamp_real((ground->left + ground->right) / 2.0, seen.x + margin,
                                        seen.x + seen.width - margin);
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        const double x =
            ch_clamp_real(middle + shifts[index], ground->left + 0.5, ground->right - 0.5);
        const ch_vec2 place = on_screen(frame, ch_vec(x, ground->y));
        area->x = place.x - area->width / 2;
        area->y = place.y + 3 * ch_max_real(1, frame->pixel);
        const bool is_last = index == CH_COUNT(shifts) - 1;
        if ((is_last || !hides_ladder(frame, ground, *area)) &&
            labels_claim(frame->labels, *area)) {
            return true;
        }
    }
    return false;
}

/* From far away a tag would hide its ground, so there is only the number. */
static void draw_number(const struct frame *frame, const ch_ground *ground) {
    const ch_short_text name = name_of(ground->gid);
    const char *digits = name.text + 1;
    struct rect area = {.width = text_width(frame->canvas, FONT_SMALL, digits) + 4, .height = 12};
    if (claim_place(frame, ground, &area)) {
        const struct text_style style = {FONT_SMALL, gid_colour(ground->gid), ALIGN_CENTRE,
                                         .halo = COLOUR_WHITE};
        text_draw(frame->canvas, rect_centre(area), style, "%s", digits);
    }
}

static void draw_tag(const struct frame *frame, const ch_ground *ground, rgba colour) {
    struct rect area = {.width = gid_tag_width(frame->canvas, ground->gid), .height = TAG_HEIGHT};
    if (claim_place(frame, ground, &area)) {
        tag_draw(frame->canvas, rect_centre(area), colour, name_of(ground->gid).text);
    }
}

void ground_tags_draw(const struct frame *frame) {
    if (frame->tile < MIDDLE_TILE) {
        return;
    }
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const struct box cells = cells_within(camera_visible(frame->camera), &nav_map->tiles);
    const int selected = frame->context->editing ? CH_NONE : frame->view->selection.ground;
    int index = next_ground(&nav_map->grounds, cells, CH_NONE);
    for (int count = 0; index != CH_NONE && count < MAX_GIDS; count++) {
        const ch_ground *ground = &nav_map->grounds.items[index];
        if (index == selected) {
            draw_tag(frame, ground, COLOUR_GOLD);
        } else if (frame->tile >= NEAR_TILE) {
            draw_tag(frame, ground, gid_colour(ground->gid));
        } else {
            draw_number(frame, ground);
        }
        index = next_ground(&nav_map->grounds, cells, index);
    }
}
