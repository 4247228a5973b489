#include "store/folders.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/ascii.h"

static const struct {
    const char *variable, *under_home, *ours;
} folders[] = {
    [FOLDER_GAMES] = {"XDG_DATA_HOME", "/.local/share", "tavoliere/games"},
    [FOLDER_STATE] = {"XDG_STATE_HOME", "/.local/state", "tavoliere"},
    [FOLDER_CONFIG] = {"XDG_CONFIG_HOME", "/.config", "tavoliere"},
};

int folders_path(enum folder folder, const char *name, struct path *path)
{
    const char *base = getenv(folders[folder].variable);
    const char *middle = "";

    if (!base || base[0] != '/') { /* the convention has a relative path ignored */
        base = getenv("HOME");
        middle = folders[folder].under_home;
    }
    path->text[0] = '\0';
    if (!base || !*base)
        return ERROR_NO_HOME;

    const int length =
        snprintf(path->text, PATH_SIZE, "%s%s/%s/%s", base, middle, folders[folder].ours, name);
    return length < PATH_SIZE ? 0 : ENAMETOOLONG;
}

int folders_make(const struct path *file)
{
    struct path folder = *file;
    struct stat info;

    for (char *slash = folder.text; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (stat(folder.text, &info) != 0 && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return errno;
    }
    return 0;
}

bool folders_is_record_name(const char *name)
{
    const char *dot = strrchr(name, '.');

    return name[0] != '.' && dot && ascii_same(dot, ".txt");
}
