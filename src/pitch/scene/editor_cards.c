/* The cards beside the editor's pitch: the players, the keys, and one player's table. */
#include "pitch/scene/picture.h"
#include "pitch/scene/rows.h"

static void draw_player_list(struct stage *stage, struct editor *editor) {
    const ch_tactic *tactic = pitch_editor_tactic(stage);
    struct panel card = pitch_card(stage, CARDS_LEFT, 0, 0.5);

    pitch_portrait(stage, &card, ch_footballer_index(editor->team, editor->player + 1),
                   tactic->title, path_name(tactic->document->name));
    const double height = ch_min_real((card.bottom - card.y) / CH_OUTFIELD_PLAYERS, BUTTON_HEIGHT);
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        const int partner = plan_partner(&editor->plan, player);
        const char *name = tactic->players[player].name;
        struct label note = {""};
        if (partner != player) {
            snprintf(note.text, sizeof note.text, "↔ %d", partner + 1);
        }
        const struct list_row row = {player + 1, *name ? name : "Player", note.text, COLOUR_FILE,
                                     player == editor->player};
        if (pitch_list_row(&card, height, row)) {
            pitch_editor_pick_player(stage, player);
        }
    }
}

static void draw_keys(struct stage *stage) {
    static const struct key_help keys[] = {
        {"Arrows", "move the ball"},  {"Shift+arrows", "move him"}, {"L", "next player"},
        {"T", "next tool"},           {"V", "flip on or off"},      {"F", "next tactic"},
        {"Shift+F", "next opponent"}, {"Ctrl+Z", "undo"},           {"E", "watch it play"},
    };
    pitch_keys_card(stage, keys, CH_COUNT(keys));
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

void pitch_editor_cards(struct stage *stage) {
    struct editor *editor = &pitch_view(stage)->editor;
    draw_player_list(stage, editor);
    draw_keys(stage);
    const struct mesh mesh = pitch_editor_mesh(editor);
    struct panel card = pitch_card(stage, CARDS_RIGHT, 0, 0.5);
    pitch_card_heading(&card, "HIS 35 POSITIONS");
    pitch_mesh_rows(&card, &mesh, card.bottom - card.y);
    card = pitch_card(stage, CARDS_RIGHT, 0.5, 1);
    pitch_card_heading(&card, "HIS TABLE");
    pitch_table_rows(&card, &mesh);
    panel_text(&card, COLOUR_SECONDARY, "%s",
               origin_of(pitch_editor_tactic(stage), editor->player));
}
