/* Ranks what a thing's names and its layer say of it. */
#include "platformer/import/importer.h"

/* How much a role says. That a ladder collides does not make it a wall, and that an enemy does
   damage does not make it spikes. */
enum breadth { BEING = 1, KIND = 2, GENERAL = 4, ANY = BEING | KIND | GENERAL };

/* The first row that holds for any of a thing's evidence decides. */
static const struct {
    enum source source;
    unsigned breadths;
} ranking[] = {
    {FROM_OPTION, ANY},                /* --ladder rungs */
    {FROM_BROAD_OPTION, BEING | KIND}, /* --hazard Lava, for a whole layer */
    {FROM_CLASS, BEING | KIND},        /* class "ladder" */
    {FROM_PROPERTY, BEING},            /* enemy=true */
    {FROM_PLAIN_LABEL, BEING | KIND},  /* an object named just "player" */
    {FROM_LAYER, BEING},               /* layer "Enemies" */
    {FROM_PROPERTY, KIND},             /* oneway=true */
    {FROM_BROAD_OPTION, GENERAL},      /* --solid Rock, for a whole layer */
    {FROM_LAYER, KIND},                /* layer "Ladders" */
    {FROM_PROPERTY, GENERAL},          /* collides=true, or false */
    {FROM_CLASS, GENERAL},             /* class "wall" */
    {FROM_SHAPE, GENERAL},             /* a tile's collision shape */
    {FROM_LAYER, GENERAL},             /* layer "Ground", or "Background" */
    {FROM_PLAIN_LABEL, GENERAL},       /* an object named just "floor" */
    {FROM_LABEL, ANY},                 /* one named "old well ladder" */
};

/* What all of a thing's names say together, which bears on what each is worth. */
struct hearing {
    struct importer *importer;
    enum thing_form form;
    const struct judgement *layer;
    struct judgement verdict;
    int rank;
    bool has_class;
    bool class_speaks;
    bool says_solid;
    bool says_enemy;   /* or that it has a speed */
    bool is_somebody;  /* a spawn, or on a layer of beings: its label may say who */
    unsigned denied;   /* a bit for each role that a property switches off */
    unsigned sides[2]; /* the open and the closed, from properties such as collideUp */
    struct name *side;
};

static enum breadth breadth_of(enum role role, enum source source) {
    const bool is_own_name = source == FROM_CLASS || source == FROM_PLAIN_LABEL;
    const bool is_kind =
        role >= ROLE_ITEM || (is_own_name && (role == ROLE_SCENERY || role == ROLE_PLATFORM));
    return is_being(role) ? BEING : is_kind ? KIND : GENERAL;
}

static void offer(struct hearing *hearing, enum role role, enum source source, struct name *name) {
    int rank = 0;
    while (rank < CH_COUNT(ranking) && (ranking[rank].source != source ||
                                        !(ranking[rank].breadths & breadth_of(role, source)))) {
        rank++;
    }
    rank = role == ROLE_IGNORED ? 0 : rank;
    if (role != ROLE_NONE &&
        (rank < hearing->rank || (rank == hearing->rank && role >= hearing->verdict.role))) {
        hearing->rank = rank;
        hearing->verdict.role = role;
        hearing->verdict.source = source;
        hearing->verdict.name = name;
    }
}

/* Which sides a switch such as "collideLeft" or "solid top" is about. */
static unsigned sides_of(const struct name *name) {
    const struct sense key = name->is_on || name->is_off ? name->key->sense : (struct sense){0};
    const unsigned sides = key.traits & ALL_SIDES;
    return key.role == ROLE_SOLID || (key.role == ROLE_ONE_WAY && sides == TRAIT_TOP) ? sides : 0;
}

static bool is_class(const struct name *name) {
    return name->label <= LABEL_TAG || (name->value && (name->sense.traits & TRAIT_NAMING));
}

/* "trigger" or "sensor" says only that a thing is not solid, and leaves its label to say more. */
static bool is_telling_class(const struct name *name) {
    return is_class(name) &&
           !(name->sense.role == ROLE_ITEM && (name->sense.traits & TRAIT_DENIAL));
}

static void survey(struct hearing *hearing, struct name *name) {
    struct judgement *verdict = &hearing->verdict;
    const enum role role = name->given != ROLE_NONE ? name->given : name->sense.role;
    if (name->label < LABEL_IMAGE && (!verdict->own || name->label < verdict->own->label)) {
        verdict->own = name;
    }
    verdict->actor = verdict->actor ? verdict->actor : name->sense.actor;
    verdict->traits |= name->sense.traits & (TRAIT_SLOPE | TRAIT_IN_FRONT);
    verdict->collides |= name->collides && sides_of(name) == 0;
    verdict->is_shaped |= name->label == LABEL_SHAPE;
    hearing->has_class |= is_class(name) && !name->sense.is_plain;
    hearing->class_speaks |= is_telling_class(name) && role > ROLE_VAGUE && role != ROLE_SPAWN;
    hearing->says_solid |= name->collides && role == ROLE_SOLID;
    const bool is_speed = name->value && (name->key->sense.traits & TRAIT_SPEED);
    hearing->says_enemy |= role == ROLE_ENEMY || (is_speed && !name->is_off);
    hearing->is_somebody |= role == ROLE_SPAWN;
    hearing->denied |= name->is_off ? 1U << name->key->sense.role : 0;
    if (sides_of(name) != 0) {
        hearing->sides[name->is_on] |= sides_of(name);
        hearing->side = name->is_on || !hearing->side ? name : hearing->side;
    }
}

static enum source source_of_label(const struct hearing *hearing, const struct name *name) {
    const enum role role = name->sense.role;
    const bool says_who = hearing->is_somebody && breadth_of(role, FROM_CLASS) != GENERAL;
    const bool is_plain = name->sense.is_plain && (name->label == LABEL_OBJECT || is_being(role));
    const bool is_scenery = hearing->form == FORM_PICTURE && hearing->layer->role == ROLE_SCENERY;
    /* The way out is often a door or a portal. */
    if (role == ROLE_EXIT && is_plain && name->label == LABEL_OBJECT && !is_scenery) {
        return FROM_CLASS;
    }
    if (hearing->class_speaks || (hearing->denied & 1U << role)) {
        return FROM_NOTHING;
    }
    if (name->label == LABEL_IMAGE) {
        const bool is_telling =
            role == ROLE_HAZARD || role == ROLE_LADDER || role == ROLE_SPRING || role >= ROLE_ENEMY;
        return is_telling ? FROM_LABEL : FROM_NOTHING;
    }
    if ((is_plain || says_who) && !is_scenery) {
        return FROM_PLAIN_LABEL;
    }
    return hearing->has_class ? FROM_NOTHING : FROM_LABEL;
}

static enum source source_of(const struct hearing *hearing, const struct name *name) {
    if (name->label == LABEL_LAYER) {
        return FROM_LAYER;
    }
    if (name->label == LABEL_SHAPE) {
        return hearing->form == FORM_TILE ? FROM_SHAPE : FROM_LABEL;
    }
    if (is_class(name)) {
        return is_telling_class(name) ? FROM_CLASS : FROM_PLAIN_LABEL;
    }
    if (name->value) {
        return sides_of(name) == 0 ? FROM_PROPERTY : FROM_NOTHING;
    }
    return source_of_label(hearing, name);
}

/* The same word says less of a layer, which may be a mere picture, than of one thing. */
static enum role role_of(const struct hearing *hearing, const struct name *name) {
    const enum role role = name->sense.role;
    if (name->label == LABEL_LAYER) {
        return role == ROLE_PLATFORM ? ROLE_PLATFORM_LAYER : role;
    }
    if (name->label == LABEL_SHAPE) {
        return hearing->form == FORM_TILE ? ROLE_SHAPED : ROLE_BOXES;
    }
    if (role == ROLE_GROUND || role == ROLE_VAGUE) {
        return role == ROLE_GROUND || name->label == LABEL_VALUE ? ROLE_SOLID : ROLE_NONE;
    }
    /* A chest or a door that collides is in the way like any block. */
    const bool is_mere = role == ROLE_SCENERY || role == ROLE_ITEM ||
                         (role == ROLE_DOOR && hearing->form == FORM_TILE);
    const bool is_all_solid = is_given(hearing->layer) && hearing->layer->role == ROLE_SOLID;
    const bool yields =
        hearing->says_solid ? is_mere || role == ROLE_PLATFORM : is_mere && is_all_solid;
    return yields && (!name->value || is_class(name)) ? ROLE_NONE : role;
}

static void hear(struct hearing *hearing, struct name *name) {
    const enum role role = role_of(hearing, name);
    const enum source source = source_of(hearing, name);
    const bool is_broad = name->collides && name->given == ROLE_SOLID;
    offer(hearing, name->given, is_broad ? FROM_BROAD_OPTION : FROM_OPTION, name);
    if (source != FROM_NOTHING && !hearing->importer->glossary.overruled[role]) {
        /* "spawn" says that there is somebody, and leaves it to others to say who. */
        offer(hearing, role, role == ROLE_SPAWN && source != FROM_LABEL ? FROM_LAYER : source,
              name);
    }
    if (name->label == LABEL_OBJECT && role >= ROLE_HAZARD && role <= ROLE_LADDER) {
        hearing->verdict.rival = name;
    }
}

/* An object's own value hides its template's, and that its tile's. */
static void go_through(struct hearing *hearing, const struct clue *clues,
                       void (*visit)(struct hearing *, struct name *)) {
    const int turn = ++hearing->importer->glossary.verdicts;
    for (; clues; clues = clues->next) {
        importer_step(hearing->importer, 1);
        struct name *key = clues->name->key;
        if (!key || key->seen != turn) {
            visit(hearing, clues->name);
        }
        if (key) {
            key->seen = turn;
        }
    }
}

/* What collides at its top, and not at its bottom, is one-way. Where sides are only switched off,
   the others are on. */
static void hear_sides(struct hearing *hearing) {
    const unsigned closed =
        hearing->sides[true] ? hearing->sides[true] : ALL_SIDES & ~hearing->sides[false];
    enum role role = hearing->sides[true]                        ? ROLE_SOLID
                     : closed == 0 && !hearing->verdict.collides ? ROLE_SCENERY
                                                                 : ROLE_NONE;
    hearing->verdict.collides |= role == ROLE_SOLID;
    role = (closed & TRAIT_TOP) && !(closed & TRAIT_BOTTOM) ? ROLE_ONE_WAY : role;
    if (hearing->verdict.role != ROLE_HAZARD && !hearing->importer->glossary.overruled[role]) {
        offer(hearing, role, FROM_PROPERTY, hearing->side);
    }
}

/* A group speaks for a layer whose name says less, and a backdrop for all but what collides. */
static struct judgement judge_layer(struct judgement own, const struct judgement *group) {
    const bool is_backdrop = group->role == ROLE_SCENERY && own.role < ROLE_SOLID;
    const bool inherits =
        is_given(group) || is_backdrop || (own.role <= ROLE_VAGUE && group->role > own.role);
    if (group->role == ROLE_IGNORED || (inherits && !is_given(&own))) {
        return *group;
    }
    own.is_sealed = own.role == ROLE_SCENERY && own.source == FROM_PROPERTY;
    own.collides |= own.role == ROLE_SOLID && own.source == FROM_LAYER;
    own.source = is_given(&own) ? FROM_BROAD_OPTION : FROM_LAYER;
    own.name = NULL;
    return own;
}

struct judgement judge(struct importer *importer, const struct clue *clues, enum thing_form form,
                       const struct judgement *layer) {
    struct hearing hearing = {importer, form, layer, .rank = CH_COUNT(ranking),
                              .is_somebody = is_being(layer->role)};
    struct judgement *verdict = &hearing.verdict;
    go_through(&hearing, clues, survey);
    go_through(&hearing, clues, hear);
    hear_sides(&hearing);
    if (verdict->name && verdict->own && verdict->name->label == verdict->own->label) {
        verdict->own = verdict->name;
    }
    if (form == FORM_LAYER) {
        return judge_layer(*verdict, layer);
    }
    /* On a layer that is named as ground, a shape only bears that out. */
    if (verdict->role == ROLE_SHAPED && layer->role >= ROLE_GROUND && layer->role <= ROLE_SOLID) {
        hearing.rank = CH_COUNT(ranking);
    }
    if (form == FORM_TILE || layer->role != ROLE_VAGUE) {
        offer(&hearing, layer->role, layer->source, layer->name);
    }
    if (form != FORM_TILE && verdict->role == ROLE_HAZARD && !is_given(verdict)) {
        verdict->role = hearing.says_enemy ? ROLE_ENEMY : ROLE_HAZARD_ZONE;
    }
    verdict->name = verdict->role == ROLE_NONE ? layer->name : verdict->name;
    verdict->actor = verdict->actor ? verdict->actor : layer->actor;
    verdict->collides |= layer->collides;
    verdict->traits |= layer->traits & TRAIT_SLOPE;
    return *verdict;
}
