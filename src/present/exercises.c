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

struct phrase exercise_puzzle_title(const struct puzzle_run *run)
{
    return SAY(TEXT_PUZZLE_TITLE, history_game(&run->history)->title,
               phrase_number((size_t)run->index + 1).text);
}

const char *exercise_puzzle_name(const struct puzzle_run *run)
{
    return run->file ? run->file->puzzles[run->index].title : "";
}

struct phrase exercise_puzzle_goal(const struct puzzle_run *run)
{
    return SAY(run->turns == 1 ? TEXT_PUZZLE_WIN_NOW : TEXT_PUZZLE_WIN_IN,
               words_side_names(history_game(&run->history)).of[run->solver],
               phrase_number((size_t)run->turns).text);
}

struct phrase exercise_puzzle_news(const struct puzzle_run *run)
{
    const struct names names = words_side_names(history_game(&run->history));
    const struct phrase result = words_result(&run->history, &names);
    struct phrase news =
        words_last_move(&run->history, run->has_reply ? history_length(&run->history) : 0, &names);

    if (run->has_reply && run->stage == PUZZLE_ASKING)
        return SAY(run->is_slower ? TEXT_PUZZLE_SLOWER : TEXT_PUZZLE_RIGHT, news.text);
    if (run->has_reply && !*result.text)
        return SAY(TEXT_PUZZLE_FAILED, news.text);
    phrase_add(&news, " ", result.text);
    phrase_add(&news, " ", text_of(run->is_unsaved ? TEXT_PROGRESS_UNSAVED : TEXT_NONE));
    return news;
}
