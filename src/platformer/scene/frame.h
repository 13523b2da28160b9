/* One frame: what nearly every function that draws needs. */
#ifndef CHOREO_PLATFORMER_SCENE_FRAME_H
#define CHOREO_PLATFORMER_SCENE_FRAME_H

#include "platformer/sim/world/world.h"
#include "ui/scene.h"

#define COLOUR_CHARGE RGB(0xFF8A5C)
#define COLOUR_ACT COLOUR_GOLD
#define COLOUR_RECOVERY COLOUR_FILE
#define COLOUR_HEALTH RGB(0xEE3D55)
#define COLOUR_HEAL RGB(0x7FE6B0)
#define COLOUR_SQUAD RGB(0x6A35B8)
#define COLOUR_NAME_TAG RGB(0x35305A)
#define COLOUR_SKY RGB(0x9DC3F3)

/* The size of a tile on screen, in points, says how much is worth drawing. */
enum {
    TILE_SIZE = 32,   /* at zoom 1 */
    NEAR_TILE = 16,   /* from here up: tags, gauges and falls */
    MIDDLE_TILE = 7,  /* links, figures, and GIDs as bare numbers */
    DISTANT_TILE = 4, /* the stripes of grounds, and the mesh */
};

enum platformer_overlay {
    OVERLAY_GROUNDS,
    OVERLAY_LINKS,
    OVERLAY_PATH,
    OVERLAY_MESH,
    OVERLAY_AIM,
    OVERLAY_SQUADS,
    OVERLAY_NAMES,
    OVERLAY_SIGHT,
};

/* The graph and the mesh that the overlays show. Either may be NULL. */
struct navs {
    const ch_graph *graph;
    const ch_flight_mesh *mesh;
    const char *walker; /* the name of the graph's body */
    uint64_t version;   /* the load_count of the level that they come from */
};

struct frame {
    struct context *context;
    struct view *view;
    const struct canvas *canvas;
    struct labels *labels;
    const struct camera *camera;
    const struct sprites *sprites;
    const bool *overlays;
    const ch_level *level;
    const ch_world *world;
    int body; /* the selected actor's or the editor's, or CH_NONE */
    struct navs navs;
    ch_moment moment; /* of the lifts and doors that are shown */
    double tile;      /* the size of one on screen */
    double pixel;     /* and of an art pixel */
    double time;      /* in ticks, between two of them */
};

struct frame platformer_frame(struct context *context, const struct canvas *canvas);

/* The stopped editor shows everything where the file puts it instead. */
static inline bool shows_game(const struct context *context) {
    return !context->editing || !context->paused;
}

/* How far a lift is shown from its `position`: between two ticks, as its riders are. */
ch_vec2 lift_offset(const struct frame *frame, const ch_device *lift);

/* Where to draw what stands at a written position: on a slope, that is on its surface. */
ch_vec2 position_feet(const ch_level *level, ch_cell position);

/* The overlays' graph, or NULL while that is still an earlier load's. */
static inline const ch_graph *current_graph(const struct frame *frame) {
    return frame->navs.version == frame->context->load_count ? frame->navs.graph : NULL;
}

/* A body's graph cuts the map's grounds at doors and springs, and its links name the parts. */
static inline const ch_grounds *shown_grounds(const struct frame *frame) {
    const ch_graph *graph = current_graph(frame);
    return graph != NULL ? &graph->grounds : &frame->level->nav_map.grounds;
}

static inline ch_vec2 on_screen(const struct frame *frame, ch_vec2 point) {
    return camera_to_screen(frame->camera, point);
}

static inline ch_cell cell_at(ch_vec2 point) {
    return (ch_cell){ch_tile_of(point.x), ch_tile_of(point.y)};
}

static inline ch_vec2 direction(ch_vec2 from, ch_vec2 to) {
    return ch_vec_unit(ch_vec_subtract(to, from));
}

/* The rectangle with these two corners. */
static inline struct rect rect_between(ch_vec2 from, ch_vec2 to) {
    return rect_around(ch_vec_mix(from, to, 0.5), fabs(to.x - from.x), fabs(to.y - from.y));
}

static inline struct stroke solid(double width, rgba colour) {
    return (struct stroke){.width = width, .colour = colour};
}

#endif
