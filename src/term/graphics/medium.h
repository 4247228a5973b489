/* The one decision of how a terminal gets the board. A wrong picture is worse than good text. */
#ifndef TERM_GRAPHICS_MEDIUM_H
#define TERM_GRAPHICS_MEDIUM_H

#include "draw/text/canvas.h"
#include "term/answers.h"

/* Why there are no pictures. */
enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_LOOK,     /* no colour, or no Unicode */
    OBSTACLE_PROTOCOL, /* the terminal has not said that it speaks it */
    OBSTACLE_TERMINAL, /* it is known to spoil pictures */
    OBSTACLE_SIZE,     /* it does not tell the size of its cells, or contradicts itself */
};

/* How pictures are sent. */
struct medium {
    enum graphics protocol; /* never GRAPHICS_AUTO */
    enum obstacle obstacle;
    struct vector cell;  /* in pixels; whole numbers unless `is_whole` */
    int largest;         /* side of a picture, in pixels */
    bool is_whole;       /* each frame is one image of all the picture, rather than patches */
    bool has_background; /* else pictures lie on a dark mat */
    uint32_t background;
    int registers;
    bool allows_holes; /* in a sixel, through which older ones show */
    bool forgets;      /* it keeps only its latest images, and loses the rest when it is covered */
};

/* The window as the system knows it. Its pixels may be zero, or false. */
struct window {
    struct size cells, pixels;
};

struct medium medium_choose(const struct answers *answers, struct window window,
                            enum graphics wanted);

/* Whether to ask in kitty's protocol, which some terminals would print or take for a title. */
bool medium_may_be_kitty(const struct answers *answers, enum graphics wanted);

/* What to call the terminal until it gives a name: a multiplexer may never do so. */
const char *medium_presumed_name(void);

/* What screens need to know of a medium. */
void medium_describe(struct medium medium, struct size window, struct look *look);

#endif
