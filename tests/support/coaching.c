#include "support/coaching.h"

#include "present/kit.h"
#include "support/test.h"

enum {
    TIME_BETWEEN_READINGS = 250,
    RUSHED_REVIEW = 200, /* in nodes */
    RUSHED_SOLVING = 40000,
};

static uint64_t review_nodes;
static bool is_rushed;

/* The coach asks for it only while its thread is at rest. */
static const struct tutor *hurried_tutor(const struct game *game)
{
    static struct tutor tutors[2];
    struct tutor *tutor = &tutors[game != game_at(0)];

    *tutor = *kit_tutor_of(game);
    tutor->review_nodes = review_nodes;
    if (is_rushed)
        tutor->solving_nodes = RUSHED_SOLVING;
    return tutor;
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

    coach_init(&coach, kit_tutor_of, NULL);
    coaching_hurry(&coach, nodes);
    CHECK(coach_start(&coach, history, job, data));
    coach_wait(&coach);
    CHECK(coach_collect(&coach, job));
    coach_free(&coach);
}
