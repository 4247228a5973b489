/* tavoliere review */
#include <unistd.h>

#include "cli/commands.h"
#include "term/signals.h"
#include "ui/views/advice.h"
#include "ui/views/players.h"

/* Progress goes to standard error, and only if somebody is there to see it. */
static void wait_for(struct coach *coach, const struct review *review, const struct call *call)
{
    const bool is_watched = isatty(STDERR_FILENO) && !call->options[OPTION_PLAIN];
    int width = 0;

    while (!coach_collect(coach, task_review) && signals_nap()) {
        if (is_watched)
            width = fprintf(stderr, "\r%s",
                            SAY(TEXT_REVIEWING, phrase_number(review->done).text,
                                phrase_number(review->count).text)
                                .text);
    }
    if (width > 0)
        fprintf(stderr, "\r%*s\r", width, "");
}

enum status command_review(const struct call *call)
{
    struct loaded_game loaded;
    struct review review = {.positions = NULL};
    struct coach coach;
    enum text failure = TEXT_COACH_FAILED;

    if (!command_load(call, call->words[0], NULL, &loaded))
        return STATUS_FAILED;

    const struct history *history = &loaded.record.history;
    const struct names names = players_full_names(&loaded.record);
    coach_init(&coach, 0, signals_wake);
    if (signals_start() && review_begin(&review, history) &&
        coach_start(&coach, history, task_review, &review)) {
        wait_for(&coach, &review, call);
        failure = TEXT_REVIEW_CANCELLED;
    }
    coach_free(&coach);

    const bool is_complete = review_is_complete(&review);
    if (is_complete)
        advice_print_review(stdout, call->charset, &review, history, &names);
    review_free(&review);
    load_free(&loaded);
    return is_complete ? STATUS_DONE : call_failed(call, text_of(failure));
}
