#include "screens/widgets/field.h"

#include <string.h>

#include "base/utf8.h"
#include "term/input.h"

enum {
    CONTROL_A = 'A' - '@',
    CONTROL_E = 'E' - '@',
    CONTROL_K = 'K' - '@',
    CONTROL_U = 'U' - '@',
    CONTROL_W = 'W' - '@',
    MOST_SHOWN = PHRASE_SIZE / 2, /* bytes before the cursor */
};

static bool insert(struct field *field, const char *bytes, size_t length)
{
    char *at = field->text + field->cursor;

    if (strlen(field->text) + length >= field->size)
        return false;
    memmove(at + length, at, strlen(at) + 1);
    for (size_t i = 0; i < length; i++) {
        const bool is_kept =
            (unsigned char)bytes[i] >= ' ' || (bytes[i] == '\n' && field->has_lines);

        at[i] = (char)(is_kept ? bytes[i] : ' ');
    }
    field->cursor += length;
    return true;
}

static void erase(struct field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

struct field field_start(char *text, size_t size)
{
    return (struct field){text, size, strlen(text), false};
}

static size_t previous_character(const struct field *field)
{
    size_t at = field->cursor;

    while (at && (field->text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t next_character(const struct field *field)
{
    const char *at = field->text + field->cursor;

    utf8_next(&at);
    return (size_t)(at - field->text);
}

static size_t previous_word(const struct field *field)
{
    size_t at = field->cursor;

    while (at && field->text[at - 1] == ' ')
        at--;
    while (at && field->text[at - 1] != ' ')
        at--;
    return at;
}

void field_key(struct field *field, uint32_t key)
{
    char bytes[UTF8_MOST_BYTES];

    switch (key) {
    case PRESS_LEFT: field->cursor = previous_character(field); break;
    case PRESS_RIGHT: field->cursor = next_character(field); break;
    case PRESS_HOME:
    case CONTROL_A: field->cursor = 0; break;
    case PRESS_END:
    case CONTROL_E: field->cursor = strlen(field->text); break;
    case PRESS_BACKSPACE: erase(field, previous_character(field), field->cursor); break;
    case PRESS_DELETE: erase(field, field->cursor, next_character(field)); break;
    case CONTROL_K: erase(field, field->cursor, strlen(field->text)); break;
    case CONTROL_U: erase(field, 0, field->cursor); break;
    case CONTROL_W: erase(field, previous_word(field), field->cursor); break;
    default:
        if (!utf8_is_control(key))
            insert(field, bytes, utf8_encode(key, bytes));
    }
}

bool field_is_eraser(uint32_t key)
{
    return key == PRESS_BACKSPACE || key == CONTROL_U || key == CONTROL_W;
}

bool field_paste(struct field *field, const char *text)
{
    text += strspn(text, "\n");

    size_t length = field->has_lines ? strlen(text) : strcspn(text, "\n");
    while (length && text[length - 1] == '\n')
        length--;
    return insert(field, text, length);
}

/* As one line, and no more than a phrase holds. */
static struct phrase part_of(const struct field *field, size_t from, size_t to)
{
    struct phrase part = phrase_of(field->text + from);

    if (to - from < PHRASE_SIZE)
        part.text[to - from] = '\0';
    for (char *end = part.text; (end = strchr(end, '\n'));)
        *end = ' ';
    return part;
}

/* The end of what is before the cursor, as wide as that at most. */
static struct phrase before_cursor(const struct field *field, enum charset charset, int width)
{
    size_t start = field->cursor > MOST_SHOWN ? field->cursor - MOST_SHOWN : 0;

    while (start < field->cursor && (field->text[start] & 0xC0) == 0x80)
        start++;

    const struct phrase before = part_of(field, start, field->cursor);
    const char *end = before.text;

    while (*end && draw_width(charset, end) > width)
        utf8_next(&end);
    return phrase_of(end);
}

static struct phrase cut_to(enum charset charset, const char *text, int width)
{
    return width >= draw_width(charset, "…") || draw_width(charset, text) <= width
               ? draw_shorten(charset, text, width)
               : phrase_of("");
}

void field_draw(const struct field *field, struct canvas *canvas, struct rect row)
{
    const enum charset charset = canvas->look.charset;
    const struct style style = style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD | EMPHASIS_UNDERLINE);
    const size_t next = next_character(field);
    const struct phrase under =
        next > field->cursor ? part_of(field, field->cursor, next) : phrase_of(" ");
    const int room = row.width - draw_width(charset, under.text);

    draw_fill(canvas, row, style, ' ');

    int x = draw_text(canvas, row.x, row.y, style, before_cursor(field, charset, room).text);
    x = draw_text(canvas, x, row.y, style_ink(COLOUR_DEFAULT, EMPHASIS_REVERSE), under.text);
    draw_text(canvas, x, row.y, style,
              cut_to(charset, field->text + next, row.x + row.width - x).text);
}

struct phrase field_shown(const struct field *field, enum charset charset, int width)
{
    const struct phrase before = before_cursor(field, charset, width - 1);
    const struct phrase after = part_of(field, field->cursor, field->size);

    return PHRASE_FILL(
        *after.text ? "{1}│{2}" : "{1}_", before.text,
        cut_to(charset, after.text, width - 1 - draw_width(charset, before.text)).text);
}
