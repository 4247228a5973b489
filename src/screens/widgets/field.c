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
};

static bool insert(struct field *field, uint32_t code)
{
    char bytes[UTF8_MOST_BYTES];
    const size_t length = utf8_encode(code, bytes);
    char *at = field->text + field->cursor;

    if (strlen(field->text) + length >= field->size)
        return false;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    field->cursor += length;
    return true;
}

static void erase(struct field *field, size_t from, size_t to)
{
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->cursor = from;
}

static void add_text(struct field *field, const char *text, char end)
{
    while (*text && *text != end) {
        const uint32_t code = utf8_next(&text);

        if (!insert(field, utf8_is_control(code) ? ' ' : code))
            return;
    }
}

struct field field_start(const char *text, size_t size)
{
    struct field field = {.size = size};

    add_text(&field, text, '\0');
    return field;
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
            insert(field, key);
    }
}

bool field_is_eraser(uint32_t key)
{
    return key == PRESS_BACKSPACE || key == CONTROL_U || key == CONTROL_W;
}

void field_paste(struct field *field, const char *text)
{
    add_text(field, text + strspn(text, "\n"), '\n');
}

static struct phrase part_of(const struct field *field, size_t from, size_t to)
{
    struct phrase part = phrase_of(field->text + from);

    part.text[to - from] = '\0';
    return part;
}

/* The end of what is before the cursor, as wide as that at most. */
static struct phrase before_cursor(const struct field *field, enum charset charset, int width)
{
    const struct phrase before = part_of(field, 0, field->cursor);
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
    const char *after = field->text + field->cursor;

    return PHRASE_FILL(*after ? "{1}│{2}" : "{1}_", before.text,
                       cut_to(charset, after, width - 1 - draw_width(charset, before.text)).text);
}
