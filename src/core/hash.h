/* Hashes a state field by field (64-bit FNV-1a), so padding and byte order never count. */
#ifndef CHOREO_CORE_HASH_H
#define CHOREO_CORE_HASH_H

#include "core/basics.h"

#define CH_HASH_START UINT64_C(0xCBF29CE484222325)

static inline void ch_hash_byte(uint64_t *hash, uint8_t byte) {
    const uint64_t prime = 0x100000001B3U;
    *hash = (*hash ^ byte) * prime;
}

void ch_hash_int(uint64_t *hash, int64_t value);
void ch_hash_real(uint64_t *hash, double value);
void ch_hash_vec(uint64_t *hash, ch_vec2 value);
void ch_hash_bytes(uint64_t *hash, const void *bytes, size_t size);
void ch_hash_text(uint64_t *hash, const char *text);
void ch_hash_ints(uint64_t *hash, const int64_t *values, int count);

/* Any number of whole numbers, flags and enums. */
#define CH_HASH_INTS(hash, ...)                                                                    \
    ch_hash_ints(hash, (const int64_t[]){__VA_ARGS__}, CH_COUNT(((const int64_t[]){__VA_ARGS__})))

#endif
