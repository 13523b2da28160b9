/* Dark, calm chrome round a bright scene. Gold marks the selection and its reason. */
#ifndef CHOREO_UI_THEME_H
#define CHOREO_UI_THEME_H

#include "draw/canvas.h"

#define COLOUR_BAR RGB(0x10131B)
#define COLOUR_PANEL RGB(0x171B26)
#define COLOUR_CARD RGB(0x212736)
#define COLOUR_HOVER RGB(0x2C3447)
#define COLOUR_CODE RGB(0x0D1017)
#define COLOUR_RULE RGB(0x323A4E)
#define COLOUR_TEXT RGB(0xE9EDF5)
#define COLOUR_SECONDARY RGB(0xA3AEC4)
#define COLOUR_QUIET RGB(0x8691A9)
#define COLOUR_GOLD RGB(0xFFC857)
#define COLOUR_CHOSEN RGB(0x3D3730) /* behind gold text */
#define COLOUR_FILE RGB(0x7AD7F0)
#define COLOUR_INK RGB(0x1E1830)
#define COLOUR_ERROR RGB(0xFF7A70)
#define COLOUR_SWITCH RGB(0x457C8C)
#define COLOUR_WHITE RGB(0xFFFFFF)

/* In points. */
enum {
    TOP_BAR_HEIGHT = 36,
    BOTTOM_BAR_HEIGHT = 32,
    PANEL_WIDTH = 320,
    PANEL_PADDING = 16,
    CARD_INSET = 12,
    CORNER_RADIUS = 3,
    TAG_HEIGHT = 18,
    LINE_HEIGHT = 18,
    ROW_HEIGHT = 21,
    BUTTON_HEIGHT = 24,
    GAP = 6,
    ART_PIXEL = 2,
};

#endif
