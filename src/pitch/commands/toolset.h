/* The Pitch commands: all of the module that needs no window. */
#ifndef CHOREO_PITCH_TOOLSET_H
#define CHOREO_PITCH_TOOLSET_H

#include "host/command.h"

extern const struct toolset pitch_toolset;

#endif
