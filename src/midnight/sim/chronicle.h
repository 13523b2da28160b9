/* The news of a campaign: the latest falls, deaths and deeds, kept in its journal. */
#ifndef CHOREO_MIDNIGHT_CHRONICLE_H
#define CHOREO_MIDNIGHT_CHRONICLE_H

#include "midnight/sim/realm.h"

enum { CH_CHRONICLE_LENGTH = 512 };

typedef enum ch_news {
    CH_NEWS_FELL,      /* subject: a stronghold, which Doomdark took */
    CH_NEWS_FREED,     /* subject: a stronghold, which the Free took */
    CH_NEWS_DIED,      /* subject: a lord */
    CH_NEWS_RECRUITED, /* subject: a lord */
    CH_NEWS_CROWN,     /* subject: the heir, who took the crown */
    CH_NEWS_RING,      /* subject: the heir, who took up the ring */
    CH_NEWS_ENDED,     /* subject: a ch_ending */
} ch_news;

typedef struct ch_chronicle_entry {
    ch_news news;
    int subject;
    int night;
    int tick;
} ch_chronicle_entry;

void ch_chronicle_add(const ch_war *war, ch_news news, int subject);

/* How many entries are still kept. */
int ch_chronicle_count(const ch_war *war);

/* Index 0 is the oldest that is still kept. */
const ch_chronicle_entry *ch_chronicle_entry_at(const ch_war *war, int index);

/* Writes an entry as a sentence without its full stop: "Harrow falls". */
void ch_chronicle_describe(const ch_realm *realm, const ch_chronicle_entry *entry, ch_buffer *text);

#endif
