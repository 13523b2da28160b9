#include "ui/card.h"

enum { ACCENT_HEIGHT = 3, HEADING_HEIGHT = 16, TITLE_HEIGHT = 22, MIN_BANNER_WIDTH = 250 };

static ch_vec2 padding_of(const struct card *card) {
    return card->is_snug ? ch_vec(GAP + 2, GAP - 2) : ch_vec(CARD_INSET, CARD_INSET - 2);
}

static void open_panel(struct ui *ui, struct card *card, struct rect area) {
    const ch_vec2 padding = padding_of(card);
    card->panel = (struct panel){.ui = ui,
                                 .x = area.x + padding.x,
                                 .width = area.width - 2 * padding.x,
                                 .y = area.y + padding.y,
                                 .bottom = area.y + area.height - padding.y};
}

/* The width comes first, since the height of wrapped text depends on it. */
static void take_measure(struct card *card) {
    const ch_vec2 padding = padding_of(card);
    if (card->width == 0) {
        const double wanted = ceil(card->panel.widest + 2 * padding.x);
        card->width =
            ch_min_real(ch_max_real(wanted, ch_max_real(card->min_width, 1)), card->room.width);
    } else {
        card->height = ch_max_real(1, card->panel.y - GAP + padding.y);
    }
}

static const struct rect *card_under(const struct ui *ui, struct rect area) {
    for (int index = 0; index < ui->card_count; index++) {
        if (rect_overlaps(ui->cards[index], area)) {
            return &ui->cards[index];
        }
    }
    return NULL;
}

/* It slides away from its own edge, past the cards in its way. Where that would take it out of the
   room, it lies over them. */
static struct rect find_place(const struct ui *ui, const struct card *card) {
    const struct rect room = card->room;
    const struct rect wanted = {round(room.x + card->anchor.x * (room.width - card->width)),
                                round(room.y + card->anchor.y * (room.height - card->height)),
                                card->width, card->height};
    struct rect area = wanted;
    for (const struct rect *other = card_under(ui, area); other; other = card_under(ui, area)) {
        area.y =
            card->anchor.y <= 0.5 ? other->y + other->height + GAP : other->y - GAP - area.height;
    }
    return area.y >= room.y && area.y + area.height <= room.y + room.height ? area : wanted;
}

static void draw_card(struct ui *ui, struct card *card) {
    const struct rect area = find_place(ui, card);
    if (card->colour != 0) {
        canvas_round_rect(ui->canvas, area, CORNER_RADIUS, card->colour);
    } else {
        canvas_round_rect(ui->canvas, area, CORNER_RADIUS, COLOUR_RULE);
        canvas_round_rect(ui->canvas, rect_inset(area, 1), CORNER_RADIUS - 1, COLOUR_BAR);
    }
    if (card->accent != 0) {
        canvas_fill(ui->canvas, rect_at(area.x + 2, area.y, area.width - 4, ACCENT_HEIGHT),
                    card->accent);
    }
    if (ui->card_count < MAX_CARDS) {
        ui->cards[ui->card_count++] = area;
    }
    card->area = area;
    open_panel(ui, card, area);
}

bool card_next(struct ui *ui, struct card *card) {
    if (card->pass == CARD_DRAWING) {
        return false;
    }
    if (card->pass == CARD_MEASURING) {
        ui->canvas = card->canvas;
        take_measure(card);
    }
    if (card->width != 0 && card->height != 0) {
        card->pass = CARD_DRAWING;
        draw_card(ui, card);
        return true;
    }
    /* On a canvas with no area, nothing is drawn and nothing can be clicked. */
    card->pass = CARD_MEASURING;
    card->canvas = ui->canvas;
    ui->nowhere = canvas_clipped(ui->canvas, (struct rect){0});
    ui->canvas = &ui->nowhere;
    open_panel(ui, card, rect_at(0, 0, card->width != 0 ? card->width : card->room.width, 0));
    return true;
}

void card_heading(struct panel *panel, const char *heading) {
    struct line line = panel_line(panel, HEADING_HEIGHT);
    line_text(&line, FONT_SECTION, COLOUR_SECONDARY, "%s", heading);
}

void banner_rows(struct panel *panel, rgba colour, const char *title, const char *detail) {
    panel_centred(panel, TITLE_HEIGHT, FONT_TITLE, colour, title);
    panel_centred(panel, HEADING_HEIGHT, FONT_BODY, COLOUR_TEXT, detail);
}

void banner_draw(struct ui *ui, struct rect room, double down, rgba colour, const char *title,
                 const char *detail) {
    struct card card = {room, {0.5, down}, .min_width = MIN_BANNER_WIDTH, .accent = colour};
    while (card_next(ui, &card)) {
        banner_rows(&card.panel, colour, title, detail);
    }
}
