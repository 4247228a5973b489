#include "match/lineup.h"

#include <string.h>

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

struct record lineup_record(const struct lineup *lineup, const struct handicap *handicap,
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
    tags_seat_computer(&record, lineup->computer, lineup->level);
    tags_set_tips(&record, lineup->tips);
    if (lineup->by_lot)
        tags_set_by_lot(&record);
    tags_new_identity(&record);
    return record;
}
