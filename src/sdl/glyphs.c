#include "sdl/glyphs.h"

#include "core/arena.h"
#include "draw/pixels.h"
#include "draw/scripts.h"
#include "host/built_in.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FACES = 24, GLYPH_BUCKETS = UINT8_MAX + 1 };

static const SDL_Color white = {255, 255, 255, 255};

struct face {
    TTF_Font *font;
    bool monospaced;
    int pixel_size;
    int baseline; /* below the middle of its capitals */
    struct system_fonts *system;
    struct font_file borrowed_file; /* the machine's font that was needed last */
    TTF_Font *borrowed;
    struct glyph *buckets[GLYPH_BUCKETS];
    ch_arena arena;
};

struct fonts {
    struct face faces[MAX_FACES];
    int next_to_replace;
    struct system_fonts system;
};

struct fonts *fonts_open(void) {
    struct fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0) {
        free(fonts);
        return NULL;
    }
    return fonts;
}

static void close_font(TTF_Font *font) {
    if (font) {
        TTF_CloseFont(font);
    }
}

static void close_face(struct face *face) {
    close_font(face->font);
    close_font(face->borrowed);
    ch_arena_free(face->arena);
    *face = (struct face){0};
}

void fonts_close(struct fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int index = 0; index < MAX_FACES; index++) {
        close_face(&fonts->faces[index]);
    }
    system_fonts_free(&fonts->system);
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
    face->baseline = capital_height / 2;
    return true;
}

struct face *fonts_face(struct fonts *fonts, bool monospaced, int pixel_size) {
    for (int index = 0; index < MAX_FACES; index++) {
        struct face *face = &fonts->faces[index];
        if (face->font && face->monospaced == monospaced && face->pixel_size == pixel_size) {
            return face;
        }
    }
    struct face *face = &fonts->faces[fonts->next_to_replace];
    fonts->next_to_replace = (fonts->next_to_replace + 1) % MAX_FACES;
    close_face(face);
    face->system = &fonts->system;
    return open_face(face, monospaced, pixel_size) ? face : NULL;
}

/* NULL when no font has it. */
static TTF_Font *font_with(struct face *face, uint32_t character) {
    if (TTF_GlyphIsProvided32(face->font, character)) {
        return face->font;
    }
    const struct font_file file = system_font_with(face->system, character);
    if (file.path != face->borrowed_file.path || file.index != face->borrowed_file.index) {
        close_font(face->borrowed);
        face->borrowed_file = file;
        face->borrowed =
            file.path ? TTF_OpenFontIndex(file.path, face->pixel_size, file.index) : NULL;
    }
    return face->borrowed;
}

static uint32_t opacity_at(const SDL_Surface *surface, int x, int y) {
    const uint8_t *row = (const uint8_t *)surface->pixels + (size_t)y * (size_t)surface->pitch;
    return x < surface->w ? ((const uint32_t *)row)[x] >> 24 : 0;
}

/* A line of text is far taller than most of its letters. */
static struct box find_ink(const SDL_Surface *surface) {
    struct box ink = {surface->w, surface->h, 0, 0};
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            if (opacity_at(surface, x, y) != 0) {
                ink = (struct box){ch_min(ink.left, x), ch_min(ink.top, y),
                                   ch_max(ink.right, x + 1), y + 1};
            }
        }
    }
    return ink;
}

static void keep_mask(struct face *face, struct glyph *glyph, const SDL_Surface *surface) {
    const struct box ink = find_ink(surface);
    if (ink.right == 0) {
        return;
    }
    const int width = (ink.right - ink.left + PIXELS_AT_ONCE - 1) / PIXELS_AT_ONCE * PIXELS_AT_ONCE;
    const int height = ink.bottom - ink.top;
    glyph->mask =
        ch_arena_allocate(&face->arena, (size_t)width * (size_t)height, sizeof *glyph->mask);
    if (!glyph->mask) {
        return;
    }
    glyph->left += ink.left;
    glyph->top += ink.top;
    glyph->width = width;
    glyph->height = height;
    for (int index = 0; index < width * height; index++) {
        const uint32_t opacity =
            opacity_at(surface, ink.left + index % width, ink.top + index / width);
        glyph->mask[index] = opacity + (opacity != 0);
    }
}

static SDL_Surface *render_letter(TTF_Font *font, uint32_t character, struct glyph *glyph) {
    int left = 0;
    int height = 0;
    TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &height, &glyph->advance);
    /* SDL_ttf moves a glyph that would stick out to the left or at the top. */
    glyph->left = ch_min(left, 0);
    glyph->top -= ch_max(0, height - TTF_FontAscent(font));
    return character == ' ' ? NULL : TTF_RenderGlyph32_Blended(font, character, white);
}

static SDL_Surface *render_word(TTF_Font *font, const struct script *script, struct glyph *glyph) {
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontScriptName(font, script->tag);
    TTF_SetFontDirection(font, script->right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    (void)script;
#endif
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, glyph->cluster.text, white);
    glyph->advance = surface ? surface->w : 0;
    return surface;
}

static void rasterise(struct face *face, struct glyph *glyph) {
    uint32_t character = 0;
    ch_utf8_read(glyph->cluster.text, &character);
    if (ch_is_control(character) || ch_is_space(character)) {
        character = ' ';
    }
    TTF_Font *font = font_with(face, character);
    if (!font) {
        font = face->font;
        character = CH_REPLACEMENT_CHARACTER;
    }
    glyph->top = face->baseline - TTF_FontAscent(font);
    const struct script *script = script_of(character);
    SDL_Surface *surface =
        script ? render_word(font, script, glyph) : render_letter(font, character, glyph);
    if (surface) {
        keep_mask(face, glyph, surface);
        SDL_FreeSurface(surface);
    }
}

const struct glyph *face_glyph(struct face *face, ch_piece cluster) {
    /* The last byte is the one that differs most from letter to letter. */
    struct glyph **bucket = &face->buckets[(uint8_t)cluster.text[cluster.length - 1]];
    for (const struct glyph *glyph = *bucket; glyph; glyph = glyph->next) {
        if (glyph->cluster.length == cluster.length &&
            memcmp(glyph->cluster.text, cluster.text, cluster.length - 1) == 0) {
            return glyph;
        }
    }
    struct glyph *glyph = ch_arena_allocate(&face->arena, 1, sizeof *glyph);
    cluster.text = ch_arena_copy(&face->arena, cluster.text, cluster.length);
    if (!glyph || !cluster.text) {
        return NULL;
    }
    *glyph = (struct glyph){.cluster = cluster, .next = *bucket};
    rasterise(face, glyph);
    *bucket = glyph;
    return glyph;
}
