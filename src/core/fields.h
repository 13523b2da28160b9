/* One table of fields for each record drives parsing, defaults, ranges and errors.

       static const ch_field waypoint_fields[] = {
           {"id", CH_INT, offsetof(waypoint, id), .word = 1, .required = true, .max = 9999},
           {"name", CH_TEXT, offsetof(waypoint, name), .fallback = ""},
           {0},
       };                                                                                     */
#ifndef CHOREO_CORE_FIELDS_H
#define CHOREO_CORE_FIELDS_H

#include "core/reader.h"

typedef enum ch_field_type {
    CH_INT,    /* int, from `min` to `max` */
    CH_NUMBER, /* double, from `min` to `max` */
    CH_FLAG,   /* bool */
    CH_TEXT,   /* const char *, as written */
    CH_ID,     /* const char *, one word, in lower case */
    CH_CHOICE, /* an enum or int: the index in `choices` */
    CH_PAIR,   /* ch_cell: two whole numbers, each from `min` to `max` */
    CH_POINT,  /* ch_vec2: two numbers, each from `min` to `max` */
    CH_LIST,   /* ch_list of ids */
    CH_COLOUR, /* uint32_t 0xRRGGBB, written #rrggbb or #rgb */
    CH_CUSTOM, /* const ch_word *, NULL when absent: the loader reads it, with ch_read_value */
} ch_field_type;

typedef struct ch_list {
    const char *const *items;
    int count;
} ch_list;

typedef struct ch_field {
    const char *key;
    ch_field_type type;
    size_t offset;
    const char *fallback; /* the default, as a file would write it; NULL leaves the target alone */
    double min;
    double max;
    const char *const *choices; /* NULL-ended */
    int word;                   /* 1 for the first plain word, and so on; 0 for key=value */
    bool required;
} ch_field;

/* Fills `target` from `record`, and reports unknown keys, surplus words, missing and bad values.
   A bad value leaves the default. With a NULL record it only sets the defaults. */
bool ch_read_fields(ch_reader *reader, const ch_record *record, const ch_field *fields,
                    void *target);

/* Reads one word of `record` as `field` says, straight into `value`; the offset is not used. */
bool ch_read_value(ch_reader *reader, const ch_record *record, const ch_word *word,
                   const ch_field *field, void *value);

typedef struct ch_map {
    int width;
    int height;
    uint8_t *cells; /* row by row: the index of each cell's letter */
} ch_map;

/* Reads a map block whose cells are `letters` (lower case; a file may use either case). After a
   ragged row or an unknown letter the map still stands, with index 0 there, so that the other
   records can be checked. False when there is no map to go on with. */
bool ch_read_map(ch_reader *reader, const ch_record *record, const char *letters, ch_map *map);

#endif
