/* How a character is written in each character set, and how wide that is. */
#ifndef UI_DRAW_SPELLING_H
#define UI_DRAW_SPELLING_H

#include <stdint.h>

#include "term/canvas.h"

/* Up to three characters, ended by 0. */
struct spelling {
    uint32_t codes[4];
};

/* The character itself if the set has it, else a stand-in. It is never a control character. */
struct spelling spelling_of(enum charset charset, uint32_t code);

/* The columns that a spelled character takes: 0, 1 or 2. */
int spelling_width(uint32_t code);

#endif
