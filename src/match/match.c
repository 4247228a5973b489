#include "match/match.h"

#include <string.h>

#include "match/tags.h"

void match_init(struct match *match, struct saver *saver)
{
    *match = (struct match){.saver = saver, .computer = SIDE_NONE};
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

enum side match_turn(const struct match *match)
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

void match_rename(struct match *match, enum side side, const char *name)
{
    tags_set_name(&match->record, side, name);
    save(match);
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (match_is_over(match))
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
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
    match->computer = tags_computer(&record);
    match->level = match_level(&record, match->computer);
    tags_read_score(&match->record, &match->earlier);
    game_clock_read(&match->clock, &match->record, &bad_tag);
    saver_begin(match->saver, file);
}

static struct record new_record(const struct game *game, const char *first, const char *second,
                                struct time_control control)
{
    struct record record;
    struct game_clock clock;

    record_init(&record, game);
    tags_set_date(&record);
    tags_set_name(&record, SIDE_FIRST, first);
    tags_set_name(&record, SIDE_SECOND, second);
    game_clock_init(&clock, control);
    game_clock_write(&clock, &record);
    return record;
}

void match_seat(struct match *match, enum side computer, int level)
{
    const bool is_same = computer == SIDE_NONE
                             ? match->computer == SIDE_NONE
                             : match->computer != SIDE_NONE && match->level == level;

    if (match->has_players && is_same)
        return;
    match->has_players = false;
    match->computer = computer;
    match->level = level;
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
        tags_set_score(&record, (struct score){{score.games[first], score.games[second],
                                                score.games[SIDE_NONE]}});
    if (match->computer != SIDE_NONE)
        tags_set_computer(&record, swaps ? side_opponent(match->computer) : match->computer,
                          match->level);
    adopt(match, record, (struct game_file){.game = game->name});
    return swaps;
}

static bool has_same_people(const struct match *match, const struct record *record)
{
    return match->has_players && match->computer == SIDE_NONE &&
           strcmp(match_name(&match->record, SIDE_FIRST), match_name(record, SIDE_FIRST)) == 0 &&
           strcmp(match_name(&match->record, SIDE_SECOND), match_name(record, SIDE_SECOND)) == 0;
}

bool match_start_from(struct match *match, const struct record *record, size_t ply,
                      const struct settings *settings)
{
    const struct game *game = history_game(&record->history);
    const enum side computer = tags_computer(record);
    struct record fresh = new_record(game, match_name(record, SIDE_FIRST),
                                     match_name(record, SIDE_SECOND), settings->clock);

    for (size_t i = 0; i < ply; i++)
        history_play(&fresh.history, history_move(&record->history, i));
    if (history_length(&fresh.history) < ply ||
        history_outcome(&fresh.history).ending != ENDING_NONE) {
        record_free(&fresh);
        return false;
    }
    if (computer != SIDE_NONE) {
        tags_set_name(&fresh, (enum side)(ply % 2), match_name(record, side_opponent(computer)));
        tags_set_computer(&fresh, side_opponent((enum side)(ply % 2)),
                          match_level(record, computer));
    } else if (has_same_people(match,
                               record)) { /* trying a line again must not cost them their score */
        tags_set_score(&fresh, match_score(match));
    }
    adopt(match, fresh, (struct game_file){.game = game->name});
    save(match);
    return true;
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

bool match_awaits_computer(const struct match *match)
{
    return match_turn(match) == match->computer && !match_is_over(match);
}

struct partner_move match_partner_order(const struct match *match)
{
    const struct game_clock *clock = &match->clock;
    const int64_t share =
        coach_time_for_move(clock->left[match_turn(match)], clock->control.increment);

    return (struct partner_move){
        match->level, game_clock_is_on(clock) && share < PARTNER_TIME ? share : PARTNER_TIME, 0};
}

size_t match_undo_ply(const struct match *match)
{
    const size_t length = history_length(match_history(match));
    const size_t back = length && (length - 1) % 2 == match->computer ? 2 : 1;

    return history_is_declared(match_history(match)) || back > length ? length : length - back;
}

bool match_undo(struct match *match)
{
    struct history *history = &match->record.history;
    const enum ending ending = history_outcome(history).ending;
    const size_t ply = match_undo_ply(match);

    if (ply == history_length(history) && !history_is_declared(history))
        return false;
    do
        history_undo(history);
    while (history_length(history) > ply);
    if (ending != ENDING_RESIGNATION && ending != ENDING_AGREEMENT)
        game_clock_rewind(&match->clock, history_length(match_history(match)));
    save(match);
    return true;
}

bool match_redo(struct match *match)
{
    if (!history_redo(&match->record.history))
        return false;
    if (match_awaits_computer(match))
        history_redo(&match->record.history);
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
    int64_t *left = &match->clock.left[match_turn(match)];

    match->now = now;
    if (!match->is_running || match_is_over(match))
        return false;
    *left = *left > passed ? *left - passed : 0;
    if (*left > 0)
        return false;
    match_declare(match, (struct outcome){ENDING_TIME, side_opponent(match_turn(match))});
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
    const int64_t left = match->clock.left[match_turn(match)];

    return match->is_running ? match->now + (left + 999) % 1000 + 1 : INT64_MAX;
}
