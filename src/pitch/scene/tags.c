/* Names, numbers and overrides, on tags beside the men. They lie on the grass, under the actors,
 * and look for a free side. */
#include "pitch/scene/picture.h"

#include "core/text.h"

enum { SMALL_TAG_HEIGHT = 14 };

static bool is_clear(const struct stage *stage, struct rect area, struct company company) {
    for (int index = 0; index < company.count; index++) {
        if (rect_overlaps(area, figure_bounds(stage, company.figures[index].position))) {
            return false;
        }
    }
    const struct rect grass = rect_inset(pitch_lines(), -CH_PITCH_SURROUND);
    return rect_contains(camera_rect_to_screen(&stage->camera, grass), rect_centre(area));
}

/* Under him, or else on the first side that is free. */
static ch_vec2 place_tag(const struct stage *stage, struct rect body, struct rect tag,
                         struct company company) {
    const ch_vec2 reach = {(body.width + tag.width) / 2 + 4, (body.height + tag.height) / 2 + 4};
    const ch_vec2 offsets[] = {{0, reach.y}, {0, -reach.y}, {reach.x, 0}, {-reach.x, 0}};
    for (int index = 0; index < CH_COUNT(offsets); index++) {
        const ch_vec2 centre = ch_vec_add(rect_centre(body), offsets[index]);
        if (is_clear(stage, rect_around(centre, tag.width, tag.height), company)) {
            return centre;
        }
    }
    return ch_vec_add(rect_centre(body), offsets[0]);
}

void pitch_draw_selection(const struct stage *stage, const struct canvas *canvas, ch_vec2 position,
                          int number, const char *name, struct company company) {
    const struct rect body = rect_inset(figure_bounds(stage, position), -5);
    char label[STAGE_TEXT_SIZE];
    snprintf(label, sizeof label, "%d %s", number, name);
    selection_brackets(canvas, body);
    const char *text = number == CH_KEEPER ? name : label;
    tag_draw(canvas, place_tag(stage, body, tag_bounds(canvas, position, text), company),
             COLOUR_GOLD, text);
}

/* Duties that everyone has at once, or always, are no news. */
static bool is_worth_a_tag(ch_duty duty) {
    return duty != CH_DUTY_TABLE && duty != CH_DUTY_LINE_UP && duty != CH_DUTY_REST &&
           duty != CH_DUTY_GUARD && duty != CH_DUTY_HUMAN && duty != CH_DUTY_STAND_OFF;
}

static const char *duty_label(const struct stage *stage, ch_duty duty) {
    static const char *const restarts[] = {[CH_RESTART_KICK_OFF] = "Kick-off",
                                           [CH_RESTART_THROW_IN] = "Throw-in",
                                           [CH_RESTART_CORNER] = "Corner",
                                           [CH_RESTART_GOAL_KICK] = "Goal kick",
                                           [CH_RESTART_KEEPER] = "Keeper's ball"};
    const ch_match_state *state = stage->state;
    return duty == CH_DUTY_TAKE ? restarts[state->restart.kind]
                                : ch_duty_explain(stage->data, duty).name;
}

/* The tags drawn so far in this frame. */
struct tags {
    struct company company;
    struct rect taken[CH_FOOTBALLERS];
    int count;
};

static bool is_free(const struct stage *stage, const struct tags *tags, struct rect area) {
    for (int index = 0; index < tags->count; index++) {
        if (rect_overlaps(area, tags->taken[index])) {
            return false;
        }
    }
    return is_clear(stage, area, tags->company);
}

/* Behind him if it can, so that two who contest the ball do not clash. In a crowd it is left out.
 */
static void draw_small_tag(const struct stage *stage, const struct canvas *canvas,
                           struct tags *tags, const struct figure *figure, const char *text) {
    const struct rect body = figure_bounds(stage, figure->position);
    const double width = text_width(canvas, FONT_SMALL, text) + 8;
    const double back = -ch_end_forward(ch_footballer_end(stage->state, figure->index));
    const ch_vec2 reach = {(body.width + width) / 2 + 1,
                           back * ((body.height + SMALL_TAG_HEIGHT) / 2 + 1)};
    const ch_vec2 offsets[] = {{0, reach.y}, {reach.x, 0}, {-reach.x, 0}, {0, -reach.y}};
    for (int index = 0; index < CH_COUNT(offsets); index++) {
        const ch_vec2 centre = ch_vec_add(rect_centre(body), offsets[index]);
        const struct rect tag = rect_around(centre, width, SMALL_TAG_HEIGHT);
        if (is_free(stage, tags, tag)) {
            tags->taken[tags->count++] = tag;
            canvas_round_rect(canvas, tag, CORNER_RADIUS, COLOUR_TAG);
            text_draw(canvas, centre,
                      (struct text_style){FONT_SMALL, COLOUR_TEXT, .alignment = ALIGN_CENTRE}, "%s",
                      text);
            return;
        }
    }
}

void pitch_draw_tags(const struct stage *stage, const struct canvas *canvas) {
    const ch_match_state *state = stage->state;
    const int selected = ((const struct pitch_view *)stage->view)->selected;
    struct figure figures[CH_FOOTBALLERS];
    struct tags tags = {.company = {figures, pitch_pose_footballers(stage, figures)}};
    for (int index = 0; index < tags.company.count; index++) {
        const struct figure *figure = &figures[index];
        const ch_duty duty = state->footballers[figure->index].duty;
        const int number = ch_footballer_number(figure->index);
        if (stage->overlays[OVERLAY_OVERRIDES] && is_worth_a_tag(duty)) {
            draw_small_tag(stage, canvas, &tags, figure, duty_label(stage, duty));
        } else if (stage->overlays[OVERLAY_NUMBERS] && number != CH_KEEPER &&
                   figure->index != selected) {
            draw_small_tag(stage, canvas, &tags, figure, ch_number_format(number, 0).text);
        }
    }
    /* Someone who is playing needs one marked man, not two. */
    if (pitch_is_being_played(state)) {
        return;
    }
    /* In play the name stays put: dodging every passer-by would make it hard to read. */
    const struct company avoided = {figures,
                                    stage->paused || stage->headless ? tags.company.count : 0};
    pitch_draw_selection(stage, canvas, pitch_footballer_position(stage, selected),
                         ch_footballer_number(selected), pitch_footballer_name(stage, selected),
                         avoided);
}
