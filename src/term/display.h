/* Shows canvases: their glyphs through ncurses, and their pictures beside it. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/time.h"
#include "term/graphics/patches.h"

/* What has happened since the last frame, as far as it bears on the next. */
struct news {
    bool has_key;
    bool has_focus;
};

/* Clears the screen and the pictures, and forgets them. */
void display_clear(void);

/* Asks the terminal to show nothing new for a moment, or until pictures have been sent. */
void display_hold(void);
void display_release(void);

/* Pictures may be held back, in which case it must be called again by display_deadline. */
void display_show(const struct canvas *canvas, struct medium medium, struct news news);
milliseconds display_deadline(void);

void display_free(void);

#endif
