/* The libFuzzer target. The build makes one of it for each kind of file, by FUZZED_NAME.

   Most changes to single bytes only make a file that is refused. So half of the mutations put one
   number at an edge, or copy or drop a whole line: those files load, and go on to be played. */
#include "support/any_file.h"
#include "support/testing.h"

#include "core/buffer.h"
#include "core/random.h"
#include "core/text.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t max);

enum mutation { DROP_LINE, COPY_LINE, FIRST_NUMBER_CHANGE, MUTATIONS = 8 };

static const char *const edges[] = {
    "0",   "1",   "2",  "3",  "4",  "5",   "7",   "10",  "14",  "15",   "16",   "0.01",  "0.05",
    "0.1", "0.5", "32", "50", "64", "100", "127", "255", "500", "1000", "2048", "10000", "-1",
};

struct piece {
    size_t start;
    size_t end;
};

static struct piece line_at(const uint8_t *bytes, size_t size, size_t place) {
    struct piece line = {place, place};
    while (line.start > 0 && bytes[line.start - 1] != '\n') {
        line.start--;
    }
    const uint8_t *end = memchr(bytes + place, '\n', size - place);
    line.end = end ? (size_t)(end - bytes) + 1 : size;
    return line;
}

static bool is_of_number(uint8_t byte) {
    return (byte >= '0' && byte <= '9') || byte == '.';
}

/* The first that begins after `place`; an empty piece at the end when there is none. */
static struct piece number_after(const uint8_t *bytes, size_t size, size_t place) {
    while (place < size && is_of_number(bytes[place])) {
        place++;
    }
    while (place < size && (bytes[place] == '.' || !is_of_number(bytes[place]))) {
        place++;
    }
    struct piece number = {place, place};
    while (number.end < size && is_of_number(bytes[number.end])) {
        number.end++;
    }
    return number;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t max, unsigned seed) {
    ch_random random = ch_random_seeded(seed);
    if (size == 0 || ch_random_below(&random, 2) == 0) {
        return LLVMFuzzerMutate(bytes, size, max);
    }
    const size_t place = (size_t)ch_random_below(&random, (int)size);
    const int mutation = ch_random_below(&random, MUTATIONS);
    const struct piece piece = mutation < FIRST_NUMBER_CHANGE ? line_at(bytes, size, place)
                                                              : number_after(bytes, size, place);
    ch_buffer changed = {0};
    ch_buffer_append(&changed, bytes, mutation == COPY_LINE ? piece.end : piece.start);
    if (mutation >= FIRST_NUMBER_CHANGE) {
        ch_buffer_print(&changed, "%s", edges[ch_random_below(&random, CH_COUNT(edges))]);
    }
    const size_t rest = mutation == COPY_LINE ? piece.start : piece.end;
    ch_buffer_append(&changed, bytes + rest, size - rest);
    if (!changed.failed && changed.size <= max) {
        size = changed.size;
        memcpy(bytes, ch_buffer_text(&changed), size);
    }
    ch_buffer_free(&changed);
    return size;
}

/* Plays `name` with the file beside a Tiled map, and ahead of the built-in data. */
static void play_beside_map(const ch_file *file, const char *name) {
    static ch_buffer map;
    require(map.size > 0 ||
            !disk_read(CHOREO_SOURCE_DIR "/tests/released/format-1/keep.tmx", &map));
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", file->name, "");
    holder.files[0] = *file;
    holder.files[holder.memory.file_count++] = (ch_file){"keep.tmx", map.bytes, map.size};
    hash_of_run(name, source, 1, CH_TICKS_PER_SECOND);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const ch_file file = {FUZZED_NAME, bytes, size};
    const bool loads = try_any_file(&file);
    /* A vocabulary means something only to a map, and a level may be refused for want of one. */
    if (loads && ch_text_ends_with(file.name, ".vocabulary")) {
        play_beside_map(&(ch_file){"import.vocabulary", bytes, size}, "keep.tmx");
    } else if (!loads && ch_text_ends_with(file.name, ".level")) {
        play_beside_map(&file, file.name);
    }
    return 0;
}
