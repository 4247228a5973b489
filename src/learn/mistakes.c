#include "learn/mistakes.h"

#include <string.h>

#include "base/random.h"

enum {
    LATEST = 8,    /* puzzles that count as "of late" */
    SAME_SPOT = 4, /* plies within which a mistake is the same one again */
};

static const struct idea *idea_of(const struct coach *coach, game_move move, unsigned roles)
{
    const struct finding finding =
        finding_of_move(coach->tutor->idea_table, history_position(&coach->history), move, roles);

    return finding_idea(&finding);
}

static bool is_missed_win(struct coach *coach, game_move played, struct own_puzzle *puzzle)
{
    game_move best = 0;

    puzzle->goal = PUZZLE_WIN;
    puzzle->turns = foresee_win(coach, SHORT_WIN, &best);
    puzzle->idea = puzzle->turns ? idea_of(coach, best, ROLE_WINNING) : NULL;
    return puzzle->turns && played != best &&
           !foresee_win_with(coach, played, puzzle->turns == 1 ? 1 : LONGEST_PUZZLE);
}

/* A defence must hold, as in the book. */
static bool is_avoidable_loss(struct coach *coach, game_move played, struct own_puzzle *puzzle)
{
    game_move reply = 0;

    puzzle->goal = PUZZLE_DEFEND;
    puzzle->idea = idea_of(coach, played, ROLE_LOSS | ROLE_NEGLECT);
    if (history_play(&coach->history, played) != REFUSAL_NONE)
        return false;
    puzzle->turns = foresee_win(coach, SHORT_WIN, &reply);
    if (puzzle->turns && !puzzle->idea)
        puzzle->idea = idea_of(coach, reply, ROLE_WINNING);
    history_undo(&coach->history);
    if (!puzzle->turns)
        return false;

    const struct appraisal best = foresee_best(coach);
    return best.proof != PROOF_LOSS && !foresee_defence(coach, SHORT_WIN, best.best).turns;
}

static bool is_mistake(struct coach *coach, game_move played, struct own_puzzle *puzzle)
{
    puzzle->position = *history_position(&coach->history);
    return is_missed_win(coach, played, puzzle) ||
           (!puzzle->turns && is_avoidable_loss(coach, played, puzzle));
}

static bool is_known(const struct mistakes *mistakes, const struct own_puzzle *puzzle)
{
    char wanted[GAME_POSITION_SIZE], text[GAME_POSITION_SIZE] = "";

    puzzle->game->write_position(&puzzle->position, wanted);
    for (int i = 0; i < mistakes->file.count && strcmp(text, wanted) != 0; i++)
        puzzle->game->write_position(&mistakes->puzzles[i].position, text);
    return strcmp(text, wanted) == 0;
}

/* It goes from the end, where the mistakes that decided the game are. */
static void search_game(struct coach *coach, struct mistakes *mistakes,
                        const struct searched_game *game, struct record *record)
{
    struct history *history = &coach->history;
    size_t last_found[2] = {SIZE_MAX, SIZE_MAX};

    history_free(history);
    if (!history_copy(history, &record->history))
        return;
    if (history_is_declared(history))
        history_undo(history);
    for (int found = 0;
         found < MOST_OF_A_GAME && history_undo(history) && !coach_is_cancelled(coach);) {
        const size_t ply = history_length(history);
        const enum side side = history_turn(history);
        struct own_puzzle puzzle = {mistakes->kit->game, .played = game->played,
                                    .opponent = tags_player(record, side_opponent(side))};

        if (!game->is_learners[side] || last_found[side] - ply <= SAME_SPOT ||
            !is_mistake(coach, history_move(&record->history, ply), &puzzle) ||
            coach_is_cancelled(coach) || is_known(mistakes, &puzzle))
            continue;
        mistakes->puzzles[mistakes->file.count] = puzzle;
        mistakes->file.count++;
        last_found[side] = ply;
        found++;
        coach_report(coach);
    }
}

static void job_search(struct coach *coach, void *data)
{
    struct mistakes *mistakes = data;

    for (int i = 0; i < mistakes->game_count && !coach_is_cancelled(coach); i++) {
        struct loaded_game loaded;
        struct load_error error;

        if (!saved_load(mistakes->games[i].path.text, mistakes->kit->game, &loaded, &error))
            continue;
        search_game(coach, mistakes, &mistakes->games[i], &loaded.record);
        load_free(&loaded);
    }
}

/* The learner's latest games that count; with NULL only their signature, which is returned. */
static uint64_t list_games(struct mistakes *mistakes, const struct progress *progress,
                           const struct results *results, const struct game *game)
{
    uint64_t signature = 0;
    int count = 0;

    for (size_t i = 0; i < results->catalogue.count && count < GAMES_SEARCHED; i++) {
        if (results->entries[i].game != game || !result_stands(&results->entries[i]))
            continue;

        const bool first = levels_is_learners(progress, results, i, SIDE_FIRST);
        const bool second = levels_is_learners(progress, results, i, SIDE_SECOND);
        if (!first && !second)
            continue;
        signature = random_hash(signature ^ results->entries[i].identity) + first + 2U * second;
        if (mistakes)
            mistakes->games[mistakes->game_count++] =
                (struct searched_game){catalogue_path(&results->catalogue, i),
                                       results->catalogue.entries[i].played.tv_sec,
                                       {first, second}};
        count++;
    }
    return signature;
}

/* With nobody to wake, it waits, as the results do. */
void mistakes_seek(struct mistakes *mistakes, const struct session *session,
                   const struct results *results, const struct kit *kit)
{
    struct history start;

    if (kit == mistakes->kit &&
        list_games(NULL, &session->progress, results, kit->game) == mistakes->signature)
        return;
    mistakes_free(mistakes);
    coach_init(&mistakes->coach, session->coach.on_news);
    mistakes->coach.find_tutor = session->coach.find_tutor;
    mistakes->kit = kit;
    mistakes->signature = list_games(mistakes, &session->progress, results, kit->game);
    history_init(&start, kit->game);
    if (mistakes->game_count && coach_start(&mistakes->coach, &start, job_search, mistakes) &&
        !session->coach.on_news)
        coach_wait(&mistakes->coach);
}

void mistakes_free(struct mistakes *mistakes)
{
    coach_free(&mistakes->coach);
    mistakes->kit = NULL;
    mistakes->game_count = 0;
    mistakes->file = (struct puzzle_file){mistakes->puzzles, .is_learners = true};
    mistakes->set = (struct puzzle_set){.file = &mistakes->file};
}

bool mistakes_are_ready(const struct mistakes *mistakes)
{
    return mistakes->file.count >= LATEST || !coach_is_at(&mistakes->coach, job_search) ||
           mistakes->coach.is_done;
}

/* Of two that were missed as often, the later. */
const struct idea *mistakes_idea(const struct mistakes *mistakes)
{
    const int count = mistakes_are_ready(mistakes) ? min_of(mistakes->file.count, LATEST) : 0;
    const struct idea *best = NULL;
    int most = 0;

    for (int i = 0; i < count; i++) {
        const struct idea *idea = mistakes->puzzles[i].idea;
        int times = 0;

        for (int other = 0; idea && other < count; other++)
            times += mistakes->puzzles[other].idea == idea;
        if (times > most) {
            most = times;
            best = idea;
        }
    }
    return best;
}
