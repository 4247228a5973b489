/* What the codes of keys and of the mouse mean. */
#ifndef TERM_CODES_H
#define TERM_CODES_H

#include "term/input.h"

/* Whether a code that began with Esc [ or Esc O, and has at least one byte more, is complete. */
bool codes_is_whole(const char *code);

/* A whole code, or one ASCII character. One with no meaning gives INPUT_TICK. */
struct input codes_read(const char *code, uint32_t (*look_up)(const char *code));

#endif
