/* How a game begins and is left, and who plays it. */
#include "play/match_internal.h"

#include <string.h>

#include "base/random.h"
#include "play/moves.h"
#include "play/undone.h"

void match_init(struct match *match, struct match_services services)
{
    *match = (struct match){.services = services, .computer = SIDE_NONE};
    record_init(&match->record, game_at(0));
}

void match_free(struct match *match)
{
    match_leave(match);
    record_free(&match->record);
    game_clock_free(&match->clock);
}

bool match_is_under_way(const struct match *match)
{
    return moves_known(match_history(match)) > 0 && !match_is_over(match);
}

bool match_is_blank(const struct match *match)
{
    return moves_known(match_history(match)) == 0 && !history_is_declared(match_history(match));
}

/* A game that was set up as finished was played by nobody. */
static bool has_result(const struct match *match)
{
    return match_is_over(match) && !match_is_blank(match);
}

struct score match_score(const struct match *match)
{
    struct score score = match->earlier;

    if (has_result(match))
        score.games[history_outcome(match_history(match)).winner]++;
    return score;
}

void match_leave(struct match *match)
{
    if (!match->is_open)
        return;
    match_attend(match, ATTENTION_AWAY);
    match_begin_turn(match, event_of(EVENT_NONE));
    match_secure(match);
    match->is_open = false;
}

/* The clock waits for the players' first key. */
void match_reopen(struct match *match)
{
    match->is_open = true;
    match->is_paused = true;
    match->turn_start = NEVER; /* until the next tick tells the time */
}

/* Takes the record and the file over. */
static void adopt(struct match *match, struct record record, struct game_file file)
{
    match_free(match);
    *match = (struct match){.record = record,
                            .computer = tags_computer(&record),
                            .level = tags_level(&record, tags_computer(&record)),
                            .has_players = true,
                            .has_file = file.known.bytes != NULL,
                            .now = match->now,
                            .services = match->services};
    match->reply.seed = random_next(&match->services.random);
    match->undone_result = undone_take_result(&match->record);
    tags_read_score(&match->record, &match->earlier);
    game_clock_read(&match->clock, &match->record, &(const char *){NULL});
    saver_begin(match->services.saver, file);
    match_reopen(match);
}

void match_resume(struct match *match, struct loaded_game *loaded)
{
    adopt(match, loaded->record, loaded->file);
}

static struct record new_record(const struct match *match, const struct game *game,
                                const union position *start, const char *first, const char *second)
{
    struct record record;
    struct game_clock clock;

    record_init_from(&record, game, start);
    tags_set_date(&record);
    tags_set_name(&record, SIDE_FIRST, first);
    tags_set_name(&record, SIDE_SECOND, second);
    game_clock_init(&clock, match->services.settings->clock);
    game_clock_write(&clock, &record);
    return record;
}

void match_seat(struct match *match, enum side computer)
{
    const int level = match->services.settings->level;
    const bool is_same = computer == SIDE_NONE
                             ? match->computer == SIDE_NONE
                             : match->computer != SIDE_NONE && match->level == level;

    if (match->has_players && is_same)
        return;
    match_leave(match); /* while it still knows who played */
    match->has_players = false;
    match->computer = computer;
    match->level = level;
}

void match_unseat(struct match *match)
{
    match->has_players = false;
}

static const char *next_name(const struct match *match, enum side side)
{
    return match->has_players ? tags_name(&match->record, side)
                              : match->services.settings->names[side];
}

struct event match_start(struct match *match, const struct game *game, const union position *start)
{
    const bool swaps = match->has_players && has_result(match);
    const enum side first = swaps ? SIDE_SECOND : SIDE_FIRST;
    const enum side second = side_opponent(first);
    const struct score score = match_score(match);
    struct record record =
        new_record(match, game, start, next_name(match, first), next_name(match, second));

    if (match->has_players)
        tags_set_score(&record, (struct score){{score.games[first], score.games[second],
                                                score.games[SIDE_NONE]}});
    if (match->computer != SIDE_NONE)
        tags_set_computer(&record, swaps ? side_opponent(match->computer) : match->computer,
                          match->level);
    adopt(match, record, (struct game_file){.game = game->name});
    return event_of(swaps ? EVENT_SWAPPED : EVENT_STARTED);
}

static bool has_same_people(const struct match *match, const struct record *record)
{
    return match->has_players && match->computer == SIDE_NONE &&
           strcmp(tags_name(&match->record, SIDE_FIRST), tags_name(record, SIDE_FIRST)) == 0 &&
           strcmp(tags_name(&match->record, SIDE_SECOND), tags_name(record, SIDE_SECOND)) == 0;
}

/* Whoever played against a computer goes on against it, on either side. */
static void copy_notes(struct record *to, const struct record *from)
{
    struct record copy;
    size_t shared = 0;

    while (shared < history_length(&to->history) && shared < history_length(&from->history) &&
           history_move(&to->history, shared) == history_move(&from->history, shared))
        shared++;
    if (record_copy(&copy, from) && moves_start_alike(&to->history, &from->history)) {
        const struct record_notes none = to->comments;

        to->comments = copy.comments;
        copy.comments = none;
        record_drop_comments_after(to, shared);
    }
    record_free(&copy);
}

bool match_play_on(struct match *match, const struct record *people, const struct history *line,
                   enum side computer)
{
    const struct game *game = history_game(line);
    const enum side former = tags_computer(people);
    struct record fresh = new_record(match, game, history_position_at(line, 0),
                                     tags_name(people, SIDE_FIRST), tags_name(people, SIDE_SECOND));

    for (size_t ply = 0; ply < history_length(line); ply++)
        history_play(&fresh.history, history_move(line, ply));
    if (history_length(&fresh.history) < history_length(line) ||
        history_outcome(&fresh.history).ending != ENDING_NONE) {
        record_free(&fresh);
        return false;
    }
    copy_notes(&fresh, people);
    if (computer != SIDE_NONE && former != SIDE_NONE)
        tags_set_name(&fresh, side_opponent(computer), tags_name(people, side_opponent(former)));
    if (computer != SIDE_NONE)
        tags_set_computer(&fresh, computer,
                          former != SIDE_NONE ? tags_level(people, former)
                                              : match->services.settings->level);
    else if (has_same_people(match, people)) /* trying again must not cost them their score */
        tags_set_score(&fresh, match_score(match));
    adopt(match, fresh, (struct game_file){.game = game->name});
    match_save(match);
    return true;
}

void match_comment(struct match *match, size_t ply, const char *text)
{
    record_set_comment(&match->record, ply, text);
    match->has_file = true;
    match_save(match);
}

void match_rename(struct match *match, enum side side, const char *name)
{
    tags_set_name(&match->record, side, name);
    match_save(match);
}

/* A finished game keeps the level at which it was played. */
void match_set_level(struct match *match, int level)
{
    match->level = level;
    if (match->computer != SIDE_NONE && !match_is_over(match))
        match_save(match);
    match_begin_turn(match, event_of(EVENT_NONE));
}
