/*
 * A character to a cell, with no room for names: letters label the rows, and numbers the diagonals.
 * `show` prints this board for scripts, so with no cursor its ASCII must not change.
 */
#include "draw/text/draw.h"
#include "games/bollox/text/board.h"

static bool has_blocks(const struct bollox_view *view)
{
    return view->canvas->look.charset == CHARSET_UNICODE &&
           bollox_tones_are_solid(view->canvas->look);
}

static struct style label_style(bool is_cursors)
{
    return is_cursors ? STYLE_SELECTED : STYLE_PLAIN;
}

/* The board's rim and labels, where a cell is the first of its row or diagonal, or the last. */
static void draw_edges(const struct bollox_view *view, const struct spot *spot,
                       const struct spot *cursor)
{
    const struct point place = spot->place;
    const struct style rim = style_ink(view->tones->board, 0);
    const int slope = (spot->row >= MIDDLE_ROW) + (spot->row > MIDDLE_ROW);
    const bool is_first = spot == view->spots || spot[-1].row != spot->row;
    const bool is_last = spot == view->spots + SPOTS - 1 || spot[1].row != spot->row;

    if (is_first && has_blocks(view))
        draw_glyph(view->canvas, place.x, place.y, rim, U"▟█▜"[slope]);
    if (is_last && has_blocks(view))
        draw_glyph(view->canvas, place.x + 2, place.y, rim, U"▙█▛"[slope]);
    if (is_first)
        draw_glyph(view->canvas, place.x - 1, place.y,
                   label_style(cursor && cursor->row == spot->row), (uint32_t)('a' + spot->row));
    if (spot->row == 0 || (is_last && spot->row <= MIDDLE_ROW))
        draw_text(view->canvas, place.x + 2, place.y - 1,
                  label_style(cursor && cursor->number == spot->number), spot_name(spot).text + 1);
}

/* The cursor's row and diagonal are ruled, to lead the eye to their labels. */
static struct glyph empty_glyph(const struct bollox_view *view, const struct spot *spot,
                                const struct spot *cursor)
{
    const struct style rule = style_of(view->tones->cursor, view->tones->board, 0);

    if (spot == cursor)
        return (struct glyph){U'·',
                              .style = style_of(view->tones->on_tint, rule.ink, EMPHASIS_BOLD)};
    if (spot->rank)
        return (struct glyph){
            (uint32_t)('0' + spot->rank),
            .style = style_of(spot_tint(view, spot), view->tones->board, EMPHASIS_BOLD)};
    if (spot->state == SPOT_AREA || spot->state == SPOT_POINT)
        return (struct glyph){
            spot->state == SPOT_AREA ? '?' : U'·',
            .style = style_of(spot_tint(view, spot), view->tones->board, EMPHASIS_BOLD)};
    if (cursor && cursor->row == spot->row)
        return (struct glyph){U'─', .style = rule};
    if (cursor && cursor->number == spot->number)
        return (struct glyph){U'╱', .style = rule};
    return (struct glyph){U'·', .style = style_of(view->tones->name, view->tones->board, 0)};
}

static struct glyph glyph_of(const struct bollox_view *view, const struct spot *spot,
                             const struct spot *cursor)
{
    struct glyph glyph = empty_glyph(view, spot, cursor);

    if (spot->state == SPOT_BANNED)
        return bollox_outlines_ban(view, spot);
    if (spot->state == SPOT_GHOST)
        return bollox_outlines_ghost(view, spot);
    if (spot->stone != SIDE_NONE && !has_blocks(view))
        return bollox_outlines_stone(view->canvas->look, spot->stone);
    if (spot->stone != SIDE_NONE) { /* two shapes, so that a copy as text tells the sides apart */
        glyph.code = spot->stone == SIDE_FIRST ? U'●' : U'◉';
        glyph.style.ink = bollox_tones_stone(spot->stone);
        /* The signs between two stones could belong to either. */
        if (spot->state == SPOT_POINT || spot->state == SPOT_DOOMED || spot->state == SPOT_MISTAKE)
            glyph.style.paper = spot_tint(view, spot);
    }
    return glyph;
}

static const struct spot *find_cursor(const struct bollox_view *view)
{
    for (const struct spot *spot = view->spots; spot < view->spots + SPOTS; spot++)
        if (spot->selected)
            return spot;
    return NULL;
}

void bollox_compact_draw(const struct bollox_view *view)
{
    const struct spot *const end = view->spots + SPOTS;
    const struct spot *cursor = find_cursor(view);

    for (const struct spot *spot = view->spots; spot < end; spot++) {
        const struct glyph glyph = glyph_of(view, spot, cursor);

        draw_fill(view->canvas, (struct rect){spot->place.x, spot->place.y, 3, 1},
                  style_of(view->tones->name, view->tones->board, 0), ' ');
        draw_glyph(view->canvas, spot->place.x + 1, spot->place.y, glyph.style, glyph.code);
        draw_edges(view, spot, cursor);
    }
    bollox_outlines_flank(view);
    if (cursor)
        draw_text(view->canvas, view->area.x, view->area.y, STYLE_HEADING, spot_name(cursor).text);
}
