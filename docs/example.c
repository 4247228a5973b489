/* Prints the captures open to Black in Bollox's classic example. */
#include <stdio.h>

#include <tavoliere/history.h>

int main(void)
{
    static const char *const opening[] = {"h5", "f5", "e8", "g5", "a1", "e6", "k10", "e7"};
    struct history history;
    game_move moves[GAME_MAX_MOVES];
    const char *gap = "";

    history_init(&history, &bollox_game);
    for (size_t i = 0; i < sizeof opening / sizeof *opening; i++)
        if (history_play_text(&history, opening[i]) != REFUSAL_NONE)
            return 1;

    const size_t count = history_legal_moves(&history, moves);
    for (size_t i = 0; i < count; i++) {
        char text[GAME_MOVE_SIZE];

        if (bollox_move_taken(moves[i]) == GAME_NO_CELL)
            continue;
        bollox_format(moves[i], text);
        printf("%s%s", gap, text);
        gap = " ";
    }
    putchar('\n');
    history_free(&history);
    return 0;
}
