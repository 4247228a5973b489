#include "screens/widgets/graph.h"

#include <stdlib.h>

enum {
    BADGE_WIDTH = 4,
    BARS_PER_COLUMN = 3, /* at most, in a picture */
    RGB = 0xFFFFFF,
};

struct graph {
    struct canvas *canvas;
    struct rect area; /* of the bars */
    struct swatch swatch;
    const struct review *review;
};

/* Where there are fewer bars than positions, each shows the last of its share. */
static struct appraisal appraisal_at(const struct graph *graph, int bar, int bars)
{
    const size_t ply = ((size_t)(bar + 1) * graph->review->count - 1) / (size_t)bars;

    return review_for(graph->review, ply, SIDE_FIRST);
}

static int lead_at(const struct graph *graph, int bar, int bars)
{
    return appraisal_at(graph, bar, bars).chance - CHANCE_CERTAIN / 2;
}

static colour_code colour_of(const struct graph *graph, int lead)
{
    return graph->swatch.pieces[lead > 0 ? SIDE_FIRST : SIDE_SECOND];
}

/*
 * In half rows, so that the console can draw it too. Where there is room, a rim of the ground is
 * left, or a black bar would run into a black screen.
 */
static void draw_bar(const struct graph *graph, int column)
{
    const int rows = graph->area.height / 2;
    const struct point middle = {graph->area.x + column, graph->area.y + rows};
    const int lead = lead_at(graph, column, graph->area.width);
    const int most = 2 * rows - (graph->swatch.ground && rows > 1);
    const int halves = (abs(lead) * 2 * most + CHANCE_CERTAIN / 2) / CHANCE_CERTAIN;
    const struct style style = style_of(colour_of(graph, lead), graph->swatch.ground, 0);
    /* Many fonts' full block stops a pixel short, which would show the ground as a hairline. */
    const struct style solid = style_of(style.ink, style.paper ? style.ink : COLOUR_DEFAULT, 0);
    const uint32_t half = lead > 0 ? U'▄' : U'▀';

    draw_fill(graph->canvas, (struct rect){middle.x, graph->area.y, 1, 2 * rows}, style, ' ');
    if (halves == 0)
        draw_glyph(graph->canvas, middle.x, middle.y - 1, style, '_');
    for (int row = 0; 2 * row < halves; row++)
        draw_glyph(graph->canvas, middle.x, lead > 0 ? middle.y - 1 - row : middle.y + row,
                   2 * row + 1 < halves ? solid : style, 2 * row + 1 < halves ? U'█' : half);
}

static struct shape box(struct vector at, struct vector reach, float radius, colour_code colour,
                        uint8_t transparency)
{
    return (struct shape){SHAPE_BOX,
                          at,
                          reach,
                          radius,
                          .colour = (uint32_t)colour & RGB,
                          .transparency = transparency};
}

/* The picture's units are pixels. The bar of the ply on show stands in a frame. */
static void paint_bars(const struct graph *graph, size_t ply)
{
    const struct size cell = graph->canvas->look.cell;
    const struct vector half = {(float)(graph->area.width * cell.width) / 2,
                                (float)(graph->area.height * cell.height) / 2};
    const size_t count = graph->review->count;
    const int room = BARS_PER_COLUMN * graph->area.width;
    const int bars = count < (size_t)room ? (int)count : room;
    const float unit = (float)cell.height / 11;
    const float pitch = 2 * (half.x - unit) / (float)bars;
    const colour_code ground = graph->swatch.ground;
    /* Green is most of a colour's brightness. */
    const bool is_pale = ground ? (ground >> 8 & 0xFF) > 0x80 : graph->canvas->look.is_light;
    struct picture *picture = canvas_add_picture(graph->canvas, graph->area);

    picture_begin(picture, (struct vector){2 * half.x, 2 * half.y});
    picture_add(picture,
                box(half, half, 3 * unit, ground ? ground : COLOUR_QUIET, ground ? 0 : 220));
    picture_add(picture, box(half, (struct vector){half.x, unit / 4}, 0, COLOUR_FAINT, 0));
    for (int bar = 0; bar < bars; bar++) {
        const int lead = lead_at(graph, bar, bars);
        const float rise = (half.y - 2 * unit) * (float)lead / (float)CHANCE_CERTAIN;
        const float x = unit + pitch * ((float)bar + 0.5F);
        struct shape frame =
            box((struct vector){x, half.y}, (struct vector){pitch / 2, half.y - unit / 2}, unit,
                COLOUR_QUIET, 0);

        picture_add(picture, box((struct vector){x, half.y - rise},
                                 (struct vector){0.38F * pitch, rise < 0 ? -rise : rise}, unit,
                                 colour_of(graph, lead), 0));
        frame.outline = unit;
        frame.colour = is_pale ? 0x303030 : 0xF0F0F0;
        if ((size_t)bar == ply * (size_t)bars / count)
            picture_add(picture, frame);
    }
}

/* Under the middle of a ply's bar. */
static void draw_sign(const struct graph *graph, size_t ply, struct style style, uint32_t sign)
{
    const size_t column = (2 * ply + 1) * (size_t)graph->area.width / (2 * graph->review->count);

    draw_glyph(graph->canvas, graph->area.x + (int)column, graph->area.y + graph->area.height,
               style, sign);
}

static void draw_signs(const struct graph *graph, size_t ply)
{
    const struct rect area = graph->area;

    for (int x = 0; x < area.width; x++)
        draw_glyph(graph->canvas, area.x + x, area.y + area.height, STYLE_QUIET,
                   appraisal_at(graph, x, area.width).proof == PROOF_NONE ? U'·' : '=');
    for (size_t at = 0; (at = review_next_moment(graph->review, at)) < graph->review->count; at++)
        draw_sign(graph, at, STYLE_ALERT, '!');
    draw_sign(graph, ply, STYLE_SELECTED, '^');
}

/* Each column leads to the ply that its middle shows. */
static void take_clicks(const struct graph *graph)
{
    const struct rect area = graph->area;

    for (int x = 0; x < area.width; x++)
        canvas_set_target(
            graph->canvas, (struct rect){area.x + x, area.y, 1, area.height + 1}, TARGET_PLY,
            (int)((size_t)(2 * x + 1) * graph->review->count / (size_t)(2 * area.width)));
}

void graph_draw(struct flow *flow, const struct review *review, const struct kit *kit, size_t ply)
{
    const bool is_picture = look_has_pictures(flow->canvas->look);
    const int rows = flow_is_roomy(flow) ? 2 + (flow->area.height > 30) * 2 : 1;
    const size_t room = (size_t)(flow->area.width - BADGE_WIDTH);
    const size_t width =
        review->count < room && !is_picture ? room / review->count * review->count : room;
    const struct graph graph = {flow->canvas,
                                {flow->area.x + BADGE_WIDTH, flow->y, (int)width, 2 * rows},
                                kit_swatch(kit, flow->canvas->look),
                                review};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        kit_draw_badge(kit, flow->canvas,
                       (struct point){flow->area.x, flow->y + rows - 1 + (int)side}, STYLE_PLAIN,
                       side);
    if (is_picture)
        paint_bars(&graph, ply);
    else
        for (int column = 0; column < graph.area.width; column++)
            draw_bar(&graph, column);
    draw_signs(&graph, ply);
    take_clicks(&graph);
    flow->y += 2 * rows + 1;
}
