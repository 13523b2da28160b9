/* The tactics editor. As in the original game, the team attacks up the screen: put the ball in an
   area, and move the players to where they should stand while it is there. */
#ifndef CHOREO_PITCH_SCENE_EDITOR_EDITOR_H
#define CHOREO_PITCH_SCENE_EDITOR_EDITOR_H

#include "pitch/edit/edits.h"
#include "pitch/scene/editor/coaching.h"
#include "pitch/scene/editor/evaluation.h"
#include "pitch/scene/overlays/overlays.h"

enum editor_page { PAGE_TABLE, PAGE_BRUSHES, PAGE_ANALYSIS, PAGE_COACH, PAGES };

enum analysis_map {
    MAP_CONCEDED,
    MAP_SCORED,
    MAP_LOST,
    MAP_WON,
    MAP_TIME,
    MAP_SHOTS,
    MAP_PASSES,
    MAPS
};

enum editor_tool {
    TOOL_PLAYER,
    TOOL_TEAM,
    TOOL_COPY,
    TOOL_ARROWS,
    TOOL_POSITIONS,
    TOOL_PAIR,
    TOOLS
};

/* Indices change with each load, so a tactic is remembered by its file. */
struct tactic_choice {
    int index;
    char path[PATH_SIZE];
};

enum editor_grip { GRIP_NONE, GRIP_BALL, GRIP_PLAYER, GRIP_TEAM, GRIP_BRUSH };

struct editor {
    enum editor_page page;
    bool opens_on_analysis;
    int team; /* whose kit is shown */
    struct tactic_choice edited;
    struct tactic_choice opponent;
    struct tactic_choice preset;
    enum editor_tool tool;
    bool flip;
    bool shows_opponent;
    ch_cell area;
    int player;   /* from 0 */
    bool pairing; /* `player` is waiting for a partner */

    struct brushwork brushwork;
    int brush_line; /* the line that was last chosen for it, or CH_LINES for all */
    enum analysis_map map;
    int figure; /* by which the players are compared */

    /* The table on screen. A drag changes it at once, and the file when the button is let go. */
    struct table table;
    enum editor_grip grip;
    ch_vec2 grip_start; /* on the pitch */
    ch_vec2 pointed;    /* on the screen, a frame ago */
    bool refused;       /* the drag is over a cell that is taken */
    ch_cell refused_cell;

    ch_vec2 shown[CH_OUTFIELD_PLAYERS]; /* each man runs to his cell */
    double seconds;
    struct evaluation evaluation;
    struct coaching coaching;
    char copy_path[PATH_SIZE]; /* of a new copy, until the app has opened it */
};

/* editor.c: opening and closing, and what the keys and the buttons both do. */
void pitch_editor_mode_changed(struct context *context);
void pitch_editor_update(struct context *context);
void pitch_editor_loaded(struct context *context, bool same_file);
bool pitch_editor_back(struct context *context);
const ch_tactic *pitch_editor_tactic(const struct context *context);
const ch_tactic *pitch_editor_opponent(const struct context *context);
void pitch_editor_turn_to(struct editor *editor, enum editor_page page);
void pitch_editor_choose(const struct context *context, struct tactic_choice *choice, int step);
void pitch_editor_switch_tactic(struct context *context, int step);
void pitch_editor_pick_player(struct context *context, int player);
void pitch_editor_take_tool(struct editor *editor, enum editor_tool tool);

/* Opens the editor on that team's present tactic, against the other team's, with the analysis
   showing. */
void pitch_editor_open_analysis(struct context *context, int team);

/* Asks for the edits that make the file say what `table` says. */
void pitch_editor_commit(struct context *context);

/* Where a player stands, on the pitch, while the ball is in `area`. */
ch_vec2 pitch_editor_place(const struct editor *editor, int player, ch_cell area);

/* The tool in hand. On the other pages it is the plainest. */
static inline enum editor_tool pitch_editor_tool(const struct editor *editor) {
    return editor->page == PAGE_TABLE ? editor->tool : TOOL_PLAYER;
}

/* keys.c, and tools.c for the pointer and the arrows. */
void pitch_editor_read_keys(struct context *context);
void pitch_editor_use_tools(struct context *context);

/* The cell nearest a point of the pitch, for a team that attacks up the screen. */
ch_cell pitch_nearest_cell(ch_vec2 point);

/* brush_page.c. `line` is a line of the formation, or CH_LINES for all. A dab paints the ball's
 * area. */
void pitch_brush_choose_line(struct context *context, int line);
void pitch_brush_dab(struct context *context);
void pitch_brush_begin(struct editor *editor);
void pitch_brush_drag(struct context *context);
void pitch_brush_rows(struct context *context, struct panel *panel);

/* analysis_page.c and maps.c. To edit an area leaves the page, and shows the opponents there. */
void pitch_analysis_edit(struct editor *editor, ch_cell area);
void pitch_analysis_rows(struct context *context, struct panel *panel);
void pitch_analysis_cards(struct context *context);
const char *pitch_map_caption(enum analysis_map map);
void pitch_draw_map(const struct context *context, const struct canvas *canvas);

/* coach_page.c. To toggle starts it, or cancels it. */
void pitch_coach_update(struct context *context);
void pitch_coach_toggle(struct context *context);
void pitch_coach_rows(struct context *context, struct panel *panel);

/* NULL unless the table on screen is the coach's. */
const ch_tactic_table *pitch_table_before_coaching(const struct context *context);

/* draw.c, cards.c, panel.c and evaluation_rows.c */
struct positions pitch_editor_positions(const struct editor *editor);
void pitch_evaluation_rows(struct panel *panel, const struct evaluation *evaluation);
void pitch_editor_draw(struct context *context, const struct canvas *canvas);
void pitch_editor_cards(struct context *context);
void pitch_editor_panel(struct context *context, struct panel *panel);

/* What the pitch shows, and what to press there, for the words above it. */
void pitch_editor_caption(const struct context *context, char text[NOTICE_SIZE]);
const char *pitch_editor_hint(const struct editor *editor);

/* Draws a label, and returns the rest of its row. */
struct rect pitch_labelled_row(struct panel *panel, const char *label);

#endif
