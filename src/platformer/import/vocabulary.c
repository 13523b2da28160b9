/* The words that level designers use. A name is split into words at anything but a letter, and
   where a capital begins one: "mainPlayer", "main_player" and "Main Player 2" are the same. */
#include "platformer/import/vocabulary.h"

#include "core/text.h"

#include <limits.h>
#include <string.h>

enum { WORDS_SIZE = 2 * LONGEST_JUDGED_NAME + 2 };

/* Phrases are parted by |. Each also matches its plural, * stands for any ending, and one that
   begins with = must be the whole name. The first row that matches counts, so "Player Death Zones"
   is a hazard and no player. */
static const struct {
    enum role role;
    const char *phrases;
} roles[] = {
    {ROLE_SCENERY, "no colli*|non colli*|nocolli*|noncolli*|not solid|non solid|nonsolid|passable|"
                   "enemy wall|enemy colli*|enemy bound*|enemy block*|enemy path|enemy limit|"
                   "enemy barrier|enemy border|enemy stop*|enemy turn*|enemy patrol|"
                   "enemy waypoint|enemy trigger|player trigger|sensor|"
                   "camera|above player|below player|over player|under player|behind player"},
    {ROLE_MOVING, "moving plat*|movingplat*|moving block|moving object|moving tile|moving spike|"
                  "moving saw|moving trap|platform moving|platform path|mover|elevator|lift"},
    {ROLE_ONE_WAY, "one way|oneway*|one sided|onesided|jump thr*|jumpthr*|pass thr*|passthr*|"
                   "drop thr*|dropthr*|fall thr*|fallthr*|semi solid|semisolid|top only|"
                   "soft platform|thin platform|cloud platform|half solid|"
                   "semi colli*|semi platform|top colli*|collision top|solid top|one direction*|"
                   "through platform|thru"},
    {ROLE_LADDER, "ladder*|climb*|rope|=vine|escalera|escada|echelle|leiter"},
    {ROLE_ENEMY, "enemy*|enemies|monster|mob|foe|baddie|badguy|bad guy|hostile|enemigo|gegner|"
                 "inimigo|ennemi"},
    {ROLE_HAZARD,
     "hazard*|spike|lava|acid|death*|deadly|dead zone|deadzone|kill*|damag*|danger*|"
     "hurt*|harm|harmful|lethal|trap|saw|thorn|poison|don t touch|dont touch|"
     "do not touch|=pit|=fire|=dead|=die|magma|toxic|sawblade|pincho|espinho|stachel*"},
    {ROLE_SOLID, "collis*|collid*|colis*|kollis*|solid*|obstacle|blocking|blocked|blocker|"
                 "impassable|unwalkable|body type|bodytype|static body|physics"},
    {ROLE_SCENERY, "background*|back|bg|bkg|backdrop|parallax|deco*|detail|scenery|shadow|shading|"
                   "sky|cloud|light*|overlay|prop|ornament|fake|secret|fondo|fundo|fond|"
                   "hintergrund|backround|behind|=air|=empty|=void"},
    {ROLE_PLATFORM, "platform*|plataform*|plateform*|plattform*|ledge|bridge"},
    {ROLE_TERRAIN, "ground|groundl*|groundt*|terrain*|wall|walll*|floor|ceiling|block|brick|land|"
                   "slope|ramp|barrier|crate|"
                   "box|boxes|pipe|geometry|bounds|boundary|boundaries|suelo|boden|"
                   "hitbox*|hit box*|=static|walkable|lslope|rslope|terreno|piso|chao|pared*|muro|"
                   "bloque|bloco|=sol|=mur"},
    {ROLE_CHECKPOINT, "checkpoint|check point|save point|savepoint|respawn"},
    {ROLE_EXIT, "exit|goal|finish|level end|end level|end point|endpoint|"
                "next level|nextlevel|levelend|endlevel|end flag|end zone|flagpole|flag pole|"
                "victory|=end|=win"},
    {ROLE_SCENERY, "coin|gem|jewel|diamond|star|key|item|pickup|pick up|collect*|powerup|power up|"
                   "heart|chest|door|sign|trigger|water|npc|text|sound|music|"
                   "fruit|apple|banana|cherry|cherries|potion|ammo|weapon|bonus|treasure|=gold|"
                   "=health|spring|trampoline|lever|switch|button|torch|teleport*|portal|waypoint"},
    {ROLE_PLAYER, "player*|hero|protagonist|avatar|mario|jugador|jogador|joueur|spieler"},
    {ROLE_ENEMY, "boss|slime|blob|zombie|skeleton|goblin|orc|robot|spider|snail|snake|rat|crab|"
                 "frog|worm|goomba|koopa|turtle|opossum|soldier|guard|turret|walker|crawler|angel|"
                 "charger|archer|sniper|medic|leader|diver|flyer|fly|flies|bat|bee|bird|eagle|"
                 "wasp|ghost|drone|chicken|pig|boar|wolf|slug|beetle|scorpion|bandit|demon"},
    {ROLE_SPAWN, "spawn*|start*|entrance|entry"},
    {ROLE_VAGUE, "tile layer|tiles|tilemap|tileset|int grid|intgrid|foreground|fg|main|level|world|"
                 "map|base|stage|environment|layer|middle*|midground|calque de tuiles|"
                 "capa de patrones|kachelebene|dirt|stone|rock|grass|earth|soil|sand|ice|snow|"
                 "metal|wood|tile|tilelayer|mainlayer|maplayer|worldlayer|forground|graphic|"
                 "calque|capa|camada|ebene|livello|warstwa|tegellaag"},
};

static const struct {
    const char *actor;
    const char *phrases;
} actors[] = {
    {"diver", "diver|bat|bird|eagle"},
    {"flyer", "fly*|flies|flier|floater|bee|wasp|ghost|drone"},
    {"archer", "archer|shoot*|ranged|turret|gunner"},
    {"shield", "shield*|knight"},
    {"sniper", "sniper"},
    {"medic", "medic|healer"},
    {"leader", "leader|boss"},
    {"charger", "charger"},
};

static const struct {
    enum trait trait;
    const char *phrases;
} traits[] = {
    {TRAIT_TOP, "top|up"},
    {TRAIT_BOTTOM, "bottom|down"},
    {TRAIT_LEFT, "left"},
    {TRAIT_RIGHT, "right"},
    {TRAIT_SLOPE, "slope*|lslope|rslope|ramp"},
    {TRAIT_IN_FRONT, "foreground*|forground|fg|front"},
    {TRAIT_FROM_ABOVE, "=top|=up|=above"},
    {TRAIT_NAMING, "type|class|kind|name|role|tag|colli*|material|terrain|entity"},
    {TRAIT_FILTER, "with|mask|filter"},
    {TRAIT_PASSABLE, "=passable|is passable|=walkable|is walkable"},
    {TRAIT_DENIAL, "no|non|not|nocolli*|passable|sensor|trigger"},
};

struct phrase {
    const char *text; /* up to the next | */
    bool stands_alone;
    int rank; /* the lowest counts */
    struct sense sense;
    const struct phrase *next; /* on its page */
};

static int page_of(const char *word) {
    enum { LETTERS = 32 };
    return word[0] % LETTERS * LETTERS + word[1] % LETTERS;
}

static void add_phrases(struct vocabulary *vocabulary, ch_reader *reader, const char *phrases,
                        struct sense sense) {
    for (const char *text = phrases; text; text = strchr(text, '|')) {
        struct phrase *phrase = ch_reader_allocate(reader, 1, sizeof *phrase);
        if (!phrase) {
            return;
        }
        text += *text == '|';
        const bool stands_alone = *text == '=';
        text += stands_alone;
        const struct phrase **page = &vocabulary->pages[page_of(text)];
        *phrase = (struct phrase){text, stands_alone, vocabulary->phrase_count++, sense, *page};
        *page = phrase;
    }
}

void vocabulary_fill(struct vocabulary *vocabulary, ch_reader *reader) {
    for (int row = 0; row < CH_COUNT(roles); row++) {
        const struct sense sense = {.role = roles[row].role};
        add_phrases(vocabulary, reader, roles[row].phrases, sense);
    }
    for (int row = 0; row < CH_COUNT(actors); row++) {
        const struct sense sense = {.actor = actors[row].actor};
        add_phrases(vocabulary, reader, actors[row].phrases, sense);
    }
    for (int row = 0; row < CH_COUNT(traits); row++) {
        const struct sense sense = {.traits = traits[row].trait};
        add_phrases(vocabulary, reader, traits[row].phrases, sense);
    }
}

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

struct words {
    char text[WORDS_SIZE]; /* lower case, with one space after each word */
    int count;
};

/* As in "mainPlayer" and "BGWalls", but not "NPCs". `letter` is not a name's first. */
static bool begins_word(const char *letter) {
    return is_capital(letter[0]) &&
           (is_small(letter[-1]) || (is_small(letter[1]) && is_small(letter[2])));
}

static struct words split_words(const char *name) {
    struct words words = {0};
    int size = 0;
    bool in_word = false;
    for (int index = 0; index < LONGEST_JUDGED_NAME && name[index]; index++) {
        const bool is_letter = is_capital(name[index]) || is_small(name[index]);
        if (in_word && (!is_letter || begins_word(&name[index]))) {
            words.text[size++] = ' ';
            in_word = false;
        }
        if (is_letter) {
            words.text[size++] = ch_lower(name[index]);
            words.count += !in_word;
            in_word = true;
        }
    }
    if (in_word) {
        words.text[size] = ' ';
    }
    return words;
}

static bool begins_with(const char *words, const char *phrase) {
    while (*phrase && *phrase == *words) {
        phrase++;
        words++;
    }
    const bool whole = *phrase == '|' || *phrase == '\0';
    return *phrase == '*' || (whole && (*words == ' ' || (words[0] == 's' && words[1] == ' ')));
}

/* What a name's phrases have said so far, and the ranks of those that said it. */
struct reading {
    struct sense sense;
    int role_rank;
    int actor_rank;
};

static void heed(struct reading *reading, const struct phrase *phrase) {
    if (phrase->sense.role != ROLE_NONE && phrase->rank < reading->role_rank) {
        reading->sense.role = phrase->sense.role;
        reading->role_rank = phrase->rank;
    }
    if (phrase->sense.actor && phrase->rank < reading->actor_rank) {
        reading->sense.actor = phrase->sense.actor;
        reading->actor_rank = phrase->rank;
    }
    reading->sense.traits |= phrase->sense.traits;
}

struct sense vocabulary_look_up(const struct vocabulary *vocabulary, const char *name) {
    const struct words words = split_words(name);
    if (words.count == 0 && (unsigned char)name[0] > SCHAR_MAX) {
        /* A name in another script cannot be read, and may be anything. */
        return (struct sense){.role = ROLE_VAGUE};
    }
    struct reading reading = {.role_rank = INT_MAX, .actor_rank = INT_MAX};
    for (const char *word = words.text; *word; word = strchr(word, ' ') + 1) {
        for (const struct phrase *phrase = vocabulary->pages[page_of(word)]; phrase;
             phrase = phrase->next) {
            if (begins_with(word, phrase->text) && (!phrase->stands_alone || words.count == 1)) {
                heed(&reading, phrase);
            }
        }
    }
    return reading.sense;
}
