#include "ui/camera.h"

#include "core/hash.h"

static const double max_zoom = 6;
static const double max_opening_zoom = 4;
static const double zoom_a_notch = 1.189207115002721; /* four notches double it */
static const double follow_rate = 5;                  /* a second */

static double fitting_zoom(const struct camera *camera) {
    const struct framing *framing = &camera->framing;
    return ch_min_real(camera->view.width / (framing->world.width * framing->unit.x),
                       camera->view.height / (framing->world.height * framing->unit.y));
}

ch_vec2 camera_scale(const struct camera *camera) {
    return ch_vec_scale(camera->framing.unit, camera->zoom);
}

/* A world smaller than the view is centred in it; a larger one always fills it. */
static double keep_inside(double centre, double start, double length, double seen) {
    return seen >= length ? start + length / 2
                          : ch_clamp_real(centre, start + seen / 2, start + length - seen / 2);
}

static void keep_in_world(struct camera *camera) {
    const struct rect world = camera->framing.world;
    const ch_vec2 scale = camera_scale(camera);
    camera->centre.x =
        keep_inside(camera->centre.x, world.x, world.width, camera->view.width / scale.x);
    camera->centre.y =
        keep_inside(camera->centre.y, world.y, world.height, camera->view.height / scale.y);
}

static void set_zoom(struct camera *camera, double zoom) {
    camera->zoom = ch_clamp_real(zoom, ch_min_real(fitting_zoom(camera), 1), max_zoom);
}

void camera_place(struct camera *camera, struct rect view) {
    camera->view = view;
    const double opening =
        camera->framing.show_all ? ch_min_real(fitting_zoom(camera), max_opening_zoom) : 1;
    set_zoom(camera, camera->zoomed ? camera->zoom : opening);
    keep_in_world(camera);
}

void camera_reset(struct camera *camera) {
    camera->centre = camera->framing.focus;
    camera->panned = false;
    camera->zoomed = false;
    camera_place(camera, camera->view);
}

/* Where the world's 0,0 is on screen: a whole point, so that still things do not shimmer. */
static ch_vec2 origin(const struct camera *camera) {
    const ch_vec2 scale = camera_scale(camera);
    const ch_vec2 middle = rect_centre(camera->view);
    return ch_vec(floor(middle.x - camera->centre.x * scale.x + 0.5),
                  floor(middle.y - camera->centre.y * scale.y + 0.5));
}

ch_vec2 camera_to_screen(const struct camera *camera, ch_vec2 world) {
    const ch_vec2 scale = camera_scale(camera);
    return ch_vec_add(origin(camera), ch_vec(world.x * scale.x, world.y * scale.y));
}

ch_vec2 camera_to_world(const struct camera *camera, ch_vec2 screen) {
    const ch_vec2 scale = camera_scale(camera);
    const ch_vec2 offset = ch_vec_subtract(screen, origin(camera));
    return ch_vec(offset.x / scale.x, offset.y / scale.y);
}

struct rect camera_rect_to_screen(const struct camera *camera, struct rect world) {
    const ch_vec2 scale = camera_scale(camera);
    const ch_vec2 corner = camera_to_screen(camera, ch_vec(world.x, world.y));
    return rect_at(corner.x, corner.y, world.width * scale.x, world.height * scale.y);
}

struct rect camera_visible(const struct camera *camera) {
    const ch_vec2 scale = camera_scale(camera);
    const ch_vec2 corner = camera_to_world(camera, ch_vec(camera->view.x, camera->view.y));
    return rect_at(corner.x, corner.y, camera->view.width / scale.x, camera->view.height / scale.y);
}

uint64_t camera_key(const struct camera *camera) {
    uint64_t key = CH_HASH_START;
    ch_hash_vec(&key, origin(camera));
    ch_hash_vec(&key, camera_scale(camera));
    ch_hash_vec(&key, ch_vec(camera->view.width, camera->view.height));
    return key;
}

void camera_follow(struct camera *camera, ch_vec2 target, double seconds) {
    if (!camera->panned) {
        camera->centre = ch_vec_mix(camera->centre, target, 1 - exp(-follow_rate * seconds));
        keep_in_world(camera);
    }
}

void camera_pan(struct camera *camera, ch_vec2 screen_step) {
    const ch_vec2 scale = camera_scale(camera);
    camera->centre.x -= screen_step.x / scale.x;
    camera->centre.y -= screen_step.y / scale.y;
    camera->panned = true;
    keep_in_world(camera);
}

void camera_zoom(struct camera *camera, ch_vec2 screen, double notches) {
    const ch_vec2 before = camera_to_world(camera, screen);
    set_zoom(camera, camera->zoom * pow(zoom_a_notch, notches));
    const ch_vec2 after = camera_to_world(camera, screen);
    camera->centre = ch_vec_add(camera->centre, ch_vec_subtract(before, after));
    camera->zoomed = true;
    keep_in_world(camera);
}
