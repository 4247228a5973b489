#include "screens/widgets/field.h"

#include <string.h>

#include "base/utf8.h"
#include "term/input.h"

enum {
    ERASE_ALL = 'U' - '@', /* Ctrl-U, as in a shell */
};

static void add_text(struct field *field, const char *text, char end)
{
    while (*text && *text != end) {
        const uint32_t code = utf8_next(&text);

        if (!utf8_append(field->text, field->size, utf8_is_control(code) ? ' ' : code))
            return;
    }
}

struct field field_start(const char *text, size_t size)
{
    struct field field = {.size = size};

    add_text(&field, text, '\0');
    return field;
}

void field_key(struct field *field, uint32_t key)
{
    size_t length = strlen(field->text);

    if (key == ERASE_ALL) {
        field->text[0] = '\0';
    } else if (key == PRESS_BACKSPACE || key == PRESS_DELETE) {
        while (length && (field->text[--length] & 0xC0) == 0x80)
            continue;
        field->text[length] = '\0';
    } else if (!utf8_is_control(key)) {
        utf8_append(field->text, field->size, key);
    }
}

void field_paste(struct field *field, const char *text)
{
    add_text(field, text + strspn(text, "\n"), '\n');
}

struct phrase field_end(const struct field *field, enum charset charset, int width)
{
    const char *end = field->text;

    while (draw_width(charset, end) >= width)
        utf8_next(&end);
    return PHRASE_FILL("{1}_", end);
}
