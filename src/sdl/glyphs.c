#include "sdl/glyphs.h"

#include "core/arena.h"
#include "core/text.h"
#include "host/built_in.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { MOST_FACES = 24, GLYPH_BUCKETS = 256 };

struct face {
    TTF_Font *font;
    bool monospaced;
    int pixel_size;
    int middle; /* from the top of a rendered line to the middle of its capitals */
    struct glyph *buckets[GLYPH_BUCKETS];
    ch_arena arena;
};

struct fonts {
    struct face faces[MOST_FACES];
    int next_to_replace;
};

struct fonts *fonts_open(void) {
    struct fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    return fonts;
}

static void close_face(struct face *face) {
    if (face->font) {
        TTF_CloseFont(face->font);
    }
    ch_arena_free(face->arena);
    *face = (struct face){0};
}

void fonts_close(struct fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int index = 0; index < MOST_FACES; index++) {
        close_face(&fonts->faces[index]);
    }
    free(fonts);
    TTF_Quit();
}

static bool open_face(struct face *face, bool monospaced, int pixel_size) {
    const ch_file *file =
        built_in_find(built_in_assets, monospaced ? "fonts/Go-Mono.ttf" : "fonts/Go-Regular.ttf");
    SDL_RWops *stream = file ? SDL_RWFromConstMem(file->bytes, (int)file->size) : NULL;
    face->font = stream ? TTF_OpenFontRW(stream, SDL_TRUE, pixel_size) : NULL;
    if (!face->font) {
        return false;
    }
    int capital_height = 0;
    TTF_GlyphMetrics32(face->font, 'H', NULL, NULL, NULL, &capital_height, NULL);
    face->monospaced = monospaced;
    face->pixel_size = pixel_size;
    face->middle = TTF_FontAscent(face->font) - capital_height / 2;
    return true;
}

struct face *fonts_face(struct fonts *fonts, bool monospaced, int pixel_size) {
    for (int index = 0; index < MOST_FACES; index++) {
        struct face *face = &fonts->faces[index];
        if (face->font && face->monospaced == monospaced && face->pixel_size == pixel_size) {
            return face;
        }
    }
    struct face *face = &fonts->faces[fonts->next_to_replace];
    fonts->next_to_replace = (fonts->next_to_replace + 1) % MOST_FACES;
    close_face(face);
    return open_face(face, monospaced, pixel_size) ? face : NULL;
}

static void keep_mask(struct face *face, struct glyph *glyph, const SDL_Surface *surface) {
    glyph->mask = ch_arena_allocate(&face->arena, (size_t)surface->w, (size_t)surface->h);
    if (!glyph->mask) {
        return;
    }
    glyph->width = surface->w;
    glyph->height = surface->h;
    uint8_t *out = glyph->mask;
    const uint8_t *row = surface->pixels;
    for (int y = 0; y < surface->h; y++, row += surface->pitch) {
        for (int x = 0; x < surface->w; x++) {
            *out++ = (uint8_t)(((const uint32_t *)row)[x] >> 24);
        }
    }
}

static void rasterise(struct face *face, struct glyph *glyph) {
    uint32_t shown =
        glyph->character < ' ' || ch_is_space(glyph->character) ? ' ' : glyph->character;
    if (!TTF_GlyphIsProvided32(face->font, shown)) {
        shown = CH_REPLACEMENT_CHARACTER;
    }
    int left = 0;
    int height = 0;
    TTF_GlyphMetrics32(face->font, shown, &left, NULL, NULL, &height, &glyph->advance);
    /* SDL_ttf moves a glyph that would stick out to the left or at the top. */
    glyph->left = ch_min(left, 0);
    glyph->top = -face->middle - ch_max(0, height - TTF_FontAscent(face->font));
    const SDL_Color white = {255, 255, 255, 255};
    SDL_Surface *surface =
        shown == ' ' ? NULL : TTF_RenderGlyph32_Blended(face->font, shown, white);
    if (surface) {
        keep_mask(face, glyph, surface);
        SDL_FreeSurface(surface);
    }
}

const struct glyph *face_glyph(struct face *face, uint32_t character) {
    struct glyph **bucket = &face->buckets[character % GLYPH_BUCKETS];
    for (const struct glyph *glyph = *bucket; glyph; glyph = glyph->next) {
        if (glyph->character == character) {
            return glyph;
        }
    }
    struct glyph *glyph = ch_arena_allocate(&face->arena, 1, sizeof *glyph);
    if (glyph) {
        *glyph = (struct glyph){.character = character, .next = *bucket};
        rasterise(face, glyph);
        *bucket = glyph;
    }
    return glyph;
}
