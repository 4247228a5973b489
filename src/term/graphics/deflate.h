/* Packs pixels as a zlib stream (RFC 1950 and 1951), with the fixed Huffman codes. */
#ifndef TERM_GRAPHICS_DEFLATE_H
#define TERM_GRAPHICS_DEFLATE_H

#include <stdint.h>

#include "term/bytes.h"

/* Each pixel becomes four bytes, the highest first. */
void deflate_pixels(struct bytes *bytes, const uint32_t pixels[], struct size size);

#endif
