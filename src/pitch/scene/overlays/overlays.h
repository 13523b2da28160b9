/* What is drawn on the grass to explain the table. */
#ifndef CHOREO_PITCH_SCENE_OVERLAYS_OVERLAYS_H
#define CHOREO_PITCH_SCENE_OVERLAYS_OVERLAYS_H

#include "pitch/scene/frame.h"

/* ---- overlays.c ---- */

/* What explains the play, on the grass under the actors. */
void pitch_draw_overlays(const struct context *context, const struct canvas *canvas);

/* Not while everyone rests, since the table then moves nobody. */
bool pitch_shows_weights(const struct context *context);

/* Lights an area of the pitch, from 0 to 1. */
void pitch_light_area(const struct context *context, const struct canvas *canvas, ch_cell area,
                      double strength);

/* ---- positions.c ---- */

/* A small pitch that fills `pitch`, and where a point of the real one lies on it. */
void pitch_map_draw(const struct canvas *canvas, struct rect pitch);
ch_vec2 pitch_map_place(struct rect pitch, ch_vec2 world);

/* One player's 35 positions, joined as their areas are. */
struct positions {
    const ch_cell (*cells)[CH_AREA_COLUMNS];
    ch_lookup lookup; /* the entries to light, and the end that he defends */
};

void pitch_draw_positions_on_grass(const struct context *context, const struct canvas *canvas,
                                   const struct positions *positions);

/* On a small pitch of its own, which is left empty when `positions` is NULL. */
void pitch_positions_rows(struct panel *panel, const struct positions *positions, double height);

/* The same table as numbers. */
void pitch_table_rows(struct panel *panel, const struct positions *positions);

/* The selected footballer's. False for a keeper, who has no table. */
bool pitch_selected_positions(const struct context *context, struct positions *positions);

#endif
