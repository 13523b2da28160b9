/* What the marks on the map mean. Each is drawn by the code that draws it there. */
#include "midnight/scene/view.h"

enum { KEY_HEIGHT = 20, ROUND_SIZE = 15, WIDEST_MARK = 32, WORD_WIDTH = 46 };

/* After the four of ch_regiment_order. */
enum mark {
    MARK_HACK = CH_ORDER_ROUTE + 1,
    MARK_STACK,
    MARK_LOOP,
    MARK_NIGHT,
    MARK_COIN,
    MARK_TRAFFIC,
    MARK_LORD
};

/* The weightiest first, since a narrow window has no room for the last. */
static const struct legend_key {
    int mark;
    double width;
    const char *word;
    const char *meaning;
} keys[] = {
    {CH_ORDER_ROUTE, 18, "Route", "Marches from waypoint to waypoint"},
    {CH_ORDER_FOLLOW, 32, "Follow", "Hunts one lord"},
    {CH_ORDER_GOTO, 30, "Goto", "Marches on one place, while that is flagged"},
    {CH_ORDER_WANDER, 28, "Wander", "Steps any way"},
    {MARK_HACK, 24, "Hacked", "A changed way, and a dotted ghost of the old one"},
    {MARK_STACK, 18, "Stack", "How many regiments stand together"},
    {MARK_LOOP, ROUND_SIZE, "Loop", "How many of a waypoint's two ways lead back to it"},
    {MARK_NIGHT, 27, "Falls", "The night on which it falls, by the forecast"},
    {MARK_COIN, ROUND_SIZE, "Toss", "A regiment tosses for its way on"},
    {MARK_TRAFFIC, 24, "Way", "A way on: the heavier, the more take it"},
    {MARK_LORD, KEY_HEIGHT, "Lord", "One of the Free, the Fey or the Targ"},
};

static bool has_hacks(const ch_realm *realm) {
    for (int index = 0; index < realm->waypoint_count; index++) {
        if (way_is_hacked(&realm->waypoints[index], 0) ||
            way_is_hacked(&realm->waypoints[index], 1)) {
            return true;
        }
    }
    return false;
}

static bool is_needed(const struct frame *frame, const struct legend_key *key) {
    return key->mark != MARK_HACK || has_hacks(frame->realm);
}

static void draw_order(const struct art *art, const struct canvas *canvas, struct rect area,
                       ch_regiment_order order) {
    const struct image *soldier = art->near[SPRITE_WARRIORS];
    const struct image *emblem = art->near[SPRITE_FOLLOW + (int)order];
    const struct image_style style = order_style(order);
    const double margin = 3;
    const double y = rect_centre(area).y;
    canvas_round_rect(canvas, area, CORNER_RADIUS, COLOUR_SNOW);
    sprite_draw(canvas, soldier,
                ch_vec(area.x + margin + soldier->width / 2.0, y + soldier->height / 2.0), 1,
                &style);
    if (order != CH_ORDER_ROUTE) {
        const double x = area.x + area.width - margin - emblem->width / 2.0;
        sprite_draw(canvas, emblem, ch_vec(x, y + emblem->height / 2.0), 1, NULL);
    }
}

/* Across the area, at the part `down` of its height. */
static struct bow bow_across(struct rect area, double down) {
    const double y = area.y + down * area.height;
    return bow_between(ch_vec(area.x, y), 0, ch_vec(area.x + area.width, y), 0);
}

static void draw_mark(const struct frame *frame, const struct canvas *canvas,
                      const struct legend_key *key, ch_vec2 centre) {
    const struct rect area = rect_around(centre, key->width, KEY_HEIGHT);
    const struct rect badge = rect_around(centre, key->width, ROUND_SIZE);
    switch (key->mark) {
    case MARK_HACK:
        canvas_round_rect(canvas, area, CORNER_RADIUS, COLOUR_SNOW);
        bow_draw_ghost(canvas, bow_across(rect_inset(area, 2), 0.85));
        bow_draw_changed(canvas, bow_across(rect_inset(area, 3), 0.35), 1.5);
        break;
    case MARK_STACK:
        count_draw(canvas, badge, COLOUR_DOOMDARK_COUNT, 6);
        break;
    case MARK_LOOP:
        loop_draw(canvas, badge, 1);
        break;
    case MARK_NIGHT:
        night_draw(frame, canvas, badge, 12);
        break;
    case MARK_COIN:
        coin_draw(canvas, badge, ch_vec(1, 1));
        break;
    case MARK_TRAFFIC:
        bow_draw(canvas, bow_across(area, 0.55), 2.5, RGB(0xE86A8E));
        break;
    case MARK_LORD:
        canvas_round_rect(canvas, area, CORNER_RADIUS, COLOUR_SNOW);
        sprite_draw(canvas, frame->view->art.near[SPRITE_LORD],
                    ch_vec(centre.x, badge.y + badge.height), 1, NULL);
        break;
    default:
        draw_order(&frame->view->art, canvas, area, (ch_regiment_order)key->mark);
    }
}

void legend_draw(const struct frame *frame, struct line *line) {
    const struct canvas *canvas = line->panel->ui->canvas;
    for (const struct legend_key *key = keys; key < keys + CH_COUNT(keys); key++) {
        if (key->width + GAP + text_width(canvas, FONT_SMALL, key->word) > line->rest.width) {
            return;
        }
        if (is_needed(frame, key)) {
            /* A mark stands nearer to its own word than to the one before. */
            const struct rect area = line_take(line, key->width - 1);
            draw_mark(frame, canvas, key, ch_vec(rect_centre(area).x + 2, rect_centre(area).y));
            line_text(line, FONT_SMALL, COLOUR_SECONDARY, "%s", key->word);
        }
    }
}

void legend_explain(const struct frame *frame) {
    struct ui *ui = frame->context->ui;
    struct card card = {frame->context->camera.view, .anchor = {0.5, 1}};
    while (card_next(ui, &card)) {
        for (const struct legend_key *key = keys; key < keys + CH_COUNT(keys); key++) {
            if (is_needed(frame, key)) {
                struct line line = panel_line(&card.panel, KEY_HEIGHT);
                draw_mark(frame, ui->canvas, key, rect_centre(line_take(&line, WIDEST_MARK)));
                const struct rect word = line_take(&line, WORD_WIDTH);
                text_draw(ui->canvas, ch_vec(word.x, rect_centre(word).y),
                          (struct text_style){FONT_LABEL, .colour = COLOUR_TEXT}, "%s", key->word);
                line_text(&line, FONT_LABEL, COLOUR_SECONDARY, "%s", key->meaning);
            }
        }
    }
}
