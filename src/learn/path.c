#include "learn/path.h"

#include "search/engine.h"
#include "words/text.h"

/* Once all are finished, the errand is the first that has no tick. */
static struct leg_state lessons_of(const struct learner *learner, enum part part)
{
    const struct course *course = learner->course;
    const int start = course_part_start(course, part);
    struct leg_state state = {
        0, course_part_end(course, part) - start, CREDIT_SOLVED, {ERRAND_LESSON, start}};

    for (int lesson = start; lesson < start + state.count; lesson++) {
        const enum credit credit = lesson_credit(learner->progress, &course->lessons[lesson]);

        state.done += credit != CREDIT_NONE;
        if (credit < state.credit) {
            state.credit = credit;
            state.errand.which = lesson;
        }
    }
    return state;
}

static struct leg_state counted(int done, int count, struct errand errand)
{
    if (done >= count)
        return (struct leg_state){count, count, CREDIT_SOLVED, errand};
    return (struct leg_state){done > 0 ? done : 0, count, CREDIT_NONE, errand};
}

static struct leg_state levels_of(const struct learner *learner, int first, int last)
{
    const int next = learner->level_beaten < first ? first : learner->level_beaten + 1;

    return counted(learner->level_beaten - first + 1, last - first + 1,
                   (struct errand){ERRAND_GAME, next < last ? next : last});
}

static struct leg_state puzzles_of(const struct learner *learner)
{
    const struct puzzle_set all = {.book = learner->puzzles};
    const int next = puzzle_set_next(all, learner->progress, NO_PUZZLE);

    return counted(puzzle_set_tally(all, learner->progress).solved, PATH_PUZZLES,
                   (struct errand){ERRAND_PUZZLE, next == NO_PUZZLE ? 0 : next});
}

struct leg_state path_leg(const struct learner *learner, enum leg leg)
{
    switch (leg) {
    case LEG_BASICS: return lessons_of(learner, PART_BASICS);
    case LEG_RULES: return lessons_of(learner, PART_RULES);
    case LEG_FIRST_WIN: return levels_of(learner, LEVEL_WEAKEST, LEVEL_WEAKEST);
    case LEG_TACTICS: return lessons_of(learner, PART_TACTICS);
    case LEG_PUZZLES: return puzzles_of(learner);
    default: return levels_of(learner, LEVEL_WEAKEST + 1, LEVEL_STRONGEST);
    }
}

enum leg path_next(const struct learner *learner)
{
    enum leg leg = LEG_BASICS;

    while (leg < LEG_COUNT && path_leg(learner, leg).credit != CREDIT_NONE)
        leg++;
    return leg;
}
