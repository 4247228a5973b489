#include "match/lineup.h"

#include <stdio.h>
#include <string.h>

#include "base/ascii.h"
#include "board/kit.h"
#include "match/clock.h"
#include "match/results.h"

struct lineup lineup_usual(const struct settings *settings, const struct game *game)
{
    struct lineup lineup = {.game = game,
                            .clocks = {settings->clocks[SIDE_FIRST], settings->clocks[SIDE_SECOND]},
                            .computer = SIDE_NONE,
                            .tips = TIPS_BOTH,
                            .level = settings->level};

    memcpy(lineup.names, settings->names, sizeof lineup.names);
    return lineup;
}

/* A game that was set up as finished was played by nobody. */
static bool has_result(const struct history *history)
{
    return history_outcome(history).ending != ENDING_NONE &&
           (history_length(history) > 0 || history_is_declared(history));
}

struct lineup lineup_after(const struct record *record, const struct settings *settings)
{
    struct lineup lineup = {.game = history_game(&record->history),
                            .computer = SIDE_NONE,
                            .tips = tags_tips(record),
                            .level = settings->level,
                            .head_start = tags_head_start(record),
                            .has_swap = tags_swap(record) != SWAP_NONE,
                            .follows_result = result_of(record).counts};

    game_clock_read_controls(record, lineup.clocks);
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const struct player player = tags_player(record, side);

        lineup_seat(&lineup, side, &player);
    }
    if (tags_swap(record) == SWAP_TAKEN)
        lineup_turn(&lineup);
    if (has_result(&record->history) && !lineup.head_start)
        lineup_turn(&lineup);
    return lineup;
}

void lineup_make_even(struct lineup *lineup, const struct settings *settings)
{
    lineup->head_start = 0;
    if (lineup->tips != TIPS_NONE)
        lineup->tips = TIPS_BOTH;
    if (!time_controls_are_even(lineup->clocks))
        lineup->clocks[SIDE_FIRST] = lineup->clocks[SIDE_SECOND] = settings->clocks[SIDE_FIRST];
}

void lineup_turn(struct lineup *lineup)
{
    const struct lineup old = *lineup;

    for (enum side seat = SIDE_FIRST; seat <= SIDE_SECOND; seat++) {
        memcpy(lineup->names[seat], old.names[side_opponent(seat)], NAME_SIZE);
        lineup->clocks[seat] = old.clocks[side_opponent(seat)];
    }
    lineup->computer = side_turned(old.computer);
    lineup->tips = tips_turned(old.tips);
    lineup->is_turned = !old.is_turned;
}

struct player lineup_player(const struct lineup *lineup, enum side seat)
{
    return seat == lineup->computer ? (struct player){.level = lineup->level}
                                    : player_named(lineup->names[seat]);
}

bool lineup_has_clash(const struct lineup *lineup)
{
    const struct player first = lineup_player(lineup, SIDE_FIRST);
    const struct player second = lineup_player(lineup, SIDE_SECOND);

    return player_clash(&first, &second);
}

const struct text *lineup_part_missing(const struct lineup *lineup, const struct game *game)
{
    const struct kit *kit = kit_of(game);

    if (lineup->computer != SIDE_NONE && !kit->tutor)
        return TEXT_GAME_HAS_NO_ENGINE;
    if (lineup->head_start && !kit->handicap.head_starts[0])
        return TEXT_GAME_HAS_NO_HEAD_START;
    return lineup->has_swap && !kit->handicap.even_openings ? TEXT_GAME_HAS_NO_SWAP : TEXT_NONE;
}

void lineup_seat(struct lineup *lineup, enum side seat, const struct player *player)
{
    memcpy(lineup->names[seat], player->name, NAME_SIZE);
    if (player->level) {
        lineup->computer = seat;
        lineup->level = player->level;
    } else if (lineup->computer == seat) {
        lineup->computer = SIDE_NONE;
    }
}

static struct record record_at_start(const struct lineup *lineup, const struct handicap *handicap,
                                     const union position *start)
{
    union position position = start ? *start : lineup->game->start();
    struct record record;

    record_init_from(&record, lineup->game, &position);
    if (history_is_set_up(&record.history))
        return record;
    if (lineup->head_start &&
        handicap_start(lineup->game, handicap->head_starts[lineup->head_start - 1], &position)) {
        record_init_from(&record, lineup->game, &position);
        tags_set_head_start(&record, lineup->head_start);
    } else if (lineup->has_swap && handicap->even_openings) {
        tags_set_swap(&record, SWAP_OFFERED);
    }
    return record;
}

struct record lineup_record(const struct lineup *lineup, int level, const struct handicap *handicap,
                            const union position *start)
{
    struct record record = record_at_start(lineup, handicap, start);
    struct game_clock clock;

    tags_set_date(&record);
    tags_set_name(&record, SIDE_FIRST, lineup_player(lineup, SIDE_FIRST).name);
    if (!lineup_has_clash(lineup)) /* an old game or settings file may have one name twice */
        tags_set_name(&record, SIDE_SECOND, lineup_player(lineup, SIDE_SECOND).name);
    game_clock_init(&clock, lineup->clocks);
    game_clock_write(&clock, &record);
    tags_seat_computer(&record, lineup->computer, level, lineup->level == LEVEL_AUTO);
    tags_set_tips(&record, lineup->tips);
    if (lineup->by_lot)
        tags_set_by_lot(&record);
    tags_new_identity(&record);
    return record;
}

enum {
    EITHER_SIDE = SIDE_NONE + 1, /* among the computer's choices */
};

/* Sides are in the order of enum side. */
static const struct {
    const char *name;
    const char *choices[6];
} table[TERM_COUNT] = {
    [TERM_FIRST] = {"first", {NULL}},
    [TERM_SECOND] = {"second", {NULL}},
    [TERM_COMPUTER] = {"computer", {"first", "second", "none", "random"}},
    [TERM_LEVEL] = {"level", {NULL}},
    [TERM_CLOCK] = {"clock", {NULL}},
    [TERM_HEAD_START] = {"head-start", {"off", "1", "2", "3"}},
    [TERM_SWAP] = {"swap", {"off", "on"}},
    [TERM_LOT] = {"lot", {"off", "on"}},
    [TERM_TIPS] = {"tips", {"first", "second", "both", "none"}},
};

const char *term_name(enum term term)
{
    return table[term].name;
}

enum term term_find(const char *name)
{
    enum term term = TERM_FIRST;

    while (term < TERM_COUNT && !ascii_same(name, table[term].name))
        term++;
    return term;
}

const char *const *term_choices(enum term term)
{
    if (term == TERM_CLOCK || term == TERM_LEVEL)
        return settings_choices(term == TERM_CLOCK ? SETTING_CLOCK : SETTING_LEVEL);
    return table[term].choices;
}

void term_get(const struct lineup *lineup, enum term term, char value[NAME_SIZE])
{
    const int choices[TERM_COUNT] = {[TERM_COMPUTER] = (int)lineup->computer,
                                     [TERM_HEAD_START] = lineup->head_start,
                                     [TERM_SWAP] = lineup->has_swap,
                                     [TERM_LOT] = lineup->by_lot,
                                     [TERM_TIPS] = (int)lineup->tips};

    if (term == TERM_FIRST || term == TERM_SECOND)
        memcpy(value, lineup->names[term - TERM_FIRST], NAME_SIZE);
    else if (term == TERM_CLOCK)
        time_controls_format(lineup->clocks, value);
    else if (term == TERM_LEVEL)
        snprintf(value, NAME_SIZE, "%s", level_text(lineup->level).text);
    else
        snprintf(value, NAME_SIZE, "%s", table[term].choices[choices[term]]);
}

/* Of two names, the person keeps the first. */
static void seat_computer(struct lineup *lineup, int choice)
{
    const bool only_second_is_named = !*lineup->names[SIDE_FIRST] && *lineup->names[SIDE_SECOND];

    if (choice != EITHER_SIDE)
        lineup->computer = (enum side)choice;
    else if (lineup->computer == SIDE_NONE)
        lineup->computer = only_second_is_named ? SIDE_FIRST : SIDE_SECOND;
    lineup->by_lot |= choice == EITHER_SIDE;
}

static void set_choice(struct lineup *lineup, enum term term, int choice)
{
    switch (term) {
    case TERM_COMPUTER: seat_computer(lineup, choice); break;
    case TERM_HEAD_START:
        lineup->head_start = choice;
        lineup->has_swap &= !choice;
        break;
    case TERM_SWAP:
        lineup->has_swap = choice;
        lineup->head_start *= !choice;
        break;
    case TERM_LOT: lineup->by_lot = choice; break;
    default: lineup->tips = (enum tips)choice;
    }
}

bool term_set(struct lineup *lineup, enum term term, const char *value)
{
    if (term == TERM_FIRST || term == TERM_SECOND)
        return settings_clean_name(value, lineup->names[term - TERM_FIRST]);
    if (term == TERM_CLOCK)
        return time_controls_parse(value, lineup->clocks);
    if (term == TERM_LEVEL && level_parse(value))
        lineup->level = level_parse(value);
    if (term == TERM_LEVEL)
        return level_parse(value) != 0;

    const int choice = ascii_find(table[term].choices, value);
    if (choice >= 0)
        set_choice(lineup, term, choice);
    return choice >= 0;
}

bool overrides_add(struct overrides *overrides, enum term term, const char *value)
{
    struct lineup trial = {.game = NULL};

    if (!term_set(&trial, term, value))
        return false;
    overrides->has[TERM_SWAP] &= !trial.head_start; /* or, coming later, it would prevail */
    overrides->has[term] = true;
    return settings_clean_name(value, overrides->values[term]);
}

/* Someone who is asked to one seat and holds the other changes places. */
void overrides_apply(const struct overrides *overrides, struct lineup *lineup)
{
    const struct lineup old = *lineup;
    const enum side asked = overrides->has[TERM_FIRST] ? SIDE_FIRST : SIDE_SECOND;

    for (enum term term = TERM_FIRST; term < TERM_COUNT; term++)
        if (overrides->has[term])
            term_set(lineup, term, overrides->values[term]);
    if (lineup_has_clash(lineup) && overrides->has[TERM_FIRST] != overrides->has[TERM_SECOND])
        memcpy(lineup->names[side_opponent(asked)], old.names[asked], NAME_SIZE);
}
