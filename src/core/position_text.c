#include "core/position_text.h"

#include <string.h>

#include "base/ascii.h"

enum {
    FEWEST_PARTS = 5, /* more than a date or a move has */
    FIELDS_WITH_NUMBER = 4,
};

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, ASCII_SPACES);
}

static const char *next_field(const char *text)
{
    return skip_spaces(text + strcspn(text, ASCII_SPACES));
}

static size_t count_fields(const char *text)
{
    size_t count = 0;

    for (; *text; text = next_field(text))
        count++;
    return count;
}

static int count_parts(const char *text, const char *ends)
{
    int count = 1;

    for (; !strchr(ends, *text) && count < GAME_CELL_LIMIT; text++)
        count += *text == '/';
    return count;
}

/* Moves such as 5/3 may be run together with commas, and a web address has its colon. */
static bool resembles_a_position(const char *text)
{
    return count_parts(text, ASCII_SPACES ",;:|") >= FEWEST_PARTS;
}

static enum side side_of(const struct position_form *form, char letter)
{
    if (ascii_lower(letter) == form->letters[SIDE_FIRST])
        return SIDE_FIRST;
    return ascii_lower(letter) == form->letters[SIDE_SECOND] ? SIDE_SECOND : SIDE_NONE;
}

/* Steps over a dot, a piece or a number, and returns the cells that it stands for; 0 for others. */
static int take_run(const struct position_form *form, const char **text)
{
    int length = 0;

    if (**text == '.' || side_of(form, **text) != SIDE_NONE) {
        ++*text;
        return 1;
    }
    for (; ascii_is_digit(**text) && (length || **text != '0'); ++*text)
        if (length < GAME_CELL_LIMIT)
            length = length * 10 + (**text - '0');
    return length;
}

static enum position_fault read_part(const struct position_form *form, int part, const char *text,
                                     struct setup *setup)
{
    int index = 0;

    while (!strchr("/" ASCII_SPACES, *text)) {
        const enum side side = side_of(form, *text);
        const int run = take_run(form, &text);

        if (run == 0)
            return POSITION_BAD_LETTER;
        index += run;

        const int cell = form->cell(part, index - 1);
        if (cell == GAME_NO_CELL)
            return POSITION_LONG_PART;
        setup->cells[cell] = (uint8_t)side;
    }
    return form->cell(part, index) == GAME_NO_CELL ? POSITION_OK : POSITION_SHORT_PART;
}

static bool read_restriction(const struct position_form *form, const char *text, int *cell)
{
    const size_t length = strcspn(text, ASCII_SPACES);
    char word[GAME_MOVE_SIZE] = "";

    if (length >= sizeof word)
        return false;
    memcpy(word, text, length);
    if (strcmp(word, "-") == 0 || (form->no_restriction && strcmp(word, form->no_restriction) == 0))
        return true;
    *cell = form->read_restriction ? form->read_restriction(word) : GAME_NO_CELL;
    return *cell != GAME_NO_CELL;
}

static enum position_fault read_after_cells(const struct position_form *form, const char *text,
                                            bool has_number, struct setup *setup)
{
    setup->turn = side_of(form, *text);
    if (setup->turn == SIDE_NONE || strcspn(text, ASCII_SPACES) != 1)
        return POSITION_BAD_TURN;
    text = has_number ? next_field(next_field(text)) : next_field(text);
    if (!read_restriction(form, text, &setup->restriction))
        return has_number ? POSITION_BAD_LAST_MOVE : POSITION_BAD_RESTRICTION;
    return *next_field(text) ? POSITION_EXTRA_TEXT : POSITION_OK;
}

static struct position_reading read_fields(const struct position_form *form, const char *text,
                                           bool has_number)
{
    struct position_reading reading = {POSITION_OK, GAME_NO_PART, setup_empty()};
    const int parts = count_parts(text, ASCII_SPACES);
    const char *rest = next_field(text);

    if (parts != form->parts) {
        reading.fault = parts < form->parts ? POSITION_MISSING_PART : POSITION_EXTRA_PART;
        return reading;
    }
    for (int part = 0; part < parts; part++) {
        reading.fault = read_part(form, part, text, &reading.setup);
        if (reading.fault != POSITION_OK) {
            reading.part = has_number ? GAME_NO_PART : part; /* theirs are not our parts */
            return reading;
        }
        text += strcspn(text, "/" ASCII_SPACES) + (part + 1 < parts);
    }
    reading.fault = read_after_cells(form, rest, has_number, &reading.setup);
    return reading;
}

static bool has_number_field(const char *text)
{
    const char *third = next_field(next_field(text));

    return count_fields(text) == FIELDS_WITH_NUMBER &&
           strspn(third, ASCII_DIGITS) == strcspn(third, ASCII_SPACES);
}

struct position_reading position_text_read(const struct position_form *form, const char *text)
{
    text = skip_spaces(text);
    if (!resembles_a_position(text))
        return (struct position_reading){POSITION_NOT_ONE, GAME_NO_PART, setup_empty()};
    if (form->with_number && has_number_field(text))
        return read_fields(form->with_number, text, true);
    return read_fields(form, text, false);
}

void position_text_write(const struct position_form *form, const struct setup *setup,
                         char text[GAME_POSITION_SIZE])
{
    const char letters[] = {form->letters[SIDE_FIRST], form->letters[SIDE_SECOND], '.'};

    for (int part = 0; part < form->parts; part++) {
        for (int index = 0; form->cell(part, index) != GAME_NO_CELL; index++)
            *text++ = letters[setup->cells[form->cell(part, index)]];
        *text++ = part + 1 < form->parts ? '/' : ' ';
    }
    *text++ = letters[setup->turn];
    *text++ = ' ';
    if (setup->restriction == GAME_NO_CELL)
        memcpy(text, "-", sizeof "-");
    else
        form->write_restriction(setup->restriction, text);
}

size_t position_text_likeness(const struct position_form *form, const char *text)
{
    text = skip_spaces(text);
    if (!resembles_a_position(text))
        return 0;

    /* The right number of parts outweighs one wrong letter. */
    size_t likeness = count_parts(text, ASCII_SPACES) == form->parts ? 3 : 1;
    for (const char *end = next_field(next_field(text)); text < end; text++)
        likeness += side_of(form, *text) != SIDE_NONE;
    return likeness;
}
