/* Turns a canvas's pictures into the patches that bring the terminal's up to date. */
#ifndef TERM_GRAPHICS_PATCHES_H
#define TERM_GRAPHICS_PATCHES_H

#include "term/graphics/kitty.h"
#include "term/graphics/medium.h"

/* It starts zeroed. */
struct patches {
    struct medium medium;
    struct size window;
    struct shown_picture {
        struct rect area;
        struct tiles tiles;
        struct kitty_place *places; /* one for each block of tiles */
        struct size block;
    } pictures[MOST_PICTURES];
    int count;
};

/* Whether pictures lie where they did, and are sent as they were. */
bool patches_suit(const struct patches *patches, const struct canvas *canvas, struct medium medium);

/* Starts again, for a screen with no pictures on it. */
void patches_start(struct patches *patches, const struct canvas *canvas, struct medium medium);
void patches_free(struct patches *patches);

/* Draws the pictures of a canvas that suits. */
void patches_draw(struct patches *patches, const struct canvas *canvas);

/* Takes every part for changed, as when the terminal may have lost some. */
void patches_repeat(struct patches *patches);

/* Adds the next patch, which moves the cursor. Gives false if there is none. */
bool patches_next(struct patches *patches, struct bytes *bytes);

#endif
