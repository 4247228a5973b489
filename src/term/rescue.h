/* Gives the terminal back even when the program dies of a signal, where endwin is not safe. */
#ifndef TERM_RESCUE_H
#define TERM_RESCUE_H

/* Call it before ncurses starts. */
void rescue_remember_modes(void);

/* Call it after. */
void rescue_arm(void);

void rescue_disarm(void);

#endif
