/* The one place that includes ncurses. Only this folder's .c files include it. */
#ifndef TERM_NCURSES_H
#define TERM_NCURSES_H

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#define NCURSES_NOMACROS 1

#include <curses.h>

#endif
