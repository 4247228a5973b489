/* What terminfo knows of the terminal. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include <stdbool.h>
#include <stdint.h>

enum terminal_fault {
    TERMINAL_OK,
    TERMINAL_NO_INPUT,
    TERMINAL_NO_OUTPUT,
    TERMINAL_UNKNOWN,
    TERMINAL_CANNOT_DRAW,
};

/* Writes nothing to the terminal. A modern one that has no entry here becomes xterm-256color. */
enum terminal_fault capabilities_check(void);

/* The rest are for after ncurses has started. A string that is missing is "". */
const char *capabilities_string(const char *name);

/* Whether the terminal takes or ignores any control sequence that is well formed. */
bool capabilities_are_ansi(void);

/* The key that sends a code, or 0. */
uint32_t capabilities_key(const char *code);

#endif
