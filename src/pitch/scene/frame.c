/* Names, places and sizes that the parts of the scene share. */
#include "pitch/scene/view.h"

#include <string.h>

enum {
    AREA_POINTS = 80, /* a ball area is a square this wide, at zoom 1 */
    STADIUM_WIDTH = 512,
    STADIUM_HEIGHT = 652,
    ROOM_FOR_SCORE = 58,
    GRASS_WIDTH = 448,

    MATCH_SECONDS = 90 * 60,
};

/* A player who goes further in a tick was put there, and is not drawn on his way. */
enum { LONGEST_STRIDE = 40 };

const ch_tactic *pitch_team_tactic(const struct context *context, int team) {
    const ch_match_state *state = context->state;
    return ch_match_tactic(context->data, state->teams[team].tactic);
}

const char *pitch_footballer_name(const struct context *context, int index) {
    const ch_match *match = context->data;
    const int team = ch_footballer_team(index);
    const int number = ch_footballer_number(index);
    const char *name = match->teams[team].members[number].name;
    if (*name) {
        return name;
    }
    if (number == CH_KEEPER) {
        return "Keeper";
    }
    name = pitch_team_tactic(context, team)->players[number - 1].name;
    return *name ? name : "Player";
}

int pitch_shown_seconds(const ch_match *match, int clock) {
    return (int)((int64_t)clock * MATCH_SECONDS / ch_match_length(match));
}

int pitch_goal_minute(const ch_match *match, const ch_listed_goal *goal) {
    return ch_min(pitch_shown_seconds(match, goal->clock) / 60 + 1, MATCH_SECONDS / 60);
}

int pitch_human_count(const struct context *context) {
    const bool *humans = pitch_view(context)->humans;
    return pitch_match(context)->demonstration.on ? 0 : humans[CH_HOME] + humans[CH_AWAY];
}

bool pitch_is_being_played(const struct context *context) {
    const ch_team_state *teams = pitch_state(context)->teams;
    return pitch_human_count(context) > 0 || teams[CH_HOME].human || teams[CH_AWAY].human;
}

ch_short_text pitch_clock_text(const struct context *context) {
    const ch_match *match = context->data;
    const ch_match_state *state = context->state;
    const int seconds = match->demonstration.on ? state->tick / CH_TICKS_PER_SECOND
                                                : pitch_shown_seconds(match, state->clock);
    return ch_short_print("%02d:%02d", seconds / 60, seconds % 60);
}

/* Saving built-in data moves it to a folder, so the file's own name is the second best. */
int pitch_find_tactic(const ch_match *match, const char *path) {
    int namesake = CH_NONE;
    for (int index = match->tactic_count - 1; index >= 0; index--) {
        const char *name = match->tactics[index]->document->name;
        if (strcmp(name, path) == 0) {
            return index;
        }
        if (strcmp(path_name(name), path_name(path)) == 0) {
            namesake = index;
        }
    }
    return namesake;
}

static ch_vec2 between_ticks(const struct context *context, ch_vec2 before, ch_vec2 now) {
    const bool jumped = ch_vec_distance(before, now) > LONGEST_STRIDE;
    return jumped ? now : ch_vec_mix(before, now, context->blend);
}

ch_vec2 pitch_footballer_position(const struct context *context, int index) {
    const ch_match_state *before = context->previous;
    const ch_match_state *now = context->state;
    return between_ticks(context, before->footballers[index].position,
                         now->footballers[index].position);
}

ch_vec2 pitch_ball_position(const struct context *context) {
    const ch_match_state *before = context->previous;
    const ch_match_state *now = context->state;
    return between_ticks(context, before->ball.position, now->ball.position);
}

struct rect pitch_area_bounds(ch_cell area) {
    return rect_at(ch_area_lefts[area.x], ch_area_tops[area.y],
                   ch_area_lefts[area.x + 1] - ch_area_lefts[area.x],
                   ch_area_tops[area.y + 1] - ch_area_tops[area.y]);
}

double pitch_art_pixel(const struct context *context) {
    const double scale = context->ui->canvas->scale;
    if (pitch_is_close(context)) {
        return pitch_close_pixels(context) / scale;
    }
    return ch_max_real(floor(ART_PIXEL * context->camera.zoom * scale + 0.6), 1) / scale;
}

double pitch_actor_pixel(const struct context *context) {
    const double scale = context->ui->canvas->scale;
    const double pixels = ART_PIXEL * context->camera.zoom * scale;
    return round(2 * pixels) == 3 ? 1.5 / scale : pitch_art_pixel(context);
}

bool pitch_has_cards(const struct context *context) {
    const struct rect view = context->camera.view;
    const double grass = GRASS_WIDTH * context->camera.zoom;
    return view.width >= grass + 2 * CARD_COLUMN && !context_is_low(context) &&
           !pitch_is_close(context);
}

struct rect pitch_field_area(const struct context *context) {
    const struct rect view = context->camera.view;
    const double column = pitch_has_cards(context) ? CARD_COLUMN : 0;
    return rect_at(view.x + column, view.y, view.width - 2 * column, view.height);
}

struct framing pitch_framing(const void *data) {
    (void)data;
    const ch_vec2 unit = {(double)AREA_POINTS * CH_AREA_COLUMNS / (CH_PITCH_RIGHT - CH_PITCH_LEFT),
                          (double)AREA_POINTS * CH_AREA_ROWS / CH_PITCH_LENGTH};
    const double width = STADIUM_WIDTH / unit.x;
    const struct rect world = {(CH_PITCH_LEFT + CH_PITCH_RIGHT - width) / 2,
                               CH_PITCH_TOP - ROOM_FOR_SCORE / unit.y, width,
                               STADIUM_HEIGHT / unit.y};
    return (struct framing){world, unit, .show_all = true, .focus = rect_centre(world)};
}
