#include "ui/draw/print.h"

#include "base/utf8.h"
#include "ui/draw/spelling.h"

void print_text(FILE *stream, enum charset charset, const char *text, bool breaks)
{
    while (*text) {
        const uint32_t code = utf8_next(&text);
        const struct spelling spelling =
            code == '\n' && breaks ? (struct spelling){{code}} : spelling_of(charset, code);

        for (const uint32_t *part = spelling.codes; *part; part++) {
            char bytes[UTF8_MOST_BYTES];
            fwrite(bytes, 1, utf8_encode(*part, bytes), stream);
        }
    }
    putc('\n', stream);
}

bool print_board(FILE *stream, const struct view *view, const struct scene *scene)
{
    struct canvas canvas = {.look = {CHARSET_ASCII, DEPTH_NONE}};

    if (!canvas_resize(&canvas, view->size(SCALE_COMPACT)))
        return false;
    view->draw(&canvas, (struct point){0, 0}, SCALE_COMPACT, scene);
    for (int y = 0; y < canvas.size.height; y++) {
        int width = canvas.size.width;

        while (width && canvas_at(&canvas, width - 1, y)->code == ' ')
            width--;
        for (int x = 0; x < width; x++)
            putc((int)canvas_at(&canvas, x, y)->code, stream);
        if (width) /* an empty line would end the board for a script that reads it */
            putc('\n', stream);
    }
    canvas_free(&canvas);
    return true;
}
