/* The editor. It shows the eve of the first night, which is just what the file says. */
#ifndef CHOREO_MIDNIGHT_SCENE_EDITOR_EDITOR_H
#define CHOREO_MIDNIGHT_SCENE_EDITOR_EDITOR_H

#include "midnight/scene/editor/edits.h"
#include "midnight/scene/frame.h"

enum realm_tool {
    TOOL_MOVE,
    TOOL_WAYPOINT,
    TOOL_STRONGHOLD,
    TOOL_REGIMENT,
    TOOL_LORD,
    TOOL_TERRAIN,
    TOOL_ERASE,
    TOOL_GOAL,
    TOOL_COUNT,
};

/* What the left button holds. All but the brush belong to the selected thing. */
enum grip { GRIP_NONE, GRIP_THING, GRIP_ARROW, GRIP_TARGET, GRIP_BRUSH };

struct realm_editor {
    enum realm_tool tool;
    struct brush brush;
    enum grip grip;
    int way;            /* of the arrow that is held */
    ch_vec2 offset;     /* from the pointer to the place of the thing that is held, in cells */
    struct thing next;  /* what a click on the selected thing chooses, if no drag follows */
    ch_cell painted;    /* where the brush last was */
    bool has_painted;   /* this stroke has changed the file */
    bool is_mid_stroke; /* so the next load is not a new change to compare the forecast with */
    struct thing added; /* to be selected once it has loaded */
};

void realm_editor_mode_changed(struct context *context);
void realm_editor_update(const struct frame *frame);
void realm_editor_draw(const struct frame *frame, const struct canvas *canvas);

/* Shows a refusal from edits.h, if it is one. */
void realm_editor_tell(const struct frame *frame, const char *refusal);

/* In panel.c: the tools, and the settings of the selected thing. */
void realm_editor_panel(const struct frame *frame, struct panel *panel);

#endif
