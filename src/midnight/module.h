/* Midnight, as the app's table of modules sees it. */
#ifndef CHOREO_MIDNIGHT_MODULE_H
#define CHOREO_MIDNIGHT_MODULE_H

extern const struct toolset midnight_toolset;
extern const struct scene midnight_scene;
extern const struct teaching midnight_teaching;

#endif
