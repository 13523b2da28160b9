/* Sorts the arguments into options and words, finds the command they name, and runs it. */
#include "app/commands.h"

#include "core/text.h"
#include "host/jobs.h"
#include "sdl/window.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_JOBS = 256, OPTION_NAME_SIZE = 64, MAX_TABLES = 64 };

const struct command *const general_commands[] = {&check_command, &init_command, &convert_command,
                                                  &bench_command, NULL};

const struct command_option common_options[] = {
    {"json", NULL, "print one JSON object a line", false},
    {"data", "DIR", "look for data in DIR first", false},
    {"jobs", "N", "how many cores to use (default: all)", false},
    {"help", NULL, "show this help", false},
    {"version", NULL, "show the version", false},
    {0},
};

/* What the leading words name. Either may be NULL. */
struct choice {
    const struct module *module;
    const struct command *command;
};

struct option_tables {
    const struct command_option *tables[MAX_TABLES];
    int count;
};

static void add_table(struct option_tables *list, const struct command_option *table) {
    if (table && list->count < MAX_TABLES) {
        list->tables[list->count++] = table;
    }
}

/* The options of one command, whose module's load options count too. */
static struct option_tables options_of(struct choice choice) {
    struct option_tables list = {0};
    add_table(&list, choice.command->options);
    add_table(&list, common_options);
    for (int index = 0; index < module_count; index++) {
        if (!choice.module || choice.module == &modules[index]) {
            add_table(&list, modules[index].tools->load_options);
        }
    }
    return list;
}

/* Options may come before the command, so at first every command's are known. */
static struct option_tables all_options(void) {
    struct option_tables list = options_of((struct choice){NULL, &window_command});
    for (const struct command *const *command = general_commands; *command; command++) {
        add_table(&list, (*command)->options);
    }
    for (int index = 0; index < module_count; index++) {
        for (const struct command *command = modules[index].tools->commands; command->name;
             command++) {
            add_table(&list, command->options);
        }
    }
    return list;
}

static const struct command_option *
find_option(struct invocation *call, const struct option_tables *list, const char *name) {
    ch_suggestion suggestion = {.word = name};
    for (int index = 0; index < list->count; index++) {
        for (const struct command_option *option = list->tables[index]; option->name; option++) {
            if (strcmp(option->name, name) == 0) {
                return option;
            }
            ch_suggestion_offer(&suggestion, option->name);
        }
    }
    if (suggestion.best) {
        command_misused(call, "unknown option --%s; did you mean --%s?", name, suggestion.best);
    } else {
        command_misused(call, "this command has no option --%s", name);
    }
    return NULL;
}

/* Reads `argument`, and returns how many arguments after it went as its value. */
static int read_option(struct invocation *call, const char *argument, const char *next) {
    const char *spelled = strcmp(argument, "-h") == 0 ? "help" : argument + strspn(argument, "-");
    const char *equals = strchr(spelled, '=');
    char name[OPTION_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(spelled, "="), spelled);
    const struct option_tables known = all_options();
    const struct command_option *option = find_option(call, &known, name);
    if (!option) {
        return 0;
    }
    const bool takes_next = option->value && !equals;
    if (takes_next && (!next || strncmp(next, "--", 2) == 0)) {
        command_misused(call, "--%s needs a value: --%s %s", name, name, option->value);
        return 0;
    }
    if (!option->value && equals) {
        command_misused(call, "--%s takes no value", name);
    } else if (call->option_count == MAX_GIVEN_OPTIONS) {
        command_misused(call, "more than %d options", MAX_GIVEN_OPTIONS);
    } else {
        const char *attached = equals ? equals + 1 : "";
        call->options[call->option_count++] =
            (struct given_option){option->name, takes_next ? next : attached};
    }
    return takes_next;
}

static void sort_arguments(struct invocation *call, int count, const char *const *arguments,
                           const char **words) {
    bool options_ended = false;
    for (int index = 0; index < count && !call->misused; index++) {
        const char *argument = arguments[index];
        if (options_ended || argument[0] != '-' || !argument[1]) {
            words[call->operand_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else {
            index += read_option(call, argument, index + 1 < count ? arguments[index + 1] : NULL);
        }
    }
    call->operands = words;
}

/* Takes the first word if it is `name`; otherwise offers `name` as what may have been meant. */
static bool take_word(struct invocation *call, const char *name, ch_suggestion *suggestion) {
    if (call->operand_count == 0) {
        return false;
    }
    if (!ch_text_equal(call->operands[0], name)) {
        suggestion->word = call->operands[0];
        ch_suggestion_offer(suggestion, name);
        return false;
    }
    call->operands++;
    call->operand_count--;
    return true;
}

/* A word that is no command is a file to open, unless it looks like no file at all. */
static void refuse_stray_word(struct invocation *call, const ch_suggestion *suggestion) {
    const char *word = call->operand_count > 0 ? call->operands[0] : NULL;
    if (!word || strpbrk(word, "./") || disk_stamp(word).exists) {
        return;
    }
    if (suggestion->best) {
        command_misused(call, "unknown command \"%s\"; did you mean \"%s\"?", word,
                        suggestion->best);
    } else {
        command_misused(call, "\"%s\" is not a command, a scene or a file", word);
    }
}

static struct choice choose(struct invocation *call) {
    struct choice choice = {0};
    ch_suggestion suggestion = {0};
    for (const struct command *const *command = general_commands; *command; command++) {
        if (take_word(call, (*command)->name, &suggestion)) {
            return (struct choice){NULL, *command};
        }
    }
    for (int index = 0; index < module_count && !choice.module; index++) {
        if (take_word(call, modules[index].tools->name, &suggestion)) {
            choice.module = &modules[index];
            suggestion = (ch_suggestion){0};
        }
    }
    const struct command *command = choice.module ? choice.module->tools->commands : NULL;
    for (; command && command->name; command++) {
        if (take_word(call, command->name, &suggestion)) {
            return (struct choice){choice.module, command};
        }
    }
    refuse_stray_word(call, &suggestion);
    return choice;
}

static void check_usage(struct invocation *call, struct choice choice) {
    const struct command *command = choice.command;
    const struct option_tables allowed = options_of(choice);
    for (int index = 0; index < call->option_count; index++) {
        find_option(call, &allowed, call->options[index].name);
    }
    if (call->operand_count < command->min_operands) {
        command_misused(call, "%s needs %s", command->name, command->operands);
    } else if (call->operand_count > command->max_operands) {
        command_misused(call, "\"%s\" is one argument too many",
                        call->operands[command->max_operands]);
    }
    for (const struct command_option *option = command->options; option && option->name; option++) {
        if (option->required && !option_text(call, option->name)) {
            command_misused(call, "%s needs --%s %s", command->name, option->name, option->value);
        }
    }
    call->json = option_text(call, "json") != NULL;
    call->jobs = option_int(call, "jobs", jobs_core_count(), 1, MAX_JOBS);
}

static enum status run_chosen(struct invocation *call, struct choice choice) {
    const char *data = option_text(call, "data");
    if (data && !disk_is_folder(data)) {
        return command_failed(call, "--data %s: there is no such folder", data);
    }
    if (!choice.module) {
        return choice.command->run(call);
    }
    struct files files;
    struct invocation own = command_with_files(call, &files, choice.module->tools->name);
    const enum status status = choice.command->run(&own);
    files_close(&files);
    return status;
}

static enum status run_words(struct invocation *call) {
    ch_suggestion unused = {0};
    const bool wants_help = take_word(call, "help", &unused) || option_text(call, "help");
    struct choice choice = call->misused ? (struct choice){0} : choose(call);
    if (call->misused) {
        return STATUS_USAGE;
    }
    if (wants_help) {
        help_print(call->out, choice.module, choice.command);
        return STATUS_OK;
    }
    if (option_text(call, "version")) {
        fprintf(call->out, "choreo %d.%d.%d\n", CHOREO_VERSION_MAJOR, CHOREO_VERSION_MINOR,
                CHOREO_VERSION_PATCH);
        return STATUS_OK;
    }
    if (!choice.command) {
        choice.command = &window_command;
    }
    check_usage(call, choice);
    return call->misused ? STATUS_USAGE : run_chosen(call, choice);
}

enum status command_line_run(int count, const char *const *arguments, FILE *out, FILE *err) {
    char folder[PATH_SIZE];
    struct invocation call = {
        .program_folder = find_program_folder(folder), .out = out, .err = err};
    const char **words = calloc((size_t)ch_max(count, 1), sizeof *words);
    if (!words) {
        return command_failed(&call, CH_NO_MEMORY);
    }
    sort_arguments(&call, count, arguments, words);
    enum status status = run_words(&call);
    if (status == STATUS_USAGE) {
        fputs("Add --help to see how it is used.\n", err);
    }
    if (fflush(out) != 0 || ferror(out)) {
        status = command_failed(&call, "the output could not be written");
    }
    free((void *)words);
    return status;
}
