#include "support/lessons.h"

#include <string.h>

#include "support/test.h"

const char *lessons_answers(const struct lesson_run *run)
{
    static const char *all;
    const char *label =
        test_format("\n%s %d %d | ", run->course->game->name, run->lesson + 1, run->step + 1);

    all = all ? all : test_read_file("tests/games/lesson_answers.txt");
    CHECK_HAS(all, label);

    const char *answers = strstr(all, label) + strlen(label);
    return test_format("%.*s", (int)strcspn(answers, "\n"), answers);
}

const char *lessons_first_answer(const struct lesson_run *run)
{
    const struct step *step = lesson_run_step(run);
    const char *answers = lessons_answers(run);

    if (step->goal->refusal != REFUSAL_NONE)
        return step->argument;
    return test_format("%s", phrase_take_word(&answers).text);
}

void lessons_solve(struct lesson_run *run)
{
    const struct game *game = run->course->game;
    game_move answer = 0;

    CHECK_INT(game->parse(lessons_first_answer(run), &answer), REFUSAL_NONE);

    const enum refusal refusal = game->check(history_position(&run->history), answer);
    if (refusal == REFUSAL_NONE)
        lesson_run_move(run, answer);
    else
        lesson_run_refused(run, refusal, "");
    CHECK_INT(run->stage, STAGE_SOLVED);
    lesson_run_settle(run);
}

struct lesson_run *lessons_asking(const struct course *course, int lesson, int step)
{
    struct lesson_run *run = test_allocate(sizeof *run);

    run->progress = test_allocate(sizeof *run->progress);
    lesson_run_start(run, course, lesson - 1);
    for (lesson_run_settle(run); run->step + 1 < step; lesson_run_settle(run)) {
        lessons_solve(run);
        lesson_run_next_step(run);
    }
    return run;
}

const union position *lessons_solved(const struct course *course, int lesson, int step)
{
    struct lesson_run *run = lessons_asking(course, lesson, step);

    lessons_solve(run);
    return history_position(&run->history);
}
