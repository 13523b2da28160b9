/* The signs on the map: tags, loop rings, names and nights. room.h finds each its spot, so the
   order of the calls is their weight. */
#ifndef CHOREO_MIDNIGHT_SCENE_SIGNS_H
#define CHOREO_MIDNIGHT_SCENE_SIGNS_H

#include "midnight/scene/moment.h"
#include "midnight/scene/room.h"

/* Lords and regions past the end of their array share a side with another. */
struct signs {
    struct room room;
    /* The side that each sign last had, at this detail and with this data. */
    enum detail detail;
    uint64_t load_count;
    enum side loop_sides[CH_MAX_WAYPOINTS];
    enum side place_sides[CH_MAX_WAYPOINTS];
    enum side lord_sides[CH_MAX_WAYPOINTS];
    enum side region_sides[CH_MAX_WAYPOINTS];
    enum side selection_side;
};

/* Begins a frame: the room is cleared, but for the bare waypoints. */
void signs_begin(const struct moment *moment);

/* Keeps later signs off `area`. */
void signs_avoid(const struct moment *moment, struct rect area);

/* Finds a square spot by `subject`, above it if it can. False only when that is out of sight. */
bool signs_claim_badge(const struct moment *moment, struct rect subject, double size,
                       struct rect *spot);

/* A tag that is never left out. `side` may be NULL for one that does not last. */
void signs_draw_tag(const struct moment *moment, const struct canvas *canvas, struct rect subject,
                    enum side *side, rgba colour, const char *text);

/* The ring that counts a waypoint's ways back to itself: where it was last put, and all of them. */
struct rect signs_loop_bounds(const struct moment *moment, int waypoint);
void signs_draw_loops(const struct moment *moment, const struct canvas *canvas);

/* Of places, with their nights in the forecast, and of lords and regions. */
void signs_draw_names(const struct moment *moment, const struct canvas *canvas);

#endif
