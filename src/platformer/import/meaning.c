/* Weighs the names of a thing against each other, and against those of its layer. */
#include "platformer/import/importer.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

static const char *const label_words[] = {"layer", "object",   "class", "value",   "entity",
                                          "tag",   "template", "image", "property"};

static const char *const yes_words[] = {"true", "yes", "on", "1", NULL};
static const char *const no_words[] = {"false", "no", "off", "0", "none", NULL};

/* Properties that say something by being there, with any value but no. */
static const char *const telling_keys[] = {"bodyType", "body_type", "collision", "collides",
                                           "collider", "collide",   "solid",     "damage",
                                           "ladder",   "oneway",    "one_way",   NULL};

/* A name that has been looked up. */
struct name {
    const char *text;
    struct sense sense;
};

/* False after any error. */
static bool look_up(struct importer *importer, struct name *name) {
    const int64_t letters = (int64_t)strnlen(name->text, LONGEST_JUDGED_NAME);
    if (!importer_spend(importer, WORK_OF_A_NAME + WORK_OF_A_LETTER * letters)) {
        return false;
    }
    name->sense = vocabulary_look_up(&importer->glossary.vocabulary, name->text);
    return true;
}

static bool has_trait(const struct name *name, enum trait trait) {
    return (name->sense.traits & trait) != 0;
}

static bool is_cast(enum role role) {
    return role >= ROLE_SPAWN;
}

/* What is called both a spawn and a coin spawns nobody. */
static bool spawns_scenery(const struct meaning *spawn, const struct meaning *scenery) {
    return spawn->role == ROLE_SPAWN && scenery->role == ROLE_SCENERY &&
           scenery->label != LABEL_PROPERTY;
}

static bool outweighs(const struct meaning *fresh, const struct meaning *old) {
    if (fresh->role == ROLE_NONE) {
        return !old->reason || (old->role == ROLE_NONE && old->label == LABEL_IMAGE);
    }
    if (fresh->given != old->given) {
        /* Ladders and one-ways often say that they collide too, so the general yields to them. */
        const struct meaning *given = fresh->given ? fresh : old;
        const struct meaning *guessed = fresh->given ? old : fresh;
        const bool yields = given->role == ROLE_SOLID && given->collides &&
                            guessed->role >= ROLE_HAZARD && guessed->label != LABEL_IMAGE;
        return fresh->given != yields;
    }
    if (spawns_scenery(fresh, old) || spawns_scenery(old, fresh)) {
        return fresh->role == ROLE_SCENERY;
    }
    const bool says_solid = fresh->role == ROLE_SOLID && fresh->label == LABEL_PROPERTY;
    return fresh->role > old->role || old->label == LABEL_IMAGE ||
           (says_solid && old->role == ROLE_SCENERY);
}

/* Whether `fresh` took the place of the meaning so far. Then it needs a reason. */
static bool weigh(struct importer *importer, struct meaning *meaning, struct meaning fresh) {
    if (!fresh.given && importer->glossary.overruled[fresh.role]) {
        fresh.role = ROLE_NONE;
    }
    meaning->collides |= fresh.collides;
    if (!outweighs(&fresh, meaning)) {
        return false;
    }
    meaning->role = fresh.role;
    meaning->label = fresh.label;
    meaning->given = fresh.given;
    return true;
}

/* The same word says less of a layer, which may be a mere picture, than of one thing. */
static enum role role_of_name(enum label label, const struct name *name) {
    const enum role role = name->sense.role;
    switch (label) {
    case LABEL_LAYER:
        return role == ROLE_PLATFORM ? ROLE_PLATFORM_LAYER : role;
    case LABEL_IMAGE:
        return role == ROLE_HAZARD || role == ROLE_LADDER || role >= ROLE_ENEMY ? role : ROLE_NONE;
    case LABEL_VALUE:
        return role == ROLE_TERRAIN || role == ROLE_VAGUE ? ROLE_SOLID : role;
    default:
        return role == ROLE_TERRAIN ? ROLE_SOLID : role == ROLE_VAGUE ? ROLE_NONE : role;
    }
}

static void note_traits(struct meaning *meaning, const struct name *name) {
    meaning->actor = name->sense.actor ? name->sense.actor : meaning->actor;
    meaning->slope |= has_trait(name, TRAIT_SLOPE);
}

void meaning_add(struct importer *importer, struct meaning *meaning, enum label label,
                 const char *text) {
    struct name name = {.text = text};
    if (!text[0] || !look_up(importer, &name)) {
        return;
    }
    glossary_remember(importer, label, text);
    note_traits(meaning, &name);
    meaning->in_front |= label == LABEL_LAYER && has_trait(&name, TRAIT_IN_FRONT);
    struct meaning fresh = {override_for_name(importer, text), label, .given = true};
    if (fresh.role == ROLE_NONE) {
        fresh = (struct meaning){role_of_name(label, &name), label, .given = false};
        fresh.collides = label == LABEL_LAYER && fresh.role == ROLE_SOLID;
    }
    if (weigh(importer, meaning, fresh)) {
        meaning->reason = importer_print(importer, "%s %s", label_words[label], quoted(text).text);
    }
}

struct property {
    struct name key;
    struct name value;
    bool is_on;
    bool is_off;
};

/* What the value of a property such as "type" or "collision" calls the thing. */
static enum role role_of_value(const struct property *property) {
    if (!has_trait(&property->key, TRAIT_NAMING)) {
        return ROLE_NONE;
    }
    if (property->key.sense.role == ROLE_SOLID && has_trait(&property->value, TRAIT_FROM_ABOVE)) {
        return ROLE_ONE_WAY;
    }
    /* "collidesWith=player" is no player. */
    const enum role role = role_of_name(LABEL_PROPERTY, &property->value);
    return is_cast(role) && has_trait(&property->key, TRAIT_FILTER) ? ROLE_NONE : role;
}

static bool key_holds(const struct property *property) {
    const enum role role = property->key.sense.role;
    /* Some engines only ask whether a tile has a property such as "blocked". */
    const bool is_bare = !property->value.text[0] && role >= ROLE_SOLID && role <= ROLE_LADDER;
    return property->is_on || is_bare || ch_text_index(telling_keys, property->key.text) != CH_NONE;
}

static struct meaning guess_property(const struct property *property) {
    const struct name *key = &property->key;
    const bool of_collision = key->sense.role == ROLE_SOLID;
    struct meaning guess = {role_of_value(property), LABEL_PROPERTY,
                            .collides = of_collision && !property->is_off};
    if (guess.role != ROLE_NONE) {
        guess.label = LABEL_CLASS;
    } else if (property->is_off && has_trait(key, TRAIT_PASSABLE)) {
        guess.role = ROLE_SOLID;
        guess.collides = true;
    } else if (property->is_off) {
        guess.role = of_collision ? ROLE_SCENERY : ROLE_NONE;
    } else if (key->sense.role == ROLE_SCENERY && !has_trait(key, TRAIT_DENIAL)) {
        /* "hidden" or "light" as a switch does not make a thing scenery. */
        guess.role = ROLE_NONE;
    } else if (key_holds(property)) {
        guess.role = role_of_name(LABEL_PROPERTY, key);
    }
    return guess;
}

/* Whether it is a switch such as "collideLeft" or "solid top", which says little on its own. */
static bool note_sides(struct meaning *meaning, const struct property *property) {
    const enum role role = property->key.sense.role;
    const uint8_t sides = property->key.sense.traits & ALL_SIDES;
    const bool of_sides =
        role == ROLE_SOLID ? sides != 0 : role == ROLE_ONE_WAY && sides == TRAIT_TOP;
    if (of_sides && property->is_on) {
        meaning->closed_sides |= sides;
    } else if (of_sides && property->is_off) {
        meaning->open_sides |= sides;
    }
    return of_sides && (property->is_on || property->is_off);
}

/* An option may name a property by its key, its value or both. */
static enum role override_for_property(struct importer *importer, const struct property *property,
                                       const char *pair) {
    const char *const spellings[] = {property->is_off ? "" : property->key.text,
                                     property->value.text, pair};
    enum role found = ROLE_NONE;
    for (int index = 0; index < CH_COUNT(spellings); index++) {
        const enum role role = override_for_name(importer, spellings[index]);
        found = role != ROLE_NONE ? role : found;
    }
    return found;
}

void meaning_add_property(struct importer *importer, struct meaning *meaning, const char *key,
                          const char *value) {
    struct property property = {.key.text = key, .value.text = value};
    if (!key[0] || !look_up(importer, &property.key) || !look_up(importer, &property.value)) {
        return;
    }
    property.is_on = ch_text_index(yes_words, value) != CH_NONE;
    property.is_off = ch_text_index(no_words, value) != CH_NONE;
    char pair[CH_MESSAGE_SIZE];
    snprintf(pair, sizeof pair, "%.100s=%.100s", key, value);
    const char *shown = property.is_on || !value[0] ? key : pair;
    glossary_remember(importer, LABEL_PROPERTY, shown);
    note_traits(meaning, property.is_on ? &property.key : &property.value);
    struct meaning fresh = guess_property(&property);
    const enum role given = override_for_property(importer, &property, pair);
    if (given != ROLE_NONE) {
        fresh.role = given;
        fresh.given = true;
    } else if (note_sides(meaning, &property)) {
        return;
    }
    if (fresh.role != ROLE_NONE && weigh(importer, meaning, fresh) && meaning->role != ROLE_NONE) {
        meaning->reason = importer_print(importer, "property %s", quoted(shown).text);
    }
}

static enum role role_of_sides(const struct meaning *meaning) {
    /* Where sides are only switched off, the others are on. */
    const unsigned closed =
        meaning->closed_sides ? meaning->closed_sides : ALL_SIDES & ~meaning->open_sides;
    if ((closed & TRAIT_TOP) && !(closed & TRAIT_BOTTOM)) {
        return meaning->role == ROLE_HAZARD ? ROLE_NONE : ROLE_ONE_WAY;
    }
    if (meaning->closed_sides) {
        return ROLE_SOLID;
    }
    return closed == 0 && !meaning->collides ? ROLE_SCENERY : ROLE_NONE;
}

void meaning_weigh_sides(struct importer *importer, struct meaning *meaning) {
    const enum role role = role_of_sides(meaning);
    const struct meaning fresh = {role, LABEL_PROPERTY, .collides = role == ROLE_SOLID};
    if (role != ROLE_NONE && weigh(importer, meaning, fresh) && meaning->role != ROLE_NONE) {
        meaning->reason = "properties for each side";
    }
    meaning->closed_sides = 0;
    meaning->open_sides = 0;
}

void meaning_add_id(struct importer *importer, struct meaning *meaning, uint32_t id) {
    const struct meaning fresh = {override_for_id(importer, id), LABEL_VALUE, .given = true};
    if (fresh.role != ROLE_NONE && weigh(importer, meaning, fresh)) {
        meaning->reason = "the ids given";
    }
}

void meaning_suggest(struct importer *importer, struct meaning *meaning, enum role role,
                     const char *reason) {
    if (!importer->glossary.overruled[role] &&
        weigh(importer, meaning, (struct meaning){role, LABEL_TAG, .given = false})) {
        meaning->reason = reason;
    }
}

static bool layer_decides(const struct meaning *layer, const struct meaning *thing,
                          bool is_object) {
    if (thing->given) {
        return false;
    }
    if (thing->label == LABEL_IMAGE && thing->role != ROLE_NONE) {
        return !is_object || layer->role > ROLE_SHAPED;
    }
    if (layer->given) {
        const bool special = thing->role >= ROLE_HAZARD || thing->role == ROLE_PLATFORM;
        return layer->role != ROLE_SOLID || !special;
    }
    if (is_cast(layer->role)) {
        /* An enemy may well do damage, or have a body that collides. */
        return thing->label == LABEL_PROPERTY || thing->role < ROLE_PLATFORM ||
               (thing->role == ROLE_SPAWN && layer->role != ROLE_SPAWN);
    }
    if (layer->role == ROLE_SCENERY) {
        /* The tiles of a wall also serve to draw its background. */
        return is_object ? thing->role < ROLE_PLATFORM : thing->role != ROLE_LADDER;
    }
    if (layer->role == ROLE_MOVING) {
        return true;
    }
    const bool is_exception =
        thing->role == ROLE_SCENERY || (thing->role == ROLE_PLATFORM && layer->role == ROLE_SOLID);
    return layer->role > thing->role && !is_exception;
}

struct meaning meaning_in_layer(const struct meaning *layer, const struct meaning *thing,
                                bool is_object) {
    const bool unnamed =
        thing->role == ROLE_NONE && (!thing->reason || thing->label == LABEL_IMAGE);
    struct meaning result = unnamed || layer_decides(layer, thing, is_object) ? *layer : *thing;
    result.actor = thing->actor ? thing->actor : layer->actor;
    result.collides = layer->collides || thing->collides;
    result.slope = layer->slope || thing->slope;
    if (is_object && result.role == ROLE_HAZARD && !result.given) {
        result.role = ROLE_HAZARD_ZONE;
    }
    if (is_object && result.role == ROLE_VAGUE) {
        result.role = ROLE_NONE;
    }
    return result;
}
