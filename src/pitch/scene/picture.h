/* The parts of the picture, by file. scene.c draws them in order. */
#ifndef CHOREO_PITCH_SCENE_PICTURE_H
#define CHOREO_PITCH_SCENE_PICTURE_H

#include "pitch/scene/kit.h"

/* stadium.c: grass, chalk, goals and crowd. */
void pitch_draw_stadium(struct stage *stage, const struct canvas *canvas);

/* actors.c: everyone on the pitch, posed from the state. Returns how many there are. */
int pitch_pose_footballers(const struct stage *stage, struct figure figures[CH_FOOTBALLERS]);
struct ball_figure pitch_pose_ball(const struct stage *stage);
void pitch_draw_actors(const struct stage *stage, const struct canvas *canvas);

/* overlays.c: what explains the play, on the grass under the actors. */
void pitch_draw_overlays(const struct stage *stage, const struct canvas *canvas);

/* Lights an area of the pitch, from 0 to 1. */
void pitch_light_area(const struct stage *stage, const struct canvas *canvas, ch_cell area,
                      double strength);

/* mesh.c: one player's 35 positions, joined as their areas are. */
struct mesh {
    const ch_cell (*cells)[CH_AREA_COLUMNS];
    ch_lookup lookup; /* the entries to light, and the end that he defends */
};

void pitch_draw_mesh_on_grass(const struct stage *stage, const struct canvas *canvas,
                              const struct mesh *mesh);

/* On a small pitch of its own, which is left empty when `mesh` is NULL. */
void pitch_mesh_rows(struct panel *panel, const struct mesh *mesh, double height);

/* The same table as numbers. */
void pitch_table_rows(struct panel *panel, const struct mesh *mesh);

/* The selected footballer's. False for a keeper, who has no table. */
bool pitch_selected_mesh(const struct stage *stage, struct mesh *mesh);

/* editor_draw.c: the mesh of the player who is being edited. */
struct mesh pitch_editor_mesh(const struct editor *editor);

/* hud.c: the score and the announcements. */
void pitch_draw_hud(const struct stage *stage, const struct canvas *canvas);
void pitch_draw_caption(const struct stage *stage, const struct canvas *canvas, const char *text);

/* cards.c: the columns at each side. A card takes a share of its column's height, 0 to 1. */
enum card_column { CARDS_LEFT, CARDS_RIGHT };

struct card {
    struct panel panel;
    double height; /* for its rows */
};

struct card pitch_card(struct stage *stage, enum card_column column, double from, double to);
void pitch_card_heading(struct panel *panel, const char *heading);

struct list_row {
    int number;
    const char *name;
    const char *note;
    rgba note_colour;
    bool chosen;
};

/* True when it is clicked. */
bool pitch_list_row(struct panel *panel, double height, struct list_row row);

/* A text between two arrows. Returns -1, 0 or 1. */
int pitch_chooser(const struct ui *ui, struct rect area, const char *text);
/* In the lower left. */
void pitch_keys_card(struct stage *stage, const struct key_help *keys, int count);

void pitch_draw_cards(struct stage *stage);

/* A team's formation, and who plays it. */
void pitch_team_buttons(struct stage *stage, struct panel *panel, int team);

/* statistics.c: possession, shots and the rest. */
void pitch_match_rows(const struct stage *stage, struct panel *panel, double height);

/* inspector.c: why the selected footballer goes where he goes. */
void pitch_inspect(struct stage *stage, struct panel *panel);
void pitch_portrait(const struct stage *stage, struct panel *panel, int index, const char *name,
                    const char *detail);

#endif
