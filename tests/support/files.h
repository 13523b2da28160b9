/* What tests do to files and folders. Whatever goes wrong fails the test. */
#ifndef CHOREO_TESTS_FILES_H
#define CHOREO_TESTS_FILES_H

#include "host/disk.h"

/* An empty folder of the test's own, under the build folder. */
void test_folder(char folder[PATH_SIZE], const char *name);

/* Makes such a folder the working folder. */
void test_enter_folder(const char *name);

void test_write(const char *folder, const char *name, const char *text);

/* Writes in place, and makes the file if it is not there. */
void test_append(const char *path, const char *text);

/* Replaces every `old_text` in a file, which must have one. */
void test_replace(const char *path, const char *old_text, const char *new_text);

void test_copy(const char *from, const char *to);

/* The text of a file. It lasts until the next call. */
const char *test_read(const char *path);

/* Whether a file has this text anywhere, or as a whole line. A missing file has none. */
bool test_has_text(const char *path, const char *text);
bool test_has_line(const char *path, const char *line);

/* Whether any file in a folder has it, hidden ones aside. */
bool test_folder_has_text(const char *folder, const char *text);

/* All the names in a folder, hidden ones too, sorted and parted by spaces. A missing folder has
   none. The text lasts until the next call. */
const char *test_list(const char *folder);

/* Whether two files have the same bytes, or two folders the same files at every depth. */
bool test_are_same(const char *first, const char *second);

#endif
