/* What things are called on screen, where there is little room. */
#ifndef CHOREO_MIDNIGHT_SCENE_WORDS_H
#define CHOREO_MIDNIGHT_SCENE_WORDS_H

#include "core/text.h"
#include "midnight/scene/moment.h"

/* "Ushgarak" for "The Citadel of Ushgarak", and "Aldren" for "Aldren the Dawnbringer". */
ch_place_name waypoint_short_name(const ch_realm *realm, int waypoint);
ch_place_name stronghold_short_name(const ch_realm *realm, int stronghold);
ch_place_name lord_short_name(const ch_realm *realm, int lord);
ch_place_name region_short_name(const ch_realm *realm, int label);
ch_place_name thing_name(const ch_realm *realm, struct thing thing);

/* "1,200". */
ch_number_text men_in_figures(int64_t men);

/* "Night 14", or "Day 15". */
void war_date(const ch_war *war, char *text, size_t size);

#endif
