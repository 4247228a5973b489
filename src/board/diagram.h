/* A game's last position on paper. */
#ifndef BOARD_DIAGRAM_H
#define BOARD_DIAGRAM_H

#include <stdio.h>

#include "board/words.h"

/* As SVG, with the moves numbered on it if wanted. The game must have pictures. False without
 * memory. */
bool diagram_write(FILE *stream, const struct history *history, const struct names *names,
                   bool is_numbered);

#endif
