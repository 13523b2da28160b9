/* A realm whose wars can be worked out by hand. A few riders go from the gate by the north keep to
   the capital, and nobody passes the south keep or the far one. */
#ifndef CHOREO_TESTS_MIDNIGHT_FORKS_H
#define CHOREO_TESTS_MIDNIGHT_FORKS_H

#include "midnight/fixture.h"

#define FORKS                                                                                      \
    "story capital=4\n" OPEN_PLAINS                                                                \
    "waypoint 1 name=Gate position=0,4 connections=2,2 # keep this\n"                              \
    "waypoint 2 name=North position=5,0 connections=4,4\n"                                         \
    "waypoint 3 name=South position=5,9 connections=4,4\n"                                         \
    "waypoint 4 name=Capital position=11,4 connections=5,5\n"                                      \
    "waypoint 5 name=Far position=19,4 connections=5,5\n"                                          \
    "stronghold 2 men=5\nstronghold 3 men=5\nstronghold 4 men=5\nstronghold 5 men=5\n"             \
    "regiment at=1 order=route target=1 troop=riders count=3\n"

/* The indices of the strongholds. Each is one less than that of its waypoint. */
enum { NORTH, SOUTH, CAPITAL, FAR };

#endif
