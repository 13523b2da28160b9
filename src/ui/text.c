#include "ui/text.h"

#include "draw/pixels.h"
#include "draw/scripts.h"
#include "sdl/glyphs.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_LINE = 1024, LEADING = 5, MAX_PARAGRAPH_LINES = 200 };

static const char ellipsis[] = "…";

static const struct {
    int size;
    bool monospaced;
    bool spaced_capitals;
} typefaces[FONT_COUNT] = {
    [FONT_BODY] = {13, false, false},   [FONT_TITLE] = {20, false, false},
    [FONT_NAME] = {16, false, false},   [FONT_TAB] = {14, false, false},
    [FONT_LABEL] = {12, false, false},  [FONT_SMALL] = {11, false, false},
    [FONT_SECTION] = {11, false, true}, [FONT_CODE] = {11, true, false},
    [FONT_NUMBER] = {12, true, false},  [FONT_CLOCK] = {16, true, false},
};

/* A font at the canvas's scale. */
struct setter {
    struct face *face;
    bool capitals;
    int spacing;
};

static struct setter make_setter(const struct canvas *canvas, enum font font) {
    const int size = ch_max(1, pixel_round(typefaces[font].size * canvas->scale));
    const bool capitals = typefaces[font].spaced_capitals;
    return (struct setter){fonts_face(canvas->fonts, typefaces[font].monospaced, size), capitals,
                           capitals ? pixel_round(canvas->scale) : 0};
}

/* Takes one cluster from the text. */
static const struct glyph *next_glyph(const struct setter *setter, const char **text) {
    static const struct glyph nothing = {0};
    static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    ch_piece cluster = script_cluster(*text);
    *text += cluster.length;
    if (setter->capitals && *cluster.text >= 'a' && *cluster.text <= 'z') {
        cluster.text = &capitals[*cluster.text - 'a'];
    }
    const struct glyph *glyph = setter->face ? face_glyph(setter->face, cluster) : NULL;
    return glyph ? glyph : &nothing;
}

/* Walks the text until it is `max` pixels wide, and returns where it stopped. */
static const char *measure(const struct setter *setter, const char *text, int max, int *width) {
    *width = 0;
    while (*text) {
        const char *rest = text;
        const int advance = next_glyph(setter, &rest)->advance + setter->spacing;
        if (advance > max - *width) {
            break;
        }
        *width += advance;
        text = rest;
    }
    return text;
}

static void draw_glyph(const struct canvas *canvas, const struct glyph *glyph, ch_cell pen,
                       uint32_t pixel) {
    const int left = pen.x + glyph->left;
    const int top = pen.y + glyph->top;
    const struct box box =
        box_clip((struct box){left, top, left + glyph->width, top + glyph->height}, canvas->clip);
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        const uint32_t *mask = &glyph->mask[(y - top) * glyph->width + box.left - left];
        row_cover(image_row(&canvas->image, y) + box.left, mask, box.right - box.left, pixel);
    }
}

static void draw_run(const struct canvas *canvas, const struct setter *setter, ch_cell pen,
                     ch_piece piece, rgba colour) {
    const uint32_t pixel = pixel_from_colour(colour);
    const char *text = piece.text;
    while (text < piece.text + piece.length && pen.x < canvas->clip.right) {
        const struct glyph *glyph = next_glyph(setter, &text);
        draw_glyph(canvas, glyph, pen, pixel);
        pen.x += glyph->advance + setter->spacing;
    }
}

static void draw_halo(const struct canvas *canvas, const struct setter *setter, ch_cell pen,
                      ch_piece text, rgba colour) {
    const int reach = ch_max(1, pixel_round(canvas->scale));
    for (int y = -reach; y <= reach; y += reach) {
        for (int x = -reach; x <= reach; x += reach) {
            if (x != 0 || y != 0) {
                draw_run(canvas, setter, (ch_cell){pen.x + x, pen.y + y}, text, colour);
            }
        }
    }
}

/* Cuts the line to `max` pixels, and returns its width. It has room for the ellipsis. */
static int shorten(const struct setter *setter, char *line, int max) {
    int width = 0;
    if (!*measure(setter, line, max, &width)) {
        return width;
    }
    int ellipsis_width = 0;
    measure(setter, ellipsis, INT32_MAX, &ellipsis_width);
    const char *end = measure(setter, line, max - ellipsis_width, &width);
    memcpy(line + (end - line), ellipsis, sizeof ellipsis);
    return width + ellipsis_width;
}

double text_draw(const struct canvas *canvas, ch_vec2 at, struct text_style style,
                 const char *format, ...) {
    char line[LONGEST_LINE + sizeof ellipsis];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, LONGEST_LINE, format, arguments);
    va_end(arguments);
    const struct setter setter = make_setter(canvas, style.font);
    const int max = style.max_width > 0 ? pixel_round(style.max_width * canvas->scale) : INT32_MAX;
    const int width = shorten(&setter, line, max);
    const ch_vec2 place = canvas_to_pixels(canvas, at);
    const ch_cell pen = {pixel_round(place.x) - width * (int)style.alignment / ALIGN_RIGHT,
                         pixel_round(place.y)};
    const ch_piece piece = {line, strlen(line)};
    if (style.halo != 0) {
        draw_halo(canvas, &setter, pen, piece, style.halo);
    }
    draw_run(canvas, &setter, pen, piece, style.colour);
    return width / canvas->scale;
}

double text_width(const struct canvas *canvas, enum font font, const char *text) {
    const struct setter setter = make_setter(canvas, font);
    int width = 0;
    measure(&setter, text, WIDEST_IMAGE, &width);
    return width / canvas->scale;
}

int text_fit(const struct canvas *canvas, enum font font, const char *text, double width) {
    const struct setter setter = make_setter(canvas, font);
    int used = 0;
    const char *end = measure(&setter, text, pixel_floor(width * canvas->scale), &used);
    const char *line_end = memchr(text, '\n', (size_t)(end - text));
    if (line_end) {
        return (int)(line_end + 1 - text);
    }
    for (const char *space = end; *end && space > text; space--) {
        if (*space == ' ' || *space == '\n') {
            return (int)(space + 1 - text);
        }
    }
    /* Always one cluster, so that wrapping ends however narrow the space is. */
    if (end == text && *end) {
        next_glyph(&setter, &end);
    }
    return (int)(end - text);
}

void piece_draw(const struct canvas *canvas, ch_vec2 at, enum font font, rgba colour,
                ch_piece piece) {
    const struct setter setter = make_setter(canvas, font);
    const ch_vec2 place = canvas_to_pixels(canvas, at);
    draw_run(canvas, &setter, (ch_cell){pixel_round(place.x), pixel_round(place.y)}, piece, colour);
}

double piece_width(const struct canvas *canvas, enum font font, ch_piece piece) {
    const struct setter setter = make_setter(canvas, font);
    double width = 0;
    for (const char *text = piece.text; text < piece.text + piece.length;) {
        width += next_glyph(&setter, &text)->advance + setter.spacing;
    }
    return width / canvas->scale;
}

int piece_place(const struct canvas *canvas, enum font font, ch_piece piece, double x) {
    const struct setter setter = make_setter(canvas, font);
    double rest = x * canvas->scale;
    for (const char *text = piece.text; text < piece.text + piece.length;) {
        const int place = (int)(text - piece.text);
        const int advance = next_glyph(&setter, &text)->advance + setter.spacing;
        if (rest < advance / 2.0) {
            return place;
        }
        rest -= advance;
    }
    return (int)piece.length;
}

double text_paragraph(const struct canvas *canvas, struct rect area, struct text_style style,
                      const char *text) {
    const double line_height = typefaces[style.font].size + LEADING;
    const double x = area.x + area.width * (int)style.alignment / ALIGN_RIGHT;
    int lines = 0;
    for (; *text && lines < MAX_PARAGRAPH_LINES; lines++) {
        const int length = text_fit(canvas, style.font, text, area.width);
        if (style.colour != 0) {
            const int shown = length - (text[length - 1] == ' ' || text[length - 1] == '\n');
            text_draw(canvas, ch_vec(x, area.y + (lines + 0.5) * line_height), style, "%.*s", shown,
                      text);
        }
        text += length;
    }
    return lines * line_height;
}
