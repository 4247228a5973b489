/* A file of its own, since <term.h> defines macros with names such as `lines` and `columns`. */
#include "term/capabilities.h"

#include "term/input.h"
#include "term/ncurses.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* Each is a whole name, or its start before a dash or a dot. */
static bool is_like_xterm(const char *name)
{
    static const char *const families[] = {
        "alacritty", "contour", "foot",    "ghostty", "gnome",   "iTerm",       "iTerm2",
        "iterm2",    "kitty",   "konsole", "mintty",  "mlterm",  "ms-terminal", "rio",
        "st",        "tmux",    "vscode",  "vte",     "wezterm", "xterm"};

    for (size_t i = 0; name && i < sizeof families / sizeof *families; i++) {
        const size_t length = strlen(families[i]);

        if (strncmp(name, families[i], length) == 0 && strchr("-.", name[length]))
            return true;
    }
    return false;
}

static enum terminal_fault check_entry(char *name)
{
    int why = 0;

    if (setupterm(name, STDOUT_FILENO, &why) != OK)
        return why == 1 ? TERMINAL_CANNOT_DRAW : TERMINAL_UNKNOWN; /* 1 is a printer */

    const bool can_move = *capabilities_string("cup") != '\0';
    del_curterm(set_curterm(NULL));
    return can_move ? TERMINAL_OK : TERMINAL_CANNOT_DRAW;
}

enum terminal_fault capabilities_check(void)
{
    char stand_in[] = "xterm-256color";

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return isatty(STDIN_FILENO) ? TERMINAL_NO_OUTPUT : TERMINAL_NO_INPUT;

    const enum terminal_fault fault = check_entry(NULL);
    if (fault == TERMINAL_UNKNOWN && is_like_xterm(getenv("TERM")) &&
        check_entry(stand_in) == TERMINAL_OK && setenv("TERM", stand_in, 1) == 0)
        return TERMINAL_OK;
    return fault;
}

const char *capabilities_string(const char *name)
{
    char copy[8] = ""; /* ncurses 5 takes no const */
    const char *string = tigetstr(strncpy(copy, name, sizeof copy - 1));

    return string ? string : "";
}

bool capabilities_are_ansi(void)
{
    return strncmp(capabilities_string("cup"), "\033[", 2) == 0;
}

uint32_t capabilities_key(const char *code)
{
    static const struct {
        const char *name;
        uint8_t key;
    } keys[] = {
        {"kcuu1", PRESS_UP},      {"kcud1", PRESS_DOWN},    {"kcub1", PRESS_LEFT},
        {"kcuf1", PRESS_RIGHT},   {"khome", PRESS_HOME},    {"kend", PRESS_END},
        {"kpp", PRESS_PAGE_UP},   {"knp", PRESS_PAGE_DOWN}, {"ka1", PRESS_HOME},
        {"kc1", PRESS_END},       {"ka3", PRESS_PAGE_UP},   {"kc3", PRESS_PAGE_DOWN},
        {"kb2", PRESS_CENTRE},    {"kbeg", PRESS_CENTRE},   {"kent", PRESS_ENTER},
        {"kbs", PRESS_BACKSPACE}, {"kcbt", PRESS_BACK_TAB}, {"kdch1", PRESS_DELETE},
        {"kf1", PRESS_F1},
    };

    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (strcmp(code, capabilities_string(keys[i].name)) == 0)
            return keys[i].key;
    return 0;
}
