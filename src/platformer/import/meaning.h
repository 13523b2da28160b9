/* What a layer, a tile or an object stands for, judged by its names. Editors share no convention,
   so this is a guess from a vocabulary, which the options overrule. */
#ifndef CHOREO_PLATFORMER_IMPORT_MEANING_H
#define CHOREO_PLATFORMER_IMPORT_MEANING_H

#include "platformer/import/vocabulary.h"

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
    bool in_front;        /* a layer "Foreground": the ground itself, or a picture over it */
    uint8_t closed_sides; /* traits, from properties such as collideUp; see meaning_weigh_sides */
    uint8_t open_sides;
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

enum { MAX_OVERRIDES = 64, MAX_KNOWN_NAMES = 60 };

struct glossary {
    struct vocabulary vocabulary;
    struct override overrides[MAX_OVERRIDES];
    int override_count;
    bool overruled[ROLE_COUNT];
    const char *layers[MAX_KNOWN_NAMES]; /* the names there are, for messages */
    const char *others[MAX_KNOWN_NAMES];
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

/* meaning.c: each weighs one more name. */
void meaning_add(struct importer *importer, struct meaning *meaning, enum label label,
                 const char *text);
void meaning_add_property(struct importer *importer, struct meaning *meaning, const char *key,
                          const char *value);
void meaning_add_id(struct importer *importer, struct meaning *meaning, uint32_t id);

/* For after a thing's last property: one that collides at its top, and not at its bottom, is
   one-way. */
void meaning_weigh_sides(struct importer *importer, struct meaning *meaning);

/* For what is known without a name. `reason` is not copied. */
void meaning_suggest(struct importer *importer, struct meaning *meaning, enum role role,
                     const char *reason);

/* What a tile or an object means where it lies. */
struct meaning meaning_in_layer(const struct meaning *layer, const struct meaning *thing,
                                bool is_object);

#endif
