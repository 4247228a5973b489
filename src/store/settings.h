/* The user's remembered choices, one "key: value" line each. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include <stddef.h>

#include "base/level.h"
#include "base/looks.h"
#include "store/file.h"
#include "store/time_control.h"

#define SETTINGS_FILE_NAME "settings.txt"

enum {
    NAME_SIZE = 128,
};

struct settings {
    char language[8]; /* "en", "it" or "auto" */
    enum theme theme;
    enum graphics graphics;
    bool animation, tips;
    bool threats;             /* they are pointed out against levels up to 2 */
    bool bell;                /* it rings when a clock runs out */
    int level;                /* the computer's, or LEVEL_AUTO */
    char names[2][NAME_SIZE]; /* "" for a player with no name */
    struct time_control clocks[2];
};

enum setting {
    SETTING_LANGUAGE,
    SETTING_LOOKS,
    SETTING_GRAPHICS,
    SETTING_ANIMATION,
    SETTING_TIPS,
    SETTING_THREATS,
    SETTING_BELL,
    SETTING_LEVEL,
    SETTING_FIRST_NAME,
    SETTING_SECOND_NAME,
    SETTING_CLOCK,
    SETTING_COUNT,
};

/* What was wrong with the file. The good lines apply all the same. */
struct settings_report {
    struct path path;
    int system;           /* an error that kept it from being read, or 0 */
    size_t line_not_text; /* the first that is not UTF-8, or 0. Such a file is never changed */
    size_t bad_lines;
    size_t first_line; /* the first bad one's number, and its text */
    char first_text[48];
};

/* The values that a setting takes, up to a NULL: for the clock some usual ones, for a name none. */
const char *const *settings_choices(enum setting setting);

/* A missing file gives the defaults, and is no fault. */
struct settings settings_load(struct settings_report *report);
struct settings settings_parse(const void *bytes, size_t size, struct settings_report *report);

/* Whether the settings were stored after another file was last changed. */
bool settings_are_newer(const char *other);

/* Takes a value, trimmed and with control characters made spaces. False changes nothing. */
bool settings_set(struct settings *settings, enum setting setting, const char *value);

/* Cleans a name in the same way. False if it is too long. */
bool settings_clean_name(const char *text, char name[NAME_SIZE]);

/* The setting with that key, in any case; else SETTING_COUNT. */
enum setting settings_find(const char *name);

/* A setting's key and value, as the file has them. */
const char *settings_name(enum setting setting);
void settings_get(const struct settings *settings, enum setting setting, char value[NAME_SIZE]);

/*
 * Stores one value, or for a name both, and leaves all else as it is: an option's value for this
 * run is not stored by accident, and comments and a later version's lines survive. Returns 0 or an
 * error.
 */
int settings_store(const struct settings *settings, enum setting setting);

#endif
