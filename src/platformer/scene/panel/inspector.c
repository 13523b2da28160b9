/* Why the selected angel, Sin or ground is as it is, down to the line of data. */
#include "platformer/scene/view.h"

#include "core/text.h"

#include <stdio.h>

#define COLOUR_PORTRAIT RGB(0x9DC3F3)

enum { TEXT_SIZE = 128, STACK_HEIGHT = 32, MOST_LISTED_LINKS = 12 };

static void show_actor(const struct picture *picture, struct panel *panel, int actor,
                       const char *detail) {
    const ch_level *level = picture->level;
    const struct puppet *puppet =
        puppet_at_rest(picture, costume_of(level, actor), ch_body_of(level, actor)->flies);
    char kind[TEXT_SIZE / 2];
    char name[TEXT_SIZE];
    actor_name(level, actor, kind, sizeof kind);
    const ch_record *record =
        actor < CH_MOST_SINS ? NULL : level->cast.spawns[actor - CH_MOST_SINS].record;
    const ch_word *id = record != NULL ? ch_record_value(record, "id") : NULL;
    snprintf(name, sizeof name, id != NULL ? "%s “%.40s”" : "%s%s", kind,
             id != NULL ? id->text : "");
    panel_subject(panel, &(struct subject){.sprite = puppet != NULL ? &puppet->image : NULL,
                                           .backdrop = COLOUR_PORTRAIT,
                                           .name = name,
                                           .detail = detail});
}

static void show_path(const struct picture *picture, struct panel *panel, int actor) {
    const ch_terrain *terrain = &picture->level->terrain;
    const int ground = ch_body_of(picture->level, actor)->flies
                           ? CH_NONE
                           : ch_ground_below(&terrain->grounds, &terrain->tiles,
                                             ch_fighter_of(picture->world, actor)->motion.feet);
    path_chart(panel, &picture->view->path,
               ground != CH_NONE ? terrain->grounds.items[ground].gid : CH_NONE);
}

/* ---- An angel ---- */

static void describe_angel(const struct picture *picture, int index, char text[TEXT_SIZE]) {
    const ch_angel *angel = &picture->world->angels[index];
    const ch_member *member = &angel->member;
    const double forget = picture->level->orders->actors[angel->mind.actor].forget;
    const double unseen = angel->mind.unseen_ticks / (double)CH_TICKS_PER_SECOND;
    const double distance =
        angel->mind.mode == CH_IDLE
            ? 0
            : ch_vec_distance(angel->self.motion.feet,
                              picture->world->sins[angel->target].self.motion.feet);
    if (!ch_is_alive(&angel->self)) {
        snprintf(text, TEXT_SIZE, angel->self.present ? "Fallen" : "Its body has no room here");
    } else if (angel->mind.mode == CH_IDLE) {
        snprintf(text, TEXT_SIZE, "Idle: no Sin in sight");
    } else if (angel->mind.mode == CH_SEARCHING) {
        snprintf(text, TEXT_SIZE, "Lost him, and gives up in %.1f s",
                 ch_max_real(0, forget - unseen));
    } else if (member->standing == CH_SHAKEN) {
        snprintf(text, TEXT_SIZE, "Shaken by the leader's fall, for %.1f s",
                 ch_max(0, member->shaken_until - picture->world->tick) /
                     (double)CH_TICKS_PER_SECOND);
    } else if (member->side != CH_SIDE_NONE) {
        snprintf(text, TEXT_SIZE, "Target %.1f tiles away; place: %s", distance,
                 ch_side_names[member->side]);
    } else {
        snprintf(text, TEXT_SIZE, "In combat, target %.1f tiles away", distance);
    }
}

/* The article's three kinds of order, side by side. The one in charge is gold. */
static void show_stack(const struct picture *picture, struct panel *panel, int index) {
    const ch_orders *orders = picture->level->orders;
    const ch_mind *mind = &picture->world->angels[index].mind;
    const int combat = mind->mode == CH_FIGHTING && mind->rule != CH_NONE
                           ? orders->rules[mind->rule].combat
                           : orders->actors[mind->actor].combat;
    const bool acts = mind->action.phase != CH_FREE;
    const struct {
        const char *kind;
        const char *name;
        double share;
        bool is_active;
    } stack[] = {
        {"idle", ch_movement_names[mind->idle], 0.24, mind->mode == CH_IDLE},
        {"combat", combat != CH_NONE ? orders->combats[combat].name : "none", 0.43,
         mind->mode != CH_IDLE},
        {acts || mind->mode == CH_IDLE ? "atomic" : "movement",
         acts                    ? orders->atomics[mind->atomic].name
         : mind->mode == CH_IDLE ? "none"
                                 : ch_movement_names[mind->movement],
         0.33, acts || mind->mode != CH_IDLE},
    };
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect row = panel_row(panel, STACK_HEIGHT);
    double x = row.x;
    for (int level = 0; level < CH_COUNT(stack); level++) {
        const double end = x + row.width * stack[level].share - (level < 2 ? 2 : 6);
        const double middle = rect_centre(row).y;
        const double bottom = row.y + row.height;
        const ch_vec2 arrow[] = {{x, row.y},    {end, row.y}, {end + 6, middle},
                                 {end, bottom}, {x, bottom},  {x + (level > 0 ? 6 : 0), middle}};
        const bool is_active = stack[level].is_active;
        canvas_polygon(canvas, arrow, CH_COUNT(arrow), is_active ? COLOUR_CHOSEN : COLOUR_CARD);
        text_draw(canvas, ch_vec(x + 11, row.y + 9),
                  (struct text_style){.font = FONT_SMALL, .colour = COLOUR_QUIET}, "%s",
                  stack[level].kind);
        text_draw(canvas, ch_vec(x + 11, row.y + 22),
                  (struct text_style){FONT_LABEL, is_active ? COLOUR_GOLD : COLOUR_SECONDARY,
                                      .most_width = end - x - 10},
                  "%s", stack[level].name);
        x += row.width * stack[level].share;
    }
}

/* The rule that fired, or else the line that gave it its idle order or its patience. */
static void show_reason(const struct picture *picture, struct panel *panel, int index) {
    const ch_orders *orders = picture->level->orders;
    const ch_mind *mind = &picture->world->angels[index].mind;
    const ch_record *spawn = picture->level->cast.spawns[index].record;
    const ch_record *actor = orders->actors[mind->actor].record;
    if (mind->mode == CH_FIGHTING && mind->rule != CH_NONE) {
        const ch_record *rule = orders->rules[mind->rule].record;
        panel_quote(panel, rule, rule->words[rule->word_count - 1].span);
    } else if (mind->mode == CH_IDLE) {
        const bool says_so = ch_record_value(spawn, "idle") != NULL;
        panel_quote(panel, spawn, says_so ? ch_record_span(spawn, "idle") : spawn->words[0].span);
    } else {
        panel_quote(panel, actor,
                    ch_record_span(actor, mind->mode == CH_SEARCHING ? "forget" : "combat"));
    }
}

/* The atomic order under way, or the one that it is making for, or the first that it knows. */
static int telling_atomic(const ch_orders *orders, const ch_mind *mind) {
    if (mind->action.phase != CH_FREE) {
        return mind->atomic;
    }
    if (mind->rule != CH_NONE && orders->rules[mind->rule].atomic != CH_NONE) {
        return orders->rules[mind->rule].atomic;
    }
    const int combat = orders->actors[mind->actor].combat;
    for (int step = 0; combat != CH_NONE && step < orders->combats[combat].rule_count; step++) {
        const ch_rule *rule = &orders->rules[orders->combats[combat].first_rule + step];
        if (rule->atomic != CH_NONE) {
            return rule->atomic;
        }
    }
    return CH_NONE;
}

static void show_squad(const struct picture *picture, struct panel *panel, int index) {
    const ch_cast *cast = &picture->level->cast;
    const int number = cast->spawns[index].squad;
    if (number == CH_NONE || picture->world->stage != CH_STAGE_TEAMWORK) {
        return;
    }
    const ch_squad *squad = &ch_world_squads(picture->world)[number];
    const ch_squad_kind *kind = &picture->level->orders->squads[number];
    char note[TEXT_SIZE];
    if (picture->world->angels[index].member.deserted) {
        snprintf(note, sizeof note, "broken: it fights alone");
    } else if (squad->bereaved) {
        snprintf(note, sizeof note, "its leader has fallen");
    } else if (squad->leader != CH_NONE) {
        snprintf(note, sizeof note, "%.12s leads; %d of %d turns free",
                 cast->spawns[squad->leader].id,
                 ch_max(0, kind->attackers - squad->turns_held[CH_TURN_CLOSE]), kind->attackers);
    } else {
        snprintf(note, sizeof note, "%d in the fight", squad->engaged);
    }
    panel_section(panel, "Squad", note);
}

static void inspect_angel(const struct picture *picture, struct panel *panel, int index) {
    const ch_orders *orders = picture->level->orders;
    const ch_angel *angel = &picture->world->angels[index];
    char detail[TEXT_SIZE];
    describe_angel(picture, index, detail);
    show_actor(picture, panel, ch_actor_of_angel(index), detail);
    if (!ch_is_alive(&angel->self)) {
        panel_quote(panel, picture->level->cast.spawns[index].record, (ch_span){0});
        return;
    }
    show_stack(picture, panel, index);
    rules_panel(picture, panel, index);
    show_reason(picture, panel, index);
    const int atomic = telling_atomic(orders, &angel->mind);
    if (atomic != CH_NONE) {
        timing_chart(panel, &orders->atomics[atomic], angel->mind.action, angel->mind.untimed);
    }
    show_path(picture, panel, ch_actor_of_angel(index));
    show_squad(picture, panel, index);
}

/* ---- A Sin ---- */

static void inspect_sin(const struct picture *picture, struct panel *panel, int index) {
    const ch_sin *sin = &picture->world->sins[index];
    const ch_player *player = &picture->level->cast.players[index];
    const bool is_human = sin->pilot == CH_PILOT_HUMAN;
    show_actor(picture, panel, index,
               !sin->self.present ? "Not in the game"
               : is_human         ? "Played by you"
                                  : "The autopilot, on the angels' graph");
    panel_fact(panel, "Health", "%s of %s",
               ch_number_format(ch_max_real(0, sin->self.health), 1).text,
               ch_number_format(player->health, 1).text);
    if (player->record != NULL) {
        panel_quote(panel, player->record, ch_record_span(player->record, "position"));
    }
    panel_quote(panel, ch_body_of(picture->level, index)->record, (ch_span){0});
    timing_chart(panel, sin->shooting ? &player->ranged : &player->close, sin->action, false);
    if (!is_human) {
        show_path(picture, panel, index);
    }
}

/* ---- A ground ---- */

static void list_links(struct panel *panel, const ch_graph *graph, int whole) {
    const struct canvas *canvas = panel->ui->canvas;
    int listed = 0;
    for (int index = 0; index < graph->link_count && listed < MOST_LISTED_LINKS; index++) {
        const ch_link *link = &graph->links[index];
        if (graph->grounds.items[link->from].whole != whole ||
            link != quickest_link(graph, link->from, link->to, link->kind)) {
            continue;
        }
        const ch_vec2 at = ch_vec(panel->x, panel->y + ROW_HEIGHT / 2.0);
        panel->y += ROW_HEIGHT;
        listed++;
        link_symbol(canvas, link->kind, at, 30);
        text_draw(canvas, ch_vec(at.x + 40, at.y),
                  (struct text_style){.font = FONT_BODY, .colour = COLOUR_TEXT}, "%s to G%d",
                  ch_link_kind_names[link->kind], graph->grounds.items[link->to].gid);
        text_draw(canvas, ch_vec(at.x + panel->width, at.y),
                  (struct text_style){FONT_LABEL, COLOUR_SECONDARY, ALIGN_RIGHT, 0, 0},
                  "%s, %.2f s", link->record != NULL ? "written" : "found",
                  link->ticks / (double)CH_TICKS_PER_SECOND);
    }
    if (listed == 0) {
        panel_text(panel, COLOUR_ERROR, "There is no way out of here.");
    }
}

static void inspect_ground(const struct picture *picture, struct panel *panel, int index) {
    const ch_ground *ground = &picture->level->terrain.grounds.items[index];
    char name[TEXT_SIZE];
    char detail[TEXT_SIZE];
    snprintf(name, sizeof name, "Ground %d", ground->gid);
    snprintf(detail, sizeof detail, "One node for the tiles %d to %d of row %d", ground->left,
             ground->right - 1, ground->y);
    panel_subject(panel,
                  &(struct subject){.sprite = sprite_find(panel->ui->sprites, "temple_cornice"),
                                    .backdrop = gid_colour(ground->gid),
                                    .name = name,
                                    .detail = detail});
    if (ground->pin != NULL && ground->pin->type != NULL) {
        panel_quote(panel, ground->pin, ground->pin->words[0].span);
    } else {
        panel_text(panel, COLOUR_SECONDARY, "%s",
                   ground->pin != NULL ? "Its GID is drawn in the map, as a digit."
                                       : "Its GID is the lowest that was free.");
    }
    const ch_graph *graph = picture->surveyed == picture->level ? shown_graph(picture) : NULL;
    if (graph != NULL) {
        panel_section(panel, "Ways out", picture->level->bodies[shown_body(picture, false)].name);
        list_links(panel, graph, index);
    }
}

void inspector_panel(struct stage *stage, struct panel *panel) {
    const struct picture picture = picture_of(stage, panel->ui->canvas);
    const struct view *view = stage->view;
    panel_why(panel);
    if (view->selected >= CH_MOST_SINS) {
        inspect_angel(&picture, panel, view->selected - CH_MOST_SINS);
    } else if (view->selected != CH_NONE) {
        inspect_sin(&picture, panel, view->selected);
    } else if (view->selected_ground != CH_NONE) {
        inspect_ground(&picture, panel, view->selected_ground);
    }
}
