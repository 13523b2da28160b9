#include "platformer/scene/view.h"

#include "core/text.h"

enum { MAX_LISTED_LINKS = 100 };

void show_actor(const struct frame *frame, struct panel *panel, int actor, const char *detail) {
    const struct character character = actor_character(frame, actor);
    const struct puppet *puppet = character_puppet(frame, &character, resting_pose(character.body));
    const ch_spawn *spawn =
        actor_is_sin(actor) ? NULL : &frame->level->cast.spawns[actor - CH_MOST_SINS];
    ch_short_text name = actor_name(frame->level, actor);
    if (spawn != NULL && ch_record_value(spawn->record, "id") != NULL) {
        name = ch_short_print("%s “%s”", name.text, spawn->id);
    }
    panel_subject(panel, &(struct subject){.sprite = puppet != NULL ? &puppet->image : NULL,
                                           .backdrop = COLOUR_SKY,
                                           .name = name.text,
                                           .detail = detail});
}

void show_path(const struct frame *frame, struct panel *panel, int actor) {
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const int ground = actor_ground(nav_map, frame, actor);
    path_chart(panel, &frame->view->selection.path,
               ground != CH_NONE ? nav_map->grounds.items[ground].gid : CH_NONE);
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

/* ---- A ground ---- */

bool show_pin_line(struct panel *panel, const ch_ground *ground) {
    /* A row of the map has no type. */
    const bool has_line = ground->pin != NULL && ground->pin->type != NULL;
    if (has_line) {
        panel_quote(panel, ground->pin, ground->pin->words[0].span);
    }
    return has_line;
}

static void show_link(struct panel *panel, const ch_graph *graph, const ch_link *link) {
    enum { SYMBOL = 30, TEXT_LEFT = 40 };
    const struct canvas *canvas = panel->ui->canvas;
    const struct text_style where = {FONT_BODY, .colour = COLOUR_TEXT};
    const struct text_style how = {FONT_LABEL, COLOUR_SECONDARY, .alignment = ALIGN_RIGHT};
    const ch_vec2 at = ch_vec(panel->x, panel->y + ROW_HEIGHT / 2.0);
    panel->y += ROW_HEIGHT;
    arrow_draw_symbol(canvas, link->kind, at, SYMBOL);
    text_draw(canvas, ch_vec(at.x + TEXT_LEFT, at.y), where, "%s to G%d",
              ch_link_kind_names[link->kind], graph->grounds.items[link->to].gid);
    text_draw(canvas, ch_vec(at.x + panel->width, at.y), how, "%s, %.2f s",
              link->record != NULL ? "written" : "found",
              link->ticks / (double)CH_TICKS_PER_SECOND);
}

/* A body's graph may have one of the map's grounds in several parts, or in none. Their links are
   those from `first` up to, but not, `end`. */
struct link_run {
    int first;
    int end;
};

static struct link_run links_out_of(const ch_graph *graph, int whole) {
    const ch_grounds *parts = &graph->grounds;
    const ch_ground *ground = &graph->nav_map->grounds.items[whole];
    const int first = ch_grounds_from(parts, ground->left + 0.5, ground->y);
    int end = first;
    while (end < parts->count && parts->items[end].whole == whole) {
        end++;
    }
    return (struct link_run){graph->link_starts[first], graph->link_starts[end]};
}

static void show_ways_out(struct panel *panel, const ch_graph *graph, int ground) {
    const struct link_run links = links_out_of(graph, ground);
    int listed = 0;
    for (int index = links.first; index < links.end; index++) {
        if (link_is_quickest(graph, &graph->links[index]) && listed++ < MAX_LISTED_LINKS) {
            show_link(panel, graph, &graph->links[index]);
        }
    }
    if (listed == 0) {
        panel_text(panel, COLOUR_ERROR, "There is no way out of here.");
    } else if (listed > MAX_LISTED_LINKS) {
        panel_text(panel, COLOUR_QUIET, "And %d more.", listed - MAX_LISTED_LINKS);
    }
}

static void show_ground(const struct frame *frame, struct panel *panel, int index) {
    const ch_ground *ground = &frame->level->nav_map.grounds.items[index];
    const ch_short_text name = ch_short_print("Ground %d", ground->gid);
    const ch_short_text detail = ch_short_print("One node for the tiles %d to %d of row %d",
                                                ground->left, ground->right - 1, ground->y);
    panel_subject(panel, &(struct subject){.sprite = sprite_find(frame->sprites, "temple_cornice"),
                                           .backdrop = gid_colour(ground->gid),
                                           .name = name.text,
                                           .detail = detail.text});
    if (!show_pin_line(panel, ground)) {
        panel_text(panel, COLOUR_SECONDARY, "%s",
                   ground->pin != NULL ? "Its GID is drawn in the map, as a digit."
                                       : "Its GID is the lowest that was free.");
    }
    const ch_graph *graph = current_graph(frame);
    if (graph == NULL) {
        return;
    }
    panel_section(panel, "Ways out", ch_short_print("for the body %s", frame->navs.walker).text);
    show_ways_out(panel, graph, index);
}

void inspector_panel(struct context *context, struct panel *panel) {
    const struct frame frame = platformer_frame(context, panel->ui->canvas);
    const struct selection *selection = &frame.view->selection;
    panel_why(panel, "click any angel or ground");
    if (selection->ground != CH_NONE) {
        show_ground(&frame, panel, selection->ground);
    } else if (selection->actor >= CH_MOST_SINS) {
        show_angel(&frame, panel, selection->actor - CH_MOST_SINS);
    } else if (selection->actor != CH_NONE) {
        show_sin(&frame, panel, selection->actor);
    }
}
