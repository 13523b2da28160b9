/* The names that a map holds, what each suggests or an option makes of it, and what the things that
   have them were taken for. */
#ifndef CHOREO_PLATFORMER_IMPORT_NAMES_H
#define CHOREO_PLATFORMER_IMPORT_NAMES_H

#include "core/text.h"
#include "platformer/import/import.h"
#include "platformer/import/vocabulary.h"

#include <choreo/tile_map.h>

/* A thing is known by the first of these that it has. */
enum name_kind {
    LABEL_CLASS,
    LABEL_ENTITY,
    LABEL_VALUE,
    LABEL_TAG,
    LABEL_OBJECT,
    LABEL_TEMPLATE,
    LABEL_PROPERTY,
    LABEL_SHAPE,
    LABEL_ID,
    LABEL_IMAGE,
    LABEL_LAYER,
    LABEL_KEY,
};

/* Each is kept once. */
struct name {
    enum name_kind label;
    const char *text; /* as an option may give it */
    struct sense sense;
    enum role given;  /* by an option */
    struct name *key; /* of the values of one key on a thing, only the newest counts; may be NULL */
    const char *value;
    bool is_on;
    bool is_off;
    bool collides;
    bool is_doubted;
    int seen;                 /* the last verdict that met this key */
    int count;                /* for whoever is adding up */
    struct finding *findings; /* of the things that are known by it */
    struct name *next;
    struct name *next_alike; /* in its hash */
};

/* A thing's names, the newest first. Things share the ends of their lists. */
struct clue {
    struct name *name;
    const struct clue *next;
};

/* The options that give a role, in the order of struct import_options. */
enum { ROLE_OPTIONS = 5 };
extern const struct role_option {
    enum role role;
    const char *flag;
    const char *key; /* in an import record */
} role_options[ROLE_OPTIONS];

enum { MAX_OVERRIDES = 256, NAME_HASHES = 65536 };

struct glossary {
    struct vocabulary vocabulary;
    struct override {
        const struct role_option *option;
        const char *name;
        bool used;
    } overrides[MAX_OVERRIDES];
    int override_count;
    bool overruled[ROLE_COUNT]; /* an option has taken the place of that guess */
    struct name *names;         /* in the order in which they were met */
    struct name *last_name;
    struct name **by_hash;
    int verdicts;
};

struct importer;

void options_read(struct importer *importer);

/* A name that the map does not have is an error in a command, and a warning in a record. */
void options_check(struct importer *importer);

/* What to write to give `name` a role: --solid "+Rock", or solid="+Rock" for an import record.
   A role that no option gives is taken as solid. */
ch_short_text option_advice(const struct importer *importer, enum role role, const char *name);

/* NULL for empty text. */
struct name *name_find(struct importer *importer, enum name_kind label, const char *text);
struct name *name_of_property(struct importer *importer, const char *key, const char *value);

/* NULL unless an option gives the id, or it `is_wanted` anyway. */
struct name *name_of_id(struct importer *importer, uint32_t id, bool is_wanted);

/* class "ladder" */
ch_short_text name_text(const struct name *name);

/* Says what there is to choose from. */
void names_list(struct importer *importer);

/* `name` may be NULL. */
void clues_add(struct importer *importer, const struct clue **clues, struct name *name);
void clues_name(struct importer *importer, const struct clue **clues, enum name_kind label,
                const char *text);

/* The newest property whose key has all these traits, or NULL. */
const struct name *clues_property(const struct clue *clues, unsigned traits);

/* ---- evidence.c ---- */

enum source {
    FROM_NOTHING,
    FROM_OPTION,
    FROM_BROAD_OPTION, /* one that names a whole layer, or all that collides */
    FROM_CLASS,        /* or an entity, a value or a tag */
    FROM_PROPERTY,
    FROM_SHAPE,
    FROM_LAYER,
    FROM_PLAIN_LABEL, /* an object's name, when the vocabulary knows every word of it */
    FROM_LABEL,       /* any other, or the name of its template or image */
};

enum thing_form { FORM_LAYER, FORM_TILE, FORM_PICTURE, FORM_SHAPE };

struct judgement {
    enum role role;
    enum source source;
    struct name *name;  /* that decided */
    struct name *own;   /* that the thing is known by; may be NULL */
    struct name *rival; /* a label that was overruled, and names another kind of tile */
    const char *actor;
    unsigned traits;
    bool collides; /* it says outright that it does, so what does not say so may not */
    bool is_shaped;
    bool is_sealed; /* a layer that is scenery by more than its name */
};

/* What a thing is, by its own names and by the layer or the group that holds it. */
struct judgement judge(struct importer *importer, const struct clue *clues, enum thing_form form,
                       const struct judgement *layer);

static inline bool is_given(const struct judgement *verdict) {
    return verdict->source == FROM_OPTION || verdict->source == FROM_BROAD_OPTION;
}

static inline bool is_machine(enum role role) {
    return role >= ROLE_DOOR && role <= ROLE_LIFT;
}

static inline bool is_being(enum role role) {
    return role >= ROLE_SPAWN && role <= ROLE_PLAYER;
}

/* ---- What a loaded level keeps, for the window ---- */

/* Which way a cell slopes. With both bits, its neighbours decide. */
enum slant { LEVEL = 0, RISES = 1, FALLS = 2, SLOPES = RISES | FALLS };

/* Cells in a row, from `left` up to `right`. */
struct run {
    uint16_t y;
    uint16_t left;
    uint16_t right;
    uint8_t slant;
    struct run *next;
};

/* The things of one layer that are known by one name, and were judged alike. */
struct finding {
    struct judgement verdict;
    struct map_layer *layer; /* only during the conversion */
    struct name *layer_name;
    bool is_drawn; /* as shapes, which are not there to be seen */
    ch_tile tile;  /* that it came to */
    int count;
    int made; /* of those that are devices, how many the map says enough about */
    struct run *runs;
    struct finding *next;
    struct finding *next_of_name;
};

struct imported {
    struct import_options options;
    struct finding *findings;
};

/* The heading of the note that tells of it: "one-way", "enemies" or "left out". */
const char *finding_outcome(const struct finding *finding);

#endif
