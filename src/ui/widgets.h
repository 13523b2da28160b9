/* Small things that draw themselves and answer a click, in the same call. */
#ifndef CHOREO_UI_WIDGETS_H
#define CHOREO_UI_WIDGETS_H

#include "sdl/input.h"
#include "ui/sprites.h"
#include "ui/text.h"
#include "ui/theme.h"

enum { MAX_COVERS = 32 };

struct ui {
    const struct canvas *canvas; /* clipped to the part being drawn */
    const struct input *input;
    const struct sprites *sprites;
    bool blocked; /* something lies over the part being drawn, and takes the pointer */
    /* Cards over the scene. A click on one does not reach the world under it. */
    struct rect covers[MAX_COVERS];
    int cover_count;
};

bool ui_hovered(const struct ui *ui, struct rect area);
bool ui_clicked(const struct ui *ui, struct rect area);

/* Keeps clicks on `area` from the world under it. */
void ui_cover(struct ui *ui, struct rect area);

/* A dark card over the scene. */
void ui_card(struct ui *ui, struct rect area);

/* True when it is clicked. A chosen one is gold. */
bool ui_button(const struct ui *ui, struct rect area, const char *label, bool chosen);

/* A switch and its label. True when it is clicked. */
bool ui_switch(const struct ui *ui, struct rect area, const char *label, bool on);

/* Draws a key's cap with the middle of its left edge at `at`, and returns its width. */
double ui_key_cap(const struct canvas *canvas, ch_vec2 at, const char *key);
double key_cap_width(const struct canvas *canvas, const char *key);

/* Where a tag with this text, centred on `centre`, would lie. */
struct rect tag_bounds(const struct canvas *canvas, ch_vec2 centre, const char *text);

/* A label on a solid tag. The text is ink or white, whichever reads better. */
void tag_draw(const struct canvas *canvas, ch_vec2 centre, rgba colour, const char *text);

/* The selection: ink-edged gold corners round `area`, and an ink-edged gold line. */
void selection_brackets(const struct canvas *canvas, struct rect area);
void selection_path(const struct canvas *canvas, const ch_vec2 *points, int count);

#endif
