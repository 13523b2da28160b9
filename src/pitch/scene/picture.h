/* The parts of the picture, by file. scene.c draws them in order. */
#ifndef CHOREO_PITCH_SCENE_PICTURE_H
#define CHOREO_PITCH_SCENE_PICTURE_H

#include "pitch/scene/figure.h"

/* stadium.c: grass, chalk, goals and crowd. */
void pitch_draw_stadium(struct context *context, const struct canvas *canvas);

/* actors.c: everyone on the pitch, posed from the state. Returns how many there are. */
int pitch_pose_footballers(const struct context *context, struct figure figures[CH_FOOTBALLERS]);
struct ball_figure pitch_pose_ball(const struct context *context);
void pitch_draw_actors(const struct context *context, const struct canvas *canvas);

/* What they leave on the grass: flying turf, and the spot under a played man. */
void pitch_draw_underfoot(const struct context *context, const struct canvas *canvas);

/* Where the arrow over a played man is, on screen. */
struct rect pitch_marker_bounds(const struct context *context, int index);

/* overlays.c: what explains the play, on the grass under the actors. */
void pitch_draw_overlays(const struct context *context, const struct canvas *canvas);

/* Not while everyone rests, since the table then moves nobody. */
bool pitch_shows_weights(const struct context *context);

/* Lights an area of the pitch, from 0 to 1. */
void pitch_light_area(const struct context *context, const struct canvas *canvas, ch_cell area,
                      double strength);

/* mesh.c: one player's 35 positions, joined as their areas are. */
struct mesh {
    const ch_cell (*cells)[CH_AREA_COLUMNS];
    ch_lookup lookup; /* the entries to light, and the end that he defends */
};

void pitch_draw_mesh_on_grass(const struct context *context, const struct canvas *canvas,
                              const struct mesh *mesh);

/* On a small pitch of its own, which is left empty when `mesh` is NULL. */
void pitch_mesh_rows(struct panel *panel, const struct mesh *mesh, double height);

/* The same, as large as fits in `area`. */
void pitch_draw_mesh_map(const struct canvas *canvas, struct rect area, const struct mesh *mesh);

/* The same table as numbers. */
void pitch_table_rows(struct panel *panel, const struct mesh *mesh);

/* The selected footballer's. False for a keeper, who has no table. */
bool pitch_selected_mesh(const struct context *context, struct mesh *mesh);

/* editor_draw.c: the mesh of the player who is being edited. */
struct mesh pitch_editor_mesh(const struct editor *editor);

/* hud.c: the score, the announcements and what to press. */
void pitch_draw_hud(const struct context *context, const struct canvas *canvas);
void pitch_draw_editor_hud(const struct context *context, const struct canvas *canvas);

/* cards.c: the columns at each side of a match. */
void pitch_draw_cards(struct context *context);

/* A team's formation, and who plays it. */
void pitch_team_buttons(struct context *context, struct panel *panel, int team);

/* statistics.c: possession, shots and the rest. */
void pitch_match_rows(const struct context *context, struct panel *panel, double height);

/* trial_rows.c: the editor's score. */
void pitch_trial_rows(struct panel *panel, const struct trial *trial);

/* inspector.c: why the selected footballer goes where he goes. */
void pitch_inspect(struct context *context, struct panel *panel);

#endif
