/* The platformer, as the app's table of modules sees it. */
#ifndef CHOREO_PLATFORMER_MODULE_H
#define CHOREO_PLATFORMER_MODULE_H

extern const struct toolset platformer_toolset;
extern const struct scene platformer_scene;
extern const struct teaching platformer_teaching;

#endif
