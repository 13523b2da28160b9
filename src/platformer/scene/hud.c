/* The cards over the scene: hearts and the legend, who plays, and the article's stages. */
#include "platformer/scene/view.h"

#include <stdio.h>

enum {
    STATUS_WIDTH = 204,
    HEARTS = 5,
    HEART_ROW = 22,
    LEGEND_ROW = 22,
    STAGE_BUTTON = 72,
    STAGES_WIDTH = CH_STAGE_TEAMWORK * (STAGE_BUTTON + 2) + 34,
    STRIP_HEIGHT = BUTTON_HEIGHT + 8,
    CAPTION_INSET = 10,
    CAPTION_TICKS = 12 * CH_TICKS_PER_SECOND,
    CAPTION_SIZE = 256,
};

static const struct text_style quiet = {.font = FONT_LABEL, .colour = COLOUR_SECONDARY};

/* ---- Where they lie ---- */

static int sins_present(const struct picture *picture) {
    return 1 + picture->world->sins[1].self.present;
}

static bool shows_legend(const struct picture *picture) {
    return picture->stage->overlays[OVERLAY_LINKS];
}

static struct rect status_area(const struct picture *picture) {
    const struct rect view = picture->camera->view;
    const double legend = shows_legend(picture) ? 2 * LEGEND_ROW + 6 : 0;
    return rect_at(view.x + CARD_INSET, view.y + CARD_INSET, STATUS_WIDTH,
                   sins_present(picture) * HEART_ROW + legend + 12);
}

static struct rect pilot_area(const struct picture *picture) {
    static const double widths[] = {238, 332, 376};
    const struct rect view = picture->camera->view;
    const int humans = picture->view->humans;
    const double height = STRIP_HEIGHT + humans * ROW_HEIGHT + (humans > 0 ? 4 : 0);
    return rect_at(view.x + CARD_INSET, view.y + view.height - GAP - height, widths[humans],
                   height);
}

static bool shows_caption(const struct picture *picture) {
    const ch_world *world = picture->world;
    return world->stage != CH_STAGE_TEAMWORK ||
           (picture->view->shows_caption && world->tick - world->stage_tick < CAPTION_TICKS);
}

static void write_caption(const struct picture *picture, char caption[CAPTION_SIZE]) {
    static const char *const captions[] = {
        [CH_STAGE_PROTOTYPE] = "Enemies walk straight at the player and shoot when nothing is in "
                               "the way. At a wall they stick.",
        [CH_STAGE_ORDERS] = "Each has an idle order, and a combat order whose rules pick atomic "
                            "orders. But their blows come without warning.",
        [CH_STAGE_TIMING] = "A charge warns of every attack, and a recovery leaves the angel open. "
                            "Dodge the one, and strike in the other.",
        [CH_STAGE_TEAMWORK] = "Chargers close in from all sides, archers hide behind shields, and "
                              "a leader gives the signal. Fell him, and the squad falls apart.",
    };
    const ch_grounds *grounds = &picture->level->terrain.grounds;
    if (picture->world->stage == CH_STAGE_PATHFINDING) {
        snprintf(caption, CAPTION_SIZE,
                 "A platform is one node, however long: here %d grounds stand for %d walkable "
                 "tiles. Now they chase the player anywhere.",
                 grounds->count, grounds->floor_tiles);
    } else {
        snprintf(caption, CAPTION_SIZE, "%s", captions[picture->world->stage]);
    }
}

/* Returns its height. With a colour of 0 it only measures. */
static double draw_caption(const struct picture *picture, ch_vec2 corner, rgba colour) {
    if (!shows_caption(picture)) {
        return 0;
    }
    char caption[CAPTION_SIZE];
    write_caption(picture, caption);
    const struct rect area = rect_at(corner.x + CAPTION_INSET, corner.y + STRIP_HEIGHT,
                                     STAGES_WIDTH - 2 * CAPTION_INSET, 0);
    return text_paragraph(picture->canvas, area,
                          (struct text_style){.font = FONT_BODY, .colour = colour}, caption) +
           GAP;
}

static struct rect stages_area(const struct picture *picture) {
    const struct rect view = picture->camera->view;
    const ch_vec2 corner =
        ch_vec(view.x + view.width - CARD_INSET - STAGES_WIDTH, view.y + CARD_INSET);
    return rect_at(corner.x, corner.y, STAGES_WIDTH,
                   STRIP_HEIGHT + draw_caption(picture, corner, 0));
}

void hud_reserve(const struct picture *picture) {
    if (!picture->stage->editing) {
        labels_reserve(&picture->view->labels, status_area(picture));
        labels_reserve(&picture->view->labels, pilot_area(picture));
        labels_reserve(&picture->view->labels, stages_area(picture));
    }
}

/* ---- Hearts and the legend ---- */

static void draw_hearts(const struct picture *picture, int sin, ch_vec2 at) {
    const struct image *heart = sprite_find(picture->stage->ui->sprites, "heart");
    const double part = picture->world->sins[sin].self.health / ch_full_health(picture->level, sin);
    const double halves = ceil(part * HEARTS * 2);
    const struct image_style full = {
        .swaps = {{RGB(0xE5484D), costume_of(picture->level, sin).colour}}};
    for (int index = 0; index < HEARTS; index++) {
        const ch_vec2 feet = ch_vec(at.x + 7 + index * 18, at.y + 6);
        const double filled = ch_clamp_real(halves / 2 - index, 0, 1);
        const struct canvas part_of =
            canvas_clipped(picture->canvas, rect_at(feet.x - 8, feet.y - 14, 16 * filled, 16));
        sprite_draw(picture->canvas, heart, feet, ART_PIXEL,
                    &(struct image_style){.tint = COLOUR_RULE});
        sprite_draw(&part_of, heart, feet, ART_PIXEL, &full);
    }
}

static void draw_legend(const struct canvas *canvas, ch_vec2 corner) {
    static const char *const names[] = {"Jump", "Fall", "Ladder", "Path"};
    enum { COLUMN = 96, SYMBOL = 30 };
    canvas_fill(canvas, rect_at(corner.x, corner.y, STATUS_WIDTH - 2 * CARD_INSET, 1), COLOUR_RULE);
    for (int index = 0; index < CH_COUNT(names); index++) {
        const int row = index / 2;
        const ch_vec2 at = ch_vec(corner.x + index % 2 * COLUMN, corner.y + 16 + row * LEGEND_ROW);
        if (index <= CH_LINK_LADDER) {
            link_symbol(canvas, (ch_link_kind)index, at, SYMBOL);
        } else {
            canvas_fill(canvas, rect_at(at.x, at.y - 2, SYMBOL, 4), COLOUR_GOLD);
        }
        text_draw(canvas, ch_vec(at.x + SYMBOL + 8, at.y), quiet, "%s", names[index]);
    }
}

static void draw_status(const struct picture *picture) {
    const struct rect card = status_area(picture);
    const int alive = picture->world->angels_alive;
    ui_card(picture->stage->ui, card);
    ch_vec2 at = ch_vec(card.x + CARD_INSET, card.y + 17);
    text_draw(picture->canvas, ch_vec(card.x + card.width - CARD_INSET, at.y),
              (struct text_style){FONT_LABEL, COLOUR_SECONDARY, ALIGN_RIGHT, 0, 0}, "%d angel%s",
              alive, alive == 1 ? "" : "s");
    for (int sin = 0; sin < sins_present(picture); sin++) {
        draw_hearts(picture, sin, at);
        at.y += HEART_ROW;
    }
    if (shows_legend(picture)) {
        draw_legend(picture->canvas, ch_vec(at.x, at.y - 8));
    }
}

/* ---- Who plays ---- */

static void draw_key_row(const struct canvas *canvas, ch_vec2 at, const char *const keys[4]) {
    static const char *const actions[] = {"move", "jump", "claw", "fire"};
    for (int index = 0; index < CH_COUNT(actions); index++) {
        at.x += ui_key_cap(canvas, at, keys[index]) + 5;
        at.x += text_draw(canvas, at, quiet, "%s", actions[index]) + 11;
    }
}

/* A key's cap, and a button that does the same. */
static bool key_button(const struct picture *picture, ch_vec2 *at, const char *key,
                       const char *label) {
    at->x += ui_key_cap(picture->canvas, *at, key) + 4;
    const struct rect button =
        rect_at(at->x, at->y - BUTTON_HEIGHT / 2.0,
                text_width(picture->canvas, FONT_LABEL, label) + 18, BUTTON_HEIGHT);
    at->x += button.width + CARD_INSET;
    return ui_button(picture->stage->ui, button, label, false);
}

static void draw_pilot(const struct picture *picture) {
    static const char *const alone[] = {"Arrows", "Space", "X", "C"};
    static const char *const shared[][4] = {{"WASD", "Space", "X", "C"},
                                            {"Arrows", "Enter", "R Shift", "R Ctrl"}};
    const struct rect card = pilot_area(picture);
    const int humans = picture->view->humans;
    ui_card(picture->stage->ui, card);
    ch_vec2 at = ch_vec(card.x + 8, card.y + STRIP_HEIGHT / 2.0);
    if (humans == 0) {
        at.x +=
            text_draw(picture->canvas, ch_vec(at.x + 2, at.y), quiet, "The autopilot plays") + 14;
    }
    if (key_button(picture, &at, "T", humans == 0 ? "Take control" : "Hand back")) {
        play_set_humans(picture->stage, humans == 0);
    }
    if (humans > 0 &&
        key_button(picture, &at, "Shift+T", humans == 1 ? "Second player" : "One player")) {
        play_set_humans(picture->stage, humans == 1 ? 2 : 1);
    }
    for (int sin = 0; sin < humans; sin++) {
        draw_key_row(picture->canvas,
                     ch_vec(card.x + 8, card.y + STRIP_HEIGHT + (sin + 0.5) * ROW_HEIGHT),
                     humans == 1 ? alone : shared[sin]);
    }
}

/* ---- The article's stages ---- */

static void draw_stages(const struct picture *picture) {
    static const char *const titles[] = {NULL,     "Prototype", "Pathfinding",
                                         "Orders", "Timing",    "Teamwork"};
    const struct rect card = stages_area(picture);
    const double middle = card.y + STRIP_HEIGHT / 2.0;
    ui_card(picture->stage->ui, card);
    draw_caption(picture, ch_vec(card.x, card.y), COLOUR_TEXT);
    ui_key_cap(picture->canvas, ch_vec(card.x + 8, middle), "V");
    for (ch_stage stage = CH_STAGE_PROTOTYPE; stage <= CH_STAGE_TEAMWORK; stage++) {
        const struct rect button =
            rect_at(card.x + 31 + (stage - 1) * (STAGE_BUTTON + 2), middle - BUTTON_HEIGHT / 2.0,
                    STAGE_BUTTON, BUTTON_HEIGHT);
        if (ui_button(picture->stage->ui, button, titles[stage], stage == picture->world->stage)) {
            play_set_stage(picture->stage, stage);
        }
    }
}

/* ---- News ---- */

static void draw_banner(const struct picture *picture, rgba colour, const char *title,
                        const char *detail) {
    const struct rect view = picture->camera->view;
    const ch_vec2 centre = ch_vec(view.x + view.width / 2, view.y + view.height * 0.3);
    const double widest = ch_max_real(text_width(picture->canvas, FONT_TITLE, title),
                                      text_width(picture->canvas, FONT_BODY, detail));
    const double width = ch_min_real(widest, view.width - 80);
    ui_card(picture->stage->ui, rect_around(centre, width + 40, 64));
    text_draw(picture->canvas, ch_vec(centre.x, centre.y - 10),
              (struct text_style){FONT_TITLE, colour, ALIGN_CENTRE, 0, 0}, "%s", title);
    text_draw(picture->canvas, ch_vec(centre.x, centre.y + 14),
              (struct text_style){FONT_BODY, COLOUR_SECONDARY, ALIGN_CENTRE, width + 1, 0}, "%s",
              detail);
}

static void draw_news(const struct picture *picture) {
    const ch_world *world = picture->world;
    const ch_fighter *sin = &world->sins[0].self;
    if (world->outcome == CH_WON) {
        draw_banner(picture, COLOUR_GOLD, "The Sins win", "The level begins again in a moment.");
    } else if (world->outcome == CH_GAVE_UP) {
        draw_banner(picture, COLOUR_TEXT, "The autopilot is trapped",
                    "No route leads on from here.");
    } else if (sin->present && !ch_is_alive(sin) && !ch_is_alive(&world->sins[1].self)) {
        draw_banner(picture, COLOUR_ERROR, "Smitten",
                    world->checkpoint == CH_NONE ? "Back to the start."
                                                 : "Back to the checkpoint.");
    }
}

void hud_draw(const struct picture *picture) {
    const struct survey *survey = survey_of(picture->stage);
    /* In the editor the whole map must be within reach. */
    if (!picture->stage->editing) {
        draw_status(picture);
        draw_pilot(picture);
        draw_stages(picture);
        draw_news(picture);
    }
    if (survey->failure != NULL) {
        draw_banner(picture, COLOUR_ERROR, "This level cannot be played", survey->failure);
    }
}
