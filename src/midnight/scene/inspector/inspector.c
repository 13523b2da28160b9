/* Explains a regiment, a waypoint or a lord. */
#include "midnight/scene/view.h"

static ch_short_text units_text(int units) {
    return men_text((int64_t)units * CH_MEN_PER_UNIT);
}

static ch_short_text target_name(const struct frame *frame, int regiment) {
    const ch_realm_regiment *written = &frame->realm->regiments[regiment];
    const int target = frame_regiment_target(frame, regiment);
    if (target != CH_NONE) {
        const enum thing_kind kind =
            written->order == CH_ORDER_FOLLOW ? THING_LORD : THING_WAYPOINT;
        return thing_name(frame->realm, (struct thing){kind, target});
    }
    ch_short_text name = {"nobody"};
    if (written->order == CH_ORDER_GOTO) {
        name = ch_short_print("%d,%d", written->goal.x, written->goal.y);
    }
    return name;
}

static ch_short_text describe_regiment(const struct frame *frame, int index,
                                       struct subject *subject) {
    static const char *const doings[] = {[CH_ORDER_FOLLOW] = "following ",
                                         [CH_ORDER_WANDER] = "wandering",
                                         [CH_ORDER_GOTO] = "guarding ",
                                         [CH_ORDER_ROUTE] = "marching to "};
    const ch_realm_regiment *written = &frame->realm->regiments[index];
    const int units = frame_regiment_units(frame, index);
    subject->sprite = frame->view->art.near[sprite_of_regiment(written->troop, false)];
    subject->style = order_style(written->order);
    if (units == 0) {
        return ch_short_print("No men left");
    }
    if (frame_is_tossing(frame, index)) {
        return ch_short_print("%s %s, tossing the coin", units_text(units).text,
                              ch_troop_words[written->troop]);
    }
    const bool is_parked = frame->war.journal.regiments[index].halted == CH_HALTS_PARKED;
    return ch_short_print("%s %s, %s%s", units_text(units).text, ch_troop_words[written->troop],
                          is_parked ? "parked at " : doings[written->order],
                          written->order == CH_ORDER_WANDER ? "" : target_name(frame, index).text);
}

static ch_short_text describe_waypoint(const struct frame *frame, int index,
                                       struct subject *subject) {
    static const char *const owners[] = {"Doomdark's", "Free", "Fey", "Targ"};
    const ch_realm_waypoint *waypoint = &frame->realm->waypoints[index];
    if (waypoint->stronghold == CH_NONE) {
        subject->sprite = frame->view->art.near[SPRITE_SIGNPOST];
        return ch_short_print("Waypoint %d, in the open", waypoint->id);
    }
    const ch_realm_stronghold *written = &frame->realm->strongholds[waypoint->stronghold];
    const ch_banner owner = frame_owner(frame, waypoint->stronghold);
    const enum sprite_id id = sprite_of_stronghold(frame->realm, waypoint->stronghold, owner);
    const enum sprite_id portrait = owner == CH_BANNER_DARK ? SPRITE_DARK_CITADEL : SPRITE_CITADEL;
    const struct art *art = &frame->view->art;
    subject->sprite = id < SPRITE_CITADEL ? art->near[id] : art->far[portrait];
    subject->style = banner_style(owner);
    return ch_short_print("%s %s, %s %s", owners[owner], written->citadel ? "citadel" : "keep",
                          units_text(frame->war.strongholds[waypoint->stronghold].units).text,
                          ch_troop_words[written->troop]);
}

static ch_short_text describe_lord(const struct frame *frame, int index, struct subject *subject) {
    const ch_realm_lord *written = &frame->realm->lords[index];
    const ch_lord *lord = &frame->war.lords[index];
    const int riders = lord->companies[CH_RIDERS].units;
    const int warriors = lord->companies[CH_WARRIORS].units;
    subject->name = written->name;
    subject->sprite = frame->view->art.near[sprite_of_lord(written, lord->horse)];
    subject->style = banner_style(banner_of_lord(written));
    if (!frame_lord_lives(frame, index)) {
        return ch_short_print("Slain");
    }
    if (riders + warriors == 0) {
        return ch_short_print("Alone%s%s", lord->horse || written->flies ? "" : ", on foot",
                              lord->hidden ? ", in hiding" : "");
    }
    return ch_short_print("%s riders, %s warriors", units_text(riders).text,
                          units_text(warriors).text);
}

void inspect_subject(const struct frame *frame, struct panel *panel, struct thing thing) {
    const ch_short_text name = thing.kind == THING_WAYPOINT
                                   ? ch_realm_waypoint_name(frame->realm, thing.index)
                                   : thing_name(frame->realm, thing);
    ch_short_text detail;
    struct subject subject = {.backdrop = COLOUR_SNOW, .name = name.text};
    if (thing.kind == THING_REGIMENT) {
        subject.backdrop = COLOUR_CONQUERED;
        detail = describe_regiment(frame, thing.index, &subject);
    } else if (thing.kind == THING_WAYPOINT) {
        detail = describe_waypoint(frame, thing.index, &subject);
    } else {
        detail = describe_lord(frame, thing.index, &subject);
    }
    subject.detail = detail.text;
    panel_subject(panel, &subject);
}

/* One side of the coin. A click goes to the waypoint that it leads to. */
static void draw_way(const struct frame *frame, const struct ui *ui, struct rect area, int from,
                     int to, bool is_drawn) {
    const double inset = 9;
    const double y = area.y + area.height / 2;
    const rgba colour = is_drawn ? COLOUR_GOLD : COLOUR_SECONDARY;
    const rgba rest = ui_hovered(ui, area) ? COLOUR_HOVER : COLOUR_CARD;
    canvas_round_rect(ui->canvas, area, CORNER_RADIUS, is_drawn ? COLOUR_GOLD : rest);
    canvas_round_rect(ui->canvas, rect_inset(area, 1), CORNER_RADIUS,
                      is_drawn ? COLOUR_CHOSEN : rest);
    const double taken =
        text_draw(ui->canvas, ch_vec(area.x + area.width - inset, y),
                  (struct text_style){FONT_CODE, colour, .alignment = ALIGN_RIGHT}, "50%%");
    const ch_realm_waypoint *waypoint = &frame->realm->waypoints[to];
    const ch_short_text name = waypoint_short_name(frame->realm, to);
    const char *onward = waypoint->name[0] != '\0' ? name.text : "march on";
    text_draw(
        ui->canvas, ch_vec(area.x + inset, y),
        (struct text_style){FONT_LABEL, colour, .max_width = area.width - 2.5 * inset - taken},
        "%d  %s", waypoint->id, to == from ? "stay" : onward);
    if (ui_clicked(ui, area)) {
        frame->view->selected = (struct thing){THING_WAYPOINT, to};
    }
}

static void draw_ways(const struct frame *frame, struct panel *panel, int waypoint, int drawn) {
    const struct rect row = panel_row(panel, BUTTON_HEIGHT);
    for (int way = 0; way < CH_WAYS_ON; way++) {
        draw_way(frame, panel->ui, row_column(row, way, CH_WAYS_ON), waypoint,
                 frame->realm->waypoints[waypoint].next[way], way == drawn);
    }
}

/* "At Ushgarak it drew 6, then 6, then 14 on night 3." The latest of `picks` is the first. */
static void tell_picks(const ch_realm *realm, const ch_pick *picks, int kept, ch_buffer *text) {
    const ch_realm_waypoint *waypoint = &realm->waypoints[picks[0].waypoint];
    int count = 1;
    while (count < kept && picks[count].waypoint == picks[0].waypoint &&
           waypoint_forks(realm, picks[0].waypoint)) {
        count++;
    }
    ch_buffer_print(text, "At %s it drew ", waypoint_short_name(realm, picks[0].waypoint).text);
    for (int index = count - 1; index >= 0; index--) {
        ch_buffer_print(text, "%d%s", realm->waypoints[waypoint->next[picks[index].way]].id,
                        index > 0 ? ", then " : "");
    }
    ch_buffer_print(text, " on night %d. ", picks[0].night);
}

/* Neither way is lit while the coin is in the air. */
static void inspect_pick(const struct frame *frame, struct panel *panel, int regiment, int latest,
                         ch_buffer *text) {
    const ch_regiment_note *note = &frame->war.journal.regiments[regiment];
    const ch_pick pick = note->picks[latest];
    const ch_record *record = frame->realm->waypoints[pick.waypoint].record;
    if (frame_is_tossing(frame, regiment)) {
        panel_quote(panel, record, ch_record_span(record, "connections"));
        draw_ways(frame, panel, pick.waypoint, CH_NONE);
        ch_buffer_print(text, "At %s the coin is in the air. ",
                        waypoint_short_name(frame->realm, pick.waypoint).text);
    } else {
        panel_quote(panel, record, ch_record_item_span(record, "connections", pick.way));
        draw_ways(frame, panel, pick.waypoint, pick.way);
        tell_picks(frame->realm, note->picks + latest, note->pick_count - latest, text);
    }
}

static ch_motive motive_to_tell(const ch_regiment_note *note) {
    const bool has_halted = note->halted != CH_HALTS_RESTED || note->step_count == 0;
    return has_halted ? note->halted : note->moved;
}

static void inspect_regiment(const struct frame *frame, struct panel *panel, int index) {
    const ch_realm_regiment *written = &frame->realm->regiments[index];
    const ch_regiment_note *note = &frame->war.journal.regiments[index];
    ch_buffer text = {0};
    const int latest = frame_latest_pick(frame, index);
    if (latest != CH_NONE) {
        inspect_pick(frame, panel, index, latest, &text);
    } else {
        const char *key = written->order == CH_ORDER_WANDER ? "order" : "target";
        panel_quote(panel, written->record, ch_record_span(written->record, key));
    }
    const bool is_gone = frame_regiment_units(frame, index) == 0;
    const ch_motive motive = is_gone ? CH_HALTS_DESTROYED : motive_to_tell(note);
    /* What it does next would give the toss away. */
    if (motive == CH_MOVES_BY_ORDER || frame_is_tossing(frame, index)) {
        ch_buffer_print(&text, "It obeys order=%s, on line %d.",
                        ch_regiment_order_words[written->order], written->record->line);
    } else {
        ch_buffer_print(&text, "It %s.", ch_motive_text(motive));
    }
    /* Room for two lines always, so that what follows does not jump from night to night. */
    const double min_y = panel->y + 2 * LINE_HEIGHT + GAP;
    ui_link(panel->ui, rect_at(panel->x, panel->y, panel->width, 2 * LINE_HEIGHT), written->record);
    panel_text(panel, COLOUR_TEXT, "%s", ch_buffer_text(&text));
    panel->y = ch_max_real(panel->y, min_y);
    ch_buffer_free(&text);
}

void inspect_odds(const struct frame *frame, struct panel *panel, int waypoint) {
    const ch_waypoint_odds *odds =
        forecast_job_odds(&frame->view->forecast, frame->context, waypoint);
    if (odds == NULL) {
        panel_text(panel, COLOUR_SECONDARY, "Working out its odds…");
        return;
    }
    const int capital = ch_plan_capital(frame->realm);
    const char *unused = odds->used ? "" : "No route regiment comes here. ";
    if (capital == CH_NONE || capital == waypoint) {
        panel_text(panel, COLOUR_TEXT, "%s%s", unused,
                   capital == waypoint ? "This is the capital." : "There is no capital to reach.");
    } else if (!isfinite(odds->reach) || !isfinite(odds->picks)) {
        panel_text(panel, COLOUR_TEXT, "%sThe odds of reaching %s are too long to work out.",
                   unused, waypoint_short_name(frame->realm, capital).text);
    } else if (odds->certain) {
        panel_text(panel, COLOUR_TEXT, "%sSure to reach %s, in %s picks.", unused,
                   waypoint_short_name(frame->realm, capital).text,
                   ch_number_format(odds->picks, 1).text);
    } else {
        panel_text(panel, COLOUR_TEXT, "%sThe chance of reaching %s is %s%%.", unused,
                   waypoint_short_name(frame->realm, capital).text,
                   ch_number_format(100 * odds->reach, 1).text);
    }
}

static void tell_fate(const struct frame *frame, struct panel *panel, int stronghold) {
    const struct fate fate = forecast_job_fate(&frame->view->forecast, stronghold);
    if (frame->realm->strongholds[stronghold].owner == CH_BANNER_DARK || fate.runs == 0) {
        return;
    }
    if (fate.fell == 0) {
        panel_fact(panel, "Falls", "in none of %d runs", fate.runs);
    } else {
        panel_fact(panel, "Falls", "night %d (%d to %d), in %d%%", fate.median, fate.early,
                   fate.late, 100 * fate.fell / fate.runs);
    }
}

static void inspect_waypoint(const struct frame *frame, struct panel *panel, int index) {
    const ch_realm_waypoint *waypoint = &frame->realm->waypoints[index];
    panel_quote(panel, waypoint->record, ch_record_span(waypoint->record, "connections"));
    draw_ways(frame, panel, index, CH_NONE);
    inspect_odds(frame, panel, index);
    if (waypoint->stronghold != CH_NONE) {
        tell_fate(frame, panel, waypoint->stronghold);
    }
}

static void inspect_lord(const struct frame *frame, struct panel *panel, int index) {
    const ch_realm *realm = frame->realm;
    int hunters = 0;
    for (int regiment = 0; regiment < realm->regiment_count; regiment++) {
        hunters += realm->regiments[regiment].order == CH_ORDER_FOLLOW &&
                   frame->war.regiments[regiment].target == index &&
                   frame_regiment_units(frame, regiment) > 0;
    }
    const ch_record *record = realm->lords[index].record;
    const bool is_yours = frame->war.lords[index].recruited;
    const bool answers = !is_yours && ch_record_value(record, "answers_to") != NULL;
    panel_quote(panel, record, answers ? ch_record_span(record, "answers_to") : (ch_span){0});
    if (frame_lord_lives(frame, index)) {
        panel_text(panel, COLOUR_TEXT, "%s %d %s him.",
                   is_yours ? "Yours to command." : "Not recruited.", hunters,
                   hunters == 1 ? "regiment follows" : "regiments follow");
    }
}

void inspect_selection(const struct frame *frame, struct panel *panel) {
    const struct thing selected = frame->view->selected;
    panel_why(panel, NULL);
    if (selected.kind == THING_NONE) {
        panel_text(panel, COLOUR_SECONDARY, "Click a regiment, a stronghold or a lord.");
        return;
    }
    inspect_subject(frame, panel, selected);
    if (selected.kind == THING_REGIMENT) {
        inspect_regiment(frame, panel, selected.index);
    } else if (selected.kind == THING_WAYPOINT) {
        inspect_waypoint(frame, panel, selected.index);
    } else {
        inspect_lord(frame, panel, selected.index);
    }
}
