/* The half of Midnight that needs no window. */
#ifndef CHOREO_MIDNIGHT_TOOLSET_H
#define CHOREO_MIDNIGHT_TOOLSET_H

#include "host/command.h"

extern const struct toolset midnight_toolset;

#endif
