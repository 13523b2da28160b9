/* A dark card over the scene. It is as large as its rows, and keeps off the cards before it.

       struct card card = {.room = view, .anchor = {0, 0}};
       while (card_next(ui, &card)) {
           ...rows on &card.panel...
       }

   The rows are laid out unseen, once for each size that is not given, and then drawn. */
#ifndef CHOREO_UI_CARD_H
#define CHOREO_UI_CARD_H

#include "ui/panel.h"

struct card {
    struct rect room; /* where it may stand */
    ch_vec2
        anchor;   /* where it would like to: 0,0 is the room's top left, and 1,1 its bottom right */
    double width; /* 0 for that of its widest line; wrapped text does not count */
    double height; /* 0 for that of its rows */
    double min_width;
    bool is_snug; /* with little padding, to hide little */
    rgba colour;  /* 0 for the usual, which has an edge */
    rgba accent;  /* of a bar along its top, or 0 */

    /* Leave these at zero. */
    struct panel panel;
    struct rect area; /* once it is drawn */
    enum { CARD_NEW, CARD_MEASURING, CARD_DRAWING } pass;

    const struct canvas *canvas;
};

/* Begins the next pass over its rows. False when they have been drawn. */
bool card_next(struct ui *ui, struct card *card);

/* A card's heading, in capitals. */
void card_heading(struct panel *panel, const char *heading);

/* News in large letters, with a line of detail, at the part `down` of the way down the room. */
void banner_draw(struct ui *ui, struct rect room, double down, rgba colour, const char *title,
                 const char *detail);

/* Its two rows, for a card that has more. */
void banner_rows(struct panel *panel, rgba colour, const char *title, const char *detail);

#endif
