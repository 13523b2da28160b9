/* Small things that draw themselves and answer a click, in the same call. */
#ifndef CHOREO_UI_WIDGETS_H
#define CHOREO_UI_WIDGETS_H

#include "core/document.h"
#include "sdl/input.h"
#include "ui/labels.h"
#include "ui/sprites.h"
#include "ui/text.h"
#include "ui/theme.h"

enum { MAX_CARDS = 32 };

/* A line of a data file, from 1; 0 for none in particular. */
struct text_place {
    const char *file; /* NULL for no place */
    int line;
};

struct ui {
    const struct canvas *canvas; /* clipped to the part being drawn */
    const struct input *input;
    const struct sprites *sprites;
    bool blocked; /* something lies over the part being drawn, and takes the pointer */
    /* This frame's cards. Clicks on them do not reach the world, and labels keep off them. */
    struct rect cards[MAX_CARDS];
    int card_count;
    struct canvas nowhere; /* on which a card measures its rows */
    struct labels labels;
    struct text_place clicked_place; /* in this frame: the text pane opens there */
};

bool ui_hovered(const struct ui *ui, struct rect area);
bool ui_clicked(const struct ui *ui, struct rect area);

/* Makes `area` a link to the record's line, and returns whether the pointer is on it. */
bool ui_link(struct ui *ui, struct rect area, const ch_record *record);

static inline rgba severity_colour(ch_severity severity) {
    return severity == CH_ERROR ? COLOUR_ERROR : COLOUR_GOLD;
}

/* True when it is clicked. A chosen one is gold. */
bool ui_button(const struct ui *ui, struct rect area, const char *label, bool chosen);

/* A switch and its label. True when it is clicked. */
bool ui_switch(const struct ui *ui, struct rect area, const char *label, bool on);

/* Draws a key's cap with the middle of its left edge at `at`, and returns its width. */
double ui_key_cap(const struct canvas *canvas, ch_vec2 at, const char *key);
double key_cap_width(const struct canvas *canvas, const char *key);

ch_vec2 tag_size(const struct canvas *canvas, const char *text);

/* A label on a solid tag. The text is ink or white, whichever reads better. */
void tag_draw(const struct canvas *canvas, ch_vec2 centre, rgba colour, const char *text);

/* The same where `label` finds room; its size is filled in. False when it finds none. */
bool tag_place(struct ui *ui, struct label *label, rgba colour, const char *text);

/* The selection: ink-edged gold corners round `area`, and an ink-edged gold line. */
void selection_brackets(const struct canvas *canvas, struct rect area);
void selection_path(const struct canvas *canvas, const ch_vec2 *points, int count);

#endif
