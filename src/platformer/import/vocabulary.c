/* The words that level designers use. A name is split into words at anything but a letter, and
   where a capital begins one: "mainPlayer", "main_player" and "Main Player 2" are the same. */
#include "core/text.h"
#include "platformer/import/meaning.h"

#include <string.h>

enum { WORDS_SIZE = 2 * LONGEST_JUDGED_NAME + 2 };

/* Phrases are parted by |. Each also matches its plural, and * stands for any ending.
   The first row that matches counts, so "Player Death Zones" is a hazard and no player. */
static const struct {
    enum role role;
    const char *phrases;
} roles[] = {
    {ROLE_SCENERY, "no colli*|non colli*|nocolli*|noncolli*|not solid|non solid|nonsolid|passable|"
                   "enemy wall|enemy colli*|enemy bound*|enemy block*|enemy path|enemy limit|"
                   "camera|above player|below player|over player|under player|behind player"},
    {ROLE_MOVING, "moving plat*|movingplat*|moving block|mover|elevator|lift"},
    {ROLE_ONE_WAY, "one way|oneway*|one sided|onesided|jump thr*|jumpthr*|pass thr*|passthr*|"
                   "drop thr*|dropthr*|fall thr*|fallthr*|semi solid|semisolid|top only|"
                   "soft platform|thin platform|cloud platform|half solid"},
    {ROLE_LADDER, "ladder*|climb*|rope|escalera|echelle|leiter"},
    {ROLE_ENEMY, "enemy*|enemies|monster|mob|foe|baddie|badguy|bad guy|hostile|enemigo|gegner"},
    {ROLE_HAZARD, "hazard*|spike|lava|acid|death*|deadly|dead zone|deadzone|kill*|damag*|danger*|"
                  "hurt*|harm|harmful|lethal|trap|saw|thorn|poison|don t touch|dont touch|"
                  "do not touch"},
    {ROLE_SOLID, "collis*|collid*|colis*|kollis*|solid*|obstacle|blocking|blocked|blocker|"
                 "impassable|unwalkable|body type|bodytype|static body|physics"},
    {ROLE_SCENERY, "background*|back|bg|bkg|backdrop|parallax|deco*|detail|scenery|shadow|shading|"
                   "sky|cloud|light*|overlay|prop|ornament|fake|secret|fondo"},
    {ROLE_PLATFORM, "platform|plataforma|plateforme|plattform|ledge|bridge"},
    {ROLE_TERRAIN, "ground|terrain|wall|floor|ceiling|block|brick|land|slope|ramp|barrier|crate|"
                   "box|boxes|pipe|geometry|bounds|boundary|boundaries|suelo|boden"},
    {ROLE_CHECKPOINT, "checkpoint|check point|save point|savepoint|respawn"},
    {ROLE_EXIT, "exit|goal|finish|level end|end level|end point|endpoint"},
    {ROLE_SCENERY, "coin|gem|jewel|diamond|star|key|item|pickup|pick up|collect*|powerup|power up|"
                   "heart|chest|door|sign|trigger|water|npc|text|sound|music"},
    {ROLE_PLAYER, "player*|hero|protagonist|avatar|mario|jugador|spieler"},
    {ROLE_ENEMY, "boss|slime|blob|zombie|skeleton|goblin|orc|robot|spider|snail|snake|rat|crab|"
                 "frog|worm|goomba|koopa|turtle|opossum|soldier|guard|turret|walker|crawler|angel|"
                 "charger|archer|sniper|medic|leader|diver|flyer|fly|flies|bat|bee|bird|eagle|"
                 "wasp|ghost|drone"},
    {ROLE_SPAWN, "spawn*|start*|entrance|entry"},
    {ROLE_VAGUE, "tile layer|tiles|tilemap|tileset|int grid|intgrid|foreground|fg|main|level|world|"
                 "map|base|stage|environment|layer|middle*|midground|calque de tuiles|"
                 "capa de patrones|kachelebene|dirt|stone|rock|grass|earth|soil|sand|ice|snow|"
                 "metal|wood"},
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

static bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

static bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

struct words {
    char text[WORDS_SIZE]; /* lower case, with one space after each word */
    uint32_t initials;     /* a bit for each letter that begins one */
};

static uint32_t bit_of(char small_letter) {
    return UINT32_C(1) << (small_letter - 'a');
}

static struct words split_words(const char *name) {
    struct words words = {0};
    int size = 0;
    for (int index = 0; index < LONGEST_JUDGED_NAME && name[index]; index++) {
        const char letter = name[index];
        const bool is_letter = is_capital(letter) || is_small(letter);
        bool in_word = size > 0 && words.text[size - 1] != ' ';
        if (in_word && (!is_letter || (is_capital(letter) && is_small(name[index - 1])))) {
            words.text[size++] = ' ';
            in_word = false;
        }
        if (is_letter) {
            words.initials |= in_word ? 0 : bit_of(ch_lower(letter));
            words.text[size++] = ch_lower(letter);
        }
    }
    words.text[size] = ' ';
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

static bool has_phrase(const struct words *words, const char *phrase) {
    const bool may = (words->initials & bit_of(*phrase)) != 0;
    for (const char *word = words->text; may && *word; word = strchr(word, ' ') + 1) {
        if (begins_with(word, phrase)) {
            return true;
        }
    }
    return false;
}

static bool has_any(const struct words *words, const char *phrases) {
    for (const char *phrase = phrases; words->initials && phrase; phrase = strchr(phrase, '|')) {
        phrase += *phrase == '|';
        if (has_phrase(words, phrase)) {
            return true;
        }
    }
    return false;
}

bool vocabulary_has(const char *phrases, const char *name) {
    const struct words words = split_words(name);
    return has_any(&words, phrases);
}

enum role vocabulary_role(const char *name) {
    const struct words words = split_words(name);
    for (int index = 0; index < CH_COUNT(roles); index++) {
        if (has_any(&words, roles[index].phrases)) {
            return roles[index].role;
        }
    }
    return ROLE_NONE;
}

const char *vocabulary_actor(const char *name) {
    const struct words words = split_words(name);
    for (int index = 0; index < CH_COUNT(actors); index++) {
        if (has_any(&words, actors[index].phrases)) {
            return actors[index].actor;
        }
    }
    return NULL;
}
