#include "match/match.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "match/numbers.h"

#define SCORE_TAG "Score"

static const char *const name_tags[] = {"First", "Second"};

void match_init(struct match *match, struct saver *saver)
{
    *match = (struct match){.saver = saver};
    record_init(&match->record, game_at(0));
}

void match_free(struct match *match)
{
    record_free(&match->record);
    game_clock_free(&match->clock);
}

const struct history *match_history(const struct match *match)
{
    return &match->record.history;
}

bool match_is_over(const struct match *match)
{
    return history_outcome(match_history(match)).ending != ENDING_NONE;
}

bool match_is_under_way(const struct match *match)
{
    return history_length(match_history(match)) > 0 && !match_is_over(match);
}

static enum side side_to_move(const struct match *match)
{
    return history_game(match_history(match))->turn(history_position(match_history(match)));
}

/* Without the memory for a new text, the file keeps the last one until the next change. */
static void save(struct match *match)
{
    char *text = NULL;

    if (history_length(match_history(match)) > 0 &&
        (!game_clock_write(&match->clock, &match->record) ||
         !(text = record_write(&match->record))))
        return;
    saver_submit(match->saver, text);
}

const char *match_name(const struct record *record, enum side side)
{
    const char *name = record_tag(record, name_tags[side]);

    return name && strcmp(name, "?") != 0 ? name : "";
}

static void set_name(struct record *record, enum side side, const char *name)
{
    record_set_tag(record, name_tags[side], *name ? name : NULL);
}

void match_rename(struct match *match, enum side side, const char *name)
{
    set_name(&match->record, side, name);
    save(match);
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (match_is_over(match))
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
}

static void set_date(struct record *record)
{
    const time_t now = time(NULL);
    struct tm local;
    char date[16];

    if (localtime_r(&now, &local) && strftime(date, sizeof date, "%Y-%m-%d", &local))
        record_set_tag(record, "Date", date);
}

static void set_score(struct record *record, struct score score)
{
    char text[64];

    snprintf(text, sizeof text, "%" PRId64 " %" PRId64 " %" PRId64, score.games[SIDE_FIRST],
             score.games[SIDE_SECOND], score.games[SIDE_NONE]);
    if (strcmp(text, "0 0 0") != 0)
        record_set_tag(record, SCORE_TAG, text);
}

static bool read_score(const struct record *record, struct score *score)
{
    const char *text = record_tag(record, SCORE_TAG);

    *score = (struct score){{0}};
    return !text || numbers_read(text, score->games, 3);
}

/* Takes the record and the file over. The clock waits for the players' first key. */
static void adopt(struct match *match, struct record record, struct game_file file)
{
    const char *bad_tag = NULL;

    match_attend(match, false);
    match_free(match);
    *match = (struct match){.record = record,
                            .saver = match->saver,
                            .has_players = true,
                            .is_paused = true,
                            .now = match->now};
    read_score(&match->record, &match->earlier);
    game_clock_read(&match->clock, &match->record, &bad_tag);
    saver_begin(match->saver, file);
}

static struct record new_record(const struct game *game, const char *first, const char *second,
                                struct time_control control)
{
    struct record record;
    struct game_clock clock;

    record_init(&record, game);
    set_date(&record);
    set_name(&record, SIDE_FIRST, first);
    set_name(&record, SIDE_SECOND, second);
    game_clock_init(&clock, control);
    game_clock_write(&clock, &record);
    return record;
}

bool match_start(struct match *match, const struct game *game, const struct settings *settings)
{
    const bool swaps = match->has_players && match_is_over(match);
    const enum side first = swaps ? SIDE_SECOND : SIDE_FIRST;
    const enum side second = side_opponent(first);
    const struct score score = match_score(match);
    struct record record = match->has_players
                               ? new_record(game, match_name(&match->record, first),
                                            match_name(&match->record, second), settings->clock)
                               : new_record(game, settings->names[SIDE_FIRST],
                                            settings->names[SIDE_SECOND], settings->clock);

    if (match->has_players)
        set_score(&record, (struct score){
                               {score.games[first], score.games[second], score.games[SIDE_NONE]}});
    adopt(match, record, (struct game_file){.game = game->name});
    return swaps;
}

bool match_start_from(struct match *match, const struct record *record, size_t ply,
                      const struct settings *settings)
{
    const struct game *game = history_game(&record->history);
    struct record fresh = new_record(game, match_name(record, SIDE_FIRST),
                                     match_name(record, SIDE_SECOND), settings->clock);

    for (size_t i = 0; i < ply; i++)
        history_play(&fresh.history, history_move(&record->history, i));
    if (history_length(&fresh.history) < ply ||
        history_outcome(&fresh.history).ending != ENDING_NONE) {
        record_free(&fresh);
        return false;
    }
    adopt(match, fresh, (struct game_file){.game = game->name});
    save(match);
    return true;
}

bool match_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error)
{
    struct record_error *fault = &error->record;
    struct game_clock clock;
    struct score score;
    const char *bad_tag = SCORE_TAG;

    if (!load_game(path, game, loaded, error))
        return false;
    if (read_score(&loaded->record, &score) && game_clock_read(&clock, &loaded->record, &bad_tag)) {
        game_clock_free(&clock);
        return true;
    }
    *fault = (struct record_error){.fault = *bad_tag ? RECORD_BAD_TAG_VALUE : RECORD_NO_MEMORY};
    snprintf(fault->word, sizeof fault->word, "%s", bad_tag);
    snprintf(fault->detail, sizeof fault->detail, "%s",
             *bad_tag ? record_tag(&loaded->record, bad_tag) : "");
    fault->line = record_tag_line(&loaded->record, bad_tag);
    load_free(loaded);
    return false;
}

void match_resume(struct match *match, struct loaded_game *loaded)
{
    adopt(match, loaded->record, loaded->file);
}

enum refusal match_play(struct match *match, game_move move)
{
    const size_t ply = history_length(match_history(match));
    const enum refusal refusal = game_clock_reserve(&match->clock, ply + 1)
                                     ? history_play(&match->record.history, move)
                                     : REFUSAL_NO_MEMORY;

    if (refusal == REFUSAL_NONE) {
        record_drop_comments_after(&match->record, ply);
        game_clock_note_move(&match->clock, ply);
        save(match);
    }
    return refusal;
}

bool match_undo(struct match *match)
{
    const enum ending ending = history_outcome(match_history(match)).ending;

    if (!history_undo(&match->record.history))
        return false;
    if (ending != ENDING_RESIGNATION && ending != ENDING_AGREEMENT)
        game_clock_rewind(&match->clock, history_length(match_history(match)));
    save(match);
    return true;
}

bool match_redo(struct match *match)
{
    if (!history_redo(&match->record.history))
        return false;
    game_clock_rewind(&match->clock, history_length(match_history(match)));
    save(match);
    return true;
}

void match_declare(struct match *match, struct outcome outcome)
{
    if (history_declare(&match->record.history, outcome))
        save(match);
}

bool match_tick(struct match *match, int64_t now)
{
    const int64_t passed = now - match->now;
    int64_t *left = &match->clock.left[side_to_move(match)];

    match->now = now;
    if (!match->is_running || match_is_over(match))
        return false;
    *left = *left > passed ? *left - passed : 0;
    if (*left > 0)
        return false;
    match_declare(match, (struct outcome){ENDING_TIME, side_opponent(side_to_move(match))});
    return true;
}

void match_attend(struct match *match, bool is_attended)
{
    const bool was_running = match->is_running;

    match->is_running = is_attended && game_clock_is_on(&match->clock) && !match->is_paused &&
                        !match_is_over(match);
    if (was_running && !match->is_running)
        save(match);
}

int64_t match_deadline(const struct match *match)
{
    const int64_t left = match->clock.left[side_to_move(match)];

    return match->is_running ? match->now + (left + 999) % 1000 + 1 : INT64_MAX;
}
