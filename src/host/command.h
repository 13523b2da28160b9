/* What a module gives the command line, and what one of its commands is given. */
#ifndef CHOREO_HOST_COMMAND_H
#define CHOREO_HOST_COMMAND_H

#include "host/files.h"

enum status { STATUS_OK, STATUS_FAILED, STATUS_USAGE };

/* Tables of options and of commands end with {0}. */
struct command_option {
    const char *name;  /* "seed", for --seed */
    const char *value; /* "N", as help shows it; NULL for a switch */
    const char *help;
    bool required;
};

struct given_option {
    const char *name;
    const char *value;
};

enum { MAX_GIVEN_OPTIONS = 32, ANY_NUMBER = 1000000 };

struct invocation {
    const char *const *operands; /* their number is already checked */
    int operand_count;
    struct given_option options[MAX_GIVEN_OPTIONS];
    int option_count;
    bool json;
    int jobs;
    const char *program_folder; /* where the binary is, or NULL */
    struct files *files;        /* the module's; diagnostics are printed as they come */
    FILE *out;
    FILE *err;
    bool misused; /* a usage error has been printed */
};

/* Every command also takes --json, --jobs, --data and --help. */
struct command {
    const char *name;
    const char *operands; /* "[REALM]", as help shows them */
    int min_operands;
    int max_operands;
    const char *summary;
    const char *example;
    const struct command_option *options;
    enum status (*run)(struct invocation *call);
};

/* The value of --name; "" for a switch; NULL when it was not given. */
const char *option_text(const struct invocation *call, const char *name);

/* Each of these returns `fallback` when the option is not given. For a bad value it prints a usage
   error and sets `call->misused`, so a command reads all its options and then checks once. */
int option_int(struct invocation *call, const char *name, int fallback, int min, int max);
uint32_t option_seed(struct invocation *call, uint32_t fallback);
ch_vec2 option_point(struct invocation *call, const char *name, ch_vec2 fallback);
int option_choice(struct invocation *call, const char *name, int fallback,
                  const char *const *choices);

/* Each prints "choreo: " and the message, and returns its status. */
enum status command_misused(struct invocation *call, const char *format, ...) CH_PRINTF(2);
enum status command_failed(const struct invocation *call, const char *format, ...) CH_PRINTF(2);

/* Opens a scene's files as --data says, and returns `call` with them in it. Close them after. */
struct invocation command_with_files(const struct invocation *call, struct files *files,
                                     const char *scene);

/* The first operand or, without one, where the scene's file `fallback` is. */
const char *command_file(const struct invocation *call, const char *fallback);

/* A file to load, with the module's own options, such as --level. */
struct load_request {
    const char *name;
    const ch_source *source;
    const struct invocation *call; /* only for option_text; never NULL */
};

enum conversion { CONVERTED, CONVERSION_FAILED, CONVERSION_UNKNOWN };

/* The half of a module that needs no window. Lists of words end with NULL. */
struct toolset {
    const char *name;              /* "midnight": the command, and the folder in data/ */
    const char *const *kinds;      /* the first keywords of its files, which are extensions too */
    const char *const *extensions; /* other programs' files that it reads: ".tac"; may be NULL */
    const struct command_option *load_options; /* taken wherever a file is; may be NULL */
    const struct command *commands;
    const struct benchmark *benchmarks;
    /* Loads and analyses a file, and reports to its source. False when it does not load. */
    bool (*check)(const struct load_request *request);
    /* Appends the file to `out` in the format of `extension`, given in lower case: ".dot". */
    enum conversion (*convert)(const struct load_request *request, const char *extension,
                               ch_buffer *out);
};

#endif
