#include "draw/text/flow.h"

#include <string.h>

#include "base/utf8.h"

enum {
    ROOMY_HEIGHT = 18,
};

struct flow flow_start(struct canvas *canvas, struct rect area)
{
    return (struct flow){canvas, area, area.y, false};
}

int flow_rows_left(const struct flow *flow)
{
    return flow->area.y + flow->area.height - flow->y;
}

bool flow_take_row(struct flow *flow, struct rect *row)
{
    const bool inside = flow->y >= flow->area.y && flow_rows_left(flow) > 0;

    flow->canvas->spilled |= !inside && !flow->scrolls;
    *row = (struct rect){flow->area.x, flow->y++, flow->area.width, 1};
    return inside;
}

struct phrase flow_take_line(enum charset charset, int room, const char **text)
{
    const char *end = *text;
    const char *last_space = NULL;

    for (int width = 0; *end && *end != '\n';) {
        const char *next = end;
        char glyph[UTF8_MOST_BYTES + 1] = "";

        utf8_encode(utf8_next(&next), glyph);
        width += draw_width(charset, glyph);
        if (*end == ' ')
            last_space = end;
        if (width > room && end != *text) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }

    struct phrase line = phrase_of(*text);
    line.text[min_of((int)(end - *text), PHRASE_SIZE - 1)] = '\0';
    *text = end + (*end == ' ' || *end == '\n');
    return line;
}

void flow_text(struct flow *flow, struct style style, const char *text)
{
    while (*text) {
        const struct phrase line =
            flow_take_line(flow->canvas->look.charset, flow->area.width, &text);
        struct rect row;

        if (flow_take_row(flow, &row))
            draw_text(flow->canvas, row.x, row.y, style, line.text);
    }
}

void flow_aside(struct flow *flow, struct style style, const char *text)
{
    if (flow_height(flow, text) <= flow_rows_left(flow))
        flow_text(flow, style, text);
}

void flow_labelled(struct flow *flow, const char *label, int margin, const char *text)
{
    struct flow body = *flow;
    struct rect row;

    if (flow_take_row(flow, &row))
        draw_text(flow->canvas, row.x, row.y, STYLE_HEADING, label);
    body.area.x += margin;
    body.area.width -= margin;
    flow_text(&body, STYLE_PLAIN, text);
    flow->y = max_of(flow->y, body.y);
}

void flow_bullets(struct flow *flow, const char *text, int gap)
{
    while (*text) {
        const size_t length = strcspn(text, "\n");
        struct phrase line = phrase_of(text);

        line.text[min_of((int)length, PHRASE_SIZE - 1)] = '\0';
        flow_labelled(flow, "•", 2, line.text);
        text += length + (text[length] == '\n');
        flow->y += *text ? gap : 0;
    }
}

bool flow_is_roomy(const struct flow *flow)
{
    return flow->area.height >= ROOMY_HEIGHT;
}

void flow_gap(struct flow *flow)
{
    flow->y += flow_is_roomy(flow);
}

int flow_height(const struct flow *flow, const char *text)
{
    int rows = 0;

    for (; *text; rows++)
        flow_take_line(flow->canvas->look.charset, flow->area.width, &text);
    return rows;
}
