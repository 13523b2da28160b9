/* The cards, and the rows that they and the panel are made of, in a match and in the editor. */
#ifndef CHOREO_PITCH_SCENE_ROWS_H
#define CHOREO_PITCH_SCENE_ROWS_H

#include "ui/scene.h"

enum card_column { CARDS_LEFT, CARDS_RIGHT };

/* Draws a card over a share of its column's height, 0 to 1, and returns the room for its rows. */
struct panel pitch_card(struct context *context, enum card_column column, double from, double to);
void pitch_card_heading(struct panel *panel, const char *heading);

/* In the lower left. */
void pitch_keys_card(struct context *context, const struct key_help *keys, int count);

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

/* A footballer's picture, a name and a line of detail. */
void pitch_portrait(const struct context *context, struct panel *panel, int index, const char *name,
                    const char *detail);

#endif
