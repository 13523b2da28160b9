/* What the parts of the realm loader share: the land, the cast that stands on it, and the goals. */
#ifndef CHOREO_MIDNIGHT_LOADER_H
#define CHOREO_MIDNIGHT_LOADER_H

#include "midnight/sim/realm.h"

typedef struct ch_realm_loader {
    ch_reader reader;
    ch_realm *realm; /* its `terrain` stays NULL when there is no map */
    ch_names waypoint_ids;
    ch_names lord_ids;
    ch_buffer regiments; /* those read so far */
} ch_realm_loader;

/* Calls `read` for each record with this keyword, in file order. */
void ch_loader_each(ch_realm_loader *loader, const char *keyword,
                    void (*read)(ch_realm_loader *loader, const ch_record *record));

/* Room for one item for each record with this keyword. */
void *ch_loader_allocate(ch_realm_loader *loader, const char *keyword, size_t size);

/* The index of the waypoint with this id, or CH_NONE. */
int ch_loader_find_waypoint(const ch_realm_loader *loader, int id);

/* These take a word of `record`, or NULL for one that is not given, and report what is wrong
   with it. Without a good answer they return CH_NONE or false. */
int ch_loader_waypoint(ch_realm_loader *loader, const ch_record *record, const ch_word *word);
bool ch_loader_cell(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                    ch_cell *cell);

/* A cell on which something can stand. */
bool ch_loader_footing(ch_realm_loader *loader, const ch_record *record, const ch_word *word,
                       ch_cell *cell);

void ch_loader_read_going(ch_realm_loader *loader);
void ch_loader_read_land(ch_realm_loader *loader);
void ch_loader_read_cast(ch_realm_loader *loader);
void ch_loader_read_goals(ch_realm_loader *loader);

#endif
