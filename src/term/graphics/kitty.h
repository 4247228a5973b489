/* Pixels in kitty's graphics protocol, where the terminal keeps images and shows them by number. */
#ifndef TERM_GRAPHICS_KITTY_H
#define TERM_GRAPHICS_KITTY_H

#include "draw/pixels/tiles.h"
#include "term/bytes.h"

#define KITTY_QUESTION "\033_Ga=q,i=1,s=1,v=1,f=24;AAAA\033\\"
#define KITTY_CONSENT "\033_Gi=1;OK"
#define KITTY_REMOVAL "\033_Ga=d,d=A,q=2\033\\"

enum {
    KITTY_VERSIONS = 6, /* enough for a pulse to be sent only once */
};

/* The images that the terminal keeps for one place on the screen. It starts zeroed. */
struct kitty_place {
    struct kitty_version {
        uint64_t hash;
        int image;            /* its number, or 0 */
    } latest[KITTY_VERSIONS]; /* the one on show first */
};

struct kitty_block {
    int number; /* of its place, from 0 */
    struct rect cells;
    struct raster raster;
    struct rect area;
    uint64_t hash;  /* of its pixels */
    uint32_t clear; /* a colour that is left out, so that a translucent window stays so */
};

/* Adds the commands that show a block instead of what was in its place. */
void kitty_encode(struct bytes *bytes, struct kitty_place *place, const struct kitty_block *block);

#endif
