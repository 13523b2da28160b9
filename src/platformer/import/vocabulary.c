/* The words that level designers use. A name is split into words at anything but a letter, and
   where a capital begins one: "mainPlayer", "main_player" and "Main Player 2" are the same. */
#include "core/text.h"
#include "platformer/import/meaning.h"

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

/* As in "mainPlayer" and "BGWalls", but not "NPCs". `letter` is not a name's first. */
static bool begins_word(const char *letter) {
    return is_capital(letter[0]) &&
           (is_small(letter[-1]) || (is_small(letter[1]) && is_small(letter[2])));
}

static struct words split_words(const char *name) {
    struct words words = {0};
    int size = 0;
    for (int index = 0; index < LONGEST_JUDGED_NAME && name[index]; index++) {
        const char letter = name[index];
        const bool is_letter = is_capital(letter) || is_small(letter);
        bool in_word = size > 0 && words.text[size - 1] != ' ';
        if (in_word && (!is_letter || begins_word(&name[index]))) {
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
    if (*phrase == '=') {
        return strchr(words->text, ' ')[1] == '\0' && begins_with(words->text, phrase + 1);
    }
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
    /* A name in another script cannot be read, and may be anything. */
    return !words.initials && (unsigned char)name[0] > SCHAR_MAX ? ROLE_VAGUE : ROLE_NONE;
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
