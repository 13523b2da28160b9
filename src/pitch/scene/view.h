/* What the scene remembers between frames. None of it changes the match. */
#ifndef CHOREO_PITCH_SCENE_VIEW_H
#define CHOREO_PITCH_SCENE_VIEW_H

#include "core/text.h"
#include "draw/layer.h"
#include "pitch/scene/actors/actors.h"
#include "pitch/scene/editor/editor.h"
#include "pitch/scene/inspector/inspector.h"
#include "pitch/scene/playing/playing.h"
#include "pitch/sim/state.h"
#include "ui/scene.h"

/* A formation that the user picked. It outlasts a restart, until the match file names another. */
struct formation_choice {
    char picked[PATH_SIZE];
    char in_file[PATH_SIZE];
};

/* Where the selected man's name lies, and since when. See labels.c. */
struct name_tag {
    bool is_shown;
    enum side side;
    int64_t since;
};

struct view {
    int selected; /* a footballer's index */
    bool humans[CH_TEAMS];
    struct playing playing;
    bool dragging_ball;
    struct name_tag name_tag;
    struct formation_choice formations[CH_TEAMS];
    struct editor editor;
    struct layer stadium;
};

/* ---- hud.c ---- */

/* The score, the announcements and what to press. */
void pitch_draw_hud(struct context *context);
void pitch_draw_editor_hud(const struct context *context);

/* ---- announcements.c ---- */

/* A goal, a foul, half time or the end, while that is news. */
void pitch_announce(struct context *context);

/* What to press now. */
void pitch_match_hint(const struct context *context, char text[NOTICE_SIZE]);

/* ---- full_time.c ---- */

void pitch_draw_full_time(struct context *context);

/* Opens the analysis of the person's team, or else of the home team. */
void pitch_analyse(struct context *context);
void pitch_new_match(struct context *context);

/* ---- draw.c ---- */

void pitch_draw(struct context *context, const struct canvas *canvas);
void pitch_panel(struct context *context, struct panel *panel);

/* ---- controls.c ---- */

void pitch_update(struct context *context);
bool pitch_back(struct context *context);
void pitch_steer(struct context *context);
void pitch_observe(struct context *context);

/* What a key and a button both do. */
void pitch_change_sampling(struct context *context, ch_sampling sampling);
void pitch_change_formation(struct context *context, int team, int step);
void pitch_toggle_human(struct context *context, int team);

/* Gives the team this tactic, now and after a restart. */
void pitch_set_formation(struct context *context, int team, int tactic);

/* ---- labels.c ---- */

/* Keeps labels on the grass, and off these. */
void pitch_labels_begin(const struct context *context, const struct figure *figures, int count,
                        struct ball_figure ball);

/* In a corner of the area: `corner`, 0 to 3 in rows, if it can. */
void pitch_label_area(const struct context *context, ch_cell area, int corner, const char *text);

/* The selected man's number and name, in gold beside his brackets. */
void pitch_label_selection(const struct context *context, ch_vec2 position, int number,
                           const char *name);

/* A man's number, as bare as can be read. */
void pitch_label_number(const struct context *context, const struct figure *figure, int number);

/* All the labels of a match or a demonstration. */
void pitch_draw_labels(const struct context *context);

#endif
