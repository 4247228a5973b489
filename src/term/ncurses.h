/* The one place that includes ncurses. Only this folder's .c files include it. */
#ifndef TERM_NCURSES_H
#define TERM_NCURSES_H

/* ncurses 5.7, which macOS has long had, shows its wide characters only to the first of these. */
#ifndef _XOPEN_SOURCE_EXTENDED
#define _XOPEN_SOURCE_EXTENDED 1 /* NOLINT: reserved, for this use */
#endif
#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#define NCURSES_NOMACROS 1

#include <curses.h>

#endif
