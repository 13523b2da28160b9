/* Finds room for labels, so that none covers an actor, a card or another label.

   In each frame, what has a place of its own takes it first. Then each label, the most important
   first, looks for a free spot beside its subject. One that finds none is left out, so more of them
   appear as the camera comes nearer. */
#ifndef CHOREO_UI_LABELS_H
#define CHOREO_UI_LABELS_H

#include "draw/rect.h"

/* In the order in which they are tried. */
enum side {
    SIDE_BELOW,
    SIDE_ABOVE,
    SIDE_RIGHT,
    SIDE_LEFT,
    SIDE_ABOVE_LEFT,
    SIDE_ABOVE_RIGHT,
    SIDE_BELOW_LEFT,
    SIDE_BELOW_RIGHT,
    SIDE_COUNT,
};

enum { LABEL_GRID_SIDE = 2048, LABEL_WORD_BITS = 64 };

/* What is taken is marked on a grid of bits, so a label costs no more in a crowd. */
struct labels {
    struct rect area; /* labels stay inside it; a scene may make it smaller */
    ch_vec2 corner;
    double cell_size; /* one point, unless the view is vast */
    uint64_t taken[LABEL_GRID_SIDE][LABEL_GRID_SIDE / LABEL_WORD_BITS];
};

/* The app calls it before a scene draws. */
void labels_begin(struct labels *labels, struct rect area);

/* Keeps later labels off `area`. */
void labels_avoid(struct labels *labels, struct rect area);
bool labels_is_free(const struct labels *labels, struct rect area);

/* Takes this very spot, if it is free and wholly inside. */
bool labels_claim(struct labels *labels, struct rect spot);

struct label {
    struct rect subject;
    ch_vec2 size;
    enum side side; /* is tried first */
    int max_gap;    /* how far off it may stand, in points */
    int clearance;  /* what another side must have to spare, so that it does not hop to and fro */
    bool keeps_side;
    bool insists; /* with no spot free, it takes its own side all the same */

    struct rect spot; /* where it was placed */
};

/* Takes a spot, and sets `spot` and `side` to it. False when the label is to be left out. */
bool labels_place(struct labels *labels, struct label *label);

/* The spot that touches `subject` on one side. */
struct rect spot_beside(struct rect subject, ch_vec2 size, enum side side);

#endif
