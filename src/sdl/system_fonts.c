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

struct font_file system_font_with(struct system_fonts *fonts, uint32_t character) {
    (void)fonts;
    (void)character;
    return (struct font_file){0};
}

void system_fonts_free(struct system_fonts *fonts) {
    (void)fonts;
}

#endif
