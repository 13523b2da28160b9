/* Stomps and interruptions. They are events of one tick, so the view remembers them for a moment.
 */
#include "platformer/scene/view.h"

enum { BURST_TICKS = 16, WORD_TICKS = 45 };

/* Only a stomp is a Sin's hit with no attack behind it. */
enum incident_kind incident_of(const ch_event *event) {
    if (event->kind == CH_EVENT_HIT && event->atomic == CH_NONE && event->other != CH_NONE &&
        actor_is_sin(event->other)) {
        return INCIDENT_STOMP;
    }
    return event->kind == CH_EVENT_INTERRUPTED ? INCIDENT_INTERRUPTION : INCIDENT_NONE;
}

void incidents_observe(struct context *context) {
    struct incidents *incidents = &view_of(context)->incidents;
    const ch_world *world = context->state;
    /* After a rewind or a restart, what came later has not happened. */
    for (int index = 0; index < KEPT_INCIDENTS; index++) {
        if (incidents->items[index].tick >= world->tick) {
            incidents->items[index].kind = INCIDENT_NONE;
        }
    }
    for (int index = 0; index < world->event_count; index++) {
        const ch_event *event = &ch_world_events(world)[index];
        if (incident_of(event) != INCIDENT_NONE) {
            ch_vec2 place = ch_fighter_of(world, event->actor)->motion.feet;
            place.y -= ch_body_of(level_of(context), event->actor)->height;
            incidents->items[incidents->next] =
                (struct incident){incident_of(event), event->actor, world->tick, place};
            incidents->next = (incidents->next + 1) % KEPT_INCIDENTS;
        }
    }
}

bool was_just_interrupted(const struct frame *frame, int actor) {
    for (int index = 0; index < KEPT_INCIDENTS; index++) {
        const struct incident *incident = &frame->view->incidents.items[index];
        const int since = frame->world->tick - incident->tick;
        if (incident->kind == INCIDENT_INTERRUPTION && incident->actor == actor && since >= 0 &&
            since < WORD_TICKS) {
            return true;
        }
    }
    return false;
}

/* Puffs and stars are pressed out to both sides. */
static void draw_stomp(const struct frame *frame, ch_vec2 place, double part) {
    const double reach = ch_mix(0.4, 1.3, sqrt(part)) * frame->tile;
    for (int side = -1; side <= 1; side += 2) {
        const ch_vec2 puff = ch_vec(place.x + side * reach, place.y + 0.2 * frame->tile);
        canvas_ellipse(frame->canvas, rect_around(puff, 0.7 * frame->tile, 0.3 * frame->tile),
                       colour_fade(COLOUR_WHITE, 1 - part));
        sprite_draw(frame->canvas, sprite_find(frame->sprites, "daze"),
                    ch_vec(puff.x, place.y - reach / 3), frame->pixel,
                    &(struct image_style){.faded = part * part});
    }
}

/* The ring of the charge flies apart. */
static void draw_break(const struct frame *frame, ch_vec2 place, double part) {
    enum { SHARDS = 5 };
    for (int shard = 0; shard < SHARDS; shard++) {
        canvas_arc(frame->canvas, place, ch_mix(0.5, 1.6, sqrt(part)) * frame->tile,
                   shard / (double)SHARDS, (shard + 0.5) / SHARDS,
                   solid(2 * frame->pixel, colour_fade(COLOUR_CHARGE, 1 - part)));
    }
}

static void draw_incident(const struct frame *frame, const struct incident *incident) {
    const ch_vec2 place = on_screen(frame, incident->place);
    const double burst = progress_since(frame, incident->tick, BURST_TICKS);
    if (burst < 1 && incident->kind == INCIDENT_STOMP) {
        draw_stomp(frame, place, burst);
    } else if (burst < 1) {
        draw_break(frame, place, burst);
    }
}

void incidents_draw(const struct frame *frame) {
    for (int index = 0; index < KEPT_INCIDENTS; index++) {
        const struct incident *incident = &frame->view->incidents.items[index];
        if (incident->kind != INCIDENT_NONE && incident->tick <= frame->world->tick &&
            rect_contains(camera_visible(frame->camera), incident->place)) {
            draw_incident(frame, incident);
        }
    }
}
