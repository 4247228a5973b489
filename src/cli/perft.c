/* tavoliere perft */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "board/words.h"
#include "cli/commands.h"

enum {
    DEEPEST = 81, /* no count that deep would ever end, unless the game does */
};

/* Plays the moves in one argument. perft ignores repetition, so it needs no history. */
static bool play_moves(const struct arguments *args, const struct game *game,
                       union position *position, char *moves, size_t *played)
{
    char *rest = NULL;

    for (char *text = strtok_r(moves, " ", &rest); text; text = strtok_r(NULL, " ", &rest)) {
        game_move move = 0;
        enum refusal refusal = game->parse(text, &move);

        ++*played;
        if (refusal == REFUSAL_NONE)
            refusal = game->check(position, move);
        if (refusal != REFUSAL_NONE) {
            status_failed(args, SAY(TEXT_BAD_MOVE, phrase_number(*played).text, text,
                                    words_refusal(game, position, text, refusal).text)
                                    .text);
            return false;
        }
        game->play(position, move);
    }
    return true;
}

enum status command_perft(const struct arguments *args)
{
    const struct game *game = arguments_find_game(args, args->words[0]);
    union position position;
    unsigned depth = 0;
    size_t played = 0;

    if (!game || !arguments_position(args, &game, &position))
        return STATUS_WRONG_CALL;
    if (!arguments_read_number(args->words[1], DEEPEST, &depth))
        return status_wrong_call(
            args, SAY(TEXT_BAD_DEPTH, phrase_number(DEEPEST).text, args->words[1]).text);
    for (int i = 2; i < args->word_count; i++)
        if (!play_moves(args, game, &position, args->words[i], &played))
            return STATUS_FAILED;
    printf("%" PRIu64 "\n", game_perft(game, &position, depth));
    return STATUS_DONE;
}
