#include "support/coaching.h"

#include "board/kit.h"
#include "support/test.h"

enum {
    TIME_BETWEEN_READINGS = 250,
    RUSHED_REVIEW = 50, /* in nodes */
    RUSHED_SOLVING = 4000,
    MOST_TUTORS = 16,
};

static uint64_t review_nodes;
static bool is_rushed;

/* A tutor never changes once it is made, since another coach of the case may be reading it. */
static const struct tutor *hurried_tutor(const struct game *game)
{
    static struct tutor tutors[MOST_TUTORS];
    static size_t count;
    struct tutor wanted = *kit_tutor_of(game);

    wanted.review_nodes = review_nodes;
    if (is_rushed)
        wanted.solving_nodes = RUSHED_SOLVING;
    for (const struct tutor *made = tutors; made < tutors + count; made++)
        if (made->engine == wanted.engine && made->review_nodes == wanted.review_nodes &&
            made->solving_nodes == wanted.solving_nodes)
            return made;
    CHECK(count < MOST_TUTORS);
    tutors[count] = wanted;
    return &tutors[count++];
}

static milliseconds hasty_clock(void)
{
    static _Thread_local milliseconds now;

    return now += TIME_BETWEEN_READINGS;
}

void coaching_hurry(struct coach *coach, uint64_t nodes)
{
    review_nodes = nodes;
    coach->find_tutor = hurried_tutor;
    coach->clock = hasty_clock;
}

void coaching_rush(struct coach *coach)
{
    coaching_hurry(coach, RUSHED_REVIEW);
    is_rushed = true;
}

void coaching_run(const struct history *history, uint64_t nodes, coach_job *job, void *data)
{
    struct coach coach;

    coach_init(&coach, NULL);
    coaching_hurry(&coach, nodes);
    CHECK(coach_start(&coach, history, job, data));
    coach_wait(&coach);
    CHECK(coach_collect(&coach, job));
    coach_free(&coach);
}
