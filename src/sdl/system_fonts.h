/* The machine's own fonts, for the letters that ours lack. */
#ifndef CHOREO_SDL_SYSTEM_FONTS_H
#define CHOREO_SDL_SYSTEM_FONTS_H

#include <stdbool.h>
#include <stdint.h>

/* Start it as {0}. Nothing is read until a letter is asked for. */
struct system_fonts {
    bool is_listed;
    void *list;
};

struct font_file {
    const char *path; /* NULL when no font has the letter; lasts until the list is freed */
    int index;        /* a file may hold several fonts */
};

struct font_file system_font_with(struct system_fonts *fonts, uint32_t character);
void system_fonts_free(struct system_fonts *fonts);

#endif
