/* UTF-8, independent of the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The names that the linker sees. */
#define utf8_append tavoliere_utf8_append
#define utf8_decode_text tavoliere_utf8_decode_text
#define utf8_encode tavoliere_utf8_encode
#define utf8_is_control tavoliere_utf8_is_control
#define utf8_next tavoliere_utf8_next

enum {
    UTF8_INVALID = 0xFFFD,
    UTF8_MOST_BYTES = 4,
};

/*
 * Decodes the character at *text and steps past it. A byte that starts no valid sequence gives
 * UTF8_INVALID and is stepped over alone. The NUL gives 0 and is not stepped over.
 */
uint32_t utf8_next(const char **text);

/* Writes a character, with no NUL, and returns its length. */
size_t utf8_encode(uint32_t code, char bytes[UTF8_MOST_BYTES]);

/* Appends to a string if the whole character fits, and says whether it did. */
bool utf8_append(char *text, size_t size, uint32_t code);

/* Whether a terminal could take the character as a command, or reorder a line for it. */
bool utf8_is_control(uint32_t code);

/*
 * A file's text with LF line ends and no byte-order mark, for the caller to free; NULL without
 * memory. A line that is not UTF-8, or holds a NUL, comes out empty. *bad_line is the number of the
 * first such line, or 0.
 */
char *utf8_decode_text(const void *bytes, size_t size, size_t *bad_line);

#endif
