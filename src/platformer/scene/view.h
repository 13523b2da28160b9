/* What the scene remembers between frames, and what its files offer each other. */
#ifndef CHOREO_PLATFORMER_SCENE_VIEW_H
#define CHOREO_PLATFORMER_SCENE_VIEW_H

#include "platformer/scene/art/puppet.h"
#include "platformer/scene/art/scenery.h"
#include "platformer/scene/art/sky.h"
#include "platformer/scene/editor/editor.h"
#include "platformer/scene/labels.h"
#include "platformer/scene/survey.h"
#include "platformer/sim/world/world.h"
#include "ui/scene.h"

#define COLOUR_CHARGE RGB(0xFF8A5C)
#define COLOUR_ACT COLOUR_GOLD
#define COLOUR_RECOVERY COLOUR_FILE
#define COLOUR_HEALTH RGB(0xEE3D55)
#define COLOUR_HEAL RGB(0x7FE6B0)
#define COLOUR_SQUAD RGB(0x6A35B8)
#define COLOUR_NAME_TAG RGB(0x35305A)

/* In points, at zoom 1. */
enum { TILE_SIZE = 32 };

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

enum { MOST_MESH_SIDES = 4096, MOST_SHOWN_ACTORS = 256 };

/* The sides of the flyers' mesh that lie in one part of the map. */
struct mesh_sides {
    const void *mesh;
    uint64_t survey_count;
    struct rect area;
    int count;
    struct {
        ch_vec2 from;
        ch_vec2 to;
    } items[MOST_MESH_SIDES];
};

struct view {
    struct sky sky;
    struct scenery scenery;
    struct wardrobe wardrobe;
    struct surveyor surveyor;
    struct mesh_sides mesh_sides;
    struct labels labels;
    struct editor editor;
    ch_world_scratch *scratch; /* for the selected actor's path */
    ch_path path;

    int selected;         /* an actor, or CH_NONE */
    int selected_ground;  /* one of the map's, when no actor is */
    bool is_users_choice; /* otherwise the scene picks whoever is worth watching */
    int humans;           /* how many Sins people play */
    ch_stage stage;
    bool shows_caption;
    bool camera_is_placed;

    int shown[MOST_SHOWN_ACTORS]; /* the actors that this frame draws in full */
    int shown_count;
};

/* One frame's drawing: the things that nearly every function needs. */
struct picture {
    struct stage *stage;
    struct view *view;
    const struct canvas *canvas;
    const struct camera *camera;
    const ch_level *level;
    const ch_world *world;
    const ch_level *surveyed; /* the latest with graphs: `level`, an earlier one, or NULL */
    double tile;              /* the size of one on screen */
    double pixel;             /* and of an art pixel */
    double time;              /* in ticks, between two of them */
};

static inline struct survey *survey_of(const struct stage *stage) {
    return (struct survey *)stage->data;
}

static inline const ch_level *level_of(const struct stage *stage) {
    return survey_of(stage)->level;
}

static inline ch_vec2 on_screen(const struct picture *picture, ch_vec2 point) {
    return camera_to_screen(picture->camera, point);
}

static inline ch_cell cell_at(ch_vec2 point) {
    return (ch_cell){ch_tile_of(point.x), ch_tile_of(point.y)};
}

/* picture.c */
struct picture picture_of(struct stage *stage, const struct canvas *canvas);
void picture_draw(struct stage *stage, const struct canvas *canvas);

/* play.c */
void play_update(struct stage *stage);
void play_steer(struct stage *stage);
void play_observe(struct stage *stage);
void play_set_humans(struct stage *stage, int humans);
void play_set_stage(struct stage *stage, ch_stage next);

/* watch.c: what is selected, and where the camera goes. */
void watch_reset(struct view *view);
void watch_update(struct stage *stage);
void watch_follow(struct stage *stage);

/* The map's ground whose floor, or the air just over it, holds this point; or CH_NONE. */
int ground_near(const ch_level *level, ch_vec2 point);

/* actors.c */
struct costume costume_of(const ch_level *level, int actor);
struct costume costume_of_kind(const ch_actor_kind *kind);
const struct puppet *puppet_at_rest(const struct picture *picture, struct costume costume,
                                    bool flies);
void actor_name(const ch_level *level, int actor, char *name, size_t size);
ch_vec2 actor_feet(const struct stage *stage, int actor);       /* between two ticks */
ch_vec2 actor_centre(const struct picture *picture, int actor); /* on screen */
struct rect actor_bounds(const struct picture *picture, int actor);
struct rect body_bounds(const struct picture *picture, const ch_body *body, ch_vec2 feet);
double figure_pixel(const struct picture *picture, const ch_body *body);
ch_action action_of(const ch_world *world, int actor);
bool actor_is_open(const ch_world *world, int actor); /* an angel in his recovery */
void actors_draw(const struct picture *picture);

/* effects.c */
void landmarks_draw(const struct picture *picture);
void effects_draw(const struct picture *picture);
void shots_draw(const struct picture *picture);

/* overlays/ */
rgba gid_colour(int gid);
void grounds_draw(const struct picture *picture);
void ground_tags_draw(const struct picture *picture);
void links_draw(const struct picture *picture, int lit_ground);
void link_draw(const struct picture *picture, ch_link_kind kind, const ch_vec2 *points, int count,
               bool both_ways, double opacity);
void link_symbol(const struct canvas *canvas, ch_link_kind kind, ch_vec2 from, double width);
void mesh_draw(const struct picture *picture);
void path_draw(const struct picture *picture, const ch_path *path);
void squads_draw(const struct picture *picture);
void signs_draw(const struct picture *picture);

/* The ground after `ground` that lies in `cells`, row by row. CH_NONE starts it, and ends it. */
int next_ground(const ch_grounds *grounds, struct box cells, int ground);

/* The body whose graph, or mesh, the overlays show; CH_NONE when the level has no such body. */
int shown_body(const struct picture *picture, bool flies);
const ch_graph *shown_graph(const struct picture *picture);

/* The quickest link of this kind between two grounds, or NULL. */
const ch_link *quickest_link(const ch_graph *graph, int from, int to, ch_link_kind kind);

/* hud.c */
void hud_reserve(const struct picture *picture);
void hud_draw(const struct picture *picture);

/* panel/ */
void inspector_panel(struct stage *stage, struct panel *panel);
void rules_panel(const struct picture *picture, struct panel *panel, int index);
void timing_chart(struct panel *panel, const ch_atomic *atomic, ch_action action, bool untimed);
void path_chart(struct panel *panel, const ch_path *path, int first_gid);

#endif
