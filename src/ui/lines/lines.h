/*
 * Line mode, for screen readers, pipes and terminals that cannot draw. It works on the same app as
 * the screens, but a line goes in and sentences come out.
 */
#ifndef UI_LINES_LINES_H
#define UI_LINES_LINES_H

#include <stdio.h>

#include "ui/app.h"

enum lines_place {
    PLACE_GONE = 0,
    PLACE_MENU = 1,
    PLACE_GAME = 2,
    PLACE_LESSON = 4,
    PLACE_DRAW_OFFER = 8,
    PLACE_PUZZLE = 16,
};

struct lines {
    struct app *app;
    FILE *out;
    enum lines_place place;
    struct picker picker;
    const char *argument; /* what follows the word that is being run */
    bool told_of_fork;
    /* Sleeps until the coach has news; false if the user wants out. NULL just waits for it. */
    bool (*nap)(void);
};

/* Takes over from the screen that is open. */
void lines_start(struct lines *lines, struct app *app, FILE *out, bool (*nap)(void));

/* Lets the clock run up to now. Call it before each line too. */
void lines_tick(struct lines *lines, milliseconds now);
void lines_read(struct lines *lines, const char *line);

/* Stops the clock until the next line. */
void lines_pause(struct lines *lines);

#endif
