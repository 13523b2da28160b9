/* Holds a night's news back until the armies have arrived. */
#include "midnight/scene/view.h"

/* Figures stand this many of their own pixels below the middle of their cell. */
enum { FOOT_DROP = 3 };

enum { TICKS_PER_LORD_STEP = 7, MAX_WALK_TICKS = BATTLE_TICK };

static void set_clock(struct moment *moment) {
    const struct context *context = moment->context;
    const ch_campaign *now = moment->war.campaign;
    const ch_campaign *before = ch_campaign_open(moment->realm, context->previous, NULL).campaign;
    const double lag = before->tick + 1 == now->tick ? 1 - context->blend : 0;
    moment->time = now->tick - lag;
    moment->night_time = now->night_tick - (before->night_tick != now->night_tick ? lag : 0);
    moment->news_is_out = now->night_tick >= NEWS_TICK;
}

static void set_scale(struct moment *moment) {
    static const double min_zooms[] = {
        [DETAIL_TINY] = 0.55, [DETAIL_FAR] = 0.85, [DETAIL_NEAR] = 1.5};
    const double zoom_per_doubling = 1.75;
    const struct camera *camera = &moment->context->camera;
    moment->corner = camera_to_screen(camera, ch_vec(0, 0));
    moment->cell_size = camera_scale(camera);
    const double zoom = moment->cell_size.x / CELL_WIDTH;
    moment->detail = DETAIL_NEAR;
    while (moment->detail > DETAIL_DOTS && zoom < min_zooms[moment->detail]) {
        moment->detail--;
    }
    moment->pixel = moment->detail < DETAIL_FAR
                        ? 1
                        : ART_PIXEL * ch_max_real(1, floor(zoom / zoom_per_doubling));
}

struct moment moment_of(struct context *context) {
    struct view *view = context->view;
    struct moment moment = {.context = context, .view = view, .realm = context->data};
    moment.war = war_view_shown(context);
    art_find(&view->art, context->ui->sprites);
    set_clock(&moment);
    set_scale(&moment);
    return moment;
}

ch_vec2 moment_point(const struct moment *moment, ch_vec2 place) {
    return ch_vec(moment->corner.x + (place.x + 0.5) * moment->cell_size.x,
                  moment->corner.y + (place.y + 0.5) * moment->cell_size.y);
}

ch_vec2 moment_cell_point(const struct moment *moment, ch_cell cell) {
    return moment_point(moment, cell_as_place(cell));
}

struct rect moment_cell_rect(const struct moment *moment, ch_cell cell) {
    return rect_around(moment_cell_point(moment, cell), moment->cell_size.x, moment->cell_size.y);
}

ch_cell moment_pointed_cell(const struct moment *moment) {
    const ch_vec2 world = moment->context->pointer.world;
    return (ch_cell){(int)ch_clamp_real(floor(world.x), -1, moment->realm->width),
                     (int)ch_clamp_real(floor(world.y), -1, moment->realm->height)};
}

bool moment_shows(const struct moment *moment, ch_vec2 point, double margin) {
    return rect_contains(rect_inset(moment->context->camera.view, -margin), point);
}

ch_vec2 moment_feet(const struct moment *moment, ch_vec2 place) {
    return ch_vec_add(moment_point(moment, place), ch_vec(0, FOOT_DROP * moment->pixel));
}

const struct image *moment_walls(const struct moment *moment, int stronghold, ch_banner owner) {
    const struct art *art = &moment->view->art;
    const enum picture picture = picture_of_stronghold(moment->realm, stronghold, owner);
    /* Tiny pixels already halve a citadel. */
    const bool is_large =
        moment->detail == DETAIL_NEAR ||
        (moment->detail == DETAIL_TINY && moment->realm->strongholds[stronghold].citadel);
    return is_large ? art->near[picture] : art->far[picture];
}

double moment_march(const struct moment *moment) {
    const double part = ch_clamp_real(moment->night_time / MARCH_TICKS, 0, 1);
    return ch_mix(part, part * part * (3 - 2 * part), 0.5);
}

ch_banner moment_owner(const struct moment *moment, int stronghold) {
    const ch_war *war = &moment->war;
    return moment->news_is_out ? war->strongholds[stronghold].owner
                               : war->journal.owners_at_dusk[stronghold];
}

int moment_regiment_units(const struct moment *moment, int regiment) {
    const ch_war *war = &moment->war;
    return moment->news_is_out ? war->regiments[regiment].units
                               : war->journal.regiments[regiment].units_at_dusk;
}

bool moment_lord_lives(const struct moment *moment, int lord) {
    const ch_war *war = &moment->war;
    return moment->news_is_out ? war->lords[lord].alive : war->journal.lords[lord].alive_at_dusk;
}

static ch_vec2 lord_place(const struct moment *moment, int lord) {
    const ch_lord_note *note = &moment->war.journal.lords[lord];
    const int walk_ticks = ch_min(note->step_count * TICKS_PER_LORD_STEP, MAX_WALK_TICKS);
    const double walked = moment->time - note->walk_tick;
    if (walk_ticks > 0 && walked < walk_ticks && !moment->context->paused) {
        return ch_journal_lord_glide(&moment->war, lord, walked / walk_ticks);
    }
    const double fled = (moment->night_time - NEWS_TICK) / (CH_NIGHT_TICKS - NEWS_TICK);
    return ch_vec_mix(cell_as_place(note->dusk_cell), cell_as_place(moment->war.lords[lord].cell),
                      ch_clamp_real(fled, 0, 1));
}

ch_vec2 moment_place(const struct moment *moment, struct thing thing) {
    switch (thing.kind) {
    case THING_WAYPOINT:
        return cell_as_place(moment->realm->waypoints[thing.index].cell);
    case THING_REGIMENT:
        return ch_journal_regiment_glide(&moment->war, thing.index, moment_march(moment));
    case THING_LORD:
        return lord_place(moment, thing.index);
    default:
        return ch_vec(0, 0);
    }
}

int moment_news_count(const struct moment *moment) {
    const ch_war *war = &moment->war;
    const int dusk = war->campaign->tick - war->campaign->night_tick;
    int count = ch_chronicle_count(war);
    while (!moment->news_is_out && count > 0 &&
           ch_chronicle_entry_at(war, count - 1)->tick > dusk) {
        count--;
    }
    return count;
}

bool moment_has_ended(const struct moment *moment) {
    const ch_campaign *campaign = moment->war.campaign;
    return campaign->ending != CH_NOT_ENDED &&
           (moment->news_is_out || campaign->ended_night < moment->war.state->night);
}

bool moment_regiment_goal(const struct moment *moment, int regiment, ch_vec2 *place) {
    const ch_realm_regiment *written = &moment->realm->regiments[regiment];
    const int target = moment->war.regiments[regiment].target;
    if (written->order == CH_ORDER_GOTO) {
        *place = cell_as_place(written->goal);
        return true;
    }
    if (written->order == CH_ORDER_WANDER || target == CH_NONE) {
        return false;
    }
    const enum thing_kind kind = written->order == CH_ORDER_FOLLOW ? THING_LORD : THING_WAYPOINT;
    *place = moment_place(moment, (struct thing){kind, target});
    return true;
}
