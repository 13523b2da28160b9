/* Converts maps that are held in memory, and keeps the last result for a test to look at. */
#ifndef CHOREO_TESTS_IMPORTING_H
#define CHOREO_TESTS_IMPORTING_H

#include "platformer/import/import.h"
#include "support/testing.h"

/* Lays a file beside the map of the next conversion. The strings must last until then. */
void given_file(const char *name, const char *text);

/* Converts `text`, in which ' stands for ", and checks that the result loads. `options` may be
   NULL. Returns the level's map with / after each row, and r and f for slopes that rise and fall;
   or NULL when it was refused. */
const char *imported(const char *name, const char *text, const struct import_options *options);

/* Of the last conversion. */
const char *imported_text(void);
const char *import_messages(void);

#define assert_imports(name, text, options, rows)                                                  \
    assert_string_equal(imported_or_why(name, text, options), rows)
const char *imported_or_why(const char *name, const char *text,
                            const struct import_options *options);

#define assert_refused(name, text, options, why)                                                   \
    (assert_null(imported(name, text, options)), assert_contains(import_messages(), why))

#endif
