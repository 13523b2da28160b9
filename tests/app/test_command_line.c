/* The built binary, as a user or a script meets it. */
#include "support/testing.h"

#include "app/commands.h"

#include <string.h>
#include <unistd.h>

static void enter_folder(void) {
    char folder[PATH_SIZE];
    test_folder(folder, "app-command-line");
    require(chdir(folder) == 0);
}

static void assert_says(const char *arguments, int status, const char *part) {
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "2>&1 %s", arguments), status);
    assert_contains(ch_buffer_text(&output), part);
    ch_buffer_free(&output);
}

static void assert_helps(const char *module, const char *command) {
    char arguments[PATH_SIZE];
    snprintf(arguments, sizeof arguments, "%s %s --help", module, command);
    assert_says(arguments, 0, "Example:\n  choreo ");
}

FIXTURE(enter_folder, NULL)

TEST(help_works_everywhere_with_an_example) {
    assert_helps("", "");
    for (const struct command *const *command = general_commands; *command; command++) {
        assert_helps("", (*command)->name);
    }
    for (int index = 0; index < module_count; index++) {
        const struct toolset *tools = modules[index].tools;
        assert_helps(tools->name, "");
        for (const struct command *command = tools->commands; command->name; command++) {
            assert_helps(tools->name, command->name);
        }
    }
    assert_says("--version", 0, "choreo 0.");
}

TEST(wrong_usage_exits_2_and_bad_data_1) {
    assert_says("chekc", 2, "did you mean \"check\"?");
    assert_says("midnight forcast", 2, "did you mean \"forecast\"?");
    assert_says("--sead 1", 2, "did you mean --seed?");
    assert_says("--seed", 2, "needs a value");
    assert_says("--seed -1", 2, "from 0 to 4294967295");
    assert_says("check --runs 3", 2, "no option --runs");
    assert_says("convert one", 2, "needs IN OUT");
    assert_says("pitch --example none", 2, "derby");
    assert_says("bench nothing", 2, "no benchmark");
    assert_says("check none.realm", 1, "no such file");
    assert_says("none.level", 1, "no such file");
    test_write("", "bad.txt", "realm \"Bad\"\nregimnet\n");
    assert_says("check bad.txt", 1, "bad.txt:2:1: error: unknown record");
    assert_says("bad.txt --screenshot a.png", 1, "bad.txt:2:1: error");
    assert_says("midnight --screenshot bad.txt", 2, "is a data file");
    assert_says("check . --json", 1, "\"ok\":false");
    require(test_shell(NULL, "mkfifo pipe") == 0);
    test_write("", "piped.orders", "orders \"Piped\"\nuse pipe\n");
    assert_says("check piped.orders", 1, "cannot read \"pipe\": it is a pipe");
    assert_says("check pipe", 1, "it is a pipe");
    if (disk_stamp("/dev/full").exists) {
        assert_says("--help >/dev/full", 1, "could not be written");
    }
}

TEST(init_never_overwrites_and_the_data_passes_strictly) {
    assert_says("init mine", 0, "wrote mine/midnight/invasion.realm");
    assert_says("check --strict mine", 0, "0 errors, 0 warnings");
    test_write("mine/midnight", "invasion.realm", "edited");
    assert_says("init mine", 0, "kept  mine/midnight/invasion.realm");
    assert_says("check --data mine", 1, "not \"edited\"");
    assert_says("convert mine/pitch/4-4-2.tactic A.TAC", 0, "370 bytes");
    assert_says("convert mine/pitch/4-3-3.tactic A.TAC", 1, "--force");
    assert_says("convert mine/pitch/4-3-3.tactic A.TAC --force", 0, "370 bytes");
    assert_says("convert A.TAC a.png", 2, "cannot be converted");
}

TEST(converting_a_file_onto_itself_keeps_its_comments) {
    require(test_shell(NULL,
                       "cp '%s/data/pitch/4-4-2.tactic' was && echo '# mine' >> was && "
                       "cp was own.tactic && ln -sf own.tactic link.tactic && "
                       "ln -sf own.tactic link.tac",
                       CHOREO_SOURCE_DIR) == 0);
    assert_says("convert own.tactic own.tactic --force", 0, "wrote");
    assert_says("convert ./own.tactic link.tactic --force", 0, "wrote");
    assert_says("convert own.tactic link.tac --force", 1, "whose text would be lost");
    assert_int_equal(test_shell(NULL, "cmp was own.tactic"), 0);
}

TEST(alone_and_without_a_display_it_takes_screenshots_and_opens_no_window) {
    static const char alone[] =
        "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR alone/bin/choreo";
    require(test_shell(NULL, "mkdir -p alone/bin && cp '%s' alone/bin", CHOREO_BINARY) == 0);
    ch_buffer output = {0};
    for (int index = 0; index < module_count; index++) {
        const char *scene = modules[index].tools->name;
        ch_buffer_clear(&output);
        assert_int_equal(
            test_shell(&output, "%s %s --ticks 600 --screenshot a.png --json", alone, scene), 0);
        assert_contains(ch_buffer_text(&output), "\"file\":\"built-in:");
        assert_near(test_json_number(ch_buffer_text(&output), "tick"), 600, 0);
        ch_buffer_clear(&output);
        require(!disk_read("a.png", &output));
        /* The header holds the width and the height: 1280 and 720. */
        assert_memory_equal(output.bytes + 12, "IHDR\0\0\x05\x00\0\0\x02\xD0", 12);
    }
    ch_buffer_clear(&output);
    assert_int_equal(test_shell(&output, "%s 2>&1", alone), 1);
    assert_contains(ch_buffer_text(&output), "there is no display");
    ch_buffer_free(&output);
}
