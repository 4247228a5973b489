/* The terminal's modes: ours while we have it, and as they were found on every way out. */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include <stdbool.h>

/* Call it before ncurses starts. */
void modes_remember(void);

/* Call it after. From then on even a fatal signal, where endwin is not safe, restores them. */
void modes_start(bool mouse);

/* Says what must be sent first on any way out, so as to leave no picture. It must be a literal. */
void modes_guard_pictures(const char *removal);

/* Gives the terminal back, and takes it again once we are in the foreground. */
void modes_leave(void);
void modes_enter(void);

/* Leaves for good. */
void modes_end(void);

#endif
