/* Small levels and bodies, made by dice. */
#include "platformer/nav/trials.h"

#include "core/random.h"

#include <string.h>

enum { WIDTH = 24, HEIGHT = 14, TRIES_FOR_A_DEVICE = 30 };

static void scatter(char map[HEIGHT][WIDTH + 1], ch_random *dice, char letter, int max_count,
                    ch_cell max_size) {
    for (int count = 1 + ch_random_below(dice, max_count); count > 0; count--) {
        const int left = ch_random_below(dice, WIDTH);
        const int top = 1 + ch_random_below(dice, HEIGHT - 1);
        const int right = ch_min(WIDTH, left + 1 + ch_random_below(dice, max_size.x));
        const int bottom = ch_min(HEIGHT, top + 1 + ch_random_below(dice, max_size.y));
        for (int y = top; y < bottom; y++) {
            memset(&map[y][left], letter, (size_t)(right - left));
        }
    }
}

/* Half of the sizes are whole quarters of a tile, since exact fits are the hard case. */
static double random_length(ch_random *dice, double min, double max) {
    const double length = ch_random_between(dice, min, max);
    return ch_random_chance(dice, 0.5) ? ceil(length * 4) / 4 : length;
}

static void random_body(ch_random *dice, ch_buffer *body, ch_buffer *rest) {
    const bool wild = ch_random_chance(dice, 0.2);
    ch_buffer_print(body, "width=%.4f", random_length(dice, 0.1, wild ? 4 : 1.6));
    ch_buffer_print(body, " height=%.4f", random_length(dice, 0.1, wild ? 4 : 2.5));
    ch_buffer_print(body, " speed=%.4f", random_length(dice, wild ? 0.5 : 3, wild ? 50 : 12));
    ch_buffer_print(body, " jump=%.4f", random_length(dice, 0, wild ? 16 : 6));
    ch_buffer_print(body, " climbs=%s", ch_random_chance(dice, 0.8) ? "yes" : "no");
    if (wild) {
        ch_buffer_print(body, " variable_jump=%s", ch_random_chance(dice, 0.5) ? "yes" : "no");
        ch_buffer_print(rest, "physics gravity=%.4f", random_length(dice, 5, 500));
    }
}

static void random_momentum(ch_random *dice, ch_buffer *body) {
    const bool is_sluggish = ch_random_chance(dice, 0.3);
    ch_buffer_print(body, " acceleration=%.4f",
                    random_length(dice, is_sluggish ? 5 : 20, is_sluggish ? 20 : 120));
    if (ch_random_chance(dice, 0.5)) {
        ch_buffer_print(body, " friction=%.4f", random_length(dice, 0, 120));
    }
    if (ch_random_chance(dice, 0.5)) {
        ch_buffer_print(body, " air_acceleration=%.4f", random_length(dice, 0, 60));
    }
    if (ch_random_chance(dice, 0.2)) {
        ch_buffer_print(body, " coyote=0.1 buffer=0.08 nudge=0.3");
    }
}

/* Mostly on a floor, and now and then in the air or in the rock. */
static void add_slopes(char map[HEIGHT][WIDTH + 1], ch_random *dice) {
    for (int count = 1 + ch_random_below(dice, 4); count > 0; count--) {
        const int way = ch_random_chance(dice, 0.5) ? 1 : -1;
        const int run = ch_random_chance(dice, 0.5) ? 1 : 1 + ch_random_below(dice, 4);
        int x = ch_random_below(dice, WIDTH);
        int y = 2 + ch_random_below(dice, HEIGHT - 3);
        for (const bool falls = ch_random_chance(dice, 0.8); falls && map[y + 1][x] == '.';) {
            y++;
        }
        for (int tile = 0, rows = 1 + ch_random_below(dice, 3); tile < run * rows + 2; tile++) {
            const int row = y - ch_min(tile / run, rows - 1);
            if (ch_is_index(x, WIDTH) && row > 0) {
                map[row][x] = "#/\\"[tile >= run * rows ? 0 : way > 0 ? 1 : 2];
            }
            x += way;
        }
    }
}

static ch_cell random_position(char map[HEIGHT][WIDTH + 1], ch_random *dice) {
    ch_cell cell = {ch_random_below(dice, WIDTH), ch_random_below(dice, HEIGHT - 1)};
    for (const bool falls = ch_random_chance(dice, 0.7);
         falls && cell.y < HEIGHT - 2 && map[cell.y + 1][cell.x] == '.';) {
        cell.y++;
    }
    return cell;
}

static void random_device(char map[HEIGHT][WIDTH + 1], ch_random *dice, ch_device_kind kind,
                          ch_buffer *out) {
    const ch_cell at = random_position(map, dice);
    ch_cell to = random_position(map, dice);
    const int name = (int)out->size;
    if (kind == CH_SPRING) {
        ch_buffer_print(out, "spring position=%d,%d height=%.2f\n", at.x, at.y,
                        random_length(dice, 1, 9));
    } else if (kind == CH_TELEPORT) {
        ch_buffer_print(out, "teleport from=%d,%d to=%d,%d both=%s\n", at.x, at.y, to.x, to.y,
                        ch_random_chance(dice, 0.5) ? "yes" : "no");
    } else if (kind == CH_DOOR) {
        ch_buffer_print(out, "door door%d position=%d,%d height=%d\n", name, at.x, at.y,
                        1 + ch_random_below(dice, 4));
    } else {
        const int axis = ch_random_below(dice, 5);
        to = (ch_cell){axis < 2 ? at.x : to.x, axis > 2 ? at.y : to.y};
        ch_buffer_print(out, "lift lift%d position=%d,%d to=%d,%d", name, at.x, at.y, to.x, to.y);
        ch_buffer_print(out, " width=%d", 1 + ch_random_below(dice, 4));
        ch_buffer_print(out, " speed=%.2f", random_length(dice, 1.5, 8));
        ch_buffer_print(out, " wait=%.1f\n", ch_random_below(dice, 4) * 0.5);
    }
}

static bool loads(const char *map, const ch_buffer *rest) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "level \"Trial\"\nmap\n%send\n%s\n", map, ch_buffer_text(rest));
    struct test_source holder;
    ch_level *level = ch_level_load(
        "trial.level", test_source(&holder, "platformer", "trial.level", ch_buffer_text(&text)));
    ch_buffer_free(&text);
    ch_level_free(level);
    return level != NULL;
}

/* One or two of each kind, wherever the level takes them. */
static void add_devices(char map[HEIGHT][WIDTH + 1], ch_random *dice, ch_buffer *rest) {
    for (ch_device_kind kind = CH_SPRING; kind <= CH_DOOR; kind++) {
        int wanted = 1 + ch_random_below(dice, 2);
        for (int attempt = 0; attempt < TRIES_FOR_A_DEVICE && wanted > 0; attempt++) {
            const size_t size = rest->size;
            random_device(map, dice, kind, rest);
            if (loads((const char *)map, rest)) {
                wanted--;
            } else {
                rest->size = size;
                rest->bytes[size] = '\0';
            }
        }
    }
}

struct trial trial_random(uint64_t seed, enum trial_kind kind) {
    ch_random dice = ch_random_seeded(seed);
    char map[HEIGHT + 1][WIDTH + 1] = {{0}};
    for (int y = 0; y < HEIGHT; y++) {
        memset(map[y], y == HEIGHT - 1 ? '#' : '.', WIDTH);
        map[y][WIDTH] = '\n';
    }
    scatter(map, &dice, '#', 12, (ch_cell){6, 1});
    scatter(map, &dice, '#', 4, (ch_cell){2, 6});
    scatter(map, &dice, '=', 5, (ch_cell){5, 1});
    scatter(map, &dice, '^', 4, (ch_cell){4, 1});
    scatter(map, &dice, 'H', 3, (ch_cell){1, 7});
    ch_buffer body = {0};
    ch_buffer rest = {0};
    if (kind != TRIAL_WALKER) {
        random_body(&dice, &body, &rest);
        ch_buffer_print(&rest, "\n");
    }
    if (kind == TRIAL_MOMENTUM || kind == TRIAL_EVERYTHING) {
        random_momentum(&dice, &body);
    }
    if (kind >= TRIAL_DEVICES) {
        char plain[HEIGHT + 1][WIDTH + 1];
        memcpy(plain, map, sizeof map);
        do {
            add_slopes(memcpy(map, plain, sizeof map), &dice);
        } while (!loads((const char *)map, &rest));
        add_devices(map, &dice, &rest);
    }
    const struct trial trial =
        trial_open((const char *)map, ch_buffer_text(&body), ch_buffer_text(&rest));
    ch_buffer_free(&body);
    ch_buffer_free(&rest);
    return trial;
}
