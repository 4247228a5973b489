#include "present/exercises.h"

#include "present/words.h"

struct names exercise_names(const struct game *game, enum side learner)
{
    struct names names = words_side_names(game);

    snprintf(names.of[learner], sizeof names.of[learner], "%s", text_of(TEXT_YOU));
    return names;
}

struct phrase exercise_lesson_number(const struct lesson_run *run)
{
    return SAY(TEXT_LESSON_NUMBER, phrase_number((size_t)run->lesson + 1).text,
               phrase_number((size_t)run->course->count).text);
}

struct phrase exercise_lesson_hint(const struct lesson_run *run, game_move answer)
{
    const struct lesson_board *board = lesson_run_lesson(run)->board;
    const struct phrase move =
        board ? board->cell_name(answer) : words_move_in_full(run->course->game, answer);

    return SAY(TEXT_HINT, move.text);
}
