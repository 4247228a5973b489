#include "support/lessons.h"

#include <string.h>

#include "support/test.h"

const struct lesson *lessons_lesson(const struct exercise *run)
{
    return &run->kit->course->lessons[run->index];
}

const struct step *lessons_step(const struct exercise *run)
{
    return &lessons_lesson(run)->steps[run->step];
}

void lessons_play(struct exercise *run, game_move move)
{
    exercise_take(run, (struct pick){.kind = PICK_MOVE, .move = move});
}

const char *lessons_verdict(const struct exercise *run)
{
    return test_format("%s", exercise_tell(run, NULL).verdict.text);
}

int lessons_count_marks(const struct exercise *run, enum mark_kind kind, const char *cell)
{
    struct scene scene = scene_of(history_position(&run->history));
    game_move move = 0;
    int count = 0;

    CHECK(!cell || run->kit->game->parse(cell, &move) == REFUSAL_NONE);
    exercise_mark(run, &scene);
    for (int i = 0; i < scene.mark_count; i++)
        count +=
            scene.marks[i].kind == kind && (!cell || game_move_cell(scene.marks[i].move) == move);
    return count;
}

int lessons_done(const struct progress *progress, const struct course *course)
{
    int count = 0;

    for (int i = 0; i < course->count; i++)
        count += lesson_credit(progress, &course->lessons[i]) == CREDIT_SOLVED;
    return count;
}

const char *lessons_answers(const struct exercise *run)
{
    static const char *all;
    const char *label =
        test_format("\n%s %d %d | ", run->kit->game->name, run->index + 1, run->step + 1);

    all = all ? all : test_read_file("tests/games/lesson_answers.txt");
    CHECK_HAS(all, label);

    const char *answers = strstr(all, label) + strlen(label);
    return test_format("%.*s", (int)strcspn(answers, "\n"), answers);
}

const char *lessons_first_answer(const struct exercise *run)
{
    const struct step *step = lessons_step(run);
    const char *answers = lessons_answers(run);

    if (step->goal->refusal != REFUSAL_NONE)
        return step->argument;
    return test_format("%s", phrase_take_word(&answers).text);
}

void lessons_solve(struct exercise *run)
{
    const struct game *game = run->kit->game;
    game_move answer = 0;

    CHECK_INT(game->parse(lessons_first_answer(run), &answer), REFUSAL_NONE);

    const enum refusal refusal = game->check(history_position(&run->history), answer);
    exercise_take(run,
                  (struct pick){refusal ? PICK_REFUSED : PICK_MOVE, answer, .refusal = refusal});
    CHECK_INT(run->phase, PHASE_SOLVED);
    exercise_settle(run);
}

struct exercise *lessons_start(const struct course *course, int lesson)
{
    static struct session *session;
    struct exercise **kept = test_allocate(sizeof(struct exercise *)); /* so that it is no leak */

    session = session ? session : test_allocate(sizeof *session);
    CHECK((*kept = lesson_start(session, course, lesson - 1)));
    return *kept;
}

struct exercise *lessons_asking(const struct course *course, int lesson, int step)
{
    struct exercise *run = lessons_start(course, lesson);

    for (exercise_settle(run); run->step + 1 < step; exercise_settle(run)) {
        lessons_solve(run);
        exercise_go_on(run);
    }
    return run;
}

const union position *lessons_solved(const struct course *course, int lesson, int step)
{
    struct exercise *run = lessons_asking(course, lesson, step);

    lessons_solve(run);
    return history_position(&run->history);
}
