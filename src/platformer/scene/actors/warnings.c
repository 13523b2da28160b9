/* What shows that an attack is coming, and where. `part` is how far the charge has got. */
#include "platformer/scene/view.h"

#define COLOUR_AIM RGB(0xF2502C)

enum { LONGEST_FORESIGHT = 4 * CH_TICKS_PER_SECOND, WALL_HALVINGS = 6 };

/* ---- Looking ahead ---- */

/* The last clear point on a line that meets a wall. */
static ch_vec2 short_of_wall(const ch_tiles *tiles, ch_vec2 clear, ch_vec2 blocked) {
    for (int halving = 0; halving < WALL_HALVINGS; halving++) {
        const ch_vec2 middle = ch_vec_mix(clear, blocked, 0.5);
        if (ch_line_is_clear(tiles, clear, middle)) {
            clear = middle;
        } else {
            blocked = middle;
        }
    }
    return clear;
}

struct course course_of_shot(const struct frame *frame, const ch_shot *shot) {
    const ch_tiles tiles = ch_world_tiles(frame->level, frame->world);
    const double ticks = ch_min(shot->ticks_left, LONGEST_FORESIGHT);
    struct course course = {{shot->position}, .count = 1};
    bool is_clear = true;
    while (is_clear && course.count < MAX_COURSE_POINTS) {
        const ch_vec2 last = course.points[course.count - 1];
        const ch_vec2 next = ch_shot_after(shot, ticks * course.count / (MAX_COURSE_POINTS - 1));
        is_clear = ch_line_is_clear(&tiles, last, next);
        course.points[course.count++] = is_clear ? next : short_of_wall(&tiles, last, next);
    }
    return course;
}

bool landing_of(const struct frame *frame, int actor, ch_vec2 *feet) {
    const ch_angel *angel = angel_of(frame->world, actor);
    return angel->leap.is_under_way &&
           ch_leap_lands(ch_world_tiles(frame->level, frame->world),
                         ch_body_of(frame->level, actor), angel->leap, angel->self.motion, feet);
}

/* ---- Drawing ---- */

static void draw_dashes(const struct frame *frame, const ch_vec2 *points, int count, double part) {
    const double opacity = ch_mix(0.45, 1, part);
    canvas_path(frame->canvas, points, count, solid(3.5, colour_fade(COLOUR_WHITE, opacity * 0.8)));
    canvas_path(frame->canvas, points, count,
                (struct stroke){1.8, colour_fade(COLOUR_AIM, opacity), .dash = 9, .gap = 6});
}

/* A patch of floor to keep off. */
static void draw_spot(const struct frame *frame, ch_vec2 place, double width) {
    const struct rect spot =
        rect_around(on_screen(frame, place), width * frame->tile, 0.25 * frame->tile);
    canvas_ellipse(frame->canvas, rect_inset(spot, -2), colour_fade(COLOUR_WHITE, 0.85));
    canvas_ellipse(frame->canvas, spot, COLOUR_AIM);
}

/* It begins clear of the shooter, so as not to hide him. */
static void draw_course(const struct frame *frame, const ch_shot *shot, double part) {
    const double clearance = 0.7;
    const struct course course = course_of_shot(frame, shot);
    ch_vec2 points[MAX_COURSE_POINTS];
    int count = 0;
    for (int index = 0; index < course.count; index++) {
        if (count > 0 || ch_vec_distance(course.points[index], shot->position) > clearance) {
            points[count++] = on_screen(frame, course.points[index]);
        }
    }
    if (count > 1) {
        draw_dashes(frame, points, count, part);
    }
    if (shot->fall > 0 && course.count < MAX_COURSE_POINTS) {
        draw_spot(frame, course.points[course.count - 1], clearance);
    }
}

static void draw_aim_line(const struct frame *frame, ch_vec2 from, ch_vec2 to, double part) {
    const ch_vec2 way = direction(from, to);
    const ch_vec2 start = ch_vec_ahead(from, way, 0.7 * frame->tile);
    const ch_vec2 end = ch_vec_ahead(to, way, -0.5 * frame->tile);
    draw_dashes(frame, (ch_vec2[]){start, end}, 2, part);
}

/* Chevrons that light up one after the other, the way that the dash will go. */
static void draw_chevrons(const struct frame *frame, ch_vec2 from, ch_vec2 way, double part) {
    enum { CHEVRONS = 4 };
    const double size = 0.2 * frame->tile;
    const ch_vec2 side = ch_vec_across(way);
    for (int index = 0; index < CHEVRONS; index++) {
        const ch_vec2 tip = ch_vec_ahead(from, way, (1.1 + index * 0.45) * frame->tile);
        const ch_vec2 back = ch_vec_ahead(tip, way, -size);
        const ch_vec2 points[] = {ch_vec_ahead(back, side, size), tip,
                                  ch_vec_ahead(back, side, -size)};
        canvas_path(frame->canvas, points, CH_COUNT(points),
                    solid(5, colour_fade(COLOUR_WHITE, 0.7)));
        if (part * CHEVRONS > index) {
            canvas_path(frame->canvas, points, CH_COUNT(points), solid(3, COLOUR_AIM));
        }
    }
}

static void draw_volley(const struct frame *frame, int actor, const ch_atomic *bow, double part) {
    const ch_angel *angel = angel_of(frame->world, actor);
    if (bow->is_aimed && bow->count == 1 && bow->arc == 0) {
        draw_aim_line(frame, actor_centre(frame, actor), on_screen(frame, angel->self.aim), part);
        return;
    }
    for (int index = 0; index < bow->count; index++) {
        const ch_shot shot =
            ch_shot_of(frame->level, frame->world, actor, angel->mind.atomic, index);
        draw_course(frame, &shot, part);
    }
}

/* A ring that closes in. */
static void draw_gathering(const struct frame *frame, int actor, rgba colour, double part) {
    const double radius = ch_body_of(frame->level, actor)->height / 2 + ch_mix(1.2, 0.4, part);
    const ch_vec2 centre = actor_centre(frame, actor);
    const double width = ch_mix(1.5, 3, part);
    canvas_arc(frame->canvas, centre, radius * frame->tile, 0, 1,
               solid(width + 2, colour_fade(COLOUR_INK, 0.4)));
    canvas_arc(frame->canvas, centre, radius * frame->tile, 0, 1, solid(width, colour));
}

void warning_draw(const struct frame *frame, int actor, const ch_atomic *atomic) {
    const double spread = 0.075;
    const ch_angel *angel = angel_of(frame->world, actor);
    const ch_body *body = ch_body_of(frame->level, actor);
    const double part = angel->mind.action.ticks / (double)ch_max(1, angel->mind.action.length);
    const ch_vec2 centre = actor_centre(frame, actor);
    const ch_vec2 ahead = ch_vec(angel->self.facing, 0);
    const double bulk = ch_max_real(0, body->width - 1) * frame->tile;
    ch_vec2 landing;
    if (atomic->does == CH_SHOOT) {
        draw_volley(frame, actor, atomic, part);
    } else if (atomic->does == CH_DASH) {
        const ch_vec2 way =
            body->flies ? direction(centre, on_screen(frame, angel->self.aim)) : ahead;
        draw_chevrons(frame, ch_vec_ahead(centre, way, bulk), way, part);
    } else if (atomic->does == CH_MELEE) {
        front_arc_draw(frame, actor, atomic->range, spread,
                       solid(5, colour_fade(COLOUR_WHITE, 0.6)));
        front_arc_draw(frame, actor, atomic->range, spread * part, solid(3, COLOUR_AIM));
    } else if (atomic->does == CH_HEAL && angel->buddy != CH_NONE) {
        canvas_line(frame->canvas, centre, actor_centre(frame, ch_actor_of_angel(angel->buddy)),
                    (struct stroke){ch_mix(2, 5, part), COLOUR_HEAL, .gap = 8});
    } else if (atomic->does == CH_JUMP && angel->mind.action.phase == CH_CHARGING) {
        const ch_vec2 way = ch_vec_unit(ch_vec(ahead.x, -2));
        draw_chevrons(frame, ch_vec_ahead(centre, way, bulk), way, part);
    } else if (atomic->does == CH_JUMP && landing_of(frame, actor, &landing)) {
        draw_spot(frame, landing, body->width);
    } else if (atomic->does == CH_SUMMON || atomic->does == CH_OWN_DEED) {
        draw_gathering(frame, actor, atomic->does == CH_SUMMON ? COLOUR_GOLD : COLOUR_AIM, part);
    }
}
