/* Names and call-outs over the actors' heads, and pointers at the edge of the view. */
#include "platformer/scene/view.h"

#define COLOUR_PANIC RGB(0xFFB8C0)

/* How far a tag may rise to find room, in points. A melee would be hidden by all its names. */
enum { HIGH_RISE = 84, CALL_RISE = 42, NAME_RISE = 12 };

enum { POINT_SIZE = 4, MIN_THREAD = 10 };

struct label label_over(ch_vec2 foot, int max_rise) {
    return (struct label){rect_at(foot.x - 1, foot.y + 1, 2, 1), .side = SIDE_ABOVE,
                          .max_gap = max_rise, .keeps_side = true};
}

static void add_tag(const struct frame *frame, struct tag tag, int max_rise) {
    struct tags *tags = &frame->view->tags;
    struct label label =
        label_over(ch_vec(tag.foot.x, tag.foot.y - (tag.points ? POINT_SIZE : 0)), max_rise);
    label.size = tag_size(frame->canvas, tag.words.text);
    if (tags->count < MAX_TAGS && labels_place(frame->labels, &label)) {
        tag.area = label.spot;
        tags->items[tags->count++] = tag;
    }
}

/* A tag that had to rise is tied to its owner by a thread. */
static void draw_thread(const struct canvas *canvas, const struct tag *tag) {
    const double x = tag->foot.x;
    const double top = tag->area.y + tag->area.height - 1;
    if (!tag->is_loose && tag->foot.y - top > MIN_THREAD) {
        canvas_fill(canvas, rect_at(x - 1, top, 2, tag->foot.y - top), tag->colour);
    }
    if (tag->points) {
        const ch_vec2 point[] = {
            {x - POINT_SIZE, top}, {x + POINT_SIZE, top}, {x, top + POINT_SIZE + 1}};
        canvas_polygon(canvas, point, CH_COUNT(point), tag->colour);
    }
}

static const char *player_name(const ch_world *world, int sin) {
    if (world->sins[sin].pilot != CH_PILOT_HUMAN) {
        return "Autopilot";
    }
    if (!world->sins[1].self.present) {
        return "You";
    }
    return sin == 0 ? "Player 1" : "Player 2";
}

/* Which way `place` lies from `edge`, which is as near to it as the view allows. */
static const char *pointer_toward(ch_vec2 place, ch_vec2 edge) {
    if (fabs(place.x - edge.x) > fabs(place.y - edge.y)) {
        return place.x < edge.x ? "←" : "→";
    }
    return place.y < edge.y ? "↑" : "↓";
}

/* A tag for what is out of view waits at the edge, and says where that is. */
static void add_pointer(const struct frame *frame, ch_vec2 place, rgba colour, const char *name) {
    enum { CLEAR_OF_CARDS = 190, CLEAR_OF_KEYS = 96 };
    const struct rect view = frame->camera->view;
    struct tag tag = {.colour = colour, .is_loose = true};
    const bool is_aside = place.x < view.x || place.x >= view.x + view.width;
    tag.foot.x = ch_clamp_real(place.x, view.x, view.x + view.width - 1);
    tag.foot.y =
        ch_clamp_real(place.y, view.y + CLEAR_OF_CARDS, view.y + view.height - CLEAR_OF_KEYS);
    const ch_vec2 edge =
        is_aside ? ch_vec(tag.foot.x, ch_clamp_real(place.y, view.y, view.y + view.height))
                 : tag.foot;
    tag.words = ch_short_print("%s %s", pointer_toward(place, edge), name);
    add_tag(frame, tag, HIGH_RISE);
}

static void add_sin(const struct frame *frame, int sin) {
    const char *name = player_name(frame->world, sin);
    const ch_vec2 over = over_gauges(frame, sin);
    const rgba colour = sin == 0 ? RGB(0xB81F3E) : RGB(0x35791F);
    if (!rect_overlaps(frame->camera->view, actor_bounds(frame, sin))) {
        add_pointer(frame, over, colour, name);
    } else if (frame->overlays[OVERLAY_NAMES]) {
        add_tag(frame,
                (struct tag){over, colour, .points = true, .words = ch_short_print("%s", name)},
                HIGH_RISE);
    }
}

static void add_exit(const struct frame *frame) {
    const ch_landmark *exit = &frame->level->cast.exit;
    if (exit->record == NULL) {
        return;
    }
    const ch_vec2 feet = position_feet(frame->level, exit->position);
    const ch_vec2 middle = on_screen(frame, ch_vec(feet.x, feet.y - 1));
    if (!rect_contains(frame->camera->view, middle)) {
        add_pointer(frame, middle, COLOUR_GOLD, "Exit");
    }
}

/* False when he has nothing to say. The shaken tremble. */
static bool write_call(const struct frame *frame, int index, struct tag *tag) {
    const ch_member *member = &frame->world->angels[index].member;
    const char *call = ch_call_text(frame->level, frame->world, index);
    if (was_just_interrupted(frame, ch_actor_of_angel(index))) {
        tag->colour = COLOUR_CHARGE;
        call = "Interrupted!";
    } else if (member->standing == CH_SHAKEN) {
        tag->colour = COLOUR_PANIC;
        tag->foot.x += frame->world->tick / 3 % 2 ? 1 : -1;
    } else if (call != NULL) {
        tag->colour = member->call == CH_CALL_SIGNAL ? COLOUR_CHARGE : COLOUR_WHITE;
    } else {
        return false;
    }
    tag->points = true;
    tag->words = ch_short_print("%s", call != NULL ? call : "?!");
    return true;
}

static bool leads(const struct frame *frame, int index) {
    return frame->world->angels[index].mind.mode != CH_IDLE &&
           frame->level->cast.spawns[index].squad != CH_NONE &&
           ch_world_squads(frame->world)[ch_squad_of(frame->level, index)].leader == index;
}

/* False when his name is not shown. */
static bool write_name(const struct frame *frame, int index, struct tag *tag) {
    const int actor = ch_actor_of_angel(index);
    const bool is_selected = actor == frame->view->selection.actor;
    const bool is_slight = frame->tile < NEAR_TILE || actor_is_small(frame->level, actor) ||
                           actor_is_hidden(frame, actor);
    if (!frame->overlays[OVERLAY_NAMES] || (!is_selected && is_slight)) {
        return false;
    }
    const rgba colour = leads(frame, index) ? COLOUR_SQUAD : COLOUR_NAME_TAG;
    tag->colour = is_selected ? COLOUR_GOLD : colour;
    tag->words = actor_name(frame->level, actor);
    return true;
}

static void add_angel(const struct frame *frame, int actor) {
    const int index = actor - CH_MOST_SINS;
    struct tag tag = {.foot = over_gauges(frame, actor)};

    const bool is_selected = actor == frame->view->selection.actor;

    if (write_call(frame, index, &tag)) {
        add_tag(frame, tag, is_selected ? HIGH_RISE : CALL_RISE);
    } else if (write_name(frame, index, &tag)) {
        add_tag(frame, tag, is_selected ? HIGH_RISE : NAME_RISE);
    }
}

void name_tags_draw(const struct frame *frame) {
    const struct selection *selection = &frame->view->selection;
    struct tags *tags = &frame->view->tags;
    const bool is_wanted = frame->overlays[OVERLAY_NAMES] || frame->view->controls.humans > 0;
    tags->count = 0;
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        if (is_wanted && actor_is_alive(frame->world, sin)) {
            add_sin(frame, sin);
        }
    }
    add_exit(frame);
    /* Even from far away the selected angel, who comes right after the Sins, keeps his name. */
    const int count = ch_max(actors_in_detail(frame), CH_MOST_SINS + 1);
    for (int index = 0; index < ch_min(count, selection->in_view_count); index++) {
        const int actor = selection->in_view[index];
        if (!actor_is_sin(actor) && actor_is_alive(frame->world, actor)) {
            add_angel(frame, actor);
        }
    }
    for (int index = 0; index < tags->count; index++) {
        draw_thread(frame->canvas, &tags->items[index]);
    }
    for (int index = 0; index < tags->count; index++) {
        const struct tag *tag = &tags->items[index];
        tag_draw(frame->canvas, rect_centre(tag->area), tag->colour, tag->words.text);
    }
}
