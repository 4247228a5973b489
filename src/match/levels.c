#include "match/levels.h"

#include <string.h>

#include "base/fold.h"
#include "draw/geometry.h"
#include "words/text.h"

#define WIN_KIND "level"

/* In tenths of a level. */
enum {
    FIRST_STEP = 7,
    LEAST_STEP = 1,
    STEP_ON_A_RUN = 3, /* the most to which a step grows again */
    TELLING_GAP = 3,   /* a win further below one's level, or a loss further above, says nothing */
    RUN = 3,           /* steps in one direction, after which they grow */
};

static struct phrase win_name(const struct game *game, int whole)
{
    return PHRASE_FILL("{1}/{2}", game->name, phrase_number((size_t)whole).text);
}

static bool is_since(const struct results *results, size_t index, time_t since)
{
    return results->catalogue.entries[index].played.tv_sec >= since;
}

/* The nameless learner has the games of whoever is no learner, and all of the older versions'. */
bool levels_is_learners(const struct progress *progress, const struct results *results,
                        size_t index, enum side side)
{
    const struct result *result = &results->entries[index];
    const char *name = result->sides[side].name;

    if (result->sides[side].level || !is_since(results, index, progress->since))
        return false;
    if (*progress->learner)
        return fold_compare(name, progress->learner) == 0;
    return result->is_of_old || !progress_has_learner(progress, name);
}

int levels_beaten_in(const struct result *result)
{
    const enum side winner = result->outcome.winner;

    return result_stands(result) && winner != SIDE_NONE && !result->has_favour[winner] &&
                   !result->sides[winner].level
               ? result->level / LEVEL_WHOLE
               : 0;
}

static void add_win(struct wins *wins, int whole, bool is_helped)
{
    wins->with_help = max_of(wins->with_help, whole);
    wins->unaided = max_of(wins->unaided, is_helped ? 0 : whole);
}

struct wins levels_beaten(const struct progress *progress, const struct results *results,
                          const struct game *game)
{
    struct wins wins = {0, 0};

    for (size_t i = 0; results && i < results->catalogue.count; i++) {
        const struct result *result = &results->entries[i];

        if (result->game == game && levels_beaten_in(result) > wins.unaided &&
            levels_is_learners(progress, results, i, result->outcome.winner))
            add_win(&wins, levels_beaten_in(result), result->is_helped);
    }
    for (int whole = 1; whole * LEVEL_WHOLE <= LEVEL_STRONGEST; whole++) {
        const enum credit credit = progress_credit(progress, WIN_KIND, win_name(game, whole).text);

        if (credit != CREDIT_NONE)
            add_win(&wins, whole, credit == CREDIT_HELPED);
    }
    return wins;
}

static int note_win(struct progress *progress, const struct game *game, int whole, bool is_helped)
{
    return whole ? progress_finish(progress, WIN_KIND, win_name(game, whole).text, is_helped) : 0;
}

/* The player wants the game gone, so progress that cannot be stored does not hold that up. */
void levels_keep_win(struct progress *progress, const struct result *result)
{
    const int whole = levels_beaten_in(result);
    const struct player present = player_named(progress->learner);
    const char *name = whole ? result->sides[result->outcome.winner].name : "";
    const bool is_learner = progress_has_learner(progress, name);

    for (int turn = 0; turn < 2 && whole; turn++)
        if (turn ? !is_learner || result->is_of_old : is_learner) {
            progress_view(progress, turn ? "" : name);
            note_win(progress, result->game, whole, result->is_helped);
        }
    progress_view(progress, present.name);
}

int levels_take_over(struct progress *progress, const struct results *results)
{
    const struct player learner = player_named(progress->learner);
    int error = progress_copy(progress, "", learner.name);

    for (size_t i = 0; game_at(i) && !error; i++) {
        progress_view(progress, "");

        const struct wins wins = levels_beaten(progress, results, game_at(i));
        progress_view(progress, learner.name);
        error = note_win(progress, game_at(i), wins.unaided, false);
        if (!error && wins.with_help > wins.unaided)
            error = note_win(progress, game_at(i), wins.with_help, true);
    }
    return error;
}

struct track track_start(void)
{
    return (struct track){LEVEL_WEAKEST, FIRST_STEP, .past = {LEVEL_WEAKEST}, .count = 1};
}

/* 1 for a step up, -1 for one down, or 0. */
static int direction_of(const struct track *track, const struct result *result)
{
    const enum side winner = result->outcome.winner;

    if (!result_stands(result) || winner == SIDE_NONE || result->has_favour[SIDE_FIRST])
        return 0;
    if (result->sides[winner].level)
        return result->level <= track->level + TELLING_GAP ? -1 : 0;
    return !result->is_helped && result->level >= track->level - TELLING_GAP;
}

/* A loss at the weakest level is no turn, since the staircase has not moved. */
static void take_step(struct track *track, int direction, int played)
{
    const int from = direction > 0 ? max_of(track->level, played) : min_of(track->level, played);

    if (direction * track->run < 0) {
        track->step = max_of(track->step * 2 / 3, LEAST_STEP);
        track->run = 0;
    } else if (direction * track->run >= RUN - 1 && track->step < STEP_ON_A_RUN) {
        track->step++;
    }

    const int level =
        max_of(min_of(from + direction * track->step, LEVEL_STRONGEST), LEVEL_WEAKEST);
    track->run += level == track->level ? 0 : direction;
    track->level = level;
}

void track_add(struct track *track, const struct result *result)
{
    const int direction = direction_of(track, result);

    track->best_win = max_of(track->best_win, levels_beaten_in(result));
    if (!direction)
        return;
    take_step(track, direction, result->level);
    if (track->count == TRACK_LENGTH)
        memmove(track->past, track->past + 1, (size_t)--track->count * sizeof *track->past);
    track->past[track->count++] = track->level;
}

struct track track_of(const struct progress *progress, const struct results *results,
                      const struct game *game, const char *name)
{
    const time_t since = progress_since(progress, name);
    struct track track = track_start();

    for (size_t i = results->catalogue.count; i-- > 0;) {
        const struct result *result = &results->entries[i];

        if (result->game == game && result->level && is_since(results, i, since) &&
            fold_compare(result->sides[result->sides[SIDE_FIRST].level != 0].name, name) == 0)
            track_add(&track, result);
    }
    return track;
}
