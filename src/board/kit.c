#include "board/kit.h"

#include <string.h>

#include "base/utf8.h"
#include "board/words.h"
#include "draw/text/draw.h"

int kit_count(void)
{
    int count = 0;

    while (kits[count])
        count++;
    return count;
}

const struct kit *kit_at(int index)
{
    return index < kit_count() ? kits[index] : NULL;
}

static int index_of(const struct game *game)
{
    int index = 0;

    while (kits[index] && kits[index]->game != game)
        index++;
    return index;
}

const struct kit *kit_of(const struct game *game)
{
    return kit_at(index_of(game));
}

const struct kit *kit_next(const struct kit *kit, int step)
{
    return kits[(index_of(kit->game) + kit_count() + step) % kit_count()];
}

const struct tutor *kit_tutor_of(const struct game *game)
{
    return kit_of(game)->tutor;
}

union position kit_turned(const struct kit *kit, const union position *position, int number)
{
    union position turned = *position;

    if (!kit->symmetries)
        return turned;

    const int symmetry = 1 + number % kit->symmetries;
    const struct setup plain = kit->game->setup_of(position);
    struct setup setup = plain;
    memset(setup.cells, SIDE_NONE, sizeof setup.cells);
    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (plain.cells[cell] != SIDE_NONE)
            setup.cells[kit->turn_cell(cell, symmetry)] = plain.cells[cell];
    if (plain.restriction != GAME_NO_CELL)
        setup.restriction = kit->turn_cell(plain.restriction, symmetry);
    kit->game->set_up(&setup, &turned);
    return turned;
}

/* By default the first letter of the side's name. */
void kit_draw_badge(const struct kit *kit, struct canvas *canvas, struct point at,
                    struct style style, enum side side)
{
    const struct phrase name = phrase_of(text_of(kit->sides[side]));

    if (kit->draw_badge) {
        kit->draw_badge(canvas, at, style, side);
        return;
    }
    style = style_ink(kit->side_colours[side], style.emphasis | EMPHASIS_BOLD);
    draw_text(canvas, at.x, at.y, style, "   ");
    draw_glyph(canvas, at.x + 1, at.y, style, utf8_next(&(const char *){name.text}));
}

struct swatch kit_swatch(const struct kit *kit, struct look look)
{
    return kit->swatch ? kit->swatch(look)
                       : (struct swatch){{COLOUR_FIRST, COLOUR_SECOND}, COLOUR_DEFAULT};
}

/* By default the cell of the first legal move. */
int kit_home(const struct kit *kit, const struct scene *scene)
{
    game_move moves[GAME_MAX_MOVES] = {0};

    if (kit->home)
        return kit->home(scene);
    kit->game->moves(scene->position, moves);
    return game_move_cell(moves[0]);
}

/* By default right and down go to the next cell that can be played, and left and up go back. */
int kit_step(const struct kit *kit, const union position *position, int cell,
             struct point direction, int *lane)
{
    const int step = (direction.x ? direction.x : direction.y) < 0 ? -1 : 1;

    if (kit->step)
        return kit->step(position, cell, direction, lane);
    for (int next = cell + step; next >= 0 && next < GAME_CELL_LIMIT; next += step)
        if (kit->game->check(position, (game_move)next) == REFUSAL_NONE)
            return next;
    return cell;
}

static bool begins_a_move(const struct game *game, const union position *position, const char *text)
{
    game_move moves[GAME_MAX_MOVES];

    for (size_t i = game->moves(position, moves); i-- > 0;)
        if (strncmp(words_notation(game, moves[i]).text, text, strlen(text)) == 0)
            return true;
    return false;
}

/* By default a key must go on with the name of a legal move, or begin one. */
bool kit_type(const struct kit *kit, const struct scene *scene, uint32_t key,
              char typed[TYPED_SIZE])
{
    if (kit->type)
        return kit->type(scene, key, typed);
    if (key <= ' ' || key > '~')
        return false;

    const char letter[] = {(char)key, '\0'};
    struct phrase text = PHRASE_FILL("{1}{2}", typed, letter);
    if (!begins_a_move(kit->game, scene->position, text.text))
        text = phrase_of(letter);
    if (!begins_a_move(kit->game, scene->position, text.text))
        return false;
    memcpy(typed, text.text, strlen(text.text) + 1);
    return true;
}

struct phrase kit_standing(const struct kit *kit, const union position *position, enum side side)
{
    return kit->standing ? kit->standing(position, side) : phrase_of("");
}

/* By default each side's cells. */
void kit_say_position(const struct kit *kit, const struct printer *printer,
                      const union position *position, const struct names *names)
{
    const struct setup setup = kit->game->setup_of(position);

    if (kit->speech)
        kit->speech->position(printer, position, names);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && !kit->speech; side++) {
        struct phrase cells = {""};

        for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
            if (setup.cells[cell] == side)
                phrase_add(&cells, " ", words_move(kit->game, cell).text);
        if (*cells.text)
            print_line(printer, PHRASE_FILL("{1}: {2}.", names->of[side], cells.text).text);
    }
}

struct phrase kit_prompt(const struct kit *kit, const struct scene *scene,
                         const struct names *names)
{
    return kit->prompt ? kit->prompt(scene, names)
                       : SAY(TEXT_YOUR_TURN, names->of[kit->game->turn(scene->position)]);
}

struct phrase kit_preview(const struct kit *kit, const union position *position, game_move move,
                          const struct names *names)
{
    return kit->preview ? kit->preview(position, move, names)
                        : SAY(TEXT_SELECTED, words_move(kit->game, move).text);
}
