#include "midnight/scene/room.h"

enum { GAP_STEP = 6 };

void room_clear(struct room *room, struct rect area) {
    room->area = area;
    room->count = 0;
}

void room_take(struct room *room, struct rect area) {
    if (room->count < MAX_TAKEN && rect_overlaps(area, room->area)) {
        room->taken[room->count++] = area;
    }
}

struct rect spot_beside(struct rect subject, ch_vec2 size, enum side side) {
    static const ch_vec2 ways[SIDE_COUNT] = {
        [SIDE_BELOW] = {0, 1},          [SIDE_ABOVE] = {0, -1},
        [SIDE_RIGHT] = {1, 0},          [SIDE_LEFT] = {-1, 0},
        [SIDE_ABOVE_LEFT] = {-0.6, -1}, [SIDE_ABOVE_RIGHT] = {0.6, -1},
        [SIDE_BELOW_LEFT] = {-0.6, 1},  [SIDE_BELOW_RIGHT] = {0.6, 1},
    };
    const ch_vec2 away = {ways[side].x * ((subject.width + size.x) / 2 + 2),
                          ways[side].y * ((subject.height + size.y) / 2 + 1)};
    return rect_around(ch_vec_add(rect_centre(subject), away), size.x, size.y);
}

/* The nearest spot that lies wholly inside the room. */
static struct rect moved_inside(const struct room *room, struct rect spot) {
    const struct rect area = room->area;
    spot.x = ch_clamp_real(spot.x, area.x, area.x + area.width - spot.width);
    spot.y = ch_clamp_real(spot.y, area.y, area.y + area.height - spot.height);
    return spot;
}

static bool is_free(const struct room *room, struct rect spot) {
    for (int index = 0; index < room->count; index++) {
        if (rect_overlaps(room->taken[index], spot)) {
            return false;
        }
    }
    return true;
}

/* Tries the claim's own side, and then the others. */
static bool find_side(const struct room *room, struct claim claim, int gap, struct rect *found) {
    const struct rect subject = rect_inset(claim.subject, -gap);
    for (int turn = -1; turn < SIDE_COUNT; turn++) {
        const enum side side = turn < 0 ? *claim.side : (enum side)turn;
        *found = moved_inside(room, spot_beside(subject, claim.size, side));
        if (!rect_overlaps(*found, claim.subject) && is_free(room, *found)) {
            *claim.side = side;
            return true;
        }
    }
    return false;
}

bool room_claim(struct room *room, struct claim claim, struct rect *found) {
    if (!rect_overlaps(claim.subject, room->area)) {
        return false;
    }
    for (int gap = 0; gap <= claim.max_gap && room->count < MAX_TAKEN; gap += GAP_STEP) {
        if (find_side(room, claim, gap, found)) {
            room_take(room, *found);
            return true;
        }
    }
    if (claim.insists) {
        *found = moved_inside(room, spot_beside(claim.subject, claim.size, *claim.side));
        room_take(room, *found);
    }
    return claim.insists;
}
