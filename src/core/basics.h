/* Small things that every file needs. */
#ifndef CHOREO_CORE_BASICS_H
#define CHOREO_CORE_BASICS_H

#include <choreo/core.h>

#define CH_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Lets the compiler check the arguments of a printf-like function. */
#if defined(__clang__)
#define CH_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#elif defined(__GNUC__) /* to which plain printf is, on Windows, that of before C99 */
#define CH_PRINTF(format_index)                                                                    \
    __attribute__((format(gnu_printf, format_index, (format_index) + 1)))
#else
#define CH_PRINTF(format_index)
#endif

#ifdef __GNUC__
#define CH_PREFETCH(address) __builtin_prefetch(address)
#else
#define CH_PREFETCH(address) ((void)(address))
#endif

/* Aligned for any type, as max_align_t is, which MSVC lacks. */
typedef union ch_aligned {
    long double real;
    long long whole;
    void *pointer;
} ch_aligned;

#define CH_PI 3.14159265358979323846

#define CH_NO_MEMORY "there is not enough memory"

/* The index that means "nothing". */
enum { CH_NONE = -1 };

static inline bool ch_is_index(int index, int count) {
    return index >= 0 && index < count;
}

static inline int ch_min(int first, int second) {
    return first < second ? first : second;
}

static inline int ch_max(int first, int second) {
    return first > second ? first : second;
}

static inline int ch_clamp(int value, int min, int max) {
    return ch_max(min, ch_min(value, max));
}

static inline int ch_sign(double value) {
    return (value > 0) - (value < 0);
}

/* fmin and fmax are library calls, for the sake of NaN; these are one instruction. */
static inline double ch_min_real(double first, double second) {
    return first < second ? first : second;
}

static inline double ch_max_real(double first, double second) {
    return first > second ? first : second;
}

static inline double ch_clamp_real(double value, double min, double max) {
    return ch_max_real(min, ch_min_real(value, max));
}

/* False for what is not a number. */
static inline bool ch_is_between(double value, double min, double max) {
    return value >= min && value <= max;
}

static inline double ch_mix(double from, double to, double part) {
    return from + (to - from) * part;
}

/* Asks for bytes that will soon be read to be brought into the cache. */
static inline void ch_prefetch(const void *bytes, size_t size) {
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        CH_PREFETCH((const char *)bytes + offset);
    }
}

/* Lets another thread stop long work. A NULL one never does. */
typedef struct ch_cancel {
    bool (*is_asked)(const void *context);
    const void *context;
} ch_cancel;

static inline bool ch_is_cancelled(const ch_cancel *cancel) {
    return cancel != NULL && cancel->is_asked(cancel->context);
}

#endif
