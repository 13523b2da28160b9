/* A device in the inspector: what it does, its line, and the links that it makes. */
#include "platformer/scene/view.h"

enum { MAX_QUOTED_SWITCHES = 8 };

static const ch_device *device_of(const struct frame *frame, int index) {
    return &frame->level->nav_map.tiles.devices[index];
}

static void quote(const struct frame *frame, struct panel *panel, int index, const char *key) {
    const ch_record *record = frame->level->nav_map.labels[index].record;
    const bool is_written = ch_record_value(record, key) != NULL;
    panel_quote(panel, record, is_written ? ch_record_span(record, key) : (ch_span){0});
}

/* The portrait and the line, in which `key` is lit. */
static void introduce(const struct frame *frame, struct panel *panel, int index,
                      ch_short_text detail, const char *key) {
    static const char *const titles[] = {[CH_SPRING] = "Spring",
                                         [CH_TELEPORT] = "Teleport",
                                         [CH_LIFT] = "Lift",
                                         [CH_DOOR] = "Door",
                                         [CH_SWITCH] = "Switch"};
    const char *title = titles[device_of(frame, index)->kind];
    const char *id = frame->level->nav_map.labels[index].id;
    const ch_short_text name = ch_short_print("%s “%s”", title, id != NULL ? id : "");
    struct subject subject = device_subject(frame, device_of(frame, index));
    subject.name = id != NULL ? name.text : title;
    subject.detail = detail.text;
    panel_subject(panel, &subject);
    quote(frame, panel, index, key);
}

static bool takes_spring(const ch_graph *graph, const ch_link *link, int index) {
    const ch_tiles *tiles = &graph->grounds.tiles;
    for (int leg = 0; link->kind == CH_LINK_SPRING && leg < link->leg_count; leg++) {
        if (link->legs[leg].keys == CH_KEYS_SPRING &&
            ch_spring_under(tiles, link->legs[leg].to, graph->grounds.reach) ==
                &tiles->devices[index]) {
            return true;
        }
    }
    return false;
}

static void show_spring(const struct frame *frame, struct panel *panel, int index) {
    introduce(frame, panel, index,
              ch_short_print("Throws whoever steps on it %s tiles up",
                             ch_number_format(device_of(frame, index)->height, 2).text),
              "height");
    show_ways(frame, panel, "Ways by it", takes_spring, index);
}

static bool takes_teleport(const ch_graph *graph, const ch_link *link, int index) {
    return link->kind == CH_LINK_TELEPORT &&
           ch_teleport_is_at(&graph->grounds.tiles.devices[index], ch_position_of(link->take_off));
}

static void show_teleport(const struct frame *frame, struct panel *panel, int index) {
    const ch_device *teleport = device_of(frame, index);
    introduce(frame, panel, index,
              ch_short_print("Takes whoever presses up on it from %d,%d to %d,%d, %s",
                             teleport->position.x, teleport->position.y, teleport->to.x,
                             teleport->to.y, teleport->both ? "and back" : "but not back"),
              "to");
    show_ways(frame, panel, "Ways by it", takes_teleport, index);
}

static bool boards_lift(const ch_graph *graph, const ch_link *link, int index) {
    return graph->grounds.items[link->to].lift == index + 1;
}

static ch_short_text describe_round(const ch_device *lift, int64_t tick) {
    const ch_timetable times = ch_lift_timetable(lift);
    const int half = times.period / 2;
    const int phase = (int)(tick % half);
    const bool waits = phase < times.wait;
    const bool is_first_half = tick % times.period < half;
    const ch_cell stop = is_first_half == waits ? lift->position : lift->to;
    return ch_short_print("%s %d,%d in %.1f s", waits ? "leaves" : "reaches", stop.x, stop.y,
                          ((waits ? times.wait : half) - phase) / (double)CH_TICKS_PER_SECOND);
}

static void show_lift(const struct frame *frame, struct panel *panel, int index) {
    const ch_nav_map *nav_map = &frame->level->nav_map;
    const ch_device *lift = device_of(frame, index);
    const ch_timetable times = ch_lift_timetable(lift);
    const int ground = ground_of_lift(nav_map, index);
    introduce(frame, panel, index,
              ch_short_print("A ground of its own, G%d, that goes from %d,%d to %d,%d and back",
                             nav_map->grounds.items[ground].gid, lift->position.x, lift->position.y,
                             lift->to.x, lift->to.y),
              "to");
    show_pin_line(panel, &nav_map->grounds.items[ground]);
    panel_fact(panel, "Timetable", "%.1f s each way, %.1f s at each end",
               times.travel / (double)CH_TICKS_PER_SECOND,
               times.wait / (double)CH_TICKS_PER_SECOND);
    panel_fact(panel, "Now", "%s", describe_round(lift, frame->moment.tick).text);
    show_ways(frame, panel, "Ways on", boards_lift, index);
    show_ways_out(frame, panel, "Ways off", ground);
}

static const char *door_state(const struct frame *frame, int door) {
    const uint64_t bit = ch_door_bit(door);
    if ((frame->moment.open_doors & bit) == 0) {
        return "shut";
    }
    return (frame->world->doors_wanted & bit) != 0 ? "open" : "held open by somebody in it";
}

static void show_door_links(const struct frame *frame, struct panel *panel, uint64_t bit) {
    const ch_graph *graph = current_graph(frame);
    if (graph == NULL) {
        return;
    }
    int need_open = 0;
    int need_shut = 0;
    for (int link = 0; link < graph->link_count; link++) {
        need_open += (graph->links[link].needs_open & bit) != 0;
        need_shut += (graph->links[link].needs_shut & bit) != 0;
    }
    panel_section(panel, "Links", ch_short_print("for the body %s", frame->navs.walker).text);
    panel_fact(panel, "That need it open", "%d", need_open);
    panel_fact(panel, "That need it shut", "%d", need_shut);
}

static void show_door(const struct frame *frame, struct panel *panel, int index) {
    const int door = device_of(frame, index)->door;
    introduce(frame, panel, index,
              ch_short_print("Solid while it is shut. Now it is %s", door_state(frame, door)),
              "open");
    show_door_links(frame, panel, ch_door_bit(door));
    panel_section(panel, "Switches", NULL);
    int switches = 0;
    for (int other = 0; other < frame->level->nav_map.tiles.device_count; other++) {
        const ch_device *lever = device_of(frame, other);
        if (lever->kind == CH_SWITCH && lever->door == door && switches++ < MAX_QUOTED_SWITCHES) {
            quote(frame, panel, other, "position");
        }
    }
    if (switches == 0) {
        panel_text(panel, COLOUR_SECONDARY, "It has none, so it stays as it is.");
    } else if (switches > MAX_QUOTED_SWITCHES) {
        panel_text(panel, COLOUR_QUIET, "And %d more.", switches - MAX_QUOTED_SWITCHES);
    }
}

static void show_switch(const struct frame *frame, struct panel *panel, int index) {
    const int door = device_of(frame, index)->door;
    introduce(frame, panel, index, ch_short_print("A Sin who touches it opens or shuts its door"),
              "door");
    panel_section(panel, "Its door", door_state(frame, door));
    quote(frame, panel, device_of_door(&frame->level->nav_map.tiles, door), "position");
}

void show_device(const struct frame *frame, struct panel *panel, int index) {
    static void (*const shows[])(const struct frame *, struct panel *, int) = {
        [CH_SPRING] = show_spring, [CH_TELEPORT] = show_teleport, [CH_LIFT] = show_lift,
        [CH_DOOR] = show_door,     [CH_SWITCH] = show_switch,
    };
    shows[device_of(frame, index)->kind](frame, panel, index);
}
