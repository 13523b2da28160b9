/* Edit mode: the tool in hand, and what has been picked with it. */
#ifndef CHOREO_PLATFORMER_SCENE_EDITOR_H
#define CHOREO_PLATFORMER_SCENE_EDITOR_H

#include "platformer/scene/editor/edits.h"
#include "platformer/scene/editor/names.h"

enum editor_tool {
    TOOL_PAINT,
    TOOL_MOVE,
    TOOL_PLACE,
    TOOL_PIN,
    TOOL_LINK,
    TOOL_FORBID,
    TOOL_TIMING,
    TOOL_ROUTE
};

extern const struct tool editor_tools[];

/* The answer to "how does this body get from here to there?" */
struct route {
    uint64_t key;
    bool is_found;
    double seconds;
    ch_path path;
    ch_buffer why_not;
};

enum { MAX_LISTED_RULES = 12, VERDICT_SIZE = 200 };

/* The written links of one ground, each with why it cannot be made, or "". */
struct verdicts {
    uint64_t key;
    int count;
    struct verdict {
        const ch_record *record;
        char why_not[VERDICT_SIZE];
    } items[MAX_LISTED_RULES];
};

/* How the doors are for a route. */
enum tried_doors { DOORS_AS_WRITTEN, DOORS_OPEN, DOORS_SHUT };

/* Grounds are remembered by a position on them, since every stroke numbers them anew. */
struct editor {
    bool is_set_up;

    enum editor_tool tool;
    ch_tile tile;
    struct new_thing to_place;
    ch_link_kind link_kind;
    int atomic;
    int body; /* whose graph is shown */
    enum tried_doors doors;

    struct picked_name name; /* of an imported map */
    struct thing picked;
    ch_cell ground_at; /* the picked ground */
    ch_cell ends[2];   /* of a link or a route */
    int end_count;

    bool is_dragging;
    bool has_edited; /* in this drag, so that the rest of it is the same step of undo */
    ch_cell last_cell;
    ch_cell grip; /* from the pointer to the position of a lift that is dragged */

    struct route route;
    struct verdicts verdicts;
};

/* editor.c */
void editor_loaded(struct context *context, bool same_file);
void editor_mode_changed(struct context *context);
void editor_update(struct context *context);

/* Lets go of whatever is picked. False when nothing was. */
bool editor_back(struct editor *editor);

void editor_free(struct editor *editor);

/* Shows why a change was not made. Takes NULL. */
void editor_refuse(struct context *context, const char *why);

/* The same for a change to tiles or devices. It also tells of lines that went with it. */
void editor_report(struct context *context, struct edit_result result);

void editor_remove(struct context *context, struct thing thing);

/* The doors that are open in the stopped editor: the file's, unless a route is being tried. */
uint64_t editor_open_doors(const struct context *context);

/* The device that the Place tool would put at the pointer. */
ch_device editor_device_to_place(const struct context *context);

/* The body of the new thing that the Place tool holds; the player's, if it has none. */
const ch_body *editor_body_to_place(const struct context *context);

/* Where a body that is put at the pointer comes to stand: on the floor, unless it flies. */
ch_cell editor_drop_place(const struct context *context, const ch_body *body);

/* The position on the ground under the pointer. False when there is none. */
bool editor_pointed_ground(const struct context *context, ch_cell *position);

/* draw.c and panel.c */
void editor_draw(const struct frame *frame);
void editor_panel(struct context *context, struct panel *panel);

/* panel_devices.c */
void editor_device_panel(const struct frame *frame, struct panel *panel, int index);

/* route_query.c. Each is worked out again only when the question or the graph has changed. */
const struct route *editor_route(const struct frame *frame);
const struct verdicts *editor_verdicts(const struct frame *frame);

#endif
