/* The strip under the map: its buttons, and the legend or, under command, the keys. */
#include "midnight/scene/view.h"

/* The app names the cell under the pointer at the right end of the strip. */
enum { POINTER_NOTE_WIDTH = 110 };

/* With less room than this, in points, the strip says less. */
enum { ROOMY_WIDTH = 500 };

/* Each of these draws one item of the legend at `at`, and moves it on. */
static void legend_words(const struct canvas *canvas, ch_vec2 *at, rgba colour, const char *words) {
    at->x +=
        text_draw(canvas, *at, (struct text_style){.font = FONT_LABEL, colour}, "%s", words) + 14;
}

static void legend_sprite(const struct canvas *canvas, ch_vec2 *at, const struct image *sprite,
                          const char *words) {
    const ch_vec2 centre = {at->x + 10, at->y};
    canvas_round_rect(canvas, rect_around(centre, 20, 20), CORNER_RADIUS, COLOUR_SNOW);
    sprite_draw(canvas, sprite, ch_vec(centre.x, centre.y + sprite->height / 2.0), 1, NULL);
    at->x += 26;
    legend_words(canvas, at, COLOUR_SECONDARY, words);
}

static void draw_key(const struct frame *frame, const struct canvas *canvas, ch_vec2 at,
                     double width) {
    bow_draw(canvas, bow_between(ch_vec(at.x, at.y + 1), 0, ch_vec(at.x + 24, at.y + 1), 0), 2.5,
             RGB(0xE86A8E));
    at.x += 30;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Traffic");
    loop_draw(canvas, rect_at(at.x, at.y - 7.5, 15, 15), 1);
    at.x += 22;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Loops back");
    text_draw(canvas, at, (struct text_style){.font = FONT_LABEL, COLOUR_PALE_NIGHT}, "12");
    at.x += 19;
    legend_words(canvas, &at, COLOUR_SECONDARY, "Night of fall");
    if (width > ROOMY_WIDTH) {
        legend_sprite(canvas, &at, frame->view->art.near[SPRITE_WARRIORS], "Doomdark");
        legend_sprite(canvas, &at, frame->view->art.near[SPRITE_LORD], "The Free");
    }
}

/* Takes its place from the left of `room`. */
static bool strip_button(const struct ui *ui, struct rect *room, const char *label, bool chosen) {
    const double width = text_width(ui->canvas, FONT_LABEL, label) + 2 * CARD_INSET;
    const struct rect area = {room->x + GAP, room->y + 3, width, room->height - 6};
    room->x += width + GAP;
    room->width -= width + GAP;
    return ui_button(ui, area, label, chosen);
}

void legend_draw(const struct frame *frame, const struct canvas *canvas) {
    struct context *context = frame->context;
    const struct rect view = context->camera.view;
    struct rect room = {view.x, view.y + view.height - LEGEND_HEIGHT, view.width, LEGEND_HEIGHT};
    const bool commands = frame->war.campaign->commanding;
    canvas_fill(canvas, room, COLOUR_BAR);
    ui_card(context->ui, room);
    room.width -= POINTER_NOTE_WIDTH;
    if (commands && strip_button(context->ui, &room, "End the day (Space)", true)) {
        lords_end_day(frame);
    }
    if (!context->editing &&
        strip_button(context->ui, &room, commands ? "Hand back (T)" : "Take command (T)",
                     !commands)) {
        lords_toggle_command(frame);
    }
    if (!commands && strip_button(context->ui, &room, "Plan alone (V)", frame->view->plan_alone)) {
        frame->view->plan_alone = !frame->view->plan_alone;
    }
    const ch_vec2 start = {room.x + CARD_INSET, room.y + room.height / 2};
    const struct text_style style = {FONT_LABEL, COLOUR_SECONDARY,
                                     .max_width = room.width - 2 * CARD_INSET};
    if (commands) {
        text_draw(canvas, start, style, "Right-click a place to go there.%s",
                  room.width > ROOMY_WIDTH ? " Left and right turn, up steps, X recruits, C hides."
                                           : "");
    } else {
        draw_key(frame, canvas, start, room.width);
    }
}
