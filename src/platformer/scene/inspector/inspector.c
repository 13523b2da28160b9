#include "platformer/scene/view.h"

#include "core/text.h"

void show_actor(const struct frame *frame, struct panel *panel, int actor, const char *detail) {
    const struct character character = actor_character(frame, actor);
    const struct puppet *puppet = character_puppet(frame, &character, resting_pose(character.body));
    const ch_spawn *spawn =
        actor_is_sin(actor) ? NULL : &frame->level->cast.spawns[actor - CH_MOST_SINS];
    ch_short_text name = actor_name(frame->level, actor);
    const char *id = ch_world_actor(frame->level, frame->world, actor).id;
    if (spawn != NULL && id[0] != '\0' &&
        (actor_is_summoned(frame->level, actor) || ch_record_value(spawn->record, "id") != NULL)) {
        name = ch_short_print("%s “%s”", name.text, id);
    }
    panel_subject(panel, &(struct subject){.sprite = puppet != NULL ? &puppet->image : NULL,
                                           .backdrop = COLOUR_SKY,
                                           .name = name.text,
                                           .detail = detail});
}

/* Why one who has a link to take is not simply making for it, or NULL. */
static const char *describe_approach(const struct frame *frame, int actor, const ch_link *link) {
    const ch_angel *angel = angel_of(frame->world, actor);
    const ch_journey *journey =
        angel != NULL ? &angel->journey : &frame->world->sins[actor].autopilot.journey;
    const ch_motion *motion = &ch_fighter_of(frame->world, actor)->motion;
    const double run = link->run_up.end - link->run_up.start;
    const bool needs_run = fabs(run) >= SHORTEST_RUN_UP;
    if (motion->lift != 0) {
        return "riding a lift";
    }
    if (link->run_up.period != 0 && motion->footing == CH_ON_GROUND && motion->velocity.x == 0) {
        return "waiting for a lift";
    }
    if (ch_follower_busy(&journey->follower, motion)) {
        return needs_run && !journey->follower.own.launched ? "taking a run" : NULL;
    }
    const bool backs_up =
        motion->velocity.x * run < 0 && (motion->feet.x - link->run_up.end) * run <= 0;
    return needs_run && backs_up ? "backing up for a run" : NULL;
}

void show_path(const struct frame *frame, struct panel *panel, int actor) {
    const ch_grounds *grounds = shown_grounds(frame);
    const ch_path *path = &frame->view->selection.path;
    const int ground = actor_ground(grounds, frame, actor);
    path_chart(panel, path, ground != CH_NONE ? grounds->items[ground].gid : CH_NONE,
               path->link_count > 0
                   ? describe_approach(frame, actor, &path->graph->links[path->links[0]])
                   : NULL);
}

/* ---- A Sin ---- */

static const char *describe_sin(const ch_sin *sin) {
    if (!sin->self.present) {
        return "Not in the game";
    }
    return sin->pilot == CH_PILOT_HUMAN ? "Played by you" : "The autopilot, on the angels' graph";
}

static void show_sin(const struct frame *frame, struct panel *panel, int index) {
    const ch_sin *sin = &frame->world->sins[index];
    const ch_player *player = &frame->level->cast.players[index];
    show_actor(frame, panel, index, describe_sin(sin));
    panel_fact(panel, "Health", "%s of %s",
               ch_number_format(ch_max_real(0, sin->self.health), 1).text,
               ch_number_format(player->health, 1).text);
    if (player->record != NULL) {
        panel_quote(panel, player->record, ch_record_span(player->record, "position"));
    }
    panel_quote(panel, ch_body_of(frame->level, index)->record, (ch_span){0});

    timing_chart(panel, sin->shooting ? &player->ranged : &player->close, sin->action, false);
    if (sin->pilot != CH_PILOT_HUMAN) {
        show_path(frame, panel, index);
    }
}

void inspector_panel(struct context *context, struct panel *panel) {
    const struct frame frame = platformer_frame(context, panel->ui->canvas);
    const struct selection *selection = &frame.view->selection;
    panel_why(panel, frame.level->nav_map.tiles.device_count > 0
                         ? "click any angel, ground or device"
                         : "click any angel or ground");
    if (selection->device != CH_NONE) {
        show_device(&frame, panel, selection->device);
    } else if (selection->ground != CH_NONE) {
        show_ground(&frame, panel, selection->ground);
    } else if (selection->actor >= CH_MOST_SINS) {
        show_angel(&frame, panel, selection->actor - CH_MOST_SINS);
    } else if (selection->actor != CH_NONE) {
        show_sin(&frame, panel, selection->actor);
    }
}
