/* Windows, by MinGW. The manifest in assets/windows makes UTF-8 the program's code page, so the
   calls that take plain strings serve for every script. */
#include "host/system/system.h"

#include "core/hash.h"
#include "host/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <psapi.h>

enum {
    MAX_TEMPORARY_NAMES = 100,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE
};

/* A virus scanner or an indexer holds a new file for a moment. */
enum { REPLACE_ATTEMPTS = 5, RETRY_MILLISECONDS = 20 };

/* No shell expands *.level here, so this asks MinGW's start-up code to. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier) */

/* ---- The console ---- */

static UINT console_code_page;

/* The console outlives the program, and is left as it was found. */
static void restore_console(void) {
    if (console_code_page != 0) {
        SetConsoleOutputCP(console_code_page);
    }
}

void system_end_by(int interrupt) {
    (void)interrupt;
    restore_console();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

/* On a thread of its own, for Ctrl+C, Ctrl+Break and a closed console. */
static BOOL WINAPI take_console_event(DWORD event) {
    interrupt_take((int)event + 1);
    Sleep(INTERRUPT_PATIENCE_SECONDS * 1000);
    interrupt_insist();
    return TRUE;
}

void system_start(int count, char **arguments) {
    for (int index = 0; index < count; index++) {
        system_adopt_path(arguments[index]);
    }
    SetConsoleCtrlHandler(take_console_event, TRUE);
    console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    /* The count of progress is cleared by an escape sequence. */
    DWORD mode = 0;
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &mode)) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    /* The same bytes as on any other system. */
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

/* As after a double click. */
static bool owns_console(void) {
    DWORD processes[2];
    DWORD mode = 0;
    return GetConsoleProcessList(processes, CH_COUNT(processes)) == 1 &&
           GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) &&
           GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void system_finish(bool has_failed) {
    /* The cause would vanish with the console. */
    if (has_failed && owns_console()) {
        fputs("Press Enter to close.\n", stderr);
        getchar();
    }
    restore_console();
}

void system_leave_console(void) {
    if (owns_console() && freopen("NUL", "wb", stderr) &&
        (!_isatty(_fileno(stdout)) || freopen("NUL", "wb", stdout))) {
        FreeConsole();
    }
}

double system_peak_megabytes(void) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (double)memory.PeakWorkingSetSize / (1 << 20);
}

int system_core_count(void) {
    return pthread_num_processors_np();
}

/* ---- Paths ---- */

static int last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_UNABLE_TO_REMOVE_REPLACED:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EILSEQ;
    default:
        return EIO;
    }
}

void system_adopt_path(char *path) {
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
}

/* For questions about a file or a folder. It is in nobody's way. */
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, 0, SHARE_ALL, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

struct file_facts system_file_facts(const char *path) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return (struct file_facts){FILE_MISSING, 0};
    }
    struct file_facts facts = {FILE_STREAM, CH_HASH_START};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about)) {
        /* A copy brings its own time of writing, but not this one. Not every disk keeps it. */
        FILE_BASIC_INFO times = {0};
        GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
        facts.kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_PLAIN;
        CH_HASH_INTS(&facts.fingerprint, about.nFileIndexHigh, about.nFileIndexLow,
                     about.nFileSizeLow, about.ftLastWriteTime.dwHighDateTime,
                     about.ftLastWriteTime.dwLowDateTime, times.ChangeTime.QuadPart);
    }
    CloseHandle(file);
    return facts;
}

FILE *system_open(const char *path) {
    FILE *stream = fopen(path, "rb");
    if (!stream && _doserrno == ERROR_SHARING_VIOLATION && errno == EACCES) {
        errno = EBUSY;
    }
    return stream;
}

bool system_real_path(const char *path, char real[PATH_SIZE]) {
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleA(file, real, PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(file);
    return length > 0 && length < PATH_SIZE;
}

bool system_absolute(const char *path, char absolute[PATH_SIZE]) {
    const DWORD length = GetFullPathNameA(path, PATH_SIZE, absolute, NULL);
    if (length == 0 || length >= PATH_SIZE) {
        return false;
    }
    system_adopt_path(absolute);
    return true;
}

/* What is in a user's profile is private already. */
int system_make_folder(const char *path, bool is_private) {
    (void)is_private;
    return CreateDirectoryA(path, NULL) ? 0 : last_error();
}

bool system_data_home(char folder[PATH_SIZE]) {
    /* Under Wine the plain call cuts short a value that is not ASCII. */
    wchar_t wide[PATH_SIZE];
    const DWORD length = GetEnvironmentVariableW(L"APPDATA", wide, PATH_SIZE);
    if (length == 0 || length >= PATH_SIZE ||
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder, PATH_SIZE, NULL, NULL) == 0) {
        return false;
    }
    system_adopt_path(folder);
    return true;
}

/* ---- Writing ---- */

/* Closes the file, whatever happens. */
static int fill(HANDLE file, const void *bytes, size_t size) {
    DWORD written = 0;
    const bool is_whole = WriteFile(file, bytes, (DWORD)size, &written, NULL) && written == size &&
                          (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file));
    const int error = is_whole ? 0 : last_error();
    return !CloseHandle(file) && !error ? last_error() : error;
}

/* Beside the target, because a file cannot be replaced from another disk. */
static int write_temporary(const char *target, char temporary[PATH_SIZE], const void *bytes,
                           size_t size) {
    int error = EEXIST;
    for (int attempt = 0; error == EEXIST && attempt < MAX_TEMPORARY_NAMES; attempt++) {
        if (snprintf(temporary, PATH_SIZE, "%s.%lu-%d.tmp", target, GetCurrentProcessId(),
                     attempt) >= PATH_SIZE) {
            return ENAMETOOLONG;
        }
        HANDLE file =
            CreateFileA(temporary, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            error = fill(file, bytes, size);
            if (error) {
                DeleteFileA(temporary);
            }
            return error;
        }
        error = last_error();
    }
    return error;
}

/* ReplaceFile keeps the old file's permissions. It can fail after it has removed the old file, and
   a plain move then finishes the job. */
static int put_in_place(const char *temporary, const char *target) {
    /* Asked first, since under Wine a replacement that fails leaves a file of its own behind. */
    HANDLE old = CreateFileA(target, DELETE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (old != INVALID_HANDLE_VALUE) {
        CloseHandle(old);
        SetFileAttributesA(temporary, GetFileAttributesA(target) | FILE_ATTRIBUTE_ARCHIVE);
    } else if (last_error() == EBUSY) {
        return EBUSY;
    }
    if (ReplaceFileA(target, temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL)) {
        return 0;
    }
    const int error = last_error();
    if (GetFileAttributesA(target) != INVALID_FILE_ATTRIBUTES) {
        return error;
    }
    return MoveFileExA(temporary, target, MOVEFILE_WRITE_THROUGH) ? 0 : last_error();
}

static int replace_file(const char *target, const void *bytes, size_t size) {
    char temporary[PATH_SIZE];
    int error = write_temporary(target, temporary, bytes, size);
    if (error) {
        return error;
    }
    error = put_in_place(temporary, target);
    for (int attempt = 1; error == EBUSY && attempt < REPLACE_ATTEMPTS; attempt++) {
        Sleep(RETRY_MILLISECONDS);
        error = put_in_place(temporary, target);
    }
    if (error) {
        DeleteFileA(temporary);
    }
    return error;
}

int system_write(const char *path, const void *bytes, size_t size) {
    const struct file_facts old = system_file_facts(path);
    if (old.kind == FILE_FOLDER) {
        return EISDIR;
    }
    if (old.kind == FILE_STREAM) {
        HANDLE file = CreateFileA(path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
        return file == INVALID_HANDLE_VALUE ? last_error() : fill(file, bytes, size);
    }
    if (old.kind == FILE_PLAIN && (GetFileAttributesA(path) & FILE_ATTRIBUTE_READONLY)) {
        return EACCES;
    }
    char real[PATH_SIZE];
    interrupt_hold(); /* or the temporary file would be left behind */
    const int error = replace_file(system_real_path(path, real) ? real : path, bytes, size);
    interrupt_release();
    return error;
}

/* Nobody else can open it for writing while it is open here. */
int system_lock(const char *path, intptr_t *lock) {
    HANDLE file = CreateFileA(path, GENERIC_WRITE, FILE_SHARE_DELETE, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return last_error();
    }
    *lock = (intptr_t)file;
    return 0;
}

void system_unlock(intptr_t lock) {
    CloseHandle((HANDLE)lock); /* NOLINT(performance-no-int-to-ptr) */
}
