/*
 * A match and the saved games: its own file, and the score that the others give. That is the
 * standings' own for two who have a line there. For anyone else a tag carries it to the rematch.
 */
#include "match/match_internal.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "board/moves.h"
#include "match/standings.h"

/* Without the memory for a new text, the file keeps the last one until the next change. */
static void submit(const struct match *match, struct record *record, const struct game_clock *clock,
                   struct outcome undone_result, bool is_play)
{
    char *text = game_clock_write(clock, record) ? saved_write(record, undone_result) : NULL;

    if (text)
        saver_submit(match->services.saver, text, is_play);
}

/* Saves the game with its undone moves redone. A result that was taken back stays undone. */
static void submit_whole(const struct match *match)
{
    struct game_clock clock = match->clock;
    struct outcome undone_result = match->undone_result;
    struct record whole;

    if (!record_copy(&whole, &match->record))
        return;
    if (tags_swap(&whole) == SWAP_UNDONE)
        match_turn_sides(&whole, &clock, SWAP_TAKEN);
    while (history_redo(&whole.history))
        continue;
    if (match->is_behind_result) {
        history_declare(&whole.history, undone_result);
        undone_result = (struct outcome){ENDING_NONE, SIDE_NONE};
        memcpy(clock.left, match->final_times, sizeof clock.left);
    } else {
        if (history_outcome(&whole.history).ending != ENDING_NONE)
            history_undo(&whole.history);
        game_clock_rewind(&clock, &whole.history);
    }
    submit(match, &whole, &clock, undone_result, !match->is_behind_result);
    record_free(&whole);
}

void match_save(struct match *match)
{
    match->has_file |= moves_known(match_history(match)) > 0;
    if (match->has_file && !match->is_behind_result)
        submit(match, &match->record, &match->clock, match->undone_result, true);
}

void match_save_notes(struct match *match)
{
    if (match->is_behind_result)
        submit_whole(match);
    else if (match->has_file)
        submit(match, &match->record, &match->clock, match->undone_result, !match_is_over(match));
}

void match_branch(struct match *match)
{
    if (match->is_behind_result) {
        tags_mark_uncounted(&match->record);
        match_inherit_score(match, match->earlier);
    } else {
        submit_whole(match);
    }
    match->is_behind_result = false;
    tags_new_identity(&match->record);
    saver_begin(match->services.saver,
                (struct game_file){.game = history_game(match_history(match))->name});
    match_seek_score(match);
}

/* It may hold more, if another instance has played on. A pipe holds nothing a second time. */
static bool file_holds(const char *path, const struct history *history)
{
    struct stat info;
    struct loaded_game loaded;
    struct load_error error;

    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
        !saved_load(path, history_game(history), &loaded, &error))
        return false;

    const bool holds = moves_in_common(&loaded.record.history, history) == moves_known(history);
    load_free(&loaded);
    return holds;
}

int match_secure(struct match *match)
{
    struct saver *saver = match->services.saver;

    if (!match->has_file)
        return 0;
    if (!file_holds(saver_path(saver).text, match_history(match)) || saver_status(saver).error)
        match_save_notes(match);
    saver_flush(saver);
    return saver_status(saver).error;
}

static bool has_known_pair(const struct match *match, struct player pair[2])
{
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        pair[side] = tags_player(&match->record, side);
    return player_pair_is_known(pair);
}

/* Games that the disk has refused still count for as long as the program runs. */
static void add_unsaved(struct match *match, const struct player pair[2])
{
    const struct results *results = match->services.results;
    const char *text = NULL;

    for (size_t i = 0; (text = saver_unsaved(match->services.saver, i, &(int){0})); i++) {
        struct record record;
        struct record_error error;

        if (!record_read(&record, NULL, text, strlen(text), &error))
            continue;

        const struct result result = result_of(&record);
        if (result.identity != tags_identity(&match->record) &&
            results_find(results, result.identity) == results->catalogue.count)
            standings_add(&match->earlier, &result, pair);
        record_free(&record);
    }
}

static void read_score(struct match *match)
{
    const struct path path = saver_path(match->services.saver);
    const struct results *results = match->services.results;
    struct player pair[2];

    has_known_pair(match, pair);
    results_update(match->services.results);
    match->earlier = standings_score(results, pair);
    add_unsaved(match, pair);
    if (match->computer != SIDE_NONE)
        match->track =
            track_of(match->services.progress, results, history_game(match_history(match)),
                     pair[side_opponent(match->computer)].name);

    const size_t index = results_find(results, tags_identity(&match->record));
    match->is_in_score = index < results->catalogue.count;
    match->is_copy =
        match->is_in_score && (!*path.text || strcmp(strrchr(path.text, '/') + 1,
                                                     results->catalogue.entries[index].name) != 0);
    match->awaits_score = false;
}

void match_take_score(struct match *match)
{
    if (match->awaits_score && results_is_ready(match->services.results))
        read_score(match);
}

void match_await_score(struct match *match)
{
    if (match->awaits_score)
        read_score(match);
}

void match_seek_score(struct match *match)
{
    match->awaits_score = has_known_pair(match, (struct player[2]){{.level = 0}});
    if (match->awaits_score) {
        match->earlier = (struct score){{0}};
        match_take_score(match);
    } else if (!match->is_behind_result) {
        tags_read_score(&match->record, &match->earlier);
        match->is_in_score = match->is_copy = false;
    }
}

void match_inherit_score(struct match *match, struct score score)
{
    if (has_known_pair(match, (struct player[2]){{.level = 0}}))
        return;
    tags_set_score(&match->record, score);
    match->earlier = score;
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (match_is_over(match) && !match->awaits_score && !match->is_in_score &&
        result_of(&match->record).counts)
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
}

int match_level_for(struct match *match, int level, const struct game *game, const char *name)
{
    if (level != LEVEL_AUTO)
        return level;
    saver_flush(match->services.saver);
    results_update(match->services.results);
    return track_of(match->services.progress, match->services.results, game, name).level;
}

/* The track with this game's result, unless the results had that already when they were read. */
static struct track track_after(const struct match *match)
{
    const struct result result = result_of(&match->record);
    struct track track = match->track;

    if (match->computer != SIDE_NONE && !match->awaits_score && !match->is_in_score)
        track_add(&track, &result);
    return track;
}

bool match_is_first_win(const struct match *match)
{
    return track_after(match).best_win > match->track.best_win;
}

int match_level_after(const struct match *match)
{
    return track_after(match).level;
}
