/* What things are called on screen, where there is little room. */
#ifndef CHOREO_MIDNIGHT_SCENE_WORDS_H
#define CHOREO_MIDNIGHT_SCENE_WORDS_H

#include "core/text.h"
#include "midnight/scene/moment.h"

/* "Ushgarak" for "The Citadel of Ushgarak", and "Aldren" for "Aldren the Dawnbringer". */
ch_short_text waypoint_short_name(const ch_realm *realm, int waypoint);
ch_short_text stronghold_short_name(const ch_realm *realm, int stronghold);
ch_short_text lord_short_name(const ch_realm *realm, int lord);
ch_short_text region_short_name(const ch_realm *realm, int region);
ch_short_text thing_name(const ch_realm *realm, struct thing thing);

/* "1,200". */
ch_short_text men_text(int64_t men);

/* "Night 14", or "Day 15". */
void war_date(const ch_war *war, char *text, size_t size);

#endif
