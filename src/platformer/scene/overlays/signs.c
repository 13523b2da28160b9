/* What floats over heads: names, call-outs, health, and the clock of an atomic order. */
#include "platformer/scene/view.h"

enum {
    NAME_SIZE = 40,
    MOST_SIGNS = 40,

    SMALLEST_NAMED_TILE = 16,
    CLOCK_SIZE = 22
};

/* A tag that has to rise too far is left out, unless it matters. */
enum { FEW_TRIES = 3, MANY_TRIES = 7 };

static const ch_vec2 upward = {0, -TAG_HEIGHT / 2.0 - 1};

static bool leads(const struct picture *picture, int actor) {
    const int index = actor - CH_MOST_SINS;
    return index >= 0 && picture->world->angels[index].mind.mode != CH_IDLE &&
           ch_world_squads(picture->world)[ch_squad_of(picture->level, index)].leader == index;
}

static void draw_health(const struct picture *picture, int actor, struct rect bounds) {
    const double part =
        ch_fighter_of(picture->world, actor)->health / ch_full_health(picture->level, actor);
    if (part < 1 && actor >= CH_MOST_SINS && picture->tile >= SMALLEST_NAMED_TILE) {
        const struct rect bar = rect_around(ch_vec(rect_centre(bounds).x, bounds.y - 1), 28, 3);
        canvas_fill(picture->canvas, rect_inset(bar, -1), COLOUR_INK);
        canvas_fill(picture->canvas, rect_at(bar.x, bar.y, ceil(bar.width * part), bar.height),
                    COLOUR_HEALTH);
    }
}

static bool has_clock(const struct picture *picture, int actor) {
    const ch_action action = action_of(picture->world, actor);
    return actor >= CH_MOST_SINS && action.length > 1 && picture->stage->overlays[OVERLAY_AIM] &&
           picture->tile >= SMALLEST_NAMED_TILE &&
           (action.phase == CH_CHARGING || actor_is_open(picture->world, actor));
}

static ch_vec2 over_head(struct rect bounds) {
    return ch_vec(rect_centre(bounds).x, bounds.y - 5);
}

/* It fills during the charge, and drains during the recovery. */
static void draw_clock(const struct picture *picture, int actor, ch_vec2 over) {
    const ch_action action = action_of(picture->world, actor);
    const struct rect area =
        rect_around(ch_vec(over.x, over.y - CLOCK_SIZE / 2.0), CLOCK_SIZE, CLOCK_SIZE);
    labels_reserve(&picture->view->labels, area);
    const ch_vec2 centre = rect_centre(area);
    const double part = action.ticks / (double)action.length;
    const bool charges = action.phase == CH_CHARGING;
    const rgba colour = charges ? COLOUR_CHARGE : COLOUR_RECOVERY;
    canvas_disc(picture->canvas, centre, CLOCK_SIZE / 2.0, colour_mix(COLOUR_INK, colour, 0.4));
    canvas_disc(picture->canvas, centre, CLOCK_SIZE / 2.0 - 5, COLOUR_INK);
    canvas_arc(picture->canvas, centre, CLOCK_SIZE / 2.0 - 3.5, charges ? 0 : part,
               charges ? part : 1, (struct stroke){.width = 3, .colour = colour});
    if (charges) {
        text_draw(picture->canvas, centre,
                  (struct text_style){FONT_SMALL, COLOUR_WHITE, ALIGN_CENTRE, 0, 0}, "!");
    }
}

/* A tag that stands on `over`, or higher if that is taken. It may point down, as speech does. */
static void draw_tag(const struct picture *picture, ch_vec2 over, rgba colour, const char *text,
                     bool points, int tries) {
    enum { POINT = 4 };
    const struct rect view = picture->camera->view;
    const ch_vec2 centre = ch_vec(over.x, over.y - TAG_HEIGHT / 2.0 - (points ? POINT : 0));
    struct rect area = tag_bounds(picture->canvas, centre, text);
    if (over.x < view.x || over.x > view.x + view.width) {
        return;
    }
    area.x = ch_clamp_real(area.x, view.x, view.x + view.width - area.width);
    if (!labels_place(&picture->view->labels, &area, upward, tries)) {
        return;
    }
    const double bottom = area.y + area.height;
    if (points) {
        const ch_vec2 point[] = {
            {over.x - POINT, bottom - 1}, {over.x + POINT, bottom - 1}, {over.x, bottom + POINT}};
        canvas_polygon(picture->canvas, point, 3, colour);
    }
    tag_draw(picture->canvas, rect_centre(area), colour, text);
}

static void draw_name(const struct picture *picture, int actor, ch_vec2 over) {
    const struct view *view = picture->view;
    const bool is_selected = actor == view->selected;
    if (actor < CH_MOST_SINS) {
        static const char *const names[][CH_MOST_SINS] = {
            {"Autopilot", ""}, {"You", ""}, {"Player 1", "Player 2"}};
        const int humans = (picture->world->sins[0].pilot == CH_PILOT_HUMAN) +
                           (picture->world->sins[1].pilot == CH_PILOT_HUMAN);
        draw_tag(picture, over, actor == 0 ? RGB(0xB81F3E) : RGB(0x35791F), names[humans][actor],
                 true, MANY_TRIES);
    } else if (is_selected || picture->tile >= SMALLEST_NAMED_TILE) {
        char name[NAME_SIZE];
        actor_name(picture->level, actor, name, sizeof name);
        const rgba colour = leads(picture, actor) ? COLOUR_SQUAD : COLOUR_NAME_TAG;
        draw_tag(picture, over, is_selected ? COLOUR_GOLD : colour, name, false,
                 is_selected ? MANY_TRIES : FEW_TRIES);
    }
}

/* Returns false when the angel has nothing to say. */
static bool draw_call(const struct picture *picture, int index, ch_vec2 over) {
    const ch_member *member = &picture->world->angels[index].member;
    const char *call = ch_call_text(picture->level, picture->world, index);
    const bool is_shaken = member->standing == CH_SHAKEN;
    if (call == NULL && !is_shaken) {
        return false;
    }
    over.x += is_shaken ? picture->world->tick / 3 % 2 * 2 - 1 : 0;
    const rgba colour = member->call == CH_CALL_SIGNAL ? COLOUR_CHARGE : COLOUR_WHITE;
    draw_tag(picture, over, is_shaken ? RGB(0xFFB8C0) : colour, call != NULL ? call : "?!", true,
             FEW_TRIES);
    return true;
}

static void draw_signs_of(const struct picture *picture, int actor) {
    const bool *overlays = picture->stage->overlays;
    const struct rect bounds = actor_bounds(picture, actor);
    if (!ch_is_alive(ch_fighter_of(picture->world, actor))) {
        return;
    }
    ch_vec2 over = over_head(bounds);
    over.y -= has_clock(picture, actor) ? CLOCK_SIZE + 1 : 0;
    const bool speaks = actor >= CH_MOST_SINS && draw_call(picture, actor - CH_MOST_SINS, over);
    if (!speaks && overlays[OVERLAY_NAMES]) {
        draw_name(picture, actor, over);
    }
}

/* Of the selected angel, and of the first few that are still on the lookout. */
static void draw_sight_ranges(const struct picture *picture) {
    enum { MOST_RANGES = 4, LARGEST_RANGE = 100 };
    const struct view *view = picture->view;
    for (int index = 0, drawn = 0; index < view->shown_count; index++) {
        const int angel = view->shown[index] - CH_MOST_SINS;
        const bool is_selected = view->shown[index] == view->selected;
        if (angel >= 0 && (is_selected || (picture->world->angels[angel].mind.mode == CH_IDLE &&
                                           drawn++ < MOST_RANGES))) {
            const double sight =
                ch_min_real(ch_kind_of(picture->level, angel)->traits.sight, LARGEST_RANGE);
            canvas_arc(picture->canvas, actor_centre(picture, view->shown[index]),
                       sight * picture->tile, 0, 1,
                       (struct stroke){.width = 1.5,
                                       .colour = is_selected ? COLOUR_GOLD
                                                             : colour_fade(COLOUR_WHITE, 0.6)});
        }
    }
}

/* These keep their places, so they come before any tag. */
static void draw_gauges(const struct picture *picture, int actor) {
    const struct rect bounds = actor_bounds(picture, actor);
    if (ch_is_alive(ch_fighter_of(picture->world, actor))) {
        labels_reserve(&picture->view->labels, rect_inset(bounds, 2));
        draw_health(picture, actor, bounds);
        if (has_clock(picture, actor)) {
            draw_clock(picture, actor, over_head(bounds));
        }
    }
}

void signs_draw(const struct picture *picture) {
    struct view *view = picture->view;
    const int count = ch_min(view->shown_count, MOST_SIGNS);
    if (picture->stage->overlays[OVERLAY_SIGHT]) {
        draw_sight_ranges(picture);
    }
    for (int index = 0; index < count; index++) {
        draw_gauges(picture, view->shown[index]);
    }
    const bool has_selection =
        view->selected != CH_NONE && ch_is_alive(ch_fighter_of(picture->world, view->selected));
    if (has_selection) {
        selection_brackets(picture->canvas, rect_inset(actor_bounds(picture, view->selected), -3));
    }
    /* The Sins and the selected angel have the first choice of room. */
    for (int sin = 0; sin < CH_MOST_SINS; sin++) {
        draw_signs_of(picture, sin);
    }
    if (has_selection && view->selected >= CH_MOST_SINS) {
        draw_signs_of(picture, view->selected);
    }
    for (int index = 0; index < count; index++) {
        if (view->shown[index] != view->selected && view->shown[index] >= CH_MOST_SINS) {
            draw_signs_of(picture, view->shown[index]);
        }
    }
}
