/* Hexagons out of lines and letters: for eight colours or none, and where there are no blocks. */
#include <string.h>

#include "draw/text/draw.h"
#include "games/bollox/text/board.h"

/* A hexagon's top and bottom rows, between its walls. Each is half of its neighbours' too. */
static const struct {
    const char *roof, *floor;
} slopes[] = {
    [2] = {".' '.", "'. .'"},
    [3] = {".-' '-.", "'-. .-'"},
    [4] = {"_.-' '-._", "'-._ _.-'"},
    [5] = {"_..-' '-.._", "'-.._ _..-'"},
};

static bool has_colour(const struct bollox_view *view)
{
    return view->canvas->look.depth != DEPTH_NONE;
}

static struct style quiet(const struct bollox_view *view)
{
    return style_of(view->tones->name, view->tones->board, 0);
}

/* Only the cursor has a ground of its own, so that marks side by side stay apart. */
static struct style marking(const struct bollox_view *view, const struct spot *spot)
{
    if (!has_colour(view))
        return style_ink(COLOUR_DEFAULT, EMPHASIS_BOLD | (spot->selected ? EMPHASIS_REVERSE : 0));
    if (spot->selected)
        return style_of(view->tones->on_tint, view->tones->cursor, EMPHASIS_BOLD);
    return style_of(spot_tint(view, spot), view->tones->board, EMPHASIS_BOLD);
}

struct glyph bollox_outlines_stone(struct look look, enum side side)
{
    const struct style style =
        style_of(bollox_tones_stone(side_opponent(side)), bollox_tones_stone(side), 0);

    return (struct glyph){.code = side == SIDE_FIRST ? '#' : 'O',
                          .style = look.depth == DEPTH_NONE ? STYLE_STRONG : style};
}

struct glyph bollox_outlines_ban(const struct bollox_view *view, const struct spot *spot)
{
    const uint32_t *fading = view->canvas->look.charset == CHARSET_ASCII ? U".:*" : U"░▒▓";

    return (struct glyph){.code =
                              view->moment ? fading[(view->moment - 1) * 3 / MOMENT_FRAMES] : U'×',
                          .style = marking(view, spot)};
}

struct glyph bollox_outlines_ghost(const struct bollox_view *view, const struct spot *spot)
{
    struct glyph ghost = bollox_outlines_stone(view->canvas->look, spot->stone);

    ghost.code = (uint32_t)('0' + spot->turn);
    ghost.style.emphasis = EMPHASIS_BOLD;
    return ghost;
}

/* The part of a cell between its walls. */
static struct rect inside_of(const struct bollox_view *view, const struct spot *spot)
{
    const struct size pitch = view->pitch;

    return (struct rect){spot->place.x + 1, spot->place.y - (pitch.height - 1) / 2, pitch.width - 1,
                         max_of(pitch.height - 1, 1)};
}

/* At 80×24 they would drown the stones. */
static void draw_walls(const struct bollox_view *view, struct rect inside)
{
    draw_fill(view->canvas, rect_inset(inside, -1, -1), quiet(view), ' ');
    if (view->scale == 1)
        return;
    draw_fill(view->canvas, rect_inset(inside, -1, 0), quiet(view), U'│');
    draw_text(view->canvas, inside.x, inside.y - 1, quiet(view), slopes[view->scale].roof);
    draw_text(view->canvas, inside.x, inside.y + inside.height, quiet(view),
              slopes[view->scale].floor);
}

/* Black's letter fills its cell, since black alone may be the colour of the ground. */
static void draw_stone(const struct bollox_view *view, const struct spot *spot, struct rect inside)
{
    const struct glyph stone = bollox_outlines_stone(view->canvas->look, spot->stone);
    const bool is_seen = has_colour(view) &&
                         (spot->stone == SIDE_SECOND || bollox_tones_are_solid(view->canvas->look));

    draw_fill(view->canvas, inside, stone.style, ' ');
    if (is_seen)
        draw_glyph(view->canvas, inside.x + inside.width / 2, spot->place.y, stone.style,
                   stone.code);
    else
        draw_fill(view->canvas,
                  rect_inset(inside, inside.width > 3 || spot->stone == SIDE_SECOND, 0),
                  style_of(stone.style.ink, stone.style.paper, EMPHASIS_BOLD), stone.code);
}

/* Its stone's letter, and its number. */
static void draw_ghost(const struct bollox_view *view, const struct spot *spot, struct rect inside)
{
    const struct glyph ghost = bollox_outlines_ghost(view, spot);
    const char letter = (char)bollox_outlines_stone(view->canvas->look, spot->stone).code;

    draw_fill(view->canvas, inside, quiet(view), ' ');
    draw_text(view->canvas, inside.x + inside.width / 2 - 1, spot->place.y, ghost.style,
              (const char[]){letter, ':', (char)ghost.code, '\0'});
}

static void draw_empty(const struct bollox_view *view, const struct spot *spot, struct rect inside)
{
    const struct style style = spot_is_marked(spot) ? marking(view, spot) : quiet(view);
    const struct rect middle = {inside.x, spot->place.y, inside.width, 1};

    draw_fill(view->canvas, inside, style, ' ');
    if (spot->state == SPOT_BANNED)
        draw_fill(view->canvas, view->moment ? inside : rect_centred(middle, (struct size){3, 1}),
                  style, bollox_outlines_ban(view, spot).code);
    else
        draw_centred(view->canvas, middle, style, spot_label(spot).text);
}

static void draw_pair(const struct bollox_view *view, struct rect span, struct style style,
                      const char pair[2])
{
    for (int side = 0; side < 2; side++)
        draw_fill(view->canvas,
                  (struct rect){span.x + side * (span.width - 1), span.y, 1, span.height}, style,
                  (uint8_t)pair[side]);
}

/* A state's signs go inside the walls if there is room, so that they belong to one cell. At 80×24
 * one follows a name. */
static void draw_signs(const struct bollox_view *view, const struct spot *spot, const char pair[2])
{
    const struct rect inside = inside_of(view, spot);
    struct style style = marking(view, spot);

    if (view->scale == 1 && !spot_has_stone(spot) && spot->state != SPOT_HINT) {
        draw_glyph(view->canvas, inside.x + (int)strlen(spot_name(spot).text), inside.y, style,
                   (uint8_t)pair[1]);
        return;
    }
    if (view->scale != SCALE_COMPACT && spot_has_stone(spot) && has_colour(view)) {
        const struct style stone = bollox_outlines_stone(view->canvas->look, spot->stone).style;

        style = style_of(spot->state == SPOT_LAST ? stone.ink : spot_tint(view, spot), stone.paper,
                         EMPHASIS_BOLD);
    }
    draw_pair(view, rect_inset(inside, view->scale == SCALE_COMPACT ? -1 : 0, 0), style, pair);
}

void bollox_outlines_flank(const struct bollox_view *view)
{
    static const char *const signs[SPOT_STATES] = {
        [SPOT_LAST] = "()",   [SPOT_PRECAPTURE] = "!!", [SPOT_WINNING] = "**",
        [SPOT_HINT] = "><",   [SPOT_POINT] = "++",      [SPOT_AREA] = "??",
        [SPOT_DOOMED] = "xx", [SPOT_MISTAKE] = "??"};
    const struct spot *const end = view->spots + SPOTS;

    for (const struct spot *spot = view->spots; spot < end; spot++)
        if (signs[spot->state] && !(spot->state == SPOT_AREA && view->scale == SCALE_COMPACT))
            draw_signs(view, spot, signs[spot->state]);
    for (const struct spot *spot = view->spots; spot < end; spot++) {
        const struct spot beneath = spot_beneath(spot);

        if (spot->state == SPOT_GHOST && signs[beneath.state])
            draw_pair(view, rect_inset(inside_of(view, spot), -(view->scale <= 1), 0),
                      style_of(spot_tint(view, &beneath), view->tones->board, EMPHASIS_BOLD),
                      signs[beneath.state]);
    }
    for (const struct spot *spot = view->spots; spot < end; spot++)
        if (spot->selected)
            draw_pair(view, rect_inset(inside_of(view, spot), -1, 0), marking(view, spot), "[]");
}

void bollox_outlines_draw(const struct bollox_view *view)
{
    const struct spot *const end = view->spots + SPOTS;

    for (const struct spot *spot = view->spots; spot < end; spot++)
        draw_walls(view, inside_of(view, spot));
    for (const struct spot *spot = view->spots; spot < end; spot++)
        if (spot->state == SPOT_GHOST)
            draw_ghost(view, spot, inside_of(view, spot));
        else
            (spot_has_stone(spot) ? draw_stone : draw_empty)(view, spot, inside_of(view, spot));
    bollox_outlines_flank(view);
}
