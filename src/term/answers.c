#include "term/answers.h"

#include <stdlib.h>
#include <string.h>

#include "term/graphics/sixel.h"

enum {
    MOST_NUMBERS = 32,
    SIXEL_ATTRIBUTE = 4,
    NARROWEST_CELL = 4,
    LOWEST_CELL = 8,
    LARGEST_CELL = 128,
};

static const struct size vt340_cell = {10, 20};

/* The rest of a text that begins so, or NULL. */
static const char *after(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

enum make answers_make_of(const char *name)
{
    static const struct {
        const char *start;
        enum make make;
    } makes[] = {
        {"XTerm(", MAKE_XTERM},       {"kitty", MAKE_KITTY},         {"xterm-kitty", MAKE_KITTY},
        {"ghostty", MAKE_KITTY},      {"xterm-ghostty", MAKE_KITTY}, {"tmux", MAKE_MULTIPLEXER},
        {"screen", MAKE_MULTIPLEXER}, {"Zellij", MAKE_MULTIPLEXER},
    };

    for (size_t i = 0; i < sizeof makes / sizeof *makes; i++)
        if (after(name, makes[i].start))
            return makes[i].make;
    return MAKE_OTHER;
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

static enum reply read_code(struct answers *answers, const char *code)
{
    const bool is_private = *code == '?';
    int numbers[MOST_NUMBERS] = {0};
    const char kind = read_numbers(code + is_private, numbers);

    if (is_private && kind == 'c') {
        answers->has_sixel = false;
        for (int i = 1; i < MOST_NUMBERS; i++) /* the first is the model */
            answers->has_sixel |= numbers[i] == SIXEL_ATTRIBUTE;
        return REPLY_LAST;
    }
    if (is_private && kind == 'S' && numbers[0] == 1 && numbers[1] == 0)
        answers->registers = numbers[2];
    else if (kind == 't' && numbers[0] == 6)
        answers->cell = (struct size){numbers[2], numbers[1]};
    else if (kind == 'R' && numbers[0] == 2) /* after two glyphs; Alt-F3 would say row 1 */
        answers->is_wide = numbers[1] > 3;
    return kind == 'I' ? REPLY_FOCUS : REPLY_OTHER;
}

enum reply answers_read(struct answers *answers, const char *reply)
{
    if (after(reply, "\033["))
        return read_code(answers, after(reply, "\033["));
    if (after(reply, "\033]11;rgb") && strchr(reply, ':')) /* or rgba */
        read_background(answers, strchr(reply, ':') + 1);
    else if (after(reply, "\033P>|"))
        answers->make = answers_make_of(after(reply, "\033P>|"));
    else if (strcmp(reply, KITTY_CONSENT) == 0)
        answers->has_kitty = true;
    return REPLY_OTHER;
}

bool answers_say_light(const struct answers *answers)
{
    const uint32_t colour = answers->background;

    return 3 * (colour >> 16) + 6 * (colour >> 8 & 0xFF) + (colour & 0xFF) > 10 * 128;
}

static bool is_plausible(struct size cell)
{
    return cell.width >= NARROWEST_CELL && cell.height >= LOWEST_CELL &&
           cell.width <= LARGEST_CELL && cell.height <= LARGEST_CELL;
}

/* Some terminals count their margins among the window's pixels, which then do not divide evenly. */
static struct size cell_of(const struct answers *answers, struct size window, struct size pixels)
{
    const struct size cell = {pixels.width / max_of(window.width, 1),
                              pixels.height / max_of(window.height, 1)};
    const bool is_even =
        cell.width * window.width == pixels.width && cell.height * window.height == pixels.height;

    return is_plausible(cell) && (is_even || !is_plausible(answers->cell)) ? cell : answers->cell;
}

/* A multiplexer would take kitty's commands for titles, and perhaps sixels for text. */
static enum graphics protocol_for(const struct answers *answers, enum graphics wanted,
                                  bool knows_cell)
{
    if (answers->make == MAKE_MULTIPLEXER)
        return wanted == GRAPHICS_SIXEL && answers->has_sixel ? GRAPHICS_SIXEL : GRAPHICS_OFF;
    if (wanted != GRAPHICS_AUTO)
        return wanted;
    if (knows_cell && answers->has_kitty)
        return GRAPHICS_KITTY;
    return knows_cell && answers->has_sixel ? GRAPHICS_SIXEL : GRAPHICS_OFF;
}

struct medium answers_choose(const struct answers *answers, enum graphics wanted,
                             struct size window, struct size pixels)
{
    const struct size cell = cell_of(answers, window, pixels);

    return (struct medium){
        .protocol = protocol_for(answers, wanted, is_plausible(cell)),
        .cell = is_plausible(cell) ? cell : vt340_cell,
        .is_cell_guessed = !is_plausible(cell),
        .has_background = answers->has_background,
        .background = answers->background,
        .allows_holes = answers->make == MAKE_XTERM,
        .registers =
            answers->registers > 1 ? min_of(answers->registers, SIXEL_REGISTERS) : SIXEL_REGISTERS,
    };
}
