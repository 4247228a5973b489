#include "term/answers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "term/graphics/kitty.h"

enum {
    MOST_NUMBERS = 32,
    SIXEL_ATTRIBUTE = 4,
};

/* The rest of a text that begins so, or NULL. */
static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

/* Red, green and blue, each of one to four hexadecimal digits, between slashes. */
static void read_background(struct answers *answers, const char *text)
{
    uint32_t colour = 0;

    for (int i = 0; i < 3; i++) {
        const size_t digits = strspn(text, "0123456789abcdefABCDEF");

        if (digits < 1 || digits > 4 || (i < 2 && text[digits] != '/'))
            return;

        const uint32_t full = (1U << 4 * digits) - 1;
        colour = colour << 8 | (((uint32_t)strtoul(text, NULL, 16) * 255 + full / 2) / full & 0xFF);
        text += digits + 1;
    }
    answers->has_background = true;
    answers->background = colour;
}

/* Reads numbers between semicolons, and returns the character that follows them. */
static char read_numbers(const char *text, int numbers[MOST_NUMBERS])
{
    for (int i = 0; *text && strchr("0123456789;", *text); text++) {
        if (*text == ';')
            i++;
        else if (i < MOST_NUMBERS)
            numbers[i] = min_of(10 * numbers[i] + *text - '0', INT16_MAX);
    }
    return *text;
}

static enum notice read_code(struct answers *answers, const char *code)
{
    const bool is_private = *code == '?';
    int numbers[MOST_NUMBERS] = {0};
    const char kind = read_numbers(code + is_private, numbers);

    if (is_private && kind == 'c') {
        snprintf(answers->attributes, sizeof answers->attributes, "%s", code);
        answers->has_sixel = false;
        for (int i = 1; i < MOST_NUMBERS; i++) /* the first is the model */
            answers->has_sixel |= numbers[i] == SIXEL_ATTRIBUTE;
        return NOTICE_LAST;
    }
    if (is_private && kind == 'S' && numbers[0] == 1 && numbers[1] == 0)
        answers->registers = numbers[2];
    else if (is_private && kind == 'S' && numbers[0] == 2 && numbers[1] == 0)
        answers->sixel_area = (struct size){numbers[2], numbers[3]};
    else if (kind == 't' && numbers[0] == 4)
        answers->text_area = (struct size){numbers[2], numbers[1]};
    else if (kind == 't' && numbers[0] == 6)
        answers->cell = (struct size){numbers[2], numbers[1]};
    else if (kind == 'R' && numbers[0] == 2) /* after two glyphs; Alt-F3 would say row 1 */
        answers->is_wide = numbers[1] > 3;
    else if (kind == 'I' || kind == 'O')
        return kind == 'I' ? NOTICE_FOCUS_GAINED : NOTICE_FOCUS_LOST;
    return NOTICE_OTHER;
}

enum notice answers_read(struct answers *answers, const char *reply)
{
    if (after(reply, "\033["))
        return read_code(answers, after(reply, "\033["));
    if (after(reply, "\033]11;rgb") && strchr(reply, ':')) /* or rgba */
        read_background(answers, strchr(reply, ':') + 1);
    else if (after(reply, "\033P>|"))
        snprintf(answers->name, sizeof answers->name, "%s", after(reply, "\033P>|"));
    else if (strcmp(reply, KITTY_CONSENT) == 0)
        answers->has_kitty = true;
    return NOTICE_OTHER;
}

bool answers_say_light(const struct answers *answers)
{
    const uint32_t colour = answers->background;

    return 3 * (colour >> 16) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 10 * 128;
}
