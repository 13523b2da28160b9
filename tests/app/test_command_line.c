/* The built binary, as a user or a script meets it. */
#include "support/testing.h"

#include "app/commands.h"
#include "core/text.h"

#include <string.h>
#include <sys/stat.h>

static void enter_folder(void) {
    test_enter_folder("app-command-line");
}

static void assert_helps(const char *module, const char *command) {
    char arguments[PATH_SIZE];
    snprintf(arguments, sizeof arguments, "%s %s --help", module, command);
    assert_answers(arguments, 0, "Example:\n  choreo ");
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
    assert_answers("--version", 0, "choreo 0.");
}

TEST(wrong_usage_exits_2_and_bad_data_1) {
    assert_answers("chekc", 2, "did you mean \"check\"?");
    assert_answers("midnight forcast", 2, "did you mean \"forecast\"?");
    assert_answers("--sead 1", 2, "did you mean --seed?");
    assert_answers("--seed", 2, "needs a value");
    assert_answers("--seed -1", 2, "from 0 to 4294967295");
    assert_answers("check --runs 3", 2, "no option --runs");
    assert_answers("convert one", 2, "needs IN OUT");
    assert_answers("pitch --example none", 2, "derby");
    assert_answers("bench nothing", 2, "no benchmark");
    assert_answers("check none.realm", 1, "no such file");
    assert_answers("none.level", 1, "no such file");
    test_write("", "bad.txt", "realm \"Bad\"\nregimnet\n");
    assert_answers("check bad.txt", 1, "bad.txt:2:1: error: unknown record");
    assert_answers("bad.txt --screenshot a.png", 1, "bad.txt:2:1: error");
    assert_answers("midnight --screenshot bad.txt", 2, "is a data file");
    assert_answers("check . --json", 1, "\"ok\":false");
}

TEST(init_never_overwrites_and_the_data_passes_strictly) {
    assert_answers("init mine", 0, "wrote mine/midnight/invasion.realm");
    assert_answers("check --strict mine", 0, "0 errors, 0 warnings");
    test_write("mine/midnight", "invasion.realm", "edited");
    assert_answers("init mine", 0, "kept  mine/midnight/invasion.realm");
    assert_answers("check --data mine", 1, "not \"edited\"");
    assert_answers("convert mine/pitch/4-4-2.tactic A.TAC", 0, "370 bytes");
    assert_answers("convert mine/pitch/4-3-3.tactic A.TAC", 1, "--force");
    assert_answers("convert mine/pitch/4-3-3.tactic A.TAC --force", 0, "370 bytes");
    assert_answers("convert A.TAC a.png", 2, "cannot be converted");
}

TEST(converting_a_file_onto_itself_keeps_its_comments) {
    test_copy(CHOREO_SOURCE_DIR "/data/pitch/4-4-2.tactic", "was");
    test_append("was", "# mine\n");
    test_copy("was", "own.tactic");
    assert_answers("convert own.tactic own.tactic --force", 0, "wrote");
    assert_answers("convert ./own.tactic own.tactic --force", 0, "wrote");
    assert_true(test_are_same("was", "own.tactic"));
}

TEST(alone_it_takes_screenshots_of_the_built_in_data) {
    char alone[PATH_SIZE];
    require(!disk_make_folder("alone/bin") &&
            path_join(alone, "alone/bin", path_name(CHOREO_BINARY)));
    test_copy(CHOREO_BINARY, alone);
    require(chmod(alone, S_IRWXU) == 0);
    ch_buffer output = {0};
    for (int index = 0; index < module_count; index++) {
        const ch_short_text arguments =
            ch_short_print("%s --ticks 600 --screenshot a.png --json", modules[index].tools->name);
        ch_buffer_clear(&output);
        assert_int_equal(test_run(&output, alone, arguments.text), 0);
        assert_contains(ch_buffer_text(&output), "\"file\":\"built-in:");
        assert_near(test_json_number(ch_buffer_text(&output), "tick"), 600, 0);
        ch_buffer_clear(&output);
        require(!disk_read("a.png", &output));
        /* The header holds the width and the height: 1280 and 720. */
        assert_memory_equal(output.bytes + 12, "IHDR\0\0\x05\x00\0\0\x02\xD0", 12);
    }
    ch_buffer_free(&output);
}
