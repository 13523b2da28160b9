/* --help, made from the same tables that the command line is read with. */
#include "app/commands.h"

enum { OPTION_COLUMN = 24 };

static void print_options(FILE *out, const struct command_option *options) {
    for (; options && options->name; options++) {
        const int used =
            fprintf(out, "  --%s %s", options->name, options->value ? options->value : "");
        fprintf(out, "%*s%s\n", ch_max(1, OPTION_COLUMN - used), "", options->help);
    }
}

static void print_usage(FILE *out, const struct module *module, const struct command *command) {
    const char *parts[] = {module ? module->tools->name : NULL, command->name, command->operands};
    fputs("choreo", out);
    for (int index = 0; index < CH_COUNT(parts); index++) {
        if (parts[index] && *parts[index]) {
            fprintf(out, " %s", parts[index]);
        }
    }
    for (const struct command_option *option = command->options; option && option->name; option++) {
        if (option->required) {
            fprintf(out, " --%s %s", option->name, option->value);
        }
    }
}

static void print_entry(FILE *out, const struct module *module, const struct command *command) {
    fputs("  ", out);
    print_usage(out, module, command);
    fprintf(out, "\n      %s\n", command->summary);
}

static void print_module_commands(FILE *out, const struct module *module) {
    for (const struct command *command = module->tools->commands; command->name; command++) {
        print_entry(out, module, command);
    }
}

static void print_kinds(FILE *out, const struct toolset *tools) {
    fprintf(out, "\n%s reads", tools->name);
    for (const char *const *kind = tools->kinds; *kind; kind++) {
        fprintf(out, " .%s", *kind);
    }
    for (const char *const *extension = tools->extensions; extension && *extension; extension++) {
        fprintf(out, " %s", *extension);
    }
    fputc('\n', out);
}

static void print_all_options(FILE *out, const struct module *module,
                              const struct command *command) {
    const bool loads_files = command != &init_command && command != &bench_command;
    fputs("\nOptions:\n", out);
    print_options(out, command->options);
    for (int index = 0; index < module_count && loads_files; index++) {
        if (!module || module == &modules[index]) {
            print_options(out, modules[index].tools->load_options);
        }
    }
    print_options(out, common_options);
}

static void print_overview(FILE *out) {
    fputs("choreo: classic game AIs whose behaviour lives in hand-written data.\n\nUsage:\n", out);
    print_entry(out, NULL, &window_command);
    for (const struct command *const *command = general_commands; *command; command++) {
        print_entry(out, NULL, *command);
    }
    for (int index = 0; index < module_count; index++) {
        print_kinds(out, modules[index].tools);
        print_module_commands(out, &modules[index]);
    }
    fputs("\nThe window and check also read .lesson; K starts a scene's own.\n", out);
    print_all_options(out, NULL, &window_command);
    fprintf(out, "\nExample:\n  %s\n\nEach command has its own --help.\n", window_command.example);
}

static void print_module(FILE *out, const struct module *module) {
    const char *name = module->tools->name;
    fprintf(out, "Usage:\n  choreo %s [FILE]\n      Opens the window on this scene.\n", name);
    print_module_commands(out, module);
    print_kinds(out, module->tools);
    print_all_options(out, module, &window_command);
    fprintf(out, "\nExample:\n  choreo %s --ticks 600 --screenshot %s.png\n", name, name);
}

void help_print(FILE *out, const struct module *module, const struct command *command) {
    if (command) {
        fputs("Usage: ", out);
        print_usage(out, module, command);
        fprintf(out, " [options]\n\n%s\n", command->summary);
        print_all_options(out, module, command);
        fprintf(out, "\nExample:\n  %s\n", command->example);
    } else if (module) {
        print_module(out, module);
    } else {
        print_overview(out);
    }
}
