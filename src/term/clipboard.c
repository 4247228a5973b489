/* The terminal's clipboard, by xterm's OSC 52. */
#include "term/terminal.h"

#include <stdio.h>
#include <string.h>

void terminal_copy(const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = strlen(text);

    if (!*capabilities_string("kmous")) /* an older terminal might print the code */
        return;
    fputs("\033]52;c;", stdout);
    for (size_t at = 0; at < length; at += 3) {
        uint32_t bits = 0;

        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (at + i < length ? (uint8_t)text[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putchar(at + i <= length ? digits[bits >> (18 - 6 * i) & 0x3F] : '=');
    }
    fputs("\033\\", stdout);
    fflush(stdout);
}
