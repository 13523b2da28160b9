/* The cards over the scene: hearts and the legend, who plays, and the stages of the AI. */
#include "platformer/scene/view.h"

#include "ui/peepholes.h"

static struct card corner_card(const struct frame *frame, double across, double down) {
    return (struct card){
        rect_inset(frame->camera->view, CARD_INSET), {across, down}, .is_snug = true};
}

/* ---- Hearts and the legend ---- */

enum { STATUS_WIDTH = 192, STATUS_ROW = 16 };

/* In halves of a heart. */
static void show_hearts(const struct frame *frame, struct line *line, int sin) {
    enum { HEARTS = 5, HEART_SIZE = 16 };
    const struct canvas *canvas = line->panel->ui->canvas;
    const struct rect row = line_take(line, HEARTS * (HEART_SIZE + 2));
    const rgba heart_red = RGB(0xE5484D);
    const struct image *heart = sprite_find(frame->sprites, "heart");
    const double part = frame->world->sins[sin].self.health / ch_full_health(frame->level, sin);
    const double hearts = ceil(part * HEARTS * 2) / 2;
    const struct image_style empty = {.tint = COLOUR_RULE};
    const struct image_style full = {.swaps = {{heart_red, costume_of(frame->level, sin).colour}}};
    for (int index = 0; index < HEARTS; index++) {
        const ch_vec2 centre = ch_vec(row.x + 7 + index * (HEART_SIZE + 2), rect_centre(row).y);
        const ch_vec2 point = ch_vec(centre.x, centre.y + 6);
        struct rect filled = rect_around(centre, HEART_SIZE, HEART_SIZE);
        filled.width *= ch_clamp_real(hearts - index, 0, 1);
        const struct canvas clipped = canvas_clipped(canvas, filled);
        sprite_draw(canvas, heart, point, ART_PIXEL, &empty);
        sprite_draw(&clipped, heart, point, ART_PIXEL, &full);
    }
}

/* A device's links are listed only on a level that has one. */
static void show_legend(const ch_tiles *tiles, struct panel *panel) {
    enum { PATH = CH_LINK_OWN, SYMBOL = 24, COLUMNS = 2 };
    static const char *const names[] = {
        [CH_LINK_JUMP] = "Jump",     [CH_LINK_FALL] = "Fall", [CH_LINK_LADDER] = "Ladder",
        [CH_LINK_SPRING] = "Spring", [CH_LINK_LIFT] = "Lift", [CH_LINK_TELEPORT] = "Teleport",
        [CH_LINK_DOOR] = "Door",     [PATH] = "Path"};
    static const ch_link_kind links_of[] = {[CH_SPRING] = CH_LINK_SPRING,
                                            [CH_TELEPORT] = CH_LINK_TELEPORT,
                                            [CH_LIFT] = CH_LINK_LIFT,
                                            [CH_DOOR] = CH_LINK_DOOR,
                                            [CH_SWITCH] = CH_LINK_DOOR};
    bool is_listed[CH_COUNT(names)] = {
        [CH_LINK_JUMP] = true, [CH_LINK_FALL] = true, [CH_LINK_LADDER] = true, [PATH] = true};
    for (int index = 0; index < tiles->device_count; index++) {
        is_listed[links_of[tiles->devices[index].kind]] = true;
    }
    const struct canvas *canvas = panel->ui->canvas;
    struct rect row = panel_row(panel, 1);
    canvas_fill(canvas, row, COLOUR_RULE);
    for (int index = 0, listed = 0; index < CH_COUNT(names); index++) {
        if (!is_listed[index]) {
            continue;
        }
        const int column = listed++ % COLUMNS;
        row = column == 0 ? panel_row(panel, STATUS_ROW) : row;
        struct line line = {panel, row_column(row, column, COLUMNS)};
        const ch_vec2 at = {line_take(&line, SYMBOL + 2).x, rect_centre(row).y};
        if (index == PATH) {
            canvas_fill(canvas, rect_at(at.x, at.y - 2, SYMBOL, 4), COLOUR_GOLD);
        } else {
            arrow_draw_symbol(canvas, (ch_link_kind)index, at, SYMBOL);
        }
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s", names[index]);
    }
}

static void draw_status(const struct frame *frame) {
    const int alive = frame->world->angels_alive;
    struct card card = {rect_inset(frame->camera->view, CARD_INSET), .width = STATUS_WIDTH};
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, STATUS_ROW);
        line_note(&line, FONT_LABEL, COLOUR_SECONDARY,
                  ch_short_print("%d angel%s", alive, ch_plural(alive)).text);
        show_hearts(frame, &line, 0);
        if (frame->world->sins[1].self.present) {
            line = panel_line(&card.panel, STATUS_ROW);
            show_hearts(frame, &line, 1);
        }
        if (frame->level->cast.exit.record != NULL) {
            line = panel_line(&card.panel, STATUS_ROW);
            line_text(&line, FONT_LABEL, COLOUR_GOLD, "%s",
                      game_goal(frame->level, frame->world).text);
        }
        if (frame->overlays[OVERLAY_LINKS]) {
            show_legend(&frame->level->nav_map.tiles, &card.panel);
        }
    }
}

/* ---- Who plays ---- */

static void show_keys(struct panel *panel, const char *const keys[4]) {
    static const char *const actions[] = {"move", "jump", "claw", "fire"};
    struct line line = panel_line(panel, LINE_HEIGHT);
    for (int index = 0; index < CH_COUNT(actions); index++) {
        line_key(&line, keys[index]);
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s ", actions[index]);
    }
}

static void show_pilot(struct context *context, struct panel *panel, int humans) {
    static const char *const alone[] = {"Arrows", "Space", "X", "C"};
    static const char *const shared[CH_MOST_SINS][4] = {{"WASD", "Space", "X", "C"},
                                                        {"Arrows", "Enter", "R Shift", "R Ctrl"}};
    struct line line = panel_line(panel, BUTTON_HEIGHT);
    if (humans == 0) {
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "The autopilot plays ");
    }
    line_key(&line, "T");
    if (line_button(&line, humans == 0 ? "Take control" : "Hand back", false)) {
        controls_set_humans(context, humans == 0 ? 1 : 0);
    }
    if (humans > 0) {
        line_take(&line, 0);
        line_key(&line, "Shift+T");
        if (line_button(&line, humans == 1 ? "Second player" : "One player", false)) {
            controls_set_humans(context, humans == 1 ? 2 : 1);
        }
    }
    line_take(&line, 0);
    line_key(&line, "G");
    if (line_button(&line, "Play the game", humans == 0)) {
        game_begin(context);
    }
    for (int sin = 0; sin < humans; sin++) {
        show_keys(panel, humans == 1 ? alone : shared[sin]);
    }
}

static void draw_pilot(const struct frame *frame) {
    struct card card = corner_card(frame, 0, 1);
    while (card_next(frame->context->ui, &card)) {
        show_pilot(frame->context, &card.panel, frame->view->controls.humans);
    }
}

/* ---- The stages of the AI ---- */

enum { CAPTION_TICKS = 12 * CH_TICKS_PER_SECOND };

static const struct {
    const char *title;
    const char *caption;
} stages[] = {
    [CH_STAGE_PROTOTYPE] = {"Prototype", "Enemies walk straight at the player and shoot when "
                                         "nothing is in the way. At a wall they stick."},
    [CH_STAGE_PATHFINDING] = {"Pathfinding", NULL}, /* it counts the level's grounds */
    [CH_STAGE_ORDERS] = {"Orders", "Each has an idle order, and a combat order whose rules pick "
                                   "atomic orders. But their blows come without warning."},
    [CH_STAGE_TIMING] = {"Timing", "A charge warns of every attack, and a recovery leaves the "
                                   "angel open. Dodge the one, and strike in the other."},
    [CH_STAGE_TEAMWORK] = {"Teamwork", "Chargers close in from all sides, archers hide behind "
                                       "shields, and a leader gives the signal. Fell him, and the "
                                       "squad falls apart."},
};

/* The last stage is the game as it is meant, so its caption goes after a while. */
static bool shows_caption(const struct frame *frame) {
    const ch_world *world = frame->world;
    const bool was_chosen = frame->view->controls.stage != CH_STAGE_DEFAULT;
    return world->stage != CH_STAGE_TEAMWORK ||
           (was_chosen && world->tick - world->stage_tick < CAPTION_TICKS);
}

static void show_caption(const struct frame *frame, struct panel *panel) {
    const ch_grounds *grounds = &frame->level->nav_map.grounds;
    if (frame->world->stage == CH_STAGE_PATHFINDING) {
        panel_text(panel, COLOUR_TEXT,
                   "A platform is one node, however long: here %d grounds stand for %d walkable "
                   "tiles. Now they chase the player anywhere.",
                   grounds->count, grounds->floor_tiles);
    } else {
        panel_text(panel, COLOUR_TEXT, "%s", stages[frame->world->stage].caption);
    }
}

static void draw_stages(const struct frame *frame) {
    struct card card = corner_card(frame, 1, 0);
    while (card_next(frame->context->ui, &card)) {
        struct line line = panel_line(&card.panel, BUTTON_HEIGHT);
        line_text(&line, FONT_LABEL, COLOUR_SECONDARY,
                  context_is_low(frame->context) ? "Stage" : "AI stage");
        line_key(&line, "V");
        for (ch_stage stage = CH_STAGE_PROTOTYPE; stage <= CH_STAGE_TEAMWORK; stage++) {
            if (line_button(&line, stages[stage].title, stage == frame->world->stage)) {
                controls_set_stage(frame->context, stage);
            }
        }
        if (shows_caption(frame)) {
            show_caption(frame, &card.panel);
        }
    }
}

static void show_actors_through(const struct frame *frame, const struct peepholes *holes) {
    const struct selection *selection = &frame->view->selection;
    for (int index = 0; index < selection->in_view_count; index++) {
        if (actor_is_alive(frame->world, selection->in_view[index])) {
            peepholes_open(holes, actor_bounds(frame, selection->in_view[index]));
        }
    }
}

/* The editor has no cards, since the whole map must be within reach. */
void platformer_draw_hud(const struct frame *frame) {
    if (!frame->context->editing) {
        struct peepholes holes = peepholes_begin(frame->context->ui);
        /* A player leaves the pointer on the button that began his game. */
        holes.spares_hovered = frame->view->controls.humans == 0 || game_shows_end(frame->context);
        draw_status(frame);
        draw_pilot(frame);
        draw_stages(frame);
        struct rect room = rect_inset(frame->camera->view, CARD_INSET);
        room.x += STATUS_WIDTH + GAP;
        room.width -= STATUS_WIDTH + GAP;
        boss_bars_draw(frame, room);
        news_draw(frame);
        show_actors_through(frame, &holes);
        peepholes_end(&holes);
    }
}
