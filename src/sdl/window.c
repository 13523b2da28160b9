#include "sdl/window.h"

#include "host/system/system.h"

#include <SDL.h>

enum { USUAL_REFRESH_RATE = 60, MAX_REFRESH_RATE = 240, PIXEL_BYTES = 4, PIXEL_BITS = 32 };
enum { CAUSE_SIZE = 512, TITLE_HEIGHT = 32 };

struct window {
    SDL_Window *frame;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    ch_cell texture_size;
};

const char *window_error(void) {
    return SDL_GetError();
}

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(const struct window_settings *settings) {
    static const char driver_variable[] = "SDL_VIDEODRIVER"; /* it is a hint only from 2.0.22 */
    if (settings->unseen && SDL_setenv(driver_variable, "dummy", SDL_TRUE) != 0) {
        SDL_OutOfMemory();
        return false;
    }
    /* Without a display SDL falls back on a driver that shows nothing, and reports success. */
    const char *asked = SDL_getenv(driver_variable);
    const bool was_asked = asked && *asked;
#ifdef __linux__
    if (!was_asked && !SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY") &&
        !SDL_getenv("XDG_RUNTIME_DIR")) {
        /* Asking SDL here would only make Wayland's library complain. */
        SDL_SetError("there is no display");
        return false;
    }
#endif
    /* Or Windows would stretch a small picture over a dense display. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    if (!was_asked && (driver_is("offscreen") || driver_is("dummy") || driver_is("evdev"))) {
        SDL_SetError("there is no display");
        return false;
    }
    /* A frame is a single copy, which X11 does from shared memory. OpenGL would add nothing but,
       without a GPU, a slow start and a hundred megabytes. SDL_RENDER_DRIVER overrides this. */
    if (driver_is("x11") || driver_is("dummy") || driver_is("offscreen")) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    } else {
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    }
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_StopTextInput();
    SDL_EnableScreenSaver();
    return true;
}

/* On a laptop at 150% the usual size is the whole screen, and the title would be out of reach. */
static bool fits_screen(ch_cell size) {
    SDL_Rect usable;
    return SDL_GetDisplayUsableBounds(0, &usable) != 0 ||
           (size.x <= usable.w && size.y + TITLE_HEIGHT <= usable.h);
}

struct window *window_open(const struct window_settings *settings) {
    if (!start_video(settings)) {
        return NULL;
    }
    struct window *window = calloc(1, sizeof *window);
    if (!window) {
        SDL_OutOfMemory();
        return NULL;
    }
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fits_screen(settings->size) ? 0 : SDL_WINDOW_MAXIMIZED) |
                         (settings->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->frame = SDL_CreateWindow("choreo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     settings->size.x, settings->size.y, flags);
    /* A page has its own size, and shows a picture with one copy fewer than SDL would make. */
    if (window->frame && system_page) {
        return window;
    }
    if (window->frame) {
        SDL_SetWindowMinimumSize(window->frame, settings->min_size.x, settings->min_size.y);
        window->renderer = SDL_CreateRenderer(window->frame, -1, 0);
    }
    if (!window->renderer) {
        /* SDL_Quit clears the cause. */
        char cause[CAUSE_SIZE];
        SDL_GetErrorMsg(cause, sizeof cause);
        window_close(window);
        SDL_SetError("%s", cause);
        return NULL;
    }
    return window;
}

void window_close(struct window *window) {
    if (window->texture) {
        SDL_DestroyTexture(window->texture);
    }
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->frame) {
        SDL_DestroyWindow(window->frame);
    }
    free(window);
    SDL_Quit();
}

struct window_facts window_facts(const struct window *window) {
    struct window_facts facts = {.refresh_rate = USUAL_REFRESH_RATE};
    ch_cell size = {0};
    SDL_GetWindowSize(window->frame, &size.x, &size.y);
    if (system_page) {
        const double density = system_page->density();
        facts.pixels = (ch_cell){(int)lround(size.x * density), (int)lround(size.y * density)};
    } else {
        SDL_GetRendererOutputSize(window->renderer, &facts.pixels.x, &facts.pixels.y);
    }
    facts.density = size.x > 0 && facts.pixels.x > 0 ? (double)facts.pixels.x / size.x : 1;
    SDL_DisplayMode mode;
    if (SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->frame), &mode) == 0) {
        facts.refresh_rate = ch_clamp(mode.refresh_rate, USUAL_REFRESH_RATE, MAX_REFRESH_RATE);
    }
    facts.hidden =
        (SDL_GetWindowFlags(window->frame) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
    return facts;
}

static bool fill_texture(struct window *window, const struct image *image) {
    return SDL_UpdateTexture(window->texture, NULL, image->pixels, image->width * PIXEL_BYTES) == 0;
}

bool window_show(struct window *window, const struct image *image) {
    if (system_page) {
        system_page->show(image->pixels, image->width, image->height);
        return true;
    }
    const ch_cell size = {image->width, image->height};
    /* A texture is also made anew after the device has lost it. */
    if (!window->texture || !ch_cell_equal(size, window->texture_size) ||
        !fill_texture(window, image)) {
        if (window->texture) {
            SDL_DestroyTexture(window->texture);
        }
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
        window->texture_size = size;
        if (!window->texture || !fill_texture(window, image)) {
            return false;
        }
    }
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

void window_copy_again(struct window *window) {
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderFlush(window->renderer);
}

void window_set_title(struct window *window, const char *title) {
    if (SDL_strcmp(SDL_GetWindowTitle(window->frame), title) != 0) {
        SDL_SetWindowTitle(window->frame, title);
    }
}

void window_set_icon(struct window *window, const struct image *icon) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom(icon->pixels, icon->width, icon->height, PIXEL_BITS,
                                           icon->width * PIXEL_BYTES, SDL_PIXELFORMAT_ARGB8888);
    if (surface) {
        SDL_SetWindowIcon(window->frame, surface);
        SDL_FreeSurface(surface);
    }
}

void window_keep_awake(bool awake) {
    if (awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_toggle_fullscreen(struct window *window) {
    const bool is_full = (SDL_GetWindowFlags(window->frame) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window->frame, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

const char *find_program_folder(char folder[PATH_SIZE]) {
    char *path = SDL_GetBasePath();
    if (!path) {
        return NULL;
    }
    system_adopt_path(path);
    path_folder(path, folder); /* without its last slash */
    SDL_free(path);
    return folder;
}
