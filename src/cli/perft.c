/* tavoliere perft */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "ui/views/words.h"

enum {
    DEEPEST = 81, /* a whole game of Nodino */
};

/* Plays the moves in one argument. perft ignores repetition, so it needs no history. */
static bool play_moves(const struct call *call, const struct game *game, union position *position,
                       char *moves, size_t *played)
{
    char *rest = NULL;

    for (char *text = strtok_r(moves, " ", &rest); text; text = strtok_r(NULL, " ", &rest)) {
        game_move move = 0;
        enum refusal refusal = game->parse(text, &move);

        ++*played;
        if (refusal == REFUSAL_NONE)
            refusal = game->check(position, move);
        if (refusal != REFUSAL_NONE) {
            call_failed(call, SAY(TEXT_BAD_MOVE, phrase_number(*played).text, text,
                                  words_refusal(game, position, text, refusal).text)
                                  .text);
            return false;
        }
        game->play(position, move);
    }
    return true;
}

enum status command_perft(const struct call *call)
{
    const struct game *game = call_find_game(call, call->words[0]);
    unsigned depth = 0;
    size_t played = 0;

    if (!game)
        return STATUS_WRONG_CALL;
    if (!call_read_number(call->words[1], DEEPEST, &depth))
        return call_wrong(call,
                          SAY(TEXT_BAD_DEPTH, phrase_number(DEEPEST).text, call->words[1]).text);

    union position position = game->start();
    for (int i = 2; i < call->word_count; i++)
        if (!play_moves(call, game, &position, call->words[i], &played))
            return STATUS_FAILED;
    printf("%" PRIu64 "\n", game_perft(game, &position, depth));
    return STATUS_DONE;
}
