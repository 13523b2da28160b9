/* Pitch, as the app's table of modules sees it. */
#ifndef CHOREO_PITCH_MODULE_H
#define CHOREO_PITCH_MODULE_H

extern const struct toolset pitch_toolset;
extern const struct scene pitch_scene;
extern const struct teaching pitch_teaching;

#endif
