#include "draw/text/print.h"

#include "base/utf8.h"
#include "draw/text/flow.h"
#include "draw/text/spelling.h"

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

void print_line(const struct printer *printer, const char *text)
{
    if (printer->echo)
        print_text(printer->echo, CHARSET_UNICODE, text, false);
    if (printer->width == 0)
        print_text(printer->stream, printer->charset, text, false);
    else
        do
            print_text(printer->stream, printer->charset,
                       flow_take_line(printer->charset, printer->width, &text).text, false);
        while (*text);
}

void print_canvas(FILE *stream, const struct canvas *canvas)
{
    for (int y = 0; y < canvas->size.height; y++) {
        int width = canvas->size.width;

        while (width && canvas_at(canvas, width - 1, y)->code == ' ')
            width--;
        for (int x = 0; x < width; x++)
            putc((int)canvas_at(canvas, x, y)->code, stream);
        if (width) /* an empty line would end a board for a script that reads it */
            putc('\n', stream);
    }
}
