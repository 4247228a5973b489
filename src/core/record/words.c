#include "core/record/words.h"

#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"

static bool is_separator(uint32_t code)
{
    const bool is_wide_space =
        code == 0xA0 || (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000;

    return is_wide_space || (code && code < 0x80 && strchr(" \t\f,;", (int)code));
}

const char *word_skip_separators(const char *text)
{
    for (const char *next = text; is_separator(utf8_next(&next));)
        text = next;
    return text;
}

/* What word processors make of x, of a hyphen and of 1/2. */
static const char *plain_form(uint32_t code)
{
    switch (code) {
    case U'×': return "x";
    case U'–':
    case U'—':
    case U'−': return "-";
    case U'½': return "1/2";
    case U'…': return "...";
    default: return "~"; /* no part of any move */
    }
}

static void add_character(struct word *word, uint32_t code)
{
    const char ascii[] = {(char)ascii_lower((int)code), '\0'};
    const char *plain = code < 0x80 && !utf8_is_control(code) ? ascii : plain_form(code);

    utf8_append(word->written, sizeof word->written, utf8_is_control(code) ? '?' : code);
    for (; *plain; plain++)
        if (!utf8_append(word->plain, sizeof word->plain, (uint8_t)*plain))
            word->plain[0] = '~'; /* what was cut off may have been a move */
}

struct word word_take(const char **text)
{
    struct word word = {"", ""};

    for (const char *next = *text; !strchr("\n{[", *next); *text = next) {
        const uint32_t code = utf8_next(&next);
        if (is_separator(code))
            break;
        add_character(&word, code);
    }
    for (size_t length = strlen(word.plain); length && strchr("!?", word.plain[length - 1]);)
        word.plain[--length] = '\0';
    return word;
}

const char *word_result(const char *plain)
{
    static const char *const results[] = {"1-0", "0-1", "1/2-1/2", "*"};

    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        if (strcmp(plain, results[i]) == 0)
            return results[i];
    return NULL;
}

static bool is_digit_mark_digit(const char *plain)
{
    return strlen(plain) == 3 && ascii_is_digit(plain[0]) && strchr("-/.", plain[1]) &&
           ascii_is_digit(plain[2]);
}

const char *word_after_number(const char *plain, size_t *number)
{
    const char *end = plain;

    for (*number = 0; ascii_is_digit(*end); end++)
        if (*number < RECORD_MOST_BYTES)
            *number = *number * 10 + (size_t)(*end - '0');
    if (end == plain || (*end != '.' && *end != ')') || is_digit_mark_digit(plain))
        return NULL;
    return end + 1 + strspn(end + 1, ".");
}

void word_as_move(const char *plain, char move[RECORD_WORD_SIZE])
{
    word_copy(move, plain);
    if (is_digit_mark_digit(plain))
        memmove(move + 1, move + 2, 2);
}

/* "ee5" and "533" are; "1st", "Game2", "2026" and "25/12/26" are not. */
bool word_is_shaped_like_a_move(const char *plain)
{
    static const char *const letters = "abcdefghijklmnopqrstuvwyz"; /* x joins two cells */
    size_t digits = 0;

    for (const char *at = plain; *at; at++) {
        if (strspn(at, letters) > (at == plain ? 2U : 1U) || strspn(at, "0123456789") > 3)
            return false;
        digits += ascii_is_digit(*at);
    }
    return digits >= 1 && digits <= 4 && strlen(plain) < GAME_MOVE_SIZE + 1;
}

void word_copy(char to[RECORD_WORD_SIZE], const char *text)
{
    to[0] = '\0';
    while (*text) {
        const uint32_t code = utf8_next(&text);
        if (!utf8_append(to, RECORD_WORD_SIZE, utf8_is_control(code) ? '?' : code))
            return;
    }
}
