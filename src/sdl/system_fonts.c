/* The machine's own fonts, for the letters that ours lack. */
#include "sdl/glyphs.h"

#if CHOREO_HAS_FONTCONFIG

#include <fontconfig/fontconfig.h>
#include <stddef.h>

/* The plainest first, and only those that add some letter to the ones before. */
static FcFontSet *list_fonts(void) {
    FcConfig *settings = FcInitLoadConfigAndFonts();
    FcPattern *wanted = FcNameParse((const FcChar8 *)"sans-serif:color=false:scalable=true");
    FcFontSet *list = NULL;
    if (settings && wanted && FcConfigSubstitute(settings, wanted, FcMatchPattern)) {
        FcDefaultSubstitute(wanted);
        FcResult result = FcResultMatch;
        list = FcFontSort(settings, wanted, FcTrue, NULL, &result);
    }
    if (wanted) {
        FcPatternDestroy(wanted);
    }
    if (settings) {
        FcConfigDestroy(settings);
    }
    return list;
}

/* A font of coloured pictures has one size, and no outlines to draw from. */
static bool has_outline_of(const FcPattern *font, uint32_t character) {
    FcCharSet *characters = NULL;
    FcBool has_outlines = FcFalse;
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    return has_outlines && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
           FcCharSetHasChar(characters, character);
}

struct font_file system_font_with(struct system_fonts *fonts, uint32_t character) {
    if (!fonts->is_listed) {
        *fonts = (struct system_fonts){true, list_fonts()};
    }
    const FcFontSet *list = fonts->list;
    struct font_file file = {0};
    for (int place = 0; list && place < list->nfont && !file.path; place++) {
        FcChar8 *path = NULL;
        if (has_outline_of(list->fonts[place], character)) {
            FcPatternGetString(list->fonts[place], FC_FILE, 0, &path);
            FcPatternGetInteger(list->fonts[place], FC_INDEX, 0, &file.index);
        }
        file.path = (const char *)path;
    }
    return file;
}

void system_fonts_free(struct system_fonts *fonts) {
    if (fonts->list) {
        FcFontSetDestroy(fonts->list);
    }
    *fonts = (struct system_fonts){0};
}

#else

#include "host/path.h"

#include <SDL_ttf.h>
#include <stdlib.h>

/* Without fontconfig, there are only those that come with Windows: for Arabic and Hebrew, Chinese
   and Japanese, Korean, India, Thai, Ethiopic, and symbols. */
static const char *const names[] = {"segoeui.ttf", "msyh.ttc",     "malgun.ttf", "Nirmala.ttf",
                                    "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf", "seguisym.ttf"};

struct listed_font {
    char path[PATH_SIZE];
    TTF_Font *font; /* NULL when it is not there */
};

static struct listed_font *list_fonts(void) {
    const int any_size = 12;
    const char *windows = getenv("WINDIR");
    struct listed_font *list = windows ? calloc(CH_COUNT(names), sizeof *list) : NULL;
    for (int place = 0; list && place < CH_COUNT(names); place++) {
        snprintf(list[place].path, PATH_SIZE, "%s/Fonts/%s", windows, names[place]);
        list[place].font = TTF_OpenFont(list[place].path, any_size);
    }
    return list;
}

struct font_file system_font_with(struct system_fonts *fonts, uint32_t character) {
    if (!fonts->is_listed) {
        *fonts = (struct system_fonts){true, list_fonts()};
    }
    const struct listed_font *list = fonts->list;
    for (int place = 0; list && place < CH_COUNT(names); place++) {
        if (list[place].font && TTF_GlyphIsProvided32(list[place].font, character)) {
            return (struct font_file){list[place].path, 0};
        }
    }
    return (struct font_file){0};
}

void system_fonts_free(struct system_fonts *fonts) {
    struct listed_font *list = fonts->list;
    for (int place = 0; list && place < CH_COUNT(names); place++) {
        if (list[place].font) {
            TTF_CloseFont(list[place].font);
        }
    }
    free(list);
    *fonts = (struct system_fonts){0};
}

#endif
