/* The cards over the scene: hearts and the legend, who plays, the stages of the AI, and news. */
#include "platformer/scene/view.h"

#include "core/text.h"

#include <stdio.h>

enum { STRIP_HEIGHT = BUTTON_HEIGHT + 8, STRIP_INSET = 8 };

static const struct text_style quiet = {.font = FONT_LABEL, .colour = COLOUR_SECONDARY};

/* A button as wide as its label, with the middle of its left edge at `at`, which moves past it. */
static bool next_button(const struct frame *frame, ch_vec2 *at, const char *label, bool is_chosen) {
    enum { PADDING = 6 };
    const double width = ceil(text_width(frame->canvas, FONT_LABEL, label)) + 2 * PADDING;
    const struct rect button = rect_at(at->x, at->y - BUTTON_HEIGHT / 2.0, width, BUTTON_HEIGHT);
    at->x += width + 2;
    return ui_button(frame->context->ui, button, label, is_chosen);
}

/* ---- Hearts and the legend ---- */

enum { STATUS_WIDTH = 204, STATUS_ROW = 22, LEGEND_HEIGHT = 2 * STATUS_ROW + GAP };

static int sins_present(const struct frame *frame) {
    return 1 + frame->world->sins[1].self.present;
}

static struct rect status_area(const struct frame *frame) {
    const struct rect view = frame->camera->view;
    const double legend = frame->overlays[OVERLAY_LINKS] ? LEGEND_HEIGHT : 0;
    return rect_at(view.x + CARD_INSET, view.y + CARD_INSET, STATUS_WIDTH,
                   sins_present(frame) * STATUS_ROW + legend + 2 * GAP);
}

/* In halves of a heart. */
static void draw_hearts(const struct frame *frame, int sin, ch_vec2 at) {
    enum { HEARTS = 5, HEART_SIZE = 16 };
    const rgba heart_red = RGB(0xE5484D);
    const struct image *heart = sprite_find(frame->sprites, "heart");
    const double part = frame->world->sins[sin].self.health / ch_full_health(frame->level, sin);
    const double hearts = ceil(part * HEARTS * 2) / 2;
    const struct image_style empty = {.tint = COLOUR_RULE};
    const struct image_style full = {.swaps = {{heart_red, costume_of(frame->level, sin).colour}}};
    for (int index = 0; index < HEARTS; index++) {
        const ch_vec2 centre = ch_vec(at.x + 7 + index * (HEART_SIZE + 2), at.y);
        const ch_vec2 point = ch_vec(centre.x, centre.y + 6);
        struct rect filled = rect_around(centre, HEART_SIZE, HEART_SIZE);
        filled.width *= ch_clamp_real(hearts - index, 0, 1);
        const struct canvas clipped = canvas_clipped(frame->canvas, filled);
        sprite_draw(frame->canvas, heart, point, ART_PIXEL, &empty);
        sprite_draw(&clipped, heart, point, ART_PIXEL, &full);
    }
}

static void draw_legend(const struct canvas *canvas, ch_vec2 corner) {
    enum { PATH = CH_LINK_LADDER + 1, COLUMN = 96, SYMBOL = 30 };
    static const char *const names[] = {[CH_LINK_JUMP] = "Jump",
                                        [CH_LINK_FALL] = "Fall",
                                        [CH_LINK_LADDER] = "Ladder",
                                        [PATH] = "Path"};
    canvas_fill(canvas, rect_at(corner.x, corner.y, STATUS_WIDTH - 2 * CARD_INSET, 1), COLOUR_RULE);
    for (int index = 0; index < CH_COUNT(names); index++) {
        const int row = index / 2;
        const ch_vec2 at = ch_vec(corner.x + index % 2 * COLUMN, corner.y + 16 + row * STATUS_ROW);
        if (index == PATH) {
            canvas_fill(canvas, rect_at(at.x, at.y - 2, SYMBOL, 4), COLOUR_GOLD);
        } else {
            arrow_draw_symbol(canvas, (ch_link_kind)index, at, SYMBOL);
        }
        text_draw(canvas, ch_vec(at.x + SYMBOL + 8, at.y), quiet, "%s", names[index]);
    }
}

static void draw_status(const struct frame *frame) {
    const struct rect card = status_area(frame);
    const int alive = frame->world->angels_alive;
    const struct text_style value_style = {FONT_LABEL, COLOUR_SECONDARY, .alignment = ALIGN_RIGHT};
    ch_vec2 at = ch_vec(card.x + CARD_INSET, card.y + GAP + STATUS_ROW / 2.0);
    ui_card(frame->context->ui, card);
    text_draw(frame->canvas, ch_vec(card.x + card.width - CARD_INSET, at.y), value_style,
              "%d angel%s", alive, ch_plural(alive));
    for (int sin = 0; sin < sins_present(frame); sin++) {
        draw_hearts(frame, sin, at);
        at.y += STATUS_ROW;
    }
    if (frame->overlays[OVERLAY_LINKS]) {
        draw_legend(frame->canvas, ch_vec(at.x, at.y - 8));
    }
}

/* ---- Who plays ---- */

static struct rect pilot_area(const struct frame *frame) {
    static const double widths[CH_MOST_SINS + 1] = {234, 332, 378};
    const struct rect view = frame->camera->view;
    const int humans = frame->view->controls.humans;
    const double height = STRIP_HEIGHT + (humans > 0 ? humans * ROW_HEIGHT + 4 : 0);
    return rect_at(view.x + CARD_INSET, view.y + view.height - GAP - height, widths[humans],
                   height);
}

static void draw_key_row(const struct canvas *canvas, ch_vec2 at, const char *const keys[4]) {
    static const char *const actions[] = {"move", "jump", "claw", "fire"};
    for (int index = 0; index < CH_COUNT(actions); index++) {
        at.x += ui_key_cap(canvas, at, keys[index]) + 5;
        at.x += text_draw(canvas, at, quiet, "%s", actions[index]) + 11;
    }
}

/* A key's cap, and a button that does the same. */
static bool key_button(const struct frame *frame, ch_vec2 *at, const char *key, const char *label) {
    at->x += ui_key_cap(frame->canvas, *at, key) + 4;
    const bool is_clicked = next_button(frame, at, label, false);
    at->x += CARD_INSET;
    return is_clicked;
}

static void draw_pilot(const struct frame *frame) {
    static const char *const alone[] = {"Arrows", "Space", "X", "C"};
    static const char *const shared[CH_MOST_SINS][4] = {{"WASD", "Space", "X", "C"},
                                                        {"Arrows", "Enter", "R Shift", "R Ctrl"}};
    const struct rect card = pilot_area(frame);
    const int humans = frame->view->controls.humans;
    ch_vec2 at = ch_vec(card.x + STRIP_INSET, card.y + STRIP_HEIGHT / 2.0);
    ui_card(frame->context->ui, card);
    if (humans == 0) {
        at.x += 2;
        at.x += text_draw(frame->canvas, at, quiet, "The autopilot plays") + CARD_INSET;
        if (key_button(frame, &at, "T", "Take control")) {
            controls_set_humans(frame->context, 1);
        }
        return;
    }
    if (key_button(frame, &at, "T", "Hand back")) {
        controls_set_humans(frame->context, 0);
    }
    if (key_button(frame, &at, "Shift+T", humans == 1 ? "Second player" : "One player")) {
        controls_set_humans(frame->context, humans == 1 ? 2 : 1);
    }
    for (int sin = 0; sin < humans; sin++) {
        at = ch_vec(card.x + STRIP_INSET, card.y + STRIP_HEIGHT + (sin + 0.5) * ROW_HEIGHT);
        draw_key_row(frame->canvas, at, humans == 1 ? alone : shared[sin]);
    }
}

/* ---- The stages of the AI ---- */

enum { STAGES_WIDTH = 404, CAPTION_TICKS = 12 * CH_TICKS_PER_SECOND, CAPTION_SIZE = 256 };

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

/* Returns its height. With a colour of 0 it only measures. */
static double draw_caption(const struct frame *frame, struct rect card, rgba colour) {
    const ch_grounds *grounds = &frame->level->nav_map.grounds;
    char caption[CAPTION_SIZE];
    if (frame->world->stage == CH_STAGE_PATHFINDING) {
        snprintf(caption, sizeof caption,
                 "A platform is one node, however long: here %d grounds stand for %d walkable "
                 "tiles. Now they chase the player anywhere.",
                 grounds->count, grounds->floor_tiles);
    } else {
        snprintf(caption, sizeof caption, "%s", stages[frame->world->stage].caption);
    }
    const struct rect area =
        rect_at(card.x + STRIP_INSET + 2, card.y + STRIP_HEIGHT, card.width - 2 * STRIP_INSET, 0);
    const struct text_style style = {FONT_BODY, .colour = colour};
    return text_paragraph(frame->canvas, area, style, caption);
}

static struct rect stages_area(const struct frame *frame) {
    const struct rect view = frame->camera->view;
    struct rect card = rect_at(view.x + view.width - CARD_INSET - STAGES_WIDTH, view.y + CARD_INSET,
                               STAGES_WIDTH, STRIP_HEIGHT);
    if (shows_caption(frame)) {
        card.height += draw_caption(frame, card, 0) + GAP;
    }
    return card;
}

static void draw_stages(const struct frame *frame) {
    const struct rect card = stages_area(frame);
    ch_vec2 at = ch_vec(card.x + STRIP_INSET + 2, card.y + STRIP_HEIGHT / 2.0);
    ui_card(frame->context->ui, card);
    at.x += text_draw(frame->canvas, at, quiet, "AI stage") + GAP;
    at.x += ui_key_cap(frame->canvas, at, "V") + 4;
    for (ch_stage stage = CH_STAGE_PROTOTYPE; stage <= CH_STAGE_TEAMWORK; stage++) {
        if (next_button(frame, &at, stages[stage].title, stage == frame->world->stage)) {
            controls_set_stage(frame->context, stage);
        }
    }
    if (shows_caption(frame)) {
        draw_caption(frame, card, COLOUR_TEXT);
    }
}

/* ---- News ---- */

static void draw_banner(const struct frame *frame, rgba colour, const char *title,
                        const char *detail) {
    enum { HEIGHT = 64, PADDING = 20 };
    const struct rect view = frame->camera->view;
    const ch_vec2 centre = ch_vec(view.x + view.width / 2, view.y + view.height * 0.3);
    const double max_width = view.width - 4 * PADDING;
    const double width = ch_max_real(text_width(frame->canvas, FONT_TITLE, title),
                                     text_width(frame->canvas, FONT_BODY, detail));
    const struct text_style large = {FONT_TITLE, colour, .alignment = ALIGN_CENTRE};
    const struct text_style small = {FONT_BODY, COLOUR_SECONDARY, ALIGN_CENTRE,
                                     .max_width = max_width};
    ui_card(frame->context->ui,
            rect_around(centre, ch_min_real(width, max_width) + 2 * PADDING, HEIGHT));
    text_draw(frame->canvas, ch_vec(centre.x, centre.y - 10), large, "%s", title);
    text_draw(frame->canvas, ch_vec(centre.x, centre.y + 14), small, "%s", detail);
}

static void draw_news(const struct frame *frame) {
    const ch_world *world = frame->world;
    const ch_fighter *sin = &world->sins[0].self;
    if (world->outcome == CH_WON) {
        draw_banner(frame, COLOUR_GOLD, "The Sins win", "The level begins again in a moment.");
    } else if (world->outcome == CH_GAVE_UP) {
        draw_banner(frame, COLOUR_TEXT, "The autopilot is trapped", "No route leads on from here.");
    } else if (sin->present && !ch_is_alive(sin) && !ch_is_alive(&world->sins[1].self)) {
        draw_banner(frame, COLOUR_ERROR, "Smitten",
                    world->checkpoint == CH_NONE ? "Back to the start."
                                                 : "Back to the checkpoint.");
    }
}

/* ---- All of them. The editor has no cards, since the whole map must be within reach ---- */

void hud_reserve(const struct frame *frame) {
    if (!frame->context->editing) {
        labels_reserve(&frame->view->labels, status_area(frame));
        labels_reserve(&frame->view->labels, pilot_area(frame));
        labels_reserve(&frame->view->labels, stages_area(frame));
    }
}

void platformer_draw_hud(const struct frame *frame) {
    if (!frame->context->editing) {
        draw_status(frame);
        draw_pilot(frame);
        draw_stages(frame);
        draw_news(frame);
    }
}
