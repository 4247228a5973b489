/* Asks terminfo about the terminal before anything is written to it. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include <stdbool.h>

/* Whether TERM is known, and can move its cursor. */
bool capabilities_can_draw(void);

#endif
