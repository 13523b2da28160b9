/* The cards beside the editor's pitch: the players, the keys, and one player's table; and the words
 * above it. */
#include "pitch/scene/view.h"

static void draw_player_list(struct context *context, struct editor *editor) {
    const ch_tactic *tactic = pitch_editor_tactic(context);
    struct panel card = pitch_card(context, CARDS_LEFT, 0.5);

    pitch_portrait(context, &card, ch_footballer_index(editor->team, editor->player + 1),
                   tactic->title, path_name(tactic->document->name));
    const double height = ch_min_real((card.bottom - card.y) / CH_OUTFIELD_PLAYERS, BUTTON_HEIGHT);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const int partner = table_partner(&editor->table, player);
        const char *name = tactic->players[player].name;
        ch_short_text note = {""};
        if (partner != player) {
            note = ch_short_print("↔ %d", partner + 1);
        }
        const bool is_brushing = editor->page == PAGE_BRUSHES;
        bool *painted = &editor->brushwork.players[player];
        const struct list_row row = {player + 1, *name ? name : "Player", note.text, COLOUR_FILE,
                                     is_brushing ? *painted : player == editor->player};
        if (pitch_list_row(&card, height, row)) {
            *painted ^= is_brushing;
            pitch_editor_pick_player(context, player);
        }
    }
}

static void draw_keys(struct context *context, enum editor_page page) {
    enum { OWN_KEYS = 4 };
    static const struct key_help own[PAGES][OWN_KEYS] = {
        [PAGE_TABLE] = {{"Arrows", "move the ball"},
                        {"Shift+arrows", "move him"},
                        {"L", "next player"},
                        {"T", "next tool"}},
        [PAGE_BRUSHES] = {{"Arrows", "move the ball"},
                          {"Space", "paint its area"},
                          {"L", "next line"},
                          {"T", "next brush"}},
        [PAGE_ANALYSIS] = {{"Arrows", "choose an area"},
                           {"Space", "edit it"},
                           {"L", "next player"},
                           {"T", "next map"}},
        [PAGE_COACH] = {{"Arrows", "move the ball"},
                        {"Space", "start or cancel"},
                        {"L", "next player"},
                        {"G", "show opponents"}},
    };
    const struct key_help keys[] = {
        own[page][0],
        own[page][1],
        own[page][2],
        own[page][3],
        {"B, I, C", "the other pages"},
        {"F", "next tactic"},
        {"Shift+F", "next opponent"},
        {"Ctrl+Z", "undo"},
        {"E", "watch it play"},
    };
    pitch_keys_card(context, keys, CH_COUNT(keys));
}

void pitch_editor_caption(const struct context *context, char text[NOTICE_SIZE]) {
    const struct editor *editor = &pitch_view(context)->editor;
    const char *title = pitch_editor_tactic(context)->title;
    if (editor->page == PAGE_ANALYSIS) {
        snprintf(text, NOTICE_SIZE, "%s, attacking up: %s", title, pitch_map_caption(editor->map));
    } else {
        snprintf(text, NOTICE_SIZE, "%s, attacking up: where they stand when the ball is in %.2s",
                 title, ch_tactic_area_name(editor->area).text);
    }
}

const char *pitch_editor_hint(const struct editor *editor) {
    static const char *const hints[PAGES] = {
        [PAGE_TABLE] =
            "Arrows move the ball, and with Shift the player. E goes back to watch it play.",
        [PAGE_BRUSHES] = "Click or drag over the areas to move the chosen players there.",
        [PAGE_ANALYSIS] = "Click an area to edit it, with the opponents on the pitch.",
        [PAGE_COACH] = "Arrows move the ball. E goes back to watch it play.",
    };
    return hints[editor->page];
}

/* Says what an edit will do to a player who has no block of his own. */
static const char *origin_of(const ch_tactic *tactic, int player) {
    const ch_record *record = tactic->players[player].record;
    if (record->document != tactic->document) {
        return "He comes from another file. An edit gives him a block in this one.";
    }
    if (ch_record_value(record, "mirror")) {
        return "He mirrors another player. Once they differ, he gets a block of his own.";
    }
    return "An entry for each ball area: cells from the left, and from his own goal.";
}

void pitch_editor_cards(struct context *context) {
    struct editor *editor = &pitch_view(context)->editor;
    draw_player_list(context, editor);
    draw_keys(context, editor->page);
    if (editor->page == PAGE_ANALYSIS) {
        pitch_analysis_cards(context);
        return;
    }
    const struct positions positions = pitch_editor_positions(editor);
    struct panel card = pitch_card(context, CARDS_RIGHT, 0.5);
    card_heading(&card, "HIS 35 POSITIONS");
    pitch_positions_rows(&card, &positions, card.bottom - card.y);
    card = pitch_card(context, CARDS_RIGHT, 0.5);
    card_heading(&card, "HIS TABLE");
    pitch_table_rows(&card, &positions);
    panel_text(&card, COLOUR_SECONDARY, "%s",
               origin_of(pitch_editor_tactic(context), editor->player));
}
