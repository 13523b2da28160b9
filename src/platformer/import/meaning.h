/* What a layer, a tile or an object stands for, judged by its names. Editors share no convention,
   so this is a guess from a vocabulary, which the options overrule. */
#ifndef CHOREO_PLATFORMER_IMPORT_MEANING_H
#define CHOREO_PLATFORMER_IMPORT_MEANING_H

#include "core/buffer.h"

/* Of two names on one thing, the one with the later role counts. */
enum role {
    ROLE_NONE,
    ROLE_VAGUE,          /* "Tile Layer 1": solid when there is nothing better */
    ROLE_SHAPED,         /* a tile with a collision shape: the same */
    ROLE_TERRAIN,        /* a layer "Ground": solid, unless it is only the picture of what is */
    ROLE_PLATFORM_LAYER, /* the same, but one-way beside collisions or much more ground */
    ROLE_PLATFORM,       /* one-way, unless nothing else is solid */
    ROLE_SOLID,
    ROLE_SCENERY,
    ROLE_HAZARD_ZONE, /* an object: it yields to whatever else is in a cell */
    ROLE_HAZARD,
    ROLE_ONE_WAY,
    ROLE_LADDER,
    ROLE_MOVING,
    ROLE_SPAWN, /* the player if there is no other, or else an enemy */
    ROLE_CHECKPOINT,
    ROLE_EXIT,
    ROLE_ENEMY,
    ROLE_PLAYER,
    ROLE_COUNT,
};

enum label {
    LABEL_LAYER,
    LABEL_NAME,
    LABEL_CLASS,
    LABEL_VALUE,
    LABEL_ENTITY,
    LABEL_TAG,
    LABEL_TEMPLATE,
    LABEL_IMAGE,
    LABEL_PROPERTY,
};

struct meaning {
    enum role role;
    enum label label;   /* the kind of name that decided */
    const char *reason; /* that name, for the notes: class "ladder"; NULL when it has none */
    const char *actor;  /* the angel that an enemy is most like, or NULL */
    bool given;         /* by an option */
    bool collides;      /* it says outright that it does, so what does not say so may not */
    bool slope;
    bool in_front; /* a layer "Foreground": the ground itself, or a picture over it */
};

/* One name in an option. */
struct override {
    const char *option;
    const char *name;
    enum role role;
    double first; /* the tile ids, if it is a number or a range; otherwise `first` > `last` */
    double last;
    bool used;
};

enum { MOST_OVERRIDES = 64, MOST_KNOWN_NAMES = 60 };

struct glossary {
    struct override overrides[MOST_OVERRIDES];
    int override_count;
    bool overruled[ROLE_COUNT];
    const char *layers[MOST_KNOWN_NAMES]; /* the names there are, for messages */
    const char *others[MOST_KNOWN_NAMES];
};

struct importer;
struct import_options;

/* overrides.c */
void overrides_read(struct importer *importer, const struct import_options *options);
enum role override_for_name(struct importer *importer, const char *name);
enum role override_for_id(struct importer *importer, uint32_t id);
void glossary_remember(struct importer *importer, enum label label, const char *name);
void glossary_list_names(struct importer *importer);

/* Reports any name in an option that the map does not have. */
bool overrides_all_used(struct importer *importer);

/* vocabulary.c */
enum { LONGEST_JUDGED_NAME = 64 };

enum role vocabulary_role(const char *name);
const char *vocabulary_actor(const char *name);
bool vocabulary_has(const char *phrases, const char *name);

/* meaning.c: each weighs one more name. */
void meaning_add(struct importer *importer, struct meaning *meaning, enum label label,
                 const char *name);
void meaning_add_property(struct importer *importer, struct meaning *meaning, const char *key,
                          const char *value);
void meaning_add_id(struct importer *importer, struct meaning *meaning, uint32_t id);

/* For what is known without a name. `reason` is not copied. */
void meaning_suggest(struct importer *importer, struct meaning *meaning, enum role role,
                     const char *reason);

/* What a tile or an object means where it lies. */
struct meaning meaning_in_layer(const struct meaning *layer, const struct meaning *thing,
                                bool is_object);

#endif
