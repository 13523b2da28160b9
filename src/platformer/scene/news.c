/* The cards that come and go: a boss's health, the level's title, a death, and the end. */
#include "platformer/scene/view.h"

enum { TITLE_TICKS = 3 * CH_TICKS_PER_SECOND, END_WIDTH = 280 };
enum { MAX_BOSS_BARS = 3, BOSS_WIDTH = 520, BOSS_BAR_HEIGHT = 10 };

static const double news_height = 0.28; /* of the way down the view */

static void show_boss(const struct frame *frame, struct panel *panel, int actor) {
    const double part =
        ch_fighter_of(frame->world, actor)->health / ch_full_health(frame->level, actor);
    struct line line = panel_line(panel, LINE_HEIGHT);
    line_text(&line, FONT_TAB, COLOUR_TEXT, "%s", actor_name(frame->level, actor).text);
    struct rect bar =
        rect_around(rect_centre(line.rest), ch_max_real(0, line.rest.width), BOSS_BAR_HEIGHT);
    canvas_fill(panel->ui->canvas, bar, COLOUR_RULE);
    bar.width = ceil(bar.width * part);
    canvas_fill(panel->ui->canvas, bar, COLOUR_HEALTH);
}

void boss_bars_draw(const struct frame *frame, struct rect room) {
    const int actors = ch_world_actor_count(frame->level);
    int drawn = 0;
    for (int actor = CH_MOST_SINS; actor < actors && drawn < MAX_BOSS_BARS; actor++) {
        if (!actor_is_boss(frame, actor)) {
            continue;
        }
        struct card card = {room, {0.5, 0}, ch_min_real(BOSS_WIDTH, room.width), .is_snug = true};
        while (card_next(frame->context->ui, &card)) {
            show_boss(frame, &card.panel, actor);
        }
        drawn++;
    }
}

static const char *title_of(const ch_level *level) {
    const char *title = level->document->title;
    return title != NULL && title[0] != '\0' ? title : path_name(level->document->name);
}

static void show_end(const struct frame *frame, struct panel *panel) {
    const ch_world *world = frame->world;
    const struct game *game = &frame->view->game;
    const struct result result =
        game->keeps_win ? game->result
                        : (struct result){world->outcome_tick - world->round_tick, world->deaths};
    const bool has_next = frame->level->cast.exit.text != NULL;
    banner_rows(panel, COLOUR_GOLD, title_of(frame->level), "The Sins win");
    panel_fact(panel, "Time", "%s", time_text(result.ticks).text);
    panel_fact(panel, "Deaths", "%d", result.deaths);
    struct line line = panel_line(panel, BUTTON_HEIGHT + GAP);
    line_key(&line, "Space");
    if (ui_button(panel->ui, line.rest, has_next ? "Next level" : "Play again", true)) {
        game_go_on(frame->context);
    }
}

static void draw_end(const struct frame *frame) {
    struct card card = {
        frame->camera->view, {0.5, news_height}, .min_width = END_WIDTH, .accent = COLOUR_GOLD};
    while (card_next(frame->context->ui, &card)) {
        show_end(frame, &card.panel);
    }
}

static void draw_banner(const struct frame *frame, rgba colour, const char *title,
                        const char *detail) {
    banner_draw(frame->context->ui, frame->camera->view, news_height, colour, title, detail);
}

void news_draw(const struct frame *frame) {
    const ch_world *world = frame->world;
    const ch_level *level = frame->level;
    const ch_fighter *sin = &world->sins[0].self;
    if (game_shows_end(frame->context)) {
        draw_end(frame);
    } else if (world->outcome == CH_GAVE_UP) {
        draw_banner(frame, COLOUR_TEXT, "The autopilot is trapped", "No route leads on from here.");
    } else if (sin->present && !ch_is_alive(sin) && !ch_is_alive(&world->sins[1].self)) {
        draw_banner(frame, COLOUR_ERROR, "Smitten",
                    world->checkpoint == CH_NONE ? "Back to the start."
                                                 : "Back to the checkpoint.");
    } else if (frame->view->controls.humans > 0 && world->tick - world->round_tick < TITLE_TICKS) {
        draw_banner(frame, COLOUR_GOLD, title_of(level),
                    level->cast.exit.record != NULL ? game_goal(level, world).text
                                                    : "Roam as you please");
    }
}
