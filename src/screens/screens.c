#include "screens/screens.h"

#include "match/next_game.h"

enum {
    REPLY_PAUSE = 500,
};

void screens_open(struct stack *stack, const struct opening *opening)
{
    stack->session->match.services.reply_pause = REPLY_PAUSE;
    switch (opening->kind) {
    case OPEN_MENU: menu_open(stack); break;
    case OPEN_NEW_GAME:
        game_open_at(stack, session_start_game(stack->session, opening->kit->game, opening->start));
        break;
    case OPEN_RESUMED_GAME: game_open(stack, opening->notice); break;
    case OPEN_REPLAY: viewer_open(stack, opening->game, 0, VIEWING_MOVES); break;
    case OPEN_STUDY:
        viewer_open(stack, opening->game, history_length(&opening->game->record.history),
                    VIEWING_TRIAL);
        break;
    case OPEN_PUZZLES:
        puzzle_open(stack, opening->kit, opening->puzzles);
        phrase_add(&stack->remark, " ", opening->notice);
        break;
    case OPEN_TUTORIAL:
        if (opening->lesson)
            lesson_open(stack, opening->kit, opening->lesson - 1);
        else
            tutorial_open(stack, opening->kit);
    }
}
