/* The panel and the cards beside the pitch. */
#ifndef CHOREO_PITCH_SCENE_INSPECTOR_INSPECTOR_H
#define CHOREO_PITCH_SCENE_INSPECTOR_INSPECTOR_H

#include "pitch/scene/frame.h"

/* ---- rows.c ---- */

enum card_column { CARDS_LEFT, CARDS_RIGHT };

/* Draws the next card of a column, with a share of its height, and returns the room for its rows.
 */
struct panel pitch_card(struct context *context, enum card_column column, double share);

/* In the lower left. */
void pitch_keys_card(struct context *context, const struct key_help *keys, int count);

enum { LIST_NAME_INDENT = 26 };

struct list_row {
    int number;
    const char *name;
    const char *note;
    rgba note_colour;
    bool chosen;
};

/* True when it is clicked. */
bool pitch_list_row(struct panel *panel, double height, struct list_row row);

/* A gauge that fills, and turns from green to red, as a man tires. */
void pitch_fatigue_draw(const struct canvas *canvas, struct rect gauge, double fatigue);
void pitch_fatigue_row(struct panel *panel, double fatigue);

/* A text between two arrows. Returns -1, 0 or 1. */
int pitch_chooser(const struct ui *ui, struct rect area, const char *text);

/* A footballer's picture, a name and a line of detail. */
void pitch_portrait(const struct context *context, struct panel *panel, int index, const char *name,
                    const char *detail);

/* ---- cards.c ---- */

/* The columns at each side of a match. */
void pitch_draw_cards(struct context *context);

/* Each team's formation and who plays it, for a panel that has no cards beside it. */
void pitch_team_rows(struct context *context, struct panel *panel);

/* ---- stats.c ---- */

/* Possession, shots and fouls. */
void pitch_figure_rows(const struct context *context, struct panel *panel);

/* Those and the rest, under a heading. */
void pitch_match_rows(const struct context *context, struct panel *panel, double height);

/* ---- inspector.c ---- */

/* Why the selected footballer goes where he goes. */
void pitch_inspect(struct context *context, struct panel *panel);

#endif
