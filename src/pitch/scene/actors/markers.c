/* The signs of a person's team, in his colour: solid for the man whom he moves, and hollow for the
   man whom his pass will find. */
#include "pitch/scene/view.h"

#include "pitch/sim/play.h"

/* In pixels of the art. */
enum { MARKER_WIDTH = 11, MARKER_HEIGHT = 11, BAR_HEIGHT = 3 };

enum { SCORE_ROOM = 38, HINT_ROOM = 18 }; /* in points */

rgba pitch_human_colour(int team) {
    return team == CH_HOME ? COLOUR_WEIGHT : COLOUR_FILE;
}

int pitch_marked_receiver(const struct context *context, int team) {
    const ch_match_state *state = context->state;
    const ch_team_state *own = &state->teams[team];
    if (!own->human || ch_match_is_ready_for(state, CH_RESTART_PENALTY)) {
        return CH_NONE;
    }
    if (ch_footballer_plays_for(state->kick.receiver, team)) {
        return state->kick.receiver;
    }
    if (state->owner == CH_NONE || state->owner != own->controlled) {
        return CH_NONE;
    }
    const bool is_pushed = own->stick.x != 0 || own->stick.y != 0;
    const ch_vec2 aim =
        is_pushed ? ch_stick_direction(own->stick) : state->footballers[state->owner].facing;
    return ch_kick_receiver(context->data, state, aim, false);
}

/* The sprites are white, and take the colour when they are drawn. */
static void draw_sign(const struct context *context, const struct canvas *canvas, const char *name,
                      ch_vec2 foot, int team) {
    const struct image_style style = {.swaps = {{COLOUR_WHITE, pitch_human_colour(team)}}};
    sprite_draw(canvas, sprite_find(context->ui->sprites, "%s", name), foot,
                pitch_actor_pixel(context), &style);
}

static void draw_ring(const struct context *context, const struct canvas *canvas, const char *name,
                      int index) {
    const double below_feet = 5;
    if (index != CH_NONE) {
        ch_vec2 foot =
            camera_to_screen(&context->camera, pitch_footballer_position(context, index));
        foot.y += below_feet * pitch_actor_pixel(context);
        draw_sign(context, canvas, name, foot, ch_footballer_team(index));
    }
}

void pitch_draw_rings(const struct context *context, const struct canvas *canvas) {
    for (int team = 0; team < CH_TEAMS; team++) {
        draw_ring(context, canvas, "receiver_ring", pitch_marked_receiver(context, team));
        draw_ring(context, canvas, "played_ring", pitch_played_man(context->state, team));
    }
}

/* For a man out of sight it waits at the edge, clear of the score and the hint. */
struct rect pitch_marker_bounds(const struct context *context, int index) {
    const double pixel = pitch_actor_pixel(context);
    const struct rect body = figure_bounds(context, pitch_footballer_position(context, index));
    const struct rect above = {rect_centre(body).x - MARKER_WIDTH * pixel / 2,
                               body.y - MARKER_HEIGHT * pixel, MARKER_WIDTH * pixel,
                               MARKER_HEIGHT * pixel};
    struct rect room = pitch_field_area(context);
    if (pitch_is_close(context)) {
        room.y += SCORE_ROOM;
        room.height -= SCORE_ROOM + HINT_ROOM;
    }
    return rect_moved_inside(above, room);
}

static void draw_arrow(const struct context *context, const struct canvas *canvas, const char *name,
                       int index) {
    const struct rect bounds = pitch_marker_bounds(context, index);
    draw_sign(context, canvas, name, ch_vec(rect_centre(bounds).x, bounds.y + bounds.height),
              ch_footballer_team(index));
}

/* It fills while the button is held. */
static void draw_power(const struct context *context, const struct canvas *canvas, int team) {
    const ch_team_state *own = &pitch_state(context)->teams[team];
    const double pixel = pitch_actor_pixel(context);
    const double full = ch_match_ticks(pitch_match(context)->rules.shoot.hold);
    struct rect bar = pitch_marker_bounds(context, own->controlled);
    bar.height = BAR_HEIGHT * pixel;
    struct rect filled = rect_inset(bar, pixel / 2);
    filled.width *= ch_min_real(own->held / full, 1);
    canvas_fill(canvas, bar, COLOUR_INK);
    canvas_fill(canvas, filled, pitch_human_colour(team));
}

void pitch_draw_arrows(const struct context *context, const struct canvas *canvas) {
    const ch_match_state *state = context->state;
    for (int team = 0; team < CH_TEAMS; team++) {
        const int played = pitch_played_man(state, team);
        const int receiver = pitch_marked_receiver(context, team);
        if (receiver != CH_NONE && receiver != played) {
            draw_arrow(context, canvas, "receiver_arrow", receiver);
        }
        if (played != CH_NONE) {
            draw_arrow(context, canvas, "played_arrow", played);
        }
        if (played != CH_NONE && state->teams[team].held > 0 && !state->teams[team].spent) {
            draw_power(context, canvas, team);
        }
    }
}
