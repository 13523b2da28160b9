/* A web page, by Emscripten. The page's half is in assets/browser, and browser.js joins the two.

   Real threads need headers that a plain host does not send. So each thread is a fiber, and the
   main thread hands out turns while it waits. Asyncify lets it pause between frames, too, so the
   program runs here as it does anywhere. */
#include "host/system/system.h"

#include "core/basics.h"
#include "host/clock.h"
#include "host/interrupt.h"

#include <emscripten.h>
#include <emscripten/fiber.h>
#include <emscripten/heap.h>
#include <errno.h>
#include <stdlib.h>
#include <wasm_simd128.h>

/* In browser.js. The first is false when the page is being left. The last two give a text to free,
   or NULL. */
bool browser_await_frame(void);
void browser_finish(bool has_failed);
bool browser_lock(const char *path, intptr_t *lock);
void browser_unlock(intptr_t lock);
void browser_show(const uint32_t *band, int width, int height, int top, int rows);
void browser_set_address(const char *scene, const char *file, int step, uint32_t seed);
void browser_download(const char *name, const void *bytes, size_t size);
void browser_ask_for_files(void);
void browser_copy(const char *text);
char *browser_take_drop(void);
char *browser_paste(void);

/* ---- The program ---- */

void system_start(int count, char **arguments) {
    (void)count;
    (void)arguments;
}

void system_finish(bool has_failed) {
    browser_finish(has_failed);
}

/* The only interrupt is that the page is being left, which ends the program by itself. */
void system_end_by(int interrupt) {
    (void)interrupt;
}

void system_leave_console(void) {
}

double system_peak_megabytes(void) {
    return (double)emscripten_get_heap_size() / (1 << 20);
}

/* ---- Files. The page keeps what is under /choreo from one visit to the next. ---- */

bool system_data_home(char folder[PATH_SIZE]) {
    return path_join(folder, "", "/");
}

int system_lock(const char *path, intptr_t *lock) {
    return browser_lock(path, lock) ? 0 : EBUSY;
}

void system_unlock(intptr_t lock) {
    browser_unlock(lock);
}

/* ---- Threads ---- */

enum { STACK_SIZE = 1024 * 1024, PAUSED_CALLS_SIZE = 64 * 1024, STACK_ALIGNMENT = 16 };

/* Reading the clock is a call into the page, which is too slow to make at every offer. */
enum { OFFERS_A_LOOK = 8 };

/* A frame and the turns after it take the first together; but the turns always get the second. */
static const double frame_milliseconds = 13;
static const double least_turns_milliseconds = 4;

struct thread {
    _Alignas(STACK_ALIGNMENT) char stack[STACK_SIZE];
    char paused_calls[PAUSED_CALLS_SIZE];
    emscripten_fiber_t fiber;
    void (*run)(void *argument);
    void *argument;
    enum { THREAD_BUSY, THREAD_WAITING, THREAD_ENDED } state;
    struct thread *next;
};

static struct {
    struct thread *threads;
    struct thread *running; /* NULL for the main thread */
    emscripten_fiber_t main;
    char paused_calls[PAUSED_CALLS_SIZE];
    double turn_ends;
    double frame_began;
    unsigned offers;
} turns;

int system_core_count(void) {
    return 1;
}

static void end_turn(void) {
    emscripten_fiber_swap(&turns.running->fiber, &turns.main);
}

static void give_turn(struct thread *thread, double milliseconds) {
    if (thread->state != THREAD_ENDED) {
        thread->state = THREAD_BUSY;
        turns.running = thread;
        turns.turn_ends = clock_milliseconds() + milliseconds;
        emscripten_fiber_swap(&turns.main, &thread->fiber);
        turns.running = NULL;
    }
}

/* The busy ones share the time. One that waits only looks whether it still has to. */
static void give_turns(double milliseconds) {
    int busy = 0;
    for (const struct thread *thread = turns.threads; thread; thread = thread->next) {
        busy += thread->state == THREAD_BUSY;
    }
    for (struct thread *thread = turns.threads; thread; thread = thread->next) {
        give_turn(thread, thread->state == THREAD_BUSY ? milliseconds / busy : 0);
    }
}

/* A fiber must never return. */
static void run_thread(void *context) {
    struct thread *thread = context;
    thread->run(thread->argument);
    thread->state = THREAD_ENDED;
    end_turn();
}

struct thread *thread_start(void (*run)(void *argument), void *argument) {
    struct thread *thread = aligned_alloc(STACK_ALIGNMENT, sizeof *thread);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    thread->state = THREAD_BUSY;
    thread->next = turns.threads;
    turns.threads = thread;
    emscripten_fiber_init_from_current_context(&turns.main, turns.paused_calls, PAUSED_CALLS_SIZE);
    emscripten_fiber_init(&thread->fiber, run_thread, thread, thread->stack, STACK_SIZE,
                          thread->paused_calls, PAUSED_CALLS_SIZE);
    return thread;
}

void thread_join(struct thread *thread) {
    while (thread->state != THREAD_ENDED) {
        give_turn(thread, least_turns_milliseconds);
    }
    struct thread **link = &turns.threads;
    while (*link != thread) {
        link = &(*link)->next;
    }
    *link = thread->next;
    free(thread);
}

/* Nothing else runs until the caller pauses, so a lock has no work to do. */
void thread_wait(pthread_cond_t *condition, pthread_mutex_t *lock) {
    (void)condition;
    (void)lock;
    if (turns.running) {
        turns.running->state = THREAD_WAITING;
        end_turn();
    } else {
        give_turns(least_turns_milliseconds);
    }
}

void thread_offer_turn(void) {
    if (turns.running && ++turns.offers % OFFERS_A_LOOK == 0 &&
        clock_milliseconds() >= turns.turn_ends) {
        end_turn();
    }
}

void thread_sleep(double milliseconds) {
    give_turns(milliseconds);
}

/* The browser keeps the pace. */
void thread_await_frame(double milliseconds) {
    (void)milliseconds;
    const double spent = clock_milliseconds() - turns.frame_began;
    give_turns(ch_max_real(frame_milliseconds - spent, least_turns_milliseconds));
    if (!browser_await_frame()) {
        interrupt_take(1);
    }
    turns.frame_began = clock_milliseconds();
}

/* ---- The page ---- */

enum { BAND_PIXELS = 64 * 1024 };

/* A canvas has red in the lowest byte, and needs its opacity. */
static void turn_pixels(uint32_t *to, const uint32_t *from, int count) {
    enum { AT_ONCE = sizeof(v128_t) / sizeof *from };
    const v128_t opaque = wasm_u32x4_splat(0xFF000000);
    const v128_t order = wasm_i8x16_const(2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
    int index = 0;
    for (; index + AT_ONCE <= count; index += AT_ONCE) {
        const v128_t four = wasm_v128_or(wasm_v128_load(from + index), opaque);
        wasm_v128_store(to + index, wasm_i8x16_swizzle(four, order));
    }
    for (; index < count; index++) {
        to[index] = __builtin_bswap32(from[index] << 8 | 0xFF);
    }
}

/* A band at a time, so that the page copies it while it is still in the cache. */
static void show(const uint32_t *pixels, int width, int height) {
    static uint32_t band[BAND_PIXELS];
    const int band_height = BAND_PIXELS / width;
    for (int top = 0; top < height; top += band_height) {
        const int rows = ch_min(band_height, height - top);
        turn_pixels(band, pixels + top * width, rows * width);
        browser_show(band, width, height, top, rows);
    }
}

static const char *take_drop(void) {
    static char *path;
    free(path);
    path = browser_take_drop();
    return path;
}

static const char *paste(void) {
    static char *text;
    free(text);
    text = browser_paste();
    return text;
}

const struct page *const system_page = &(const struct page){
    .density = emscripten_get_device_pixel_ratio,
    .show = show,
    .set_address = browser_set_address,
    .download = browser_download,
    .ask_for_files = browser_ask_for_files,
    .take_drop = take_drop,
    .copy = browser_copy,
    .paste = paste,
};
