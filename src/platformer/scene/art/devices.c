/* Springs, teleports, lifts, doors and switches. They change, so they are not in the scenery. */
#include "platformer/scene/view.h"

#define COLOUR_DEVICE_EDGE RGB(0x35305A)

/* In art pixels. */
enum { COIL_REST = 2, COIL_STRETCH = 5, DECK_HEIGHT = 7, WINGS_DROP = 13, LINTEL_HEIGHT = 7 };

enum { COILS = 3, BOUNCE_TICKS = 14, SWIRL_TICKS = 7, SWIRLS = 3, FLAP_TICKS = 12, CHEVRONS = 3 };

/* Draws one device. */
struct painter {
    const struct frame *frame;
    struct image_style style;
};

/* A door shares its colour with its switches, and a teleport with its far end. */
static struct image_style style_of(const struct frame *frame, const ch_device *device) {
    static const rgba doors[] = {RGB(0x1FA89A), RGB(0xE0508C), RGB(0x3C7CF0),
                                 RGB(0xE87A2C), RGB(0x62B03C), RGB(0x9060F0)};
    static const rgba teleports[] = {RGB(0x9A50E8), RGB(0x20A8E0), RGB(0xE850B0), RGB(0x40B868)};
    const ch_tiles *tiles = &frame->level->nav_map.tiles;
    rgba colour = doors[device->door % CH_COUNT(doors)];
    if (device->kind == CH_TELEPORT) {
        int earlier = 0;
        for (int index = 0; index < tiles->device_count && &tiles->devices[index] != device;
             index++) {
            earlier += tiles->devices[index].kind == CH_TELEPORT;
        }
        colour = teleports[earlier % CH_COUNT(teleports)];
    }
    return (struct image_style){.swaps = {{RGB(0xF08A3C), colour},
                                          {RGB(0xBE5A28), colour_mix(colour, COLOUR_INK, 0.35)},
                                          {RGB(0xFFB070), colour_mix(colour, COLOUR_WHITE, 0.45)}}};
}

/* With the middle of its bottom edge so many art pixels over `feet`. */
static void put(const struct painter *painter, const char *name, ch_vec2 feet, double rise) {
    const struct frame *frame = painter->frame;
    sprite_draw(frame->canvas, sprite_find(frame->sprites, "%s", name),
                on_screen(frame, ch_vec(feet.x, feet.y - rise / TILE_ART)), frame->pixel,
                &painter->style);
}

static bool is_open(const struct frame *frame, const ch_device *device) {
    return (frame->moment.open_doors & ch_door_bit(device->door)) != 0;
}

/* A throw always begins at one speed, so a rising body's speed says how long ago it would have
   been thrown, and its place whether it was. BOUNCE_TICKS when it was not, or not lately. */
static double ticks_since_throw(const ch_device *spring, const ch_body *body,
                                const ch_motion *motion) {
    const double slack = 0.1;
    if (body->flies || motion->footing != CH_IN_AIR || motion->leaping) {
        return BOUNCE_TICKS;
    }
    const ch_body_tuning *tuning = &body->tuning;
    const double speed = ch_throw_speed(body, spring->height);
    const double ticks = (motion->velocity.y - speed) / tuning->gravity;
    const ch_vec2 way = ch_vec_subtract(motion->feet, ch_feet_in(spring->position));
    const bool fits = fabs(way.y - ticks * (speed + tuning->gravity * (ticks + 1) / 2)) < slack &&
                      fabs(way.x) < tuning->half_width + 0.5 + ticks * tuning->dash + slack;
    return fits && ticks >= 0 ? ticks : BOUNCE_TICKS;
}

double spring_stretch(const struct frame *frame, const ch_device *spring) {
    const struct selection *selection = &frame->view->selection;
    const int count =
        shows_game(frame->context) ? drawn_in_full(frame, selection->in_view_count) : 0;
    double ticks = BOUNCE_TICKS;
    for (int index = 0; index < count; index++) {
        const int actor = selection->in_view[index];
        ticks = ch_min_real(ticks, ticks_since_throw(spring, ch_body_of(frame->level, actor),
                                                     &ch_fighter_of(frame->world, actor)->motion));
    }
    return sin(CH_PI * sqrt(ticks / BOUNCE_TICKS));
}

static void draw_spring(const struct painter *painter, const ch_device *spring) {
    const ch_vec2 feet = ch_feet_in(spring->position);
    const double pitch = ch_mix(COIL_REST, COIL_STRETCH, spring_stretch(painter->frame, spring));
    /* Each part overlaps the outline of the one under it. */
    put(painter, "spring_base", feet, -1);
    for (int coil = 0; coil < COILS; coil++) {
        const ch_vec2 sway = {(coil % 2 - 0.5) * (pitch - COIL_REST) / TILE_ART, 0};
        put(painter, "spring_coil", ch_vec_add(feet, sway), 1 + coil * pitch);
    }
    put(painter, "spring_cap", feet, 1 + (COILS - 1) * pitch + COIL_REST);
}

/* An end that can only be arrived at has no ring to step into. */
static void draw_teleport_end(const struct painter *painter, ch_cell position, bool is_entrance) {
    enum { PAD_HEIGHT = 2, CHEVRON_GAP = 7 };
    const ch_vec2 feet = position_feet(painter->frame->level, position);
    const int beat = (int)(painter->frame->moment.tick / SWIRL_TICKS % SWIRLS);
    if (is_entrance) {
        put(painter, ch_short_print("teleport_%d", beat + 1).text, feet, PAD_HEIGHT);
    }
    for (int chevron = 1; !is_entrance && chevron <= CHEVRONS; chevron++) {
        put(painter, "teleport_arrival", feet, chevron * CHEVRON_GAP - beat);
    }
    put(painter, "teleport_pad", feet, -1);
}

static void draw_track(const struct frame *frame, const ch_device *lift) {
    const rgba colour = colour_fade(COLOUR_DEVICE_EDGE, 0.3);
    const ch_cell stops[] = {lift->position, lift->to};
    ch_vec2 ends[CH_COUNT(stops)];
    for (int end = 0; end < CH_COUNT(stops); end++) {
        const struct rect deck = camera_rect_to_screen(
            frame->camera,
            rect_at(stops[end].x, stops[end].y + 1, lift->width, DECK_HEIGHT / (double)TILE_ART));
        canvas_fill(frame->canvas, deck, colour_fade(COLOUR_WHITE, 0.3));
        canvas_frame(frame->canvas, deck, ch_max_real(1, frame->pixel / 2), colour);
        ends[end] = rect_centre(deck);
    }
    canvas_line(frame->canvas, ends[0], ends[1], solid(ch_max_real(1, frame->pixel), colour));
}

static void draw_lift(const struct painter *painter, const ch_device *lift) {
    const struct frame *frame = painter->frame;
    const struct rect area = device_area(frame, lift, false);
    const int flap = (int)(frame->moment.tick / FLAP_TICKS % 2);
    draw_track(frame, lift);
    put(painter, flap == 0 ? "lift_wings_1" : "lift_wings_2", ch_vec(rect_centre(area).x, area.y),
        -WINGS_DROP);
    for (int tile = 0; tile < lift->width; tile++) {
        put(painter, "lift_deck", ch_vec(area.x + tile + 0.5, area.y), -DECK_HEIGHT);
    }
    struct rect deck = camera_rect_to_screen(frame->camera, area);
    deck.height = DECK_HEIGHT * frame->pixel;
    canvas_frame(frame->canvas, deck, frame->pixel,
                 colour_fade(COLOUR_DEVICE_EDGE, 1 - painter->style.faded));
}

/* An open one is only a trace, since nothing of it can be touched. */
static void draw_door(struct painter painter, const ch_device *door) {
    const bool is_shut = !is_open(painter.frame, door);
    const ch_vec2 feet = ch_feet_in(door->position);
    painter.style.faded = ch_max_real(painter.style.faded, is_shut ? 0 : 0.3);
    for (int tile = 0; tile < (int)door->height; tile++) {
        put(&painter, is_shut ? "door_shut" : "door_open", feet, tile * TILE_ART);
    }
    put(&painter, "door_lintel", feet, door->height * TILE_ART - LINTEL_HEIGHT);
}

static const char *switch_sprite(const struct frame *frame, const ch_device *lever) {
    return is_open(frame, lever) ? "switch_open" : "switch_shut";
}

void device_draw(const struct frame *frame, const ch_device *device, double faded) {
    struct painter painter = {frame, style_of(frame, device)};
    painter.style.faded = faded;
    switch (device->kind) {
    case CH_SPRING:
        draw_spring(&painter, device);
        break;
    case CH_TELEPORT:
        draw_teleport_end(&painter, device->position, true);
        draw_teleport_end(&painter, device->to, device->both);
        break;
    case CH_LIFT:
        draw_lift(&painter, device);
        break;
    case CH_DOOR:
        draw_door(painter, device);
        break;
    case CH_SWITCH:
        put(&painter, switch_sprite(frame, device), position_feet(frame->level, device->position),
            -1);
        break;
    }
}

struct rect device_area(const struct frame *frame, const ch_device *device, bool is_far_end) {
    const double teleport_height = 1.9;
    const double lift_height = 0.8;
    const ch_cell cell = is_far_end && has_far_end(device) ? device->to : device->position;
    if (device->kind == CH_LIFT) {
        const ch_vec2 offset = is_far_end ? ch_vec(0, 0) : lift_offset(frame, device);
        return rect_at(cell.x + offset.x, cell.y + 1 + offset.y, device->width, lift_height);
    }
    if (device->kind == CH_DOOR) {
        return rect_at(cell.x, cell.y + 1 - device->height, 1, device->height);
    }
    const double height = device->kind == CH_TELEPORT ? teleport_height : 1;
    return rect_at(cell.x, position_feet(frame->level, cell).y - height, 1, height);
}

void devices_draw(const struct frame *frame) {
    const ch_tiles *tiles = &frame->level->nav_map.tiles;
    const struct rect seen = camera_visible(frame->camera);
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_device *device = &tiles->devices[index];
        const struct rect way =
            rect_between(ch_feet_in(device->position),
                         ch_feet_in(has_far_end(device) ? device->to : device->position));
        if (rect_overlaps(rect_inset(way, -2 - device->width - device->height), seen)) {
            device_draw(frame, device, 0);
        }
    }
    if (!frame->context->editing && frame->view->selection.device != CH_NONE) {
        const struct rect area =
            device_area(frame, &tiles->devices[frame->view->selection.device], false);
        selection_brackets(frame->canvas,
                           rect_inset(camera_rect_to_screen(frame->camera, area), -4));
    }
}

struct subject device_subject(const struct frame *frame, const ch_device *device) {
    const char *const names[] = {[CH_SPRING] = "spring_portrait",
                                 [CH_TELEPORT] = "teleport_1",
                                 [CH_LIFT] = "lift_wings_1",
                                 [CH_DOOR] = "door_shut",
                                 [CH_SWITCH] = switch_sprite(frame, device)};
    return (struct subject){.sprite = sprite_find(frame->sprites, "%s", names[device->kind]),
                            .style = style_of(frame, device),
                            .backdrop = COLOUR_SKY};
}
