/* How a game begins and is left, and who plays it. */
#include "match/match_internal.h"

#include <string.h>

#include "base/random.h"
#include "board/moves.h"
#include "match/saved.h"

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
    return moves_known(match_history(match)) > 0 && !match_is_over(match) &&
           !match->is_behind_result;
}

bool match_is_blank(const struct match *match)
{
    return moves_known(match_history(match)) == 0 && !history_is_declared(match_history(match));
}

const struct handicap *match_handicap(const struct match *match)
{
    return &kit_of(history_game(match_history(match)))->handicap;
}

void match_leave(struct match *match)
{
    if (!match->is_open)
        return;
    match_attend(match, ATTENTION_AWAY);
    match_return_to_result(match);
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
    if (!kit_tutor_of(history_game(&record.history))) /* whatever the lineup or the file says */
        tags_seat_computer(&record, SIDE_NONE, 0, false);
    match_free(match);
    *match = (struct match){.record = record,
                            .computer = tags_computer(&record),
                            .level = tags_computer(&record) == SIDE_NONE
                                         ? 0
                                         : tags_player(&record, tags_computer(&record)).level,
                            .games_begun = match->games_begun + 1,
                            .has_file = file.known.bytes != NULL,
                            .now = match->now,
                            .services = match->services};
    match->reply.seed = random_next(&match->services.random);
    match->undone_result = saved_take_undone_result(&match->record);
    game_clock_read(&match->clock, &match->record, &(const char *){NULL});
    saver_begin(match->services.saver, file);
    match_seek_score(match);
    match_reopen(match);
}

void match_resume(struct match *match, struct loaded_game *loaded)
{
    saved_prepare(loaded);
    adopt(match, loaded->record, loaded->file);
}

void match_forget(struct match *match)
{
    const struct overrides overrides = match->overrides;
    const struct match_services services = match->services;

    if (match->is_open || saver_status(services.saver).error)
        return;
    match_free(match);
    match_init(match, services);
    match->overrides = overrides;
}

bool match_override(struct match *match, enum term term, const char *value)
{
    struct lineup next = match_next_lineup(match);

    if (!term_set(&next, term, value) || (term <= TERM_SECOND && lineup_has_clash(&next)))
        return false;
    if (term == TERM_SWAP && next.has_swap && match->is_open &&
        !match_handicap(match)->even_openings)
        return false;
    return overrides_add(&match->overrides, term, value);
}

struct lineup match_next_lineup(const struct match *match)
{
    const struct settings *settings = match->services.settings;
    struct lineup lineup = match->games_begun ? lineup_after(&match->record, settings)
                                              : lineup_usual(settings, game_at(0));

    if (match->computer != SIDE_NONE)
        lineup.level = match->level;
    overrides_apply(&match->overrides, &lineup);
    return lineup;
}

/* Whether a seat is for one of this game's players, on the side that the lineup takes it for. */
static bool keeps_player(const struct match *match, const struct lineup *lineup, enum side seat)
{
    const struct player next = lineup_player(lineup, seat);
    const struct player last =
        tags_player(&match->record, lineup->is_turned ? side_opponent(seat) : seat);

    return match->games_begun && player_same(&next, &last);
}

/* The computer is the same player at any level, though its score is not. */
static bool is_turned_round(const struct match *match, const struct lineup *lineup)
{
    bool is_turned = lineup->is_turned && lineup->computer == side_turned(match->computer);

    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++)
        is_turned &= seat == lineup->computer || keeps_player(match, lineup, seat);
    return is_turned;
}

/* Takes a new game's record over, with the score if its players are those of the last. */
static void begin(struct match *match, const struct lineup *lineup, struct record record)
{
    const bool is_rematch =
        keeps_player(match, lineup, SIDE_FIRST) && keeps_player(match, lineup, SIDE_SECOND);
    const struct score score = match_score(match);

    adopt(match, record, (struct game_file){.game = lineup->game->name});
    if (is_rematch)
        match_inherit_score(match, lineup->is_turned ? score_turned(score) : score);
}

static struct record record_for(struct match *match, const struct lineup *lineup,
                                const union position *start)
{
    const int level = lineup->computer == SIDE_NONE
                          ? 0
                          : match_level_for(match, lineup->level, lineup->game,
                                            lineup->names[side_opponent(lineup->computer)]);

    return lineup_record(lineup, level, &kit_of(lineup->game)->handicap, start);
}

struct event match_start(struct match *match, const struct lineup *lineup,
                         const union position *start)
{
    const bool is_turned = is_turned_round(match, lineup);
    struct lineup drawn = *lineup;

    if (drawn.by_lot && random_below(&match->services.random, 2))
        lineup_turn(&drawn);
    begin(match, &drawn, record_for(match, &drawn, start));
    if (drawn.by_lot)
        return (struct event){EVENT_DRAWN_BY_LOT, .seat = drawn.is_turned == lineup->is_turned
                                                              ? SIDE_FIRST
                                                              : SIDE_SECOND};
    return event_of(is_turned ? EVENT_TURNED : EVENT_STARTED);
}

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

/* People keep their clocks and tips. A computer's opponent goes on against it, on either side. */
static struct lineup lineup_to_play_on(const struct match *match, const struct record *people,
                                       enum side computer)
{
    const enum side former = tags_computer(people);
    struct lineup lineup = lineup_usual(match->services.settings, history_game(&people->history));
    struct time_control clocks[2];

    lineup_make_even(&lineup, match->services.settings);
    if (game_clock_read_controls(people, clocks) && time_controls_are_on(clocks))
        memcpy(lineup.clocks, clocks, sizeof clocks);
    if (computer == SIDE_NONE)
        lineup.tips = tags_tips(people);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const struct player person = player_named(tags_name(people, side));

        lineup_seat(&lineup, side, &person);
    }
    if (former != SIDE_NONE && computer == side_opponent(former))
        lineup_turn(&lineup);
    lineup.is_turned = false;
    lineup.computer = computer;
    if (former != SIDE_NONE)
        lineup.level = tags_level(people, former);
    return lineup;
}

/* What was done about the start holds for any line that opens as the game did. */
static void copy_start_terms(struct record *to, const struct record *from)
{
    if (!moves_start_alike(&to->history, &from->history))
        return;
    tags_set_head_start(to, tags_head_start(from));
    if (moves_in_common(&to->history, &from->history) > 0)
        tags_set_swap(to, tags_swap(from) == SWAP_UNDONE ? SWAP_OFFERED : tags_swap(from));
}

bool match_play_on(struct match *match, const struct record *people, const struct history *line,
                   enum side computer)
{
    struct lineup lineup = lineup_to_play_on(match, people, computer);

    lineup.game = history_game(line);

    struct record fresh = record_for(match, &lineup, history_position_at(line, 0));
    for (size_t ply = 0; ply < history_length(line); ply++)
        history_play(&fresh.history, history_move(line, ply));
    if (history_length(&fresh.history) < history_length(line) ||
        history_outcome(&fresh.history).ending != ENDING_NONE) {
        record_free(&fresh);
        return false;
    }
    copy_notes(&fresh, people);
    copy_start_terms(&fresh, people);
    tags_mark_uncounted(&fresh);
    begin(match, &lineup, fresh);
    match_save(match);
    return true;
}

void match_take_notes(struct match *match, const struct record *copy)
{
    struct record notes;

    if (record_copy(&notes, copy)) {
        const struct record_notes old = match->record.comments;

        match->record.comments = notes.comments;
        notes.comments = old;
    }
    record_free(&notes);
    if (tags_is_helped(copy) && !match->is_behind_result)
        tags_mark_helped(&match->record);
    match->has_file = true;
    match_save_notes(match);
}

bool match_rename(struct match *match, const struct player pair[2])
{
    if (!tags_rename(&match->record, pair))
        return false;
    match_save_notes(match);
    match_seek_score(match);
    return true;
}

/* A finished game keeps the level at which it was played. */
void match_set_level(struct match *match, int level)
{
    if (match->computer != SIDE_NONE && !match_is_over(match) && !match->is_behind_result)
        match_request(match, (struct request){REQUEST_SEAT_COMPUTER, .side = match->computer,
                                              .level = level});
    match->level = level;
}
