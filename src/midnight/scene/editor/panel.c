/* The editor's panel: its tools, the forecast, and the settings of what is selected. */
#include "midnight/scene/view.h"

enum { MEN_STEP = 100, MAX_BRUSH_RADIUS = 4, LETTERED_TERRAINS = CH_KEEP };

static const struct tool tools[TOOL_COUNT + 1] = {
    [TOOL_MOVE] = {"Move",
                   "Drag a waypoint or an army. Drag an arrow to another waypoint, or to its own."},
    [TOOL_WAYPOINT] =
        {"Waypoint", "Click to add a waypoint, then drag its handles A and B to where they lead."},
    [TOOL_STRONGHOLD] =
        {"Stronghold",
         "Click a waypoint or open land to build a keep there, then set it up below."},
    [TOOL_REGIMENT] = {"Regiment",
                       "Click to raise a regiment. Choose its order below; drag T to its target."},
    [TOOL_LORD] = {"Lord", "Click to add a lord of the Free, then give him his men below."},
    [TOOL_TERRAIN] =
        {"Terrain",
         "Drag to paint. Steering shuns forest and mountain; frozen waste bars the way."},
    [TOOL_ERASE] = {"Erase",
                    "Click a waypoint or an army. Arrows to a waypoint go on to where it led."},
    [TOOL_GOAL] = {"Goal",
                   "Click a stronghold to say when it should fall, or that it should stand."},
};

static void draw_palette(const struct frame *frame, struct panel *panel) {
    struct brush *brush = &frame->view->editor.brush;
    const char *names[LETTERED_TERRAINS + 1] = {NULL};
    for (int terrain = 0; terrain < LETTERED_TERRAINS; terrain++) {
        names[terrain] = ch_terrain_words[terrain];
    }
    panel_section(panel, "Brush", NULL);
    const int chosen = panel_choices(panel, names, (int)brush->terrain);
    if (chosen != CH_NONE) {
        brush->terrain = (ch_terrain)chosen;
    }
    const int step = panel_stepper(panel, "Width", "%d", 2 * brush->radius + 1);
    brush->radius = ch_clamp(brush->radius + step, 0, MAX_BRUSH_RADIUS);
}

/* A row of words, of which a click writes one to the record. */
static void offer_words(const struct frame *frame, struct panel *panel, const ch_record *record,
                        const char *key, const char *const *words, int current) {
    const int chosen = panel_choices(panel, words, current);
    if (chosen != CH_NONE && chosen != current) {
        edit_set(&frame->context->requests.edits, record, key, "%s", words[chosen]);
    }
}

static void offer_men(const struct frame *frame, struct panel *panel, const ch_record *record,
                      const char *label, const char *key, int units) {
    const int men = units * CH_MEN_PER_UNIT;
    const int step = panel_stepper(panel, label, "%s", men_text(men).text);
    const int wanted = ch_clamp(men + step * MEN_STEP, 0, CH_MAX_MEN);
    if (wanted != men) {
        edit_set(&frame->context->requests.edits, record, key, "%d", wanted);
    }
}

static void set_up_waypoint(const struct frame *frame, struct panel *panel, int index) {
    static const char *const walls[] = {"no walls", "keep", "citadel", NULL};
    const ch_realm *realm = frame->realm;
    const ch_realm_waypoint *waypoint = &realm->waypoints[index];
    struct edits *edits = &frame->context->requests.edits;
    panel_quote(panel, waypoint->record, ch_record_span(waypoint->record, "connections"));
    if (waypoint->stronghold == CH_NONE) {
        if (ui_button(panel->ui, panel_row(panel, BUTTON_HEIGHT), "Build a keep here", false)) {
            realm_editor_tell(frame, realm_add_stronghold(edits, realm, waypoint->cell));
        }
    } else {
        const ch_realm_stronghold *stronghold = &realm->strongholds[waypoint->stronghold];
        const int chosen = panel_choices(panel, walls, 1 + stronghold->citadel);
        if (chosen == 0) {
            realm_delete_stronghold(edits, realm, waypoint->stronghold);
        } else if (chosen != CH_NONE && chosen != 1 + stronghold->citadel) {
            edit_set(edits, stronghold->record, "kind", "%s", walls[chosen]);
        }
        offer_words(frame, panel, stronghold->record, "owner", ch_banner_words,
                    (int)stronghold->owner);
        offer_words(frame, panel, stronghold->record, "troop", ch_troop_words,
                    (int)stronghold->troop);
        offer_men(frame, panel, stronghold->record, "Men", "men", stronghold->units);
    }
    inspect_odds(frame, panel, index);
}

static void offer_count(const struct frame *frame, struct panel *panel, int regiment) {
    const ch_realm *realm = frame->realm;
    const ch_record *record = realm->regiments[regiment].record;
    int first = CH_NONE;
    int count = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        if (realm->regiments[index].record == record && count++ == 0) {
            first = index;
        }
    }
    const int step = panel_stepper(panel, "Regiments on this line", "%d", count);
    if (step != 0 && count + step > 0 && realm->regiment_count + step <= CH_MAX_THINGS) {
        edit_set(&frame->context->requests.edits, record, "count", "%d", count + step);
        frame->view->selected.index = first;
    }
}

static void set_up_regiment(const struct frame *frame, struct panel *panel, int index) {
    const ch_realm_regiment *regiment = &frame->realm->regiments[index];
    panel_quote(panel, regiment->record, ch_record_span(regiment->record, "order"));
    const int order = panel_choices(panel, ch_regiment_order_words, (int)regiment->order);
    if (order != CH_NONE && order != (int)regiment->order) {
        ch_vec2 goal = cell_as_place(regiment->cell);
        frame_regiment_goal(frame, index, &goal);
        realm_editor_tell(frame, realm_order(&frame->context->requests.edits, frame->realm, index,
                                             (ch_regiment_order)order, place_as_cell(goal)));
    }
    offer_words(frame, panel, regiment->record, "troop", ch_troop_words, (int)regiment->troop);
    offer_men(frame, panel, regiment->record, "Men", "men", regiment->units);
    offer_count(frame, panel, index);
}

static void set_up_lord(const struct frame *frame, struct panel *panel, int index) {
    static const char *const standings[] = {"not recruited", "recruited", NULL};
    const ch_realm_lord *lord = &frame->realm->lords[index];
    panel_quote(panel, lord->record, (ch_span){0});
    const int chosen = panel_choices(panel, standings, lord->recruited);
    if (chosen != CH_NONE && chosen != lord->recruited) {
        edit_set(&frame->context->requests.edits, lord->record, "recruited", "%s",
                 lord->recruited ? "no" : "yes");
    }
    offer_men(frame, panel, lord->record, "Riders", "riders", lord->companies[CH_RIDERS].units);
    offer_men(frame, panel, lord->record, "Warriors", "warriors",
              lord->companies[CH_WARRIORS].units);
}

void realm_editor_panel(const struct frame *frame, struct panel *panel) {
    const struct thing selected = frame->view->selected;
    const int tool = panel_toolbar(panel, tools, (int)frame->view->editor.tool, NULL);
    if (tool != CH_NONE) {
        frame->view->editor.tool = (enum realm_tool)tool;
    }
    design_panel(frame, panel);
    if (frame->view->editor.tool == TOOL_TERRAIN) {
        draw_palette(frame, panel);
        return;
    }
    if (selected.kind == THING_NONE || frame->view->editor.tool == TOOL_GOAL) {
        return;
    }
    panel_section(panel, thing_name(frame->realm, selected).text, "Delete removes it");
    if (selected.kind == THING_WAYPOINT) {
        set_up_waypoint(frame, panel, selected.index);
    } else if (selected.kind == THING_REGIMENT) {
        set_up_regiment(frame, panel, selected.index);
    } else {
        set_up_lord(frame, panel, selected.index);
    }
}
