#include "store/settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/utf8.h"

#define FORMAT_LINE "format: 1"

enum {
    LONGEST_FILE = 1 << 20,
    LINE_SIZE = NAME_SIZE + 32,
};

static const struct {
    const char *key;
    const char *choices[9];
} table[SETTING_COUNT] = {
    [SETTING_LANGUAGE] = {"language", {"auto", "en", "it"}},
    [SETTING_LOOKS] =
        {"looks",
         {[THEME_DEFAULT] = "default", [THEME_DARK] = "dark", [THEME_CONTRAST] = "contrast"}},
    [SETTING_GRAPHICS] = {"graphics",
                          {[GRAPHICS_AUTO] = "auto",
                           [GRAPHICS_SIXEL] = "sixel",
                           [GRAPHICS_KITTY] = "kitty",
                           [GRAPHICS_OFF] = "off"}},
    [SETTING_ANIMATION] = {"animation", {"on", "off"}},
    [SETTING_TIPS] = {"tips", {"on", "off"}},
    [SETTING_THREATS] = {"threats", {"on", "off"}},
    [SETTING_BELL] = {"bell", {"on", "off"}},
    [SETTING_LEVEL] = {"level", {"auto", "1", "2", "3", "4", "5"}},
    [SETTING_FIRST_NAME] = {"first", {NULL}},
    [SETTING_SECOND_NAME] = {"second", {NULL}},
    [SETTING_CLOCK] = {"clock", {"off", "1", "3+2", "5", "5+3", "10", "15+10", "30"}},
};

static const struct settings defaults = {.language = "auto",
                                         .animation = true,
                                         .tips = true,
                                         .threats = true,
                                         .bell = true,
                                         .level = LEVEL_AUTO};

const char *const *settings_choices(enum setting setting)
{
    return table[setting].choices;
}

const char *settings_name(enum setting setting)
{
    return table[setting].key;
}

enum setting settings_find(const char *name)
{
    enum setting setting = SETTING_LANGUAGE;

    while (setting < SETTING_COUNT && !ascii_same(name, table[setting].key))
        setting++;
    return setting;
}

/* Copies text up to an end, trimmed and free of control characters. False if it had to be cut. */
static bool copy_clean(char *to, size_t size, const char *text, const char *end)
{
    bool fits = true;

    to[0] = '\0';
    while (fits && text < end) {
        const uint32_t code = utf8_next(&text);
        const bool is_blank = code == ' ' || utf8_is_control(code);
        if (*to || !is_blank)
            fits = utf8_append(to, size, is_blank ? ' ' : code);
    }
    for (size_t length = strlen(to); length && to[length - 1] == ' ';)
        to[--length] = '\0';
    return fits;
}

static bool is_name(enum setting setting)
{
    return setting == SETTING_FIRST_NAME || setting == SETTING_SECOND_NAME;
}

static void set_choice(struct settings *settings, enum setting setting, int index)
{
    switch (setting) {
    case SETTING_LOOKS: settings->theme = (enum theme)index; break;
    case SETTING_GRAPHICS: settings->graphics = (enum graphics)index; break;
    case SETTING_ANIMATION: settings->animation = index == 0; break;
    case SETTING_TIPS: settings->tips = index == 0; break;
    case SETTING_THREATS: settings->threats = index == 0; break;
    case SETTING_BELL: settings->bell = index == 0; break;
    default:
        snprintf(settings->language, sizeof settings->language, "%s",
                 table[setting].choices[index]);
    }
}

bool settings_clean_name(const char *text, char name[NAME_SIZE])
{
    char clean[NAME_SIZE] = "";
    const bool fits = copy_clean(clean, sizeof clean, text, text + strlen(text));

    if (fits)
        memcpy(name, clean, sizeof clean);
    return fits;
}

bool settings_set(struct settings *settings, enum setting setting, const char *value)
{
    char clean[NAME_SIZE];

    if (is_name(setting))
        return settings_clean_name(value, settings->names[setting - SETTING_FIRST_NAME]);
    if (!copy_clean(clean, sizeof clean, value, value + strlen(value)))
        return false;
    if (setting == SETTING_CLOCK)
        return time_controls_parse(clean, settings->clocks);
    if (setting == SETTING_LEVEL && level_parse(clean))
        settings->level = level_parse(clean);
    if (setting == SETTING_LEVEL)
        return level_parse(clean) != 0;

    const int choice = ascii_find(table[setting].choices, clean);
    if (choice >= 0)
        set_choice(settings, setting, choice);
    return choice >= 0;
}

/* The setting that a line is about, or SETTING_COUNT. */
static enum setting setting_of(const char *line)
{
    const size_t length = strcspn(line, ":\n");
    char key[16];

    if (line[length] != ':' || !copy_clean(key, sizeof key, line, line + length))
        return SETTING_COUNT;
    return settings_find(key);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* Where a line's comment begins, with the spaces before it; else its end. A name may hold a #. */
static const char *comment_of(const char *line)
{
    const char *comment = line + strcspn(line, is_name(setting_of(line)) ? "\n" : "#\n");

    if (*comment == '#')
        while (comment > line && (comment[-1] == ' ' || comment[-1] == '\t'))
            comment--;
    return comment;
}

static bool apply_line(struct settings *settings, const char *line)
{
    const enum setting setting = setting_of(line);
    char clean[LINE_SIZE];
    const bool fits = copy_clean(clean, sizeof clean, line, comment_of(line));

    if (*clean == '\0' || ascii_same(clean, FORMAT_LINE))
        return true;
    return fits && setting != SETTING_COUNT &&
           settings_set(settings, setting, strchr(clean, ':') + 1);
}

struct settings settings_parse(const void *bytes, size_t size, struct settings_report *report)
{
    struct settings settings = defaults;
    char *text = utf8_decode_text(bytes, size, &report->line_not_text);
    size_t number = 1;

    report->system = text ? 0 : ENOMEM;
    for (const char *line = text; line && *line; line = next_line(line), number++) {
        if (apply_line(&settings, line) || report->bad_lines++ > 0)
            continue;
        report->first_line = number;
        copy_clean(report->first_text, sizeof report->first_text, line, next_line(line));
    }
    free(text);
    return settings;
}

struct settings settings_load(struct settings_report *report)
{
    struct contents contents;

    *report = (struct settings_report){.system = 0};
    if (folders_path(FOLDER_CONFIG, SETTINGS_FILE_NAME, &report->path) != 0)
        return defaults;

    const int error = file_read_regular(report->path.text, LONGEST_FILE, &contents);
    if (error) {
        report->system = error == ENOENT || error == ENOTDIR ? 0 : error;
        return defaults;
    }
    const struct settings settings = settings_parse(contents.bytes, contents.size, report);
    free(contents.bytes);
    return settings;
}

bool settings_are_newer(const char *other)
{
    struct path path;
    struct stat ours;
    struct stat theirs;

    return folders_path(FOLDER_CONFIG, SETTINGS_FILE_NAME, &path) == 0 &&
           stat(path.text, &ours) == 0 && stat(other, &theirs) == 0 &&
           ours.st_mtime > theirs.st_mtime;
}

void settings_get(const struct settings *settings, enum setting setting, char value[NAME_SIZE])
{
    const struct level_text level = level_text(settings->level);
    char clock[TIME_CONTROLS_SIZE];
    const char *const values[SETTING_COUNT] = {settings->language,
                                               table[SETTING_LOOKS].choices[settings->theme],
                                               table[SETTING_GRAPHICS].choices[settings->graphics],
                                               settings->animation ? "on" : "off",
                                               settings->tips ? "on" : "off",
                                               settings->threats ? "on" : "off",
                                               settings->bell ? "on" : "off",
                                               level.text,
                                               settings->names[0],
                                               settings->names[1],
                                               clock};

    time_controls_format(settings->clocks, clock);
    snprintf(value, NAME_SIZE, "%s", values[setting]);
}

static void print_rest_of_line(FILE *out, const char *text)
{
    fprintf(out, "%.*s\n", (int)strcspn(text, "\n"), text);
}

/* The old text with the value in the setting's line, or in a new last one. The caller frees it. */
static char *with_value(const char *old, const struct settings *settings, enum setting setting)
{
    char value[NAME_SIZE];
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    bool has_line = false;

    if (!out)
        return NULL;
    settings_get(settings, setting, value);
    for (const char *line = *old ? old : FORMAT_LINE; *line; line = next_line(line)) {
        const bool is_its_line = setting_of(line) == setting;

        if (is_its_line)
            fprintf(out, "%.*s: %s", (int)strcspn(line, ":"), line, value);
        print_rest_of_line(out, is_its_line ? comment_of(line) : line);
        has_line |= is_its_line;
    }
    if (!has_line)
        fprintf(out, "%s: %s\n", table[setting].key, value);

    const bool is_whole = !ferror(out);
    if (fclose(out) == 0 && is_whole)
        return text;
    free(text);
    return NULL;
}

/* Both names are stored together, or one could pair with, or repeat, another instance's. */
static char *with_names(const char *old, const struct settings *settings)
{
    char *half = with_value(old, settings, SETTING_FIRST_NAME);
    char *text = half ? with_value(half, settings, SETTING_SECOND_NAME) : NULL;

    free(half);
    return text;
}

static int rewrite(const struct path *path, struct contents contents,
                   const struct settings *settings, enum setting setting)
{
    size_t bad_line = 0;
    char *old = utf8_decode_text(contents.bytes, contents.size, &bad_line);
    char *text = NULL;

    if (old && !bad_line)
        text = is_name(setting) ? with_names(old, settings) : with_value(old, settings, setting);
    free(old);
    if (!text)
        return bad_line ? EILSEQ : ENOMEM;

    const int error = file_replace(path, text);
    free(text);
    return error;
}

/* The lock lasts from the reading to the writing, so no other instance's change comes between. */
int settings_store(const struct settings *settings, enum setting setting)
{
    struct path path;
    struct contents contents;
    int descriptor = -1;
    int error = folders_path(FOLDER_CONFIG, SETTINGS_FILE_NAME, &path);

    if (!error)
        error = folders_make(&path);
    if (!error)
        error = file_open_locked(&path, &descriptor);
    if (error)
        return error;
    error = file_read_open(descriptor, LONGEST_FILE + 1, &contents);
    if (!error)
        error = contents.size > LONGEST_FILE ? EFBIG : rewrite(&path, contents, settings, setting);
    free(contents.bytes);
    close(descriptor);
    return error;
}
