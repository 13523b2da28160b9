#include "core/hash.h"

#include <string.h>

void ch_hash_int(uint64_t *hash, int64_t value) {
    for (int shift = 0; shift < 64; shift += 8) {
        ch_hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    }
}

void ch_hash_real(uint64_t *hash, double value) {
    /* Adding zero turns -0 into 0: they are the same number. */
    const double plain = value + 0.0;
    int64_t bits = 0;
    memcpy(&bits, &plain, sizeof bits);
    ch_hash_int(hash, bits);
}

void ch_hash_vec(uint64_t *hash, ch_vec2 value) {
    ch_hash_real(hash, value.x);
    ch_hash_real(hash, value.y);
}

void ch_hash_bytes(uint64_t *hash, const void *bytes, size_t size) {
    const uint8_t *each = bytes;
    for (size_t index = 0; index < size; index++) {
        ch_hash_byte(hash, each[index]);
    }
}

/* With its NUL, so that "ab", "c" differs from "a", "bc". */
void ch_hash_text(uint64_t *hash, const char *text) {
    ch_hash_bytes(hash, text, strlen(text) + 1);
}

void ch_hash_ints(uint64_t *hash, const int64_t *values, int count) {
    for (int index = 0; index < count; index++) {
        ch_hash_int(hash, values[index]);
    }
}
