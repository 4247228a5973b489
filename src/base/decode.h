/* Text files: UTF-8, with any line ends and with or without a byte-order mark. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include <stddef.h>

/* The names that the linker sees. */
#define decode_text tavoliere_decode_text

/*
 * A file's text with LF line ends, for the caller to free; NULL without memory. A line that is not
 * UTF-8, or holds a NUL, comes out empty. *bad_line is the number of the first such line, or 0.
 */
char *decode_text(const void *bytes, size_t size, size_t *bad_line);

#endif
