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

static int next_level_floor(const ch_grounds *grounds, struct box cells, int ground) {
    int y = ground == CH_NONE ? cells.top : grounds->items[ground].y;
    int next = ground == CH_NONE ? ch_grounds_from(grounds, cells.left, y) : ground + 1;
    while (next >= grounds->level_count || grounds->items[next].y != y ||
           grounds->items[next].left > cells.right) {
        y++;
        if (y > cells.bottom) {
            return CH_NONE;
        }
        next = ch_grounds_from(grounds, cells.left, y);
    }
    return next;
}

/* For a lift, or a ground with slopes. */
static bool passes(const ch_grounds *grounds, const ch_ground *ground, struct box cells) {
    if (ground->lift != 0) {
        return ch_lift_passes(&grounds->tiles.devices[ground->lift - 1],
                              (ch_area){cells.left, cells.top, cells.right, cells.bottom});
    }
    return ground->left <= cells.right && ground->right >= cells.left &&
           ground->profile->top <= cells.bottom && ground->profile->bottom >= cells.top;
}

int next_ground(const ch_grounds *grounds, struct box cells, int ground) {
    const int level =
        ground < grounds->level_count ? next_level_floor(grounds, cells, ground) : CH_NONE;
    if (level != CH_NONE) {
        return level;
    }
    for (int next = ch_max(ground + 1, grounds->level_count); next < grounds->count; next++) {
        if (passes(grounds, &grounds->items[next], cells)) {
            return next;
        }
    }
    return CH_NONE;
}

/* The same among the shown grounds in view, without those that the doors have taken away, or
   that a lesson has yet to make. */
static int next_shown(const struct frame *frame, int ground) {
    const ch_grounds *grounds = shown_grounds(frame);
    const struct box cells = cells_within(camera_visible(frame->camera), &grounds->tiles);
    do {
        ground = next_ground(grounds, cells, ground);
    } while (ground != CH_NONE &&
             (!ch_ground_exists(&grounds->items[ground], frame->moment.open_doors) ||
              walk_nodes_hide_ground(frame, ground)));
    return ground;
}

/* Where a shown ground's surface is on screen, at its own `x`. */
static ch_vec2 surface_at(const struct frame *frame, const ch_ground *ground, double x) {
    const ch_grounds *grounds = shown_grounds(frame);
    const ch_vec2 offset = ground->lift == 0
                               ? ch_vec(0, 0)
                               : lift_offset(frame, &grounds->tiles.devices[ground->lift - 1]);
    return on_screen(frame, ch_vec_add(ch_vec(x, ch_ground_y(grounds, ground, x, 0)), offset));
}

/* A band under the line between two points; or over it, if its height is negative. */
static void draw_band(const struct canvas *canvas, ch_vec2 left, ch_vec2 right, double height,
                      rgba colour) {
    const ch_vec2 corners[] = {left, right, {right.x, right.y + height}, {left.x, left.y + height}};
    if (left.y == right.y) {
        canvas_fill(canvas, rect_between(left, corners[2]), colour);
    } else {
        canvas_polygon(canvas, corners, CH_COUNT(corners), colour);
    }
}

static void draw_stripe(const struct frame *frame, const ch_ground *ground, int from, int to) {
    const double thickness = ch_max_real(2, 2 * frame->pixel);
    const rgba colour = palette_of(ground->gid).stripe;
    ch_vec2 left = surface_at(frame, ground, from);
    ch_vec2 right = surface_at(frame, ground, to);
    /* On whole points, so that no seam shows between two tiles. */
    left.x = round(left.x);
    right.x = round(right.x);
    draw_band(frame->canvas, left, right, -2 * thickness, colour_fade(colour, 0.22));
    draw_band(frame->canvas, left, right, thickness, colour);
}

void grounds_draw(const struct frame *frame) {
    if (frame->tile < DISTANT_TILE) {
        return;
    }
    const ch_grounds *grounds = shown_grounds(frame);
    const struct box cells = cells_within(camera_visible(frame->camera), &grounds->tiles);
    for (int index = next_shown(frame, CH_NONE); index != CH_NONE;
         index = next_shown(frame, index)) {
        const ch_ground *ground = &grounds->items[index];
        if (ground->profile == NULL) {
            draw_stripe(frame, ground, ground->left, ground->right);
            continue;
        }
        for (int x = ch_max(ground->left, cells.left); x < ch_min(ground->right, cells.right);
             x++) {
            draw_stripe(frame, ground, x, x + 1);
        }
    }
}

/* ---- Tags ---- */

static bool hides_ladder(const struct frame *frame, const ch_ground *ground, struct rect area) {
    const double left = camera_to_world(frame->camera, ch_vec(area.x, area.y)).x;
    for (int x = ch_tile_of(left); x < left + area.width / frame->tile; x++) {
        if (ch_tile_at(&frame->level->nav_map.tiles, x, ch_ground_row(ground, x)) ==
            CH_TILE_LADDER) {
            return true;
        }
    }
    return false;
}

/* Finds room for a label of `area`'s size under a ground: near the middle, or for a long ground
   as near as is in view. A ladder is hidden only when there is no other place. */
static bool claim_place(const struct frame *frame, const ch_ground *ground, struct rect *area) {
    enum { UNDER_FLOOR = 3, UNDER_LIFT = 14 }; /* art pixels */
    static const int shifts[] = {0, 1, -1, 2, -2, 3, -3, 0};
    const struct rect seen = camera_visible(frame->camera);
    const double margin = (area->width / 2 + GAP) / frame->tile;
    const double middle = ch_clamp_real((ground->left + ground->right) / 2.0, seen.x + margin,
                                        seen.x + seen.width - margin);
    for (int index = 0; index < CH_COUNT(shifts); index++) {
        const double x =
            ch_clamp_real(middle + shifts[index], ground->left + 0.5, ground->right - 0.5);
        const ch_vec2 place = surface_at(frame, ground, x);
        area->x = place.x - area->width / 2;
        area->y =
            place.y + (ground->lift != 0 ? UNDER_LIFT : UNDER_FLOOR) * ch_max_real(1, frame->pixel);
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
    const int selected = frame->context->editing ? CH_NONE : frame->view->selection.ground;
    int index = next_shown(frame, CH_NONE);
    for (int count = 0; index != CH_NONE && count < MAX_GIDS; count++) {
        const ch_ground *ground = &shown_grounds(frame)->items[index];
        if (ground->whole == selected) {
            draw_tag(frame, ground, COLOUR_GOLD);
        } else if (frame->tile >= NEAR_TILE) {
            draw_tag(frame, ground, gid_colour(ground->gid));
        } else {
            draw_number(frame, ground);
        }
        index = next_shown(frame, index);
    }
}
