/* All that differs between systems. Each has one file here: posix.c, windows.c or browser.c. What
   two of them share is in desktop.c, for the first two, and in posix_files.c, for the other pair.

   Inside the program a path is UTF-8, and is parted by forward slashes. */
#ifndef CHOREO_HOST_SYSTEM_H
#define CHOREO_HOST_SYSTEM_H

#include "host/path.h"

#include <pthread.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* ---- The program ---- */

/* The first call of main, which may change the arguments, and its last. From the first on, an
   interrupt goes to interrupt_take. */
void system_start(int count, char **arguments);
void system_finish(bool has_failed);

/* Ends the program as that interrupt would have. */
void system_end_by(int interrupt);

/* The window is open, so a console that was made only for this program may go. */
void system_leave_console(void);

double system_peak_megabytes(void);

/* ---- Files. A function that returns an int gives 0, or an errno. ---- */

struct file_facts {
    enum { FILE_MISSING, FILE_PLAIN, FILE_FOLDER, FILE_STREAM } kind;
    uint64_t fingerprint; /* of which file it is, and when it was written; 0 when it is missing */
};

struct file_facts system_file_facts(const char *path);

/* As fopen, for reading bytes. */
FILE *system_open(const char *path);

/* Where the path leads, through every link. False when nothing is there. */
bool system_real_path(const char *path, char real[PATH_SIZE]);

/* As disk_absolute and disk_write. */
bool system_absolute(const char *path, char absolute[PATH_SIZE]);
int system_write(const char *path, const void *bytes, size_t size);

int system_make_folder(const char *path, bool is_private);

/* Rewrites a path that came from outside with forward slashes. */
void system_adopt_path(char *path);

/* Where programs keep a user's data. False when there is no such place. */
bool system_data_home(char folder[PATH_SIZE]);

/* Holds a file, which it may make, until it is unlocked or the program ends in any way. */
int system_lock(const char *path, intptr_t *lock);
void system_unlock(intptr_t lock);

/* ---- Threads. In a browser they take turns, and change over only in these calls. ---- */

int system_core_count(void);

/* NULL when memory or threads run out. Joining it frees it. */
struct thread *thread_start(void (*run)(void *argument), void *argument);
void thread_join(struct thread *thread);

/* As pthread_cond_wait, which may also return without a signal. */
void thread_wait(pthread_cond_t *condition, pthread_mutex_t *lock);

/* Long work calls this often, with no lock held. */
void thread_offer_turn(void);

/* For less than a second. The second is the pause between two frames, in which a browser paints. */
void thread_sleep(double milliseconds);
void thread_await_frame(double milliseconds);

/* ---- The web page that the program is in ---- */

struct page {
    double (*density)(void);
    /* Each pixel is 0xRRGGBB. */
    void (*show)(const uint32_t *pixels, int width, int height);
    /* Makes the address bar a link to this place. `step` is 0, unless the file is a lesson. */
    void (*set_address)(const char *scene, const char *file, int step, uint32_t seed);
    void (*download)(const char *name, const void *bytes, size_t size);
    /* Asks the user for files, which then come as if dropped. */
    void (*ask_for_files)(void);
    /* The path of a file that has been dropped since the last call, or else NULL. */
    const char *(*take_drop)(void);
    void (*copy)(const char *text);
    const char *(*paste)(void);
};

/* NULL on a desktop. A text that the page returns lasts until the same call is made again. */
extern const struct page *const system_page;

#endif
