/* How a character is written in each character set, and how wide that is. */
#ifndef DRAW_TEXT_SPELLING_H
#define DRAW_TEXT_SPELLING_H

#include <stdint.h>

#include "draw/text/canvas.h"

/* Up to three characters, ended by 0. */
struct spelling {
    uint32_t codes[4];
};

/* The quick test for most of what is drawn: it is its own spelling, and one column wide. */
static inline bool spelling_is_plain(enum charset charset, uint32_t code)
{
    return (code >= ' ' && code <= '~') ||
           (charset == CHARSET_UNICODE && (code == U'·' || (code >= U'─' && code <= U'▟')));
}

/* The character itself if the set has it, else a stand-in. It is never a control character. */
struct spelling spelling_of(enum charset charset, uint32_t code);

/* The columns that a spelled character takes: 0, 1 or 2. */
int spelling_width(uint32_t code);

#endif
