/* Text files as editors save them. */
#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include <stdbool.h>
#include <stddef.h>

/* The names that the linker sees. */
#define decode_lines tavoliere_decode_lines
#define decode_text tavoliere_decode_text

/*
 * Turns UTF-8, UTF-16 or Latin-1, with any line ends and byte-order mark, into a UTF-8 string with
 * LF line ends, for the caller to free. It gives NULL without memory, and also, setting *is_binary,
 * for bytes that are no text.
 */
char *decode_text(const void *bytes, size_t size, bool *is_binary);

/* The same for a file of independent lines, where a NUL is damage that only ends its line. */
char *decode_lines(const void *bytes, size_t size);

#endif
