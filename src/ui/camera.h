/* Which part of a scene's world is on screen. */
#ifndef CHOREO_UI_CAMERA_H
#define CHOREO_UI_CAMERA_H

#include "draw/canvas.h"

/* How a scene wants its world shown. */
struct framing {
    struct rect world; /* in the scene's own units */
    ch_vec2 unit;      /* the points that one unit takes at zoom 1 */
    bool show_all;     /* opens on the whole world; otherwise at zoom 1, on `focus` */
    ch_vec2 focus;
};

struct camera {
    struct framing framing;
    struct rect view; /* on screen */
    ch_vec2 centre;   /* in the world */
    double zoom;
    bool panned; /* by the user; a scene clears it to follow someone again */
    bool zoomed;
};

/* Back to how the scene opens. */
void camera_reset(struct camera *camera);

/* Gives it its place on screen, each frame. */
void camera_place(struct camera *camera, struct rect view);

/* The points that one unit takes now. */
ch_vec2 camera_scale(const struct camera *camera);

ch_vec2 camera_to_screen(const struct camera *camera, ch_vec2 world);
ch_vec2 camera_to_world(const struct camera *camera, ch_vec2 screen);
struct rect camera_rect_to_screen(const struct camera *camera, struct rect world);

/* The part of the world in view. It may reach past the world's edges. */
struct rect camera_visible(const struct camera *camera);

/* Changes whenever the picture would move: part of the key of a cached layer. */
uint64_t camera_key(const struct camera *camera);

/* Eases toward `target` over `seconds` of real time, unless the user has panned. */
void camera_follow(struct camera *camera, ch_vec2 target, double seconds);

void camera_pan(struct camera *camera, ch_vec2 screen_step);

/* Zooms by notches of the wheel, keeping what is under `screen` there. */
void camera_zoom(struct camera *camera, ch_vec2 screen, double notches);

#endif
