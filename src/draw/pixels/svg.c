#include "draw/pixels/svg.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    MARGIN = 8,
    ATTRIBUTES_SIZE = 160,
    FIRST_WIDE_CODE = 0x2E80, /* from here on, most letters are as wide as two */
};

static const float digit_height = 0.72F; /* of the font's size, in the usual sans-serif faces */
static const float letter_width = 0.62F;
static const float line_height = 1.45F;

struct decimal {
    char text[24];
};

/* To one place, with ties rounded alike on any processor. %f would follow the locale. */
static struct decimal decimal(float value)
{
    const int tenths = (int)(10 * value + (value < 0 ? -0.501F : 0.501F));
    struct decimal number;

    snprintf(number.text, sizeof number.text, "%s%d.%d", tenths < 0 ? "-" : "", abs(tenths) / 10,
             abs(tenths) % 10);
    if (tenths % 10 == 0)
        number.text[strlen(number.text) - 2] = '\0';
    return number;
}

/* XML has no way to write a control character, or either of the two after UTF8_INVALID. */
static void write_text(FILE *stream, const char *text, const char *end)
{
    while (text < end) {
        const uint32_t code = utf8_next(&text);
        const bool is_banned = utf8_is_control(code) || code == 0xFFFE || code == 0xFFFF;
        char bytes[UTF8_MOST_BYTES];

        switch (code) {
        case '&': fputs("&amp;", stream); break;
        case '<': fputs("&lt;", stream); break;
        case '>': fputs("&gt;", stream); break;
        default: fwrite(bytes, 1, utf8_encode(is_banned ? UTF8_INVALID : code, bytes), stream);
        }
    }
}

struct attributes {
    char text[ATTRIBUTES_SIZE];
};

static struct attributes attributes_of(const struct shape *shape)
{
    const float pen = shape->kind == SHAPE_STROKE ? 2 * shape->radius : shape->outline;
    const unsigned colour = shape->colour;
    struct attributes paint;
    int length = 0;

    if (shape->kind == SHAPE_LABEL)
        length = snprintf(paint.text, sizeof paint.text, "fill=\"#%06x\" font-size=\"%s\"", colour,
                          decimal(2 * shape->radius / digit_height).text);
    else if (pen > 0)
        length = snprintf(paint.text, sizeof paint.text,
                          "fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\"", colour,
                          decimal(pen).text);
    else
        length = snprintf(paint.text, sizeof paint.text, "fill=\"#%06x\"", colour);
    if (shape->transparency)
        snprintf(paint.text + length, sizeof paint.text - (size_t)length, " opacity=\"%s\"",
                 decimal(1 - (float)shape->transparency / 255).text);
    return paint;
}

static void write_hexagon(FILE *stream, struct vector at, float radius)
{
    const struct decimal across = decimal(0.866025F * radius);
    const struct decimal half = decimal(radius / 2);

    fprintf(stream, "<path d=\"M%s %sl%s %sv%sl-%s %s-%s-%sv-%sz\"/>\n", decimal(at.x).text,
            decimal(at.y - radius).text, across.text, half.text, decimal(radius).text, across.text,
            half.text, across.text, half.text, decimal(radius).text);
}

static void write_line(FILE *stream, struct vector base, const char *text, const char *end)
{
    fprintf(stream, "<text x=\"%s\" y=\"%s\">", decimal(base.x).text, decimal(base.y).text);
    write_text(stream, text, end);
    fputs("</text>\n", stream);
}

static void write_shape(FILE *stream, const struct shape *shape)
{
    const struct vector at = shape->at;
    const struct decimal left = decimal(at.x - shape->reach.x);
    const struct decimal top = decimal(at.y - shape->reach.y);
    const struct decimal width = decimal(2 * shape->reach.x);
    const struct decimal height = decimal(2 * shape->reach.y);

    switch (shape->kind) {
    case SHAPE_HEXAGON: write_hexagon(stream, at, shape->radius); break;
    case SHAPE_DISC:
        fprintf(stream, "<circle cx=\"%s\" cy=\"%s\" r=\"%s\"/>\n", decimal(at.x).text,
                decimal(at.y).text, decimal(shape->radius).text);
        break;
    case SHAPE_BOX:
        fprintf(stream, "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"%s\"/>\n",
                left.text, top.text, width.text, height.text, decimal(shape->radius).text);
        break;
    case SHAPE_STROKE:
        fprintf(stream, "<path d=\"M%s %sl%s %s\"/>\n", left.text, top.text, width.text,
                height.text);
        break;
    case SHAPE_LABEL:
        write_line(stream, (struct vector){at.x, at.y + shape->radius}, shape->label,
                   shape->label + strnlen(shape->label, LABEL_SIZE));
        break;
    }
}

/* Neighbours that are painted alike share a group, which keeps the file small. */
static void write_shapes(FILE *stream, const struct picture *picture)
{
    struct attributes open = {""};

    for (size_t i = 0; i < picture->count; i++) {
        const struct shape *shape = &picture->shapes[i];
        const struct attributes paint = attributes_of(shape);

        if (shape->transparency == 255)
            continue;
        if (strcmp(paint.text, open.text) != 0)
            fprintf(stream, "%s<g %s>", open.text[0] ? "</g>" : "", paint.text);
        open = paint;
        write_shape(stream, shape);
    }
    fputs(open.text[0] ? "</g>\n" : "", stream);
}

/* The end of as many whole words as fit, or of as much of an overlong word as does. */
static const char *end_of_line(const char *text, int room)
{
    const char *space = NULL;

    for (int used = 0; *text && used < room;) {
        used += utf8_next(&text) < FIRST_WIDE_CODE ? 1 : 2;
        space = *text == ' ' ? text : space;
    }
    return *text && space ? space : text;
}

/* Returns the page's height. With no stream it only measures. */
static int write_caption(FILE *stream, struct vector size, struct caption caption)
{
    const struct {
        const char *text, *weight;
        float size;
    } paragraphs[] = {
        {caption.heading, "bold", 17}, {caption.text, "normal", 17}, {caption.notes, "normal", 12}};
    int y = (int)size.y + MARGIN;

    for (size_t i = 0; i < sizeof paragraphs / sizeof *paragraphs; i++) {
        const float font = paragraphs[i].size;
        const char *text = paragraphs[i].text;

        if (!*text)
            continue;
        if (stream)
            fprintf(stream, "<g font-size=\"%s\" font-weight=\"%s\">", decimal(font).text,
                    paragraphs[i].weight);
        for (const char *end = NULL; *text; text = end + (*end == ' ')) {
            end = end_of_line(text, (int)(size.x / (letter_width * font)));
            if (stream)
                write_line(stream, (struct vector){size.x / 2, (float)y + font}, text, end);
            y += (int)(line_height * font);
        }
        if (stream)
            fputs("</g>\n", stream);
    }
    return y;
}

void svg_write(FILE *stream, const struct picture *picture, struct caption caption)
{
    const int width = (int)picture->size.x + 2 * MARGIN;
    const int height = write_caption(NULL, picture->size, caption) + 2 * MARGIN;

    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"-%d -%d %d %d\" font-family=\"sans-serif\" text-anchor=\"middle\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            width, height, MARGIN, MARGIN, width, height);
    fprintf(stream, "<rect x=\"-%d\" y=\"-%d\" width=\"%d\" height=\"%d\" fill=\"#ffffff\"/>\n",
            MARGIN, MARGIN, width, height);
    write_shapes(stream, picture);
    write_caption(stream, picture->size, caption);
    fputs("</svg>\n", stream);
}
