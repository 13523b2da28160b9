/* Holds a night's news back until the armies have arrived. */
#include "midnight/scene/view.h"

/* Figures stand this many of their own pixels below the middle of their cell. */
enum { FOOT_DROP = 3 };

enum { TICKS_PER_LORD_STEP = 7, MAX_WALK_TICKS = BATTLE_TICK };

static void set_clock(struct frame *frame) {
    const struct context *context = frame->context;
    const ch_campaign *now = frame->war.campaign;
    const ch_campaign *before = ch_campaign_open(frame->realm, context->previous, NULL).campaign;
    const double lag = before->tick + 1 == now->tick ? 1 - context->blend : 0;
    frame->time = now->tick - lag;
    frame->night_time = now->night_tick - (before->night_tick != now->night_tick ? lag : 0);
    frame->news_is_out = now->night_tick >= NEWS_TICK;
}

static void set_scale(struct frame *frame) {
    static const double min_zooms[] = {
        [DETAIL_TINY] = 0.55, [DETAIL_FAR] = 0.85, [DETAIL_NEAR] = 1.5};
    const double zoom_per_doubling = 1.75;
    const struct camera *camera = &frame->context->camera;
    frame->corner = camera_to_screen(camera, ch_vec(0, 0));
    frame->cell_size = camera_scale(camera);
    const double zoom = frame->cell_size.x / CELL_WIDTH;
    frame->detail = DETAIL_NEAR;
    while (frame->detail > DETAIL_DOTS && zoom < min_zooms[frame->detail]) {
        frame->detail--;
    }
    frame->pixel = frame->detail < DETAIL_FAR
                       ? 1
                       : ART_PIXEL * ch_max_real(1, floor(zoom / zoom_per_doubling));
}

ch_war midnight_shown_war(const struct context *context) {
    const struct view *view = context->view;
    const void *state = context->editing && view->eve != NULL ? view->eve : context->state;
    return ch_campaign_open(context->data, state, NULL);
}

struct frame midnight_frame(struct context *context) {
    struct view *view = context->view;
    struct frame frame = {
        .context = context, .view = view, .labels = &context->ui->labels, .realm = context->data};
    frame.war = midnight_shown_war(context);
    art_find(&view->art, context->ui->sprites);
    set_clock(&frame);
    set_scale(&frame);
    return frame;
}

ch_vec2 frame_point(const struct frame *frame, ch_vec2 place) {
    return ch_vec(frame->corner.x + (place.x + 0.5) * frame->cell_size.x,
                  frame->corner.y + (place.y + 0.5) * frame->cell_size.y);
}

ch_vec2 frame_cell_point(const struct frame *frame, ch_cell cell) {
    return frame_point(frame, cell_as_place(cell));
}

struct rect frame_cell_rect(const struct frame *frame, ch_cell cell) {
    return rect_around(frame_cell_point(frame, cell), frame->cell_size.x, frame->cell_size.y);
}

struct rect frame_crown_rect(const struct frame *frame) {
    const struct image *crown = frame->view->art.near[SPRITE_CROWN];
    return rect_around(frame_cell_point(frame, frame->realm->story.crown),
                       crown->width * frame->pixel, crown->height * frame->pixel);
}

ch_cell frame_pointed_cell(const struct frame *frame) {
    const ch_story *story = &frame->realm->story;
    if (story->has_crown && !frame->war.state->crown_taken && !frame->context->editing &&
        rect_contains(frame_crown_rect(frame), frame->context->pointer.screen)) {
        return story->crown;
    }
    const ch_vec2 world = frame->context->pointer.world;
    return (ch_cell){(int)ch_clamp_real(floor(world.x), -1, frame->realm->width),
                     (int)ch_clamp_real(floor(world.y), -1, frame->realm->height)};
}

bool frame_shows(const struct frame *frame, ch_vec2 point, double margin) {
    return rect_contains(rect_inset(frame->context->camera.view, -margin), point);
}

ch_vec2 frame_feet(const struct frame *frame, ch_vec2 place) {
    return ch_vec_add(frame_point(frame, place), ch_vec(0, FOOT_DROP * frame->pixel));
}

const struct image *frame_walls(const struct frame *frame, int stronghold, ch_banner owner) {
    const struct art *art = &frame->view->art;
    const enum sprite_id id = sprite_of_stronghold(frame->realm, stronghold, owner);
    /* Tiny pixels already halve a citadel. */
    const bool is_large =
        frame->detail == DETAIL_NEAR ||
        (frame->detail == DETAIL_TINY && frame->realm->strongholds[stronghold].citadel);
    return is_large ? art->near[id] : art->far[id];
}

double frame_march(const struct frame *frame) {
    const double part = ch_clamp_real(frame->night_time / MARCH_TICKS, 0, 1);
    return ch_mix(part, part * part * (3 - 2 * part), 0.5);
}

ch_banner frame_owner(const struct frame *frame, int stronghold) {
    const ch_war *war = &frame->war;
    return frame->news_is_out ? war->strongholds[stronghold].owner
                              : war->journal.owners_at_dusk[stronghold];
}

int frame_regiment_units(const struct frame *frame, int regiment) {
    const ch_war *war = &frame->war;
    return frame->news_is_out ? war->regiments[regiment].units
                              : war->journal.regiments[regiment].units_at_dusk;
}

bool frame_lord_lives(const struct frame *frame, int lord) {
    const ch_war *war = &frame->war;
    return frame->news_is_out ? war->lords[lord].alive : war->journal.lords[lord].alive_at_dusk;
}

static ch_vec2 lord_place(const struct frame *frame, int lord) {
    const ch_lord_note *note = &frame->war.journal.lords[lord];
    const int walk_ticks = ch_min(note->step_count * TICKS_PER_LORD_STEP, MAX_WALK_TICKS);
    const double walked = frame->time - note->walk_tick;
    if (walk_ticks > 0 && walked < walk_ticks && !frame->context->paused) {
        return ch_journal_lord_glide(&frame->war, lord, walked / walk_ticks);
    }
    const double fled = (frame->night_time - NEWS_TICK) / (CH_NIGHT_TICKS - NEWS_TICK);
    return ch_vec_mix(cell_as_place(note->dusk_cell), cell_as_place(frame->war.lords[lord].cell),
                      ch_clamp_real(fled, 0, 1));
}

ch_vec2 frame_place(const struct frame *frame, struct thing thing) {
    switch (thing.kind) {
    case THING_WAYPOINT:
        return cell_as_place(frame->realm->waypoints[thing.index].cell);
    case THING_REGIMENT:
        return ch_journal_regiment_glide(&frame->war, thing.index, frame_march(frame));
    case THING_LORD:
        return lord_place(frame, thing.index);
    default:
        return ch_vec(0, 0);
    }
}

int frame_news_count(const struct frame *frame) {
    const ch_war *war = &frame->war;
    const int dusk = war->campaign->tick - war->campaign->night_tick;
    int count = ch_chronicle_count(war);
    while (!frame->news_is_out && count > 0 && ch_chronicle_entry_at(war, count - 1)->tick > dusk) {
        count--;
    }
    return count;
}

bool frame_has_ended(const struct frame *frame) {
    const ch_campaign *campaign = frame->war.campaign;
    return campaign->ending != CH_NOT_ENDED &&
           (frame->news_is_out || campaign->ended_night < frame->war.state->night);
}

double frame_pick_age(const struct frame *frame, int regiment, int pick) {
    const ch_regiment_note *note = &frame->war.journal.regiments[regiment];
    if (note->picks[pick].night != frame->war.state->night) {
        return CH_NIGHT_TICKS;
    }
    const int arrival = MARCH_TICKS * note->picks[pick].step / ch_max(note->step_count, 1);
    /* Every coin is down by dawn. */
    return frame->night_time - ch_min(arrival, CH_NIGHT_TICKS - TOSS_TICKS);
}

int frame_latest_pick(const struct frame *frame, int regiment) {
    for (int pick = 0; pick < frame->war.journal.regiments[regiment].pick_count; pick++) {
        if (frame_pick_age(frame, regiment, pick) >= 0) {
            return pick;
        }
    }
    return CH_NONE;
}

bool frame_is_tossing(const struct frame *frame, int regiment) {
    const int pick = frame_latest_pick(frame, regiment);
    return pick != CH_NONE && frame_pick_age(frame, regiment, pick) < TOSS_TICKS &&
           waypoint_forks(frame->realm,
                          frame->war.journal.regiments[regiment].picks[pick].waypoint);
}

int frame_regiment_target(const struct frame *frame, int regiment) {
    const ch_regiment_note *note = &frame->war.journal.regiments[regiment];
    const int latest = frame_latest_pick(frame, regiment);
    /* It is bound for the waypoint of its next pick. */
    const int next = (latest == CH_NONE ? note->pick_count : latest) - 1;
    return next >= 0 ? note->picks[next].waypoint : frame->war.regiments[regiment].target;
}

bool frame_regiment_goal(const struct frame *frame, int regiment, ch_vec2 *place) {
    const ch_realm_regiment *written = &frame->realm->regiments[regiment];
    const int target = frame_regiment_target(frame, regiment);
    if (written->order == CH_ORDER_GOTO) {
        *place = cell_as_place(written->goal);
        return true;
    }
    if (written->order == CH_ORDER_WANDER || target == CH_NONE) {
        return false;
    }
    const enum thing_kind kind = written->order == CH_ORDER_FOLLOW ? THING_LORD : THING_WAYPOINT;
    *place = frame_place(frame, (struct thing){kind, target});
    return true;
}
