#include "draw/text/draw.h"

#include "base/utf8.h"
#include "draw/text/spelling.h"

/* Each is a box of 3×3 characters, row by row. */
static const uint32_t *const frames[][3] = {
    /* Unicode, console, ASCII */
    [FRAME_PLAIN] = {U"╭─╮│ │╰─╯", U"┌─┐│ │└─┘", U"+-+| |+-+"},
    [FRAME_DASHED] = {U"┌╌┐╎ ╎└╌┘", U"┌·┐: :└·┘", U".~.: :'~'"},
    [FRAME_HEAVY] = {U"┏━┓┃ ┃┗━┛", U"╔═╗║ ║╚═╝", U"#=#H H#=#"},
    [FRAME_SWOLLEN] = {U"▗▄▖▐ ▌▝▀▘", U"▄▄▄█ █▀▀▀", U"#### ####"},
};

static int glyph_width(enum charset charset, uint32_t code)
{
    if (spelling_is_plain(charset, code))
        return 1;

    const struct spelling spelling = spelling_of(charset, code);
    int width = 0;
    for (const uint32_t *part = spelling.codes; *part; part++)
        width += spelling_width(*part);
    return width;
}

/* How many of the first characters are printable ASCII, which needs no decoding or spelling. */
static int ascii_span(const char *text)
{
    int length = 0;

    while (text[length] >= ' ' && text[length] <= '~')
        length++;
    return length;
}

int draw_width(enum charset charset, const char *text)
{
    int width = ascii_span(text);

    for (text += width; *text;)
        width += glyph_width(charset, utf8_next(&text));
    return width;
}

struct phrase draw_shorten(enum charset charset, const char *text, int width)
{
    struct phrase start = {""};

    if (draw_width(charset, text) <= width)
        return phrase_of(text);
    width -= draw_width(charset, "…");
    while (*text) {
        const uint32_t code = utf8_next(&text);
        width -= glyph_width(charset, code);
        if (width < 0)
            break;
        utf8_append(start.text, sizeof start.text, code);
    }
    phrase_add(&start, "", "…");
    return start;
}

static void add_accent(struct canvas *canvas, int x, int y, uint32_t accent)
{
    struct glyph *base = canvas_at(canvas, x - 1, y);

    if (base && base->code && accent >= 0x300 && accent < 0x2000 && !base->accent)
        base->accent = accent;
}

/* In high contrast, nothing is quiet. */
static struct style themed(const struct canvas *canvas, struct style style)
{
    if (canvas->look.theme == THEME_CONTRAST &&
        (style.ink == COLOUR_QUIET || style.ink == COLOUR_FAINT))
        style.ink = COLOUR_DEFAULT;
    return style;
}

static int put_spelled(struct canvas *canvas, int x, int y, struct style style, uint32_t code)
{
    if (spelling_is_plain(canvas->look.charset, code)) {
        canvas_put(canvas, (struct point){x, y}, code, 1, style);
        return x + 1;
    }

    const struct spelling spelling = spelling_of(canvas->look.charset, code);
    for (const uint32_t *part = spelling.codes; *part; part++) {
        const int width = spelling_width(*part);
        if (width)
            canvas_put(canvas, (struct point){x, y}, *part, width, style);
        else
            add_accent(canvas, x, y, *part);
        x += width;
    }
    return x;
}

/* Puts the ASCII at the start of some text in one go, if it all fits. Returns how much it put. */
static int put_ascii(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    const int length = ascii_span(text);
    struct glyph *glyphs = length ? canvas_at(canvas, x, y) : NULL;

    if (!glyphs || x + length > canvas->size.width)
        return 0;
    canvas_fill(canvas, (struct rect){x, y, length, 1}, ' ', style);
    for (int i = 0; i < length; i++)
        glyphs[i].code = (uint8_t)text[i];
    return length;
}

int draw_text(struct canvas *canvas, int x, int y, struct style style, const char *text)
{
    style = themed(canvas, style);
    while (*text) {
        const int length = put_ascii(canvas, x, y, style, text);

        text += length;
        x = length ? x + length : put_spelled(canvas, x, y, style, utf8_next(&text));
    }
    return x;
}

static int spare_columns(struct canvas *canvas, struct rect area, const char *text)
{
    const int spare = area.width - draw_width(canvas->look.charset, text);

    canvas->spilled |= spare < 0;
    return spare;
}

void draw_centred(struct canvas *canvas, struct rect area, struct style style, const char *text)
{
    draw_text(canvas, area.x + spare_columns(canvas, area, text) / 2, area.y, style, text);
}

int draw_right(struct canvas *canvas, struct rect area, struct style style, const char *text)
{
    const int x = area.x + spare_columns(canvas, area, text);

    draw_text(canvas, x, area.y, style, text);
    return x;
}

void draw_glyph(struct canvas *canvas, int x, int y, struct style style, uint32_t code)
{
    put_spelled(canvas, x, y, themed(canvas, style), code);
}

void draw_fill(struct canvas *canvas, struct rect area, struct style style, uint32_t code)
{
    canvas_fill(canvas, area,
                spelling_is_plain(canvas->look.charset, code)
                    ? code
                    : spelling_of(canvas->look.charset, code).codes[0],
                themed(canvas, style));
}

void draw_frame(struct canvas *canvas, struct rect area, struct style style, enum frame frame)
{
    const uint32_t *pieces = frames[frame][canvas->look.charset];
    const int xs[] = {area.x, area.x + 1, area.x + area.width - 1, area.x + area.width};
    const int ys[] = {area.y, area.y + 1, area.y + area.height - 1, area.y + area.height};

    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++) {
            const struct rect part = {xs[column], ys[row], xs[column + 1] - xs[column],
                                      ys[row + 1] - ys[row]};
            const uint32_t piece = *pieces++;
            if (piece != ' ')
                draw_fill(canvas, part, style, piece);
        }
}
