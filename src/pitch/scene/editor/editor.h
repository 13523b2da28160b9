/* The tactics editor. As in the original game, the team attacks up the screen: put the ball in an
   area, and move the players to where they should stand while it is there. */
#ifndef CHOREO_PITCH_SCENE_EDITOR_EDITOR_H
#define CHOREO_PITCH_SCENE_EDITOR_EDITOR_H

#include "pitch/edit/edits.h"
#include "pitch/scene/editor/evaluation.h"
#include "pitch/scene/overlays/overlays.h"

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

enum editor_grip { GRIP_NONE, GRIP_BALL, GRIP_PLAYER, GRIP_TEAM };

struct editor {

    int team; /* whose kit is shown */
    struct tactic_choice edited;
    struct tactic_choice opponent;
    struct tactic_choice preset;
    enum editor_tool tool;
    bool flip;
    ch_cell area;
    int player;   /* from 0 */
    bool pairing; /* `player` is waiting for a partner */

    /* The table on screen. A drag changes it at once, and the file when the button is let go. */
    struct table table;
    enum editor_grip grip;
    ch_vec2 grip_start; /* on the pitch */
    bool refused;       /* the drag is over a cell that is taken */
    ch_cell refused_cell;

    ch_vec2 shown[CH_OUTFIELD_PLAYERS]; /* each man runs to his cell */
    double seconds;
    struct evaluation evaluation;
    char copy_path[PATH_SIZE]; /* of a new copy, until the app has opened it */
};

/* editor.c: opening and closing, and what the keys and the buttons both do. */
void pitch_editor_mode_changed(struct context *context);
void pitch_editor_update(struct context *context);
void pitch_editor_loaded(struct context *context, bool same_file);
bool pitch_editor_back(struct context *context);
const ch_tactic *pitch_editor_tactic(const struct context *context);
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

/* tools.c: the pointer and the arrows. */
void pitch_editor_use_tools(struct context *context);

/* The cell nearest a point of the pitch, for a team that attacks up the screen. */
ch_cell pitch_nearest_cell(ch_vec2 point);

/* draw.c, cards.c, panel.c and evaluation_rows.c */
struct positions pitch_editor_positions(const struct editor *editor);
void pitch_evaluation_rows(struct panel *panel, const struct evaluation *evaluation);
void pitch_editor_draw(struct context *context, const struct canvas *canvas);
void pitch_editor_cards(struct context *context);
void pitch_editor_panel(struct context *context, struct panel *panel);

#endif
