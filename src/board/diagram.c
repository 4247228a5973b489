#include "board/diagram.h"

#include <stdlib.h>
#include <string.h>

#include "board/kit.h"
#include "board/words.h"
#include "draw/pixels/svg.h"

enum {
    NOTE_SIZE = 24 + GAME_MOVE_SIZE, /* a comma, any number, a full stop and a move */
};

/* "Anna (X) – Luca (O)", or nothing if nobody has a name. */
static struct phrase heading_of(const struct names *names, const struct game *game)
{
    const struct names sides = words_side_names(game);
    struct phrase heading = phrase_of("");
    bool has_name = false;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const bool is_named = strcmp(names->of[side], sides.of[side]) != 0;

        phrase_add(
            &heading, " – ",
            PHRASE_FILL(is_named ? "{1} ({2})" : "{1}", names->of[side], sides.of[side]).text);
        has_name |= is_named;
    }
    return has_name ? heading : phrase_of("");
}

static bool takes_a_piece(game_move move)
{
    return move != game_move_cell(move);
}

/* Gives each piece on the board the number of the move that put it there, if that fits on it. */
static void number_pieces(const struct history *history, uint16_t numbers[GAME_CELL_LIMIT])
{
    const struct kit *kit = kit_of(history_game(history));

    for (size_t ply = 0; ply < history_length(history); ply++) {
        const game_move move = history_move(history, ply);

        numbers[game_move_cell(move)] = ply < LARGEST_NUMBER ? (uint16_t)(ply + 1) : 0;
        if (takes_a_piece(move))
            numbers[kit->choosing->cell(move)] = 0;
    }
}

/* The moves that the numbers on the board do not tell in full. NULL without memory. */
static char *list_other_moves(const struct history *history,
                              const uint16_t numbers[GAME_CELL_LIMIT])
{
    char *notes = calloc(history_length(history) + 1, NOTE_SIZE);
    char *end = notes;

    for (size_t ply = 0; notes && ply < history_length(history); ply++) {
        const game_move move = history_move(history, ply);

        if (takes_a_piece(move) || numbers[game_move_cell(move)] != ply + 1)
            end += snprintf(end, NOTE_SIZE, "%s%zu.%s", end == notes ? "" : ", ", ply + 1,
                            words_notation(history_game(history), move).text);
    }
    return notes;
}

static void write_svg(FILE *stream, const struct history *history, const struct names *names,
                      const uint16_t *numbers, const char *notes)
{
    const struct game *game = history_game(history);
    struct scene scene = scene_at(history, history_length(history));
    struct picture picture = {.shapes = NULL};

    scene.is_live = history_outcome(history).ending == ENDING_NONE;
    scene.numbers = numbers;
    kit_of(game)->board.paint(&picture, (struct look){.theme = THEME_PRINT, .is_light = true},
                              &scene);

    const struct phrase state = scene.is_live
                                    ? SAY(TEXT_DIAGRAM_TURN, names->of[history_turn(history)])
                                    : words_result(history, names);
    svg_write(stream, &picture, (struct caption){heading_of(names, game).text, state.text, notes});
    picture_free(&picture);
}

bool diagram_write(FILE *stream, const struct history *history, const struct names *names,
                   bool is_numbered)
{
    uint16_t numbers[GAME_CELL_LIMIT] = {0};

    if (!is_numbered) {
        write_svg(stream, history, names, NULL, "");
        return true;
    }
    number_pieces(history, numbers);

    char *notes = list_other_moves(history, numbers);
    if (!notes)
        return false;
    write_svg(stream, history, names, numbers, notes);
    free(notes);
    return true;
}
