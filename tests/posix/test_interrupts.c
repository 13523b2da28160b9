/* Ctrl+C and its like end every command at once, and leave whole lines. */
#include "support/testing.h"

#include "host/interrupt.h"
#include "host/json.h"
#include "host/system/system.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs `work` with its output in a pipe, and sends the signal, if any, once something has come. */
static int run_child(void (*work)(const char *argument), const char *argument, int sent,
                     ch_buffer *output) {
    int ends[2];
    require(pipe(ends) == 0 && fflush(NULL) == 0);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL); /* A shell's background job would ignore it. */
        signal(SIGHUP, SIG_DFL);
        dup2(ends[1], STDOUT_FILENO);
        work(argument);
        _exit(EXIT_SUCCESS);
    }
    require(child > 0 && close(ends[1]) == 0);
    char chunk[BUFSIZ];
    for (ssize_t count = 1; count > 0;) {
        count = read(ends[0], chunk, sizeof chunk);
        if (output->size == 0 && sent != 0) {
            kill(child, sent);
        }
        ch_buffer_append(output, chunk, count > 0 ? (size_t)count : 0);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child && close(ends[0]) == 0);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

static void run_command(const char *arguments) {
    struct test_command command;
    test_command_split(&command, CHOREO_BINARY, arguments);
    execv(CHOREO_BINARY, (char *const *)command.words);
}

TEST(every_long_command_ends_by_the_signal_after_a_whole_line) {
    static const struct {
        const char *arguments;
        int sent;
    } cases[] = {
        {"bench frame --json", SIGINT},
        {"bench frame", SIGTERM},
        {"midnight run --nights 100000 --json", SIGINT},
        {"midnight forecast --each --runs 1000000 --json", SIGHUP},
        {"pitch match 4-4-2 4-3-3 --matches 100000 --json", SIGINT},
        {"pitch match 4-4-2 4-3-3 --matches 100000", SIGINT},
        {"platformer run --ticks 10000000 --json", SIGTERM},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer output = {0};
        assert_int_equal(run_child(run_command, cases[index].arguments, cases[index].sent, &output),
                         cases[index].sent);
        require(output.size > 2);
        const char *end = strstr(cases[index].arguments, "--json") ? "}\n" : "\n";
        assert_string_equal(output.bytes + output.size - strlen(end), end);
        ch_buffer_free(&output);
    }
}

static void interrupt_a_line(const char *text) {
    system_start(0, NULL);
    setvbuf(stdout, NULL, _IONBF, 0);
    struct json json = json_begin(stdout);
    raise(SIGINT);
    json_text(&json, "a", text);
    json_end(&json);
    puts("too late");
}

TEST(a_line_that_has_been_begun_is_finished) {
    ch_buffer output = {0};
    assert_int_equal(run_child(interrupt_a_line, "b", 0, &output), SIGINT);
    assert_string_equal(ch_buffer_text(&output), "{\"a\":\"b\"}\n");
    ch_buffer_free(&output);
}

static void hold_for_ever(const char *text) {
    system_start(0, NULL);
    interrupt_hold();
    puts(text);
    fflush(stdout);
    for (;;) {
        pause();
    }
}

TEST(a_program_that_is_stuck_ends_all_the_same) {
    ch_buffer output = {0};
    assert_int_equal(run_child(hold_for_ever, "stuck", SIGTERM, &output), SIGTERM);
    ch_buffer_free(&output);
}

static void hang_up_under_nohup(const char *text) {
    signal(SIGHUP, SIG_IGN);
    system_start(0, NULL);
    raise(SIGHUP);
    puts(text);
    fflush(stdout);
}

TEST(a_signal_that_was_ignored_stays_so) {
    ch_buffer output = {0};
    assert_int_equal(run_child(hang_up_under_nohup, "here", 0, &output), 0);
    assert_string_equal(ch_buffer_text(&output), "here\n");
    ch_buffer_free(&output);
}
