/* The files of one load, gathered by their `use` records. */
#ifndef CHOREO_PLATFORMER_SIM_ORDERS_INCLUDES_H
#define CHOREO_PLATFORMER_SIM_ORDERS_INCLUDES_H

#include "core/reader.h"

/* In the order in which they count: a later one's records replace an earlier one's.
   Start it as {0}, and free `documents`. */
typedef struct ch_includes {
    const ch_document **documents;
    int count;
    int capacity;
    bool lacks_file; /* one could not be read, and the cause is reported */
} ch_includes;

/* use, body, atomic, combat, actor and squad: all that an orders file holds. A level may too. */
extern const ch_record_type ch_order_record_types[];
extern const ch_grammar ch_orders_grammar;

/* Shelves the files that a document uses, and then the document. NULL is one that is lacking. */
void ch_include(ch_reader *reader, ch_includes *includes, const ch_document *document);

/* How many records with this keyword the files hold in all. */
int ch_includes_count(const ch_includes *includes, const char *keyword);

#endif
