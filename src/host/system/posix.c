/* Linux, the BSDs and macOS. */
#include "host/system/system.h"

#include "core/basics.h"
#include "host/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* By the signal itself, so that a shell's loop stops too. */
void system_end_by(int interrupt) {
    signal(interrupt, SIG_DFL);
    raise(interrupt);
}

static void lose_patience(int number) {
    (void)number;
    interrupt_insist();
}

static void take_signal(int number) {
    if (!interrupt_is_waiting()) {
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = lose_patience}, NULL);
        alarm(INTERRUPT_PATIENCE_SECONDS);
    }
    interrupt_take(number);
}

/* This is before SDL starts, which would take Ctrl+C and SIGTERM for a click on the close box. */
void system_start(int count, char **arguments) {
    (void)count;
    (void)arguments;
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = take_signal, .sa_flags = SA_RESTART};
    for (int index = 0; index < CH_COUNT(numbers); index++) {
        /* One that is ignored, as under nohup, stays so. */
        struct sigaction before;
        if (sigaction(numbers[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[index], &action, NULL);
        }
    }
    /* A file past the user's size limit is a failed write to report, not the end of the program. */
    signal(SIGXFSZ, SIG_IGN);
    /* Line by line into a file or a pipe too, so that a stopped command leaves whole ones. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

void system_finish(bool has_failed) {
    (void)has_failed;
}

void system_leave_console(void) {
}

double system_peak_megabytes(void) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1 << 20);
#else
    return (double)usage.ru_maxrss / (1 << 10);
#endif
}

int system_core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool system_data_home(char folder[PATH_SIZE]) {
    const char *data_home = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification has a relative path ignored. */
    if (data_home && *data_home == '/') {
        return path_join(folder, "", data_home);
    }
    return home && *home && path_join(folder, home, ".local/share");
}

int system_lock(const char *path, intptr_t *lock) {
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return errno;
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        const int error = errno;
        close(file);
        return error;
    }
    *lock = file;
    return 0;
}

void system_unlock(intptr_t lock) {
    close((int)lock);
}
