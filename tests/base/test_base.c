/* Random numbers, and starting a thread. */
#include <signal.h>

#include "base/random.h"
#include "base/thread.h"
#include "support/test.h"

/* The puzzles are drawn from games that these numbers decide. */
TEST(random_numbers_are_those_of_splitmix64)
{
    uint64_t seed = 0;

    CHECK(random_hash(seed) == UINT64_C(0xE220A8397B1DCDAF));
    CHECK(random_next(&seed) == UINT64_C(0xE220A8397B1DCDAF));
    CHECK(random_next(&seed) == UINT64_C(0x6E789E6AA1B965F4));
    CHECK_INT(random_below(&seed, 1000), UINT64_C(0x06C45D188009454F) % 1000);
}

static void *get_blocked(void *signals)
{
    pthread_sigmask(SIG_BLOCK, NULL, signals);
    return NULL;
}

TEST(a_thread_starts_with_signals_blocked_and_leaves_ours_alone)
{
    sigset_t signals;
    pthread_t thread;

    sigemptyset(&signals);
    pthread_sigmask(SIG_SETMASK, &signals, NULL);
    CHECK(thread_start(&thread, get_blocked, &signals) && pthread_join(thread, NULL) == 0);
    CHECK(sigismember(&signals, SIGINT) && sigismember(&signals, SIGTSTP));
    get_blocked(&signals);
    CHECK(!sigismember(&signals, SIGINT) && !sigismember(&signals, SIGTSTP));
}
