/* The panel in edit mode: the tools, and the choices of the one in hand. */
#include "core/text.h"
#include "platformer/scene/view.h"

enum { MAX_CHOICES = 48, SWATCH = 34, PATROL_LENGTH = 4 };

static const double timing_step = 0.1;

const struct tool editor_tools[] = {
    [TOOL_PAINT] = {"Paint",
                    "Drag to paint; a right click erases. Grounds, links and the mesh follow."},
    [TOOL_MOVE] =
        {"Move",
         "Drag anything that stands on the map, a flag, or a far end. A right click deletes it."},
    [TOOL_PLACE] = {"Place", "Click to place one. A right click deletes."},
    [TOOL_PIN] = {"GID", "Click a ground. A pinned GID stays as you paint, and links can name it."},
    [TOOL_LINK] = {"Link", "Click the ground that it leaves, then the one that it reaches."},
    [TOOL_FORBID] = {"Forbid",
                     "Click two grounds to forbid the link from the first to the second."},
    [TOOL_TIMING] = {"Timing", "Click an angel, or choose an atomic order."},
    [TOOL_ROUTE] = {"Route",
                    "Click two points to see the route between them, or why there is none."},
    {0},
};

static struct edits *edits_of(const struct frame *frame) {
    return &frame->context->requests.edits;
}

/* The tile as the scenery has it, on a map of its own. */
static void draw_swatch(const struct ui *ui, ch_vec2 centre, ch_tile tile) {
    const uint8_t cell = (uint8_t)tile;
    const ch_tiles tiles = {1, 1, .cells = &cell};
    const struct rect area = rect_around(centre, TILE_SIZE, TILE_SIZE);
    canvas_fill(ui->canvas, rect_around(centre, SWATCH, SWATCH), COLOUR_SKY);
    struct canvas art = canvas_clipped(ui->canvas, area);
    art.scale *= ART_PIXEL;
    art.origin = ch_vec_scale(ch_vec_subtract(art.origin, ch_vec(area.x, area.y)), 1.0 / ART_PIXEL);
    masonry_paint(&art, ui->sprites, &tiles, (struct box){0, 0, 1, 1});
}

static void choose_tile(struct editor *editor, struct panel *panel) {
    enum { COLUMNS = 4 };
    static const struct {
        ch_tile tile;
        const char *name;
    } swatches[] = {
        {CH_TILE_SOLID, "Solid"},   {CH_TILE_ONE_WAY, "One-way"}, {CH_TILE_LADDER, "Ladder"},
        {CH_TILE_SPIKES, "Spikes"}, {CH_TILE_RISE, "Slope up"},   {CH_TILE_FALL, "Slope down"},
        {CH_TILE_EMPTY, "Air"},
    };
    struct rect row = {0};
    for (int index = 0; index < CH_COUNT(swatches); index++) {
        row = index % COLUMNS == 0 ? panel_row(panel, SWATCH + LINE_HEIGHT + 12) : row;
        const struct rect area = row_column(row, index % COLUMNS, COLUMNS);
        const bool is_chosen = editor->tile == swatches[index].tile;
        if (ui_button(panel->ui, area, "", is_chosen)) {
            editor->tile = swatches[index].tile;
        }
        const ch_vec2 centre = ch_vec(round(rect_centre(area).x), area.y + 6 + SWATCH / 2.0);
        draw_swatch(panel->ui, centre, swatches[index].tile);
        const struct text_style style = {FONT_SMALL, is_chosen ? COLOUR_GOLD : COLOUR_SECONDARY,
                                         .alignment = ALIGN_CENTRE};
        text_draw(panel->ui->canvas, ch_vec(centre.x, area.y + area.height - 12), style, "%s",
                  swatches[index].name);
    }
}

/* Gives a spawn a patrol, whose flag the user then drags. */
static void start_patrol(const struct frame *frame, int spawn) {
    const ch_level *level = frame->level;
    const ch_tiles *tiles = &level->nav_map.tiles;
    const bool flies = level->bodies[level->cast.spawns[spawn].body].flies;
    const ch_cell from = level->cast.spawns[spawn].position;
    for (int length = PATROL_LENGTH; length > 0; length--) {
        for (int way = 1; way >= -1; way -= 2) {
            const ch_cell to = {from.x + way * length, from.y};
            if (!ch_tile_blocks(tiles, to.x, to.y) &&
                (flies || ch_tile_is_floor(tiles, to.x, to.y + 1))) {
                level_move_thing(edits_of(frame), level, (struct thing){THING_PATROL_END, spawn},
                                 to);
                return;
            }
        }
    }
    level_move_thing(edits_of(frame), level, (struct thing){THING_PATROL_END, spawn}, from);
}

static void show_picked(const struct frame *frame, struct panel *panel) {
    enum { DELETE, TURN, PATROL };
    const struct thing thing = frame->view->editor.picked;
    const ch_record *record = thing.kind != THING_NONE ? thing_record(frame->level, thing) : NULL;
    if (record == NULL) {
        return;
    }
    const char *start = ch_record_is(record, "teleport") ? "from" : "position";
    const bool is_end = thing.kind == THING_PATROL_END || thing.kind == THING_FAR_END;
    panel_quote(panel, record, ch_record_span(record, is_end ? "to" : start));
    if (is_device(thing)) {
        editor_device_panel(frame, panel, thing.index);
    }
    const struct thing patrol = {THING_PATROL_END, thing.index};
    const bool patrols = thing_exists(frame->level, patrol);
    const char *actions[] = {[DELETE] = "Delete",
                             [TURN] = "Turn round",
                             [PATROL] = patrols ? "Stand guard" : "Patrol",
                             NULL};
    if (thing.kind != THING_SPAWN) {
        actions[TURN] = NULL;
    } else if (!patrols &&
               ch_body_is_rooted(ch_body_of(frame->level, ch_actor_of_angel(thing.index)))) {
        actions[PATROL] = NULL;
    }
    const int action = panel_choices(panel, actions, CH_NONE);
    if (action == DELETE) {
        editor_remove(frame->context, thing);
    } else if (action == TURN) {
        level_turn_spawn(edits_of(frame), frame->level, thing.index);
    } else if (action == PATROL && patrols) {
        level_remove_thing(edits_of(frame), frame->level, patrol);
    } else if (action == PATROL) {
        start_patrol(frame, thing.index);
    }
}

static void choose_thing(const struct frame *frame, struct panel *panel) {
    static const char *const others[] = {"player", "checkpoint", "sign", "exit", NULL};
    static const enum thing_kind kinds[] = {THING_PLAYER, THING_CHECKPOINT, THING_SIGN, THING_EXIT};
    const ch_orders *orders = frame->level->orders;
    struct new_thing *to_place = &frame->view->editor.to_place;
    const char *names[MAX_CHOICES + 1] = {NULL};
    for (int index = 0; index < ch_min(orders->actor_count, MAX_CHOICES); index++) {
        names[index] = orders->actors[index].traits.name;
    }
    const int actor =
        panel_choices(panel, names, to_place->kind == THING_SPAWN ? to_place->actor : CH_NONE);
    int chosen = CH_NONE;
    for (int index = 0; index < CH_COUNT(kinds); index++) {
        chosen = kinds[index] == to_place->kind ? index : chosen;
    }
    panel->y += GAP;
    const int other = panel_choices(panel, others, chosen);
    panel->y += GAP;
    const int device = panel_choices(
        panel, ch_device_names, to_place->kind == THING_DEVICE ? (int)to_place->device : CH_NONE);
    if (actor != CH_NONE) {
        *to_place = (struct new_thing){THING_SPAWN, .actor = actor};
    } else if (device != CH_NONE) {
        *to_place = (struct new_thing){THING_DEVICE, .device = (ch_device_kind)device};
    } else if (other != CH_NONE) {
        *to_place = (struct new_thing){.kind = kinds[other]};
    }
}

static void show_pin(const struct frame *frame, struct panel *panel) {
    const ch_level *level = frame->level;
    const int index = ground_under(&level->nav_map, frame->view->editor.ground_at);
    if (index == CH_NONE) {
        return;
    }
    const ch_ground *ground = &level->nav_map.grounds.items[index];
    const int step = panel_stepper(panel, ground->pin != NULL ? "Pinned GID" : "GID, for now", "%d",
                                   ground->gid);
    int gid = ground->gid + step;
    while (step != 0 && ground_pinned_to(level, gid) != CH_NONE) {
        gid += step;
    }
    const char *const actions[] = {ground->pin != NULL ? "Unpin" : "Pin it", NULL};
    const bool is_clicked = panel_choices(panel, actions, CH_NONE) == 0;
    if (is_clicked && ground->pin != NULL) {
        level_unpin(edits_of(frame), level, index);
    } else if (is_clicked || step != 0) {
        editor_refuse(frame->context, level_pin(edits_of(frame), level, index, gid));
    }
    show_pin_line(panel, ground);
}

static void show_verdict(const struct frame *frame, struct panel *panel,
                         const struct verdict *verdict) {
    enum { BUTTON_WIDTH = 56 };
    const ch_record *record = verdict->record;
    const struct rect row = panel_row(panel, ROW_HEIGHT);
    const struct rect button = {row.x + row.width - BUTTON_WIDTH, row.y, BUTTON_WIDTH, row.height};
    const struct text_style code = {FONT_CODE, COLOUR_TEXT, .max_width = button.x - row.x - GAP};
    text_draw(panel->ui->canvas, ch_vec(row.x, rect_centre(row).y), code, "%.*s",
              record->span.length, record->document->text + record->span.start);
    if (ui_button(panel->ui, button, "Delete", false)) {
        edit_delete(edits_of(frame), record);
    }
    if (verdict->why_not[0] != '\0') {
        panel_text(panel, COLOUR_ERROR, "It cannot be made: %s.", verdict->why_not);
    }
}

static void show_links(const struct frame *frame, struct panel *panel) {
    struct editor *editor = &frame->view->editor;
    const int kind = panel_choices(panel, ch_written_link_kinds, (int)editor->link_kind);
    editor->link_kind = kind != CH_NONE ? (ch_link_kind)kind : editor->link_kind;
    const struct verdicts *verdicts = editor_verdicts(frame);
    if (verdicts == NULL || verdicts->count == 0) {
        return;
    }
    panel_section(panel, "Written for this ground", NULL);
    for (int index = 0; index < verdicts->count; index++) {
        show_verdict(frame, panel, &verdicts->items[index]);
    }
}

static void step_seconds(const struct frame *frame, struct panel *panel, const ch_atomic *atomic,
                         ch_phase phase) {
    const bool is_charge = phase == CH_CHARGING;
    const double seconds = is_charge ? atomic->charge : atomic->recovery;
    const char *label = is_charge ? "Charge: the warning" : "Recovery: the opening";
    const int step = panel_stepper(panel, label, "%s s", ch_number_format(seconds, 2).text);
    if (step != 0) {
        level_set_timing(edits_of(frame), atomic, phase, seconds + step * timing_step);
    }
}

static void show_timing(const struct frame *frame, struct panel *panel) {
    const ch_orders *orders = frame->level->orders;
    struct editor *editor = &frame->view->editor;
    if (orders->atomic_count == 0) {
        return;
    }
    const char *names[MAX_CHOICES + 1] = {NULL};
    for (int index = 0; index < ch_min(orders->atomic_count, MAX_CHOICES); index++) {
        names[index] = orders->atomics[index].name;
    }
    const int chosen = panel_choices(panel, names, editor->atomic);
    editor->atomic = chosen != CH_NONE ? chosen : editor->atomic;
    const ch_atomic *atomic = &orders->atomics[editor->atomic];
    step_seconds(frame, panel, atomic, CH_CHARGING);
    step_seconds(frame, panel, atomic, CH_RECOVERING);
    timing_chart(panel, atomic, (ch_action){0}, false);
    panel_quote(panel, atomic->record, ch_record_span(atomic->record, "charge"));
}

static void choose_doors(const struct frame *frame, struct panel *panel) {
    static const char *const names[] = {[DOORS_AS_WRITTEN] = "As written",
                                        [DOORS_OPEN] = "All open",
                                        [DOORS_SHUT] = "All shut",
                                        NULL};
    struct editor *editor = &frame->view->editor;
    if (frame->level->nav_map.tiles.doors != NULL) {
        panel_section(panel, "Try it with the doors", NULL);
        const int chosen = panel_choices(panel, names, (int)editor->doors);
        editor->doors = chosen != CH_NONE ? (enum tried_doors)chosen : editor->doors;
    }
}

static void show_route(const struct frame *frame, struct panel *panel) {
    const struct route *route = editor_route(frame);
    if (route != NULL && route->is_found) {
        path_chart(panel, &route->path, CH_NONE, NULL);
        panel_fact(panel, "It takes", "%.1f s", route->seconds);
    } else if (route != NULL) {
        panel_text(panel, COLOUR_ERROR, "There is no route: %s.", ch_buffer_text(&route->why_not));
    }
}

static void show_graph(const struct frame *frame, struct panel *panel) {
    const ch_level *level = frame->level;
    struct editor *editor = &frame->view->editor;
    const ch_graph *graph = frame->navs.graph;
    const int grounds = level->nav_map.grounds.count;
    const int links = graph != NULL ? graph->link_count : 0;
    const ch_short_text note = ch_short_print("%d ground%s, %d link%s", grounds, ch_plural(grounds),
                                              links, ch_plural(links));
    panel_section(panel, "The graph of a body", note.text);
    const char *names[MAX_CHOICES + 1] = {NULL};
    int bodies[MAX_CHOICES];
    int count = 0;
    int chosen = CH_NONE;
    for (int body = 0; body < level->body_count && count < MAX_CHOICES; body++) {
        if (ch_cast_uses_body(level, body)) {
            chosen = body == editor->body ? count : chosen;
            names[count] = level->bodies[body].name;
            bodies[count++] = body;
        }
    }
    const int clicked = panel_choices(panel, names, chosen);
    editor->body = clicked >= 0 && clicked < count ? bodies[clicked] : editor->body;
    const bool manual = level->nav_map.manual;
    if (ui_switch(panel->ui, panel_row(panel, ROW_HEIGHT), "Only written links (links manual)",
                  manual)) {
        level_set_links_manual(edits_of(frame), level, !manual);
    }
}

static void choose_tool(struct editor *editor, struct panel *panel) {
    const int tool = panel_toolbar(panel, editor_tools, (int)editor->tool, NULL);
    if (tool == CH_NONE) {
        return;
    }
    /* A route stays on screen while painting, to watch it change. */
    if (editor->end_count < 2 || tool != TOOL_PAINT) {
        editor_back(editor);
    }
    editor->tool = (enum editor_tool)tool;
}

void editor_panel(struct context *context, struct panel *panel) {
    const struct frame frame = platformer_frame(context, panel->ui->canvas);
    struct editor *editor = &frame.view->editor;

    choose_tool(editor, panel);

    switch (editor->tool) {
    case TOOL_PAINT:
        if (!level_is_live(frame.level)) {
            choose_tile(editor, panel);
        }
        names_panel(&frame, panel, &editor->name);
        show_route(&frame, panel);
        show_graph(&frame, panel);
        break;
    case TOOL_MOVE:
        show_picked(&frame, panel);
        break;
    case TOOL_PLACE:
        choose_thing(&frame, panel);
        break;
    case TOOL_PIN:
        show_pin(&frame, panel);
        break;
    case TOOL_LINK:
    case TOOL_FORBID:
        show_links(&frame, panel);
        show_graph(&frame, panel);
        break;
    case TOOL_TIMING:
        show_timing(&frame, panel);
        break;
    case TOOL_ROUTE:
        choose_doors(&frame, panel);
        show_route(&frame, panel);
        show_graph(&frame, panel);
        break;
    }
    names_guard_edits(context, frame.level);
}
