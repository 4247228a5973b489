#include "match/next_game.h"

#include <string.h>

#include "match/standings.h"

enum {
    MOST_WAITING = 32,
    SMALL_STEP = 3, /* tenths of a level */
};

/* Two people were named after that game, and have left none of their own yet. */
static bool has_newer_pair(const struct settings *settings, const struct loaded_game *last)
{
    const struct player pair[] = {player_named(settings->names[SIDE_FIRST]),
                                  player_named(settings->names[SIDE_SECOND])};
    const struct result played = result_of(&last->record);

    return player_pair_is_known(pair) && settings_are_newer(last->file.path.text) &&
           (player_find(played.sides, 2, &pair[SIDE_FIRST]) == 2 ||
            player_find(played.sides, 2, &pair[SIDE_SECOND]) == 2);
}

static struct lineup after(const struct session *session, const struct record *record,
                           enum next_game kind)
{
    struct lineup lineup = lineup_after(record, &session->settings);

    lineup.by_lot = kind != NEXT_REMATCH && kind != NEXT_UNASKED && tags_by_lot(record);
    return lineup;
}

/* `played` is the last saved game, or NULL if that has yet to be looked for. */
static struct lineup last_lineup(const struct session *session, enum next_game kind,
                                 const struct path *played)
{
    const struct match *match = &session->match;
    const bool *is_given = match->overrides.has;
    const bool is_rematch = kind == NEXT_REMATCH;
    struct lineup lineup = lineup_usual(&session->settings, game_at(0));
    struct loaded_game last;
    struct load_error error;

    if (match->games_begun && (kind == NEXT_UNASKED || !tags_is_uncounted(&match->record)) &&
        !(is_rematch && match_is_blank(match)))
        return after(session, &match->record, kind);
    if (kind == NEXT_UNASKED ||
        (!played && (is_given[TERM_FIRST] || is_given[TERM_SECOND] || is_given[TERM_COMPUTER])))
        return lineup;

    const struct path path = played ? *played : saved_latest_played();
    if (!*path.text || !saved_load(path.text, NULL, &last, &error))
        return lineup;
    lineup.game = history_game(&last.record.history);
    if (is_rematch || !has_newer_pair(&session->settings, &last))
        lineup = after(session, &last.record, kind);
    load_free(&last);
    return lineup;
}

/* The newcomer starts. */
static void seat_winner(struct session *session, struct lineup *lineup)
{
    const struct record *record = &session->match.record;
    const enum side side = history_outcome(&record->history).winner;
    const struct player pair[] = {tags_player(record, side),
                                  tags_player(record, side_opponent(side))};
    struct player people[MOST_WAITING];
    size_t count = standings_recent(session_results(session), true, people, MOST_WAITING);

    while (count && player_find(pair, 2, &people[count - 1]) < 2)
        count--;
    lineup->game = history_game(&record->history);
    lineup->by_lot = false;
    lineup_make_even(lineup, &session->settings);
    lineup_seat(lineup, SIDE_FIRST, count ? &people[count - 1] : &(struct player){.level = 0});
    lineup_seat(lineup, SIDE_SECOND, &pair[0]);
}

/* In someone else's place, the learner starts, and takes over none of their terms. */
static void seat_learner(const struct session *session, struct lineup *lineup)
{
    const struct player learner = player_named(session->progress.learner);
    const struct player seated = lineup_player(lineup, side_opponent(lineup->computer));

    if (player_same(&seated, &learner))
        return;
    *lineup = lineup_usual(&session->settings, lineup->game);
    memcpy(lineup->names[SIDE_FIRST], learner.name, NAME_SIZE);
}

struct lineup next_game_lineup(struct session *session, enum next_game kind)
{
    struct lineup lineup = last_lineup(session, kind, NULL);
    const bool is_for_two =
        kind == NEXT_FOR_TWO || (kind == NEXT_UNASKED && !session->keeps_computer);

    if (lineup.computer == SIDE_NONE ? kind == NEXT_COMPUTER : is_for_two)
        lineup = lineup_usual(&session->settings, lineup.game);
    if (kind == NEXT_COMPUTER && *session->progress.learner)
        seat_learner(session, &lineup);
    if (kind == NEXT_COMPUTER)
        lineup.level = session->settings.level; /* and not that of a game from the path */
    overrides_apply(&session->match.overrides, &lineup);
    if (kind == NEXT_COMPUTER && lineup.computer == SIDE_NONE)
        lineup_seat(&lineup, SIDE_SECOND, &(struct player){.level = lineup.level});
    if (kind == NEXT_WINNER_STAYS)
        seat_winner(session, &lineup);
    return lineup;
}

bool next_game_rematch(struct session *session, const struct latest_report *report,
                       struct lineup *lineup)
{
    struct overrides terms = session->match.overrides;

    *lineup = last_lineup(session, NEXT_REMATCH, &report->played);
    terms.has[TERM_FIRST] = terms.has[TERM_SECOND] = terms.has[TERM_COMPUTER] = false;
    overrides_apply(&terms, lineup);
    return lineup->follows_result;
}

bool next_game_winner_can_stay(const struct session *session)
{
    const struct match *match = &session->match;
    const enum side winner = history_outcome(match_history(match)).winner;

    return winner != SIDE_NONE && match->computer == SIDE_NONE &&
           *tags_name(&match->record, winner);
}

bool next_game_has_queue(const struct session *session)
{
    const struct record *record = &session->match.record;
    const struct player pair[] = {tags_player(record, SIDE_FIRST),
                                  tags_player(record, SIDE_SECOND)};
    struct player people[3];
    size_t count = next_game_winner_can_stay(session) && session->results.is_read
                       ? standings_recent(&session->results, true, people, 3)
                       : 0;

    while (count && player_find(pair, 2, &people[count - 1]) < 2)
        count--;
    return count > 0;
}

/* The game has it all the same, so a setting that cannot be stored is not worth a word. */
static void remember(struct session *session, enum setting setting, const char *value)
{
    char old[NAME_SIZE];

    settings_get(&session->settings, setting, old);
    if (strcmp(old, value) != 0 && settings_set(&session->settings, setting, value))
        settings_store(&session->settings, setting);
}

static void remember_term(struct session *session, enum setting setting,
                          const struct lineup *lineup, enum term term)
{
    char value[NAME_SIZE];

    term_get(lineup, term, value);
    remember(session, setting, value);
}

static void remember_names(struct session *session, const struct lineup *lineup)
{
    struct settings *settings = &session->settings;

    if (strcmp(settings->names[SIDE_FIRST], lineup->names[SIDE_FIRST]) == 0 &&
        strcmp(settings->names[SIDE_SECOND], lineup->names[SIDE_SECOND]) == 0)
        return;
    memcpy(settings->names, lineup->names, sizeof settings->names);
    settings_store(settings, SETTING_FIRST_NAME);
}

void session_remember(struct session *session, const struct lineup *lineup)
{
    if (lineup->computer == SIDE_NONE) {
        remember_names(session, lineup);
    } else {
        remember_term(session, SETTING_LEVEL, lineup, TERM_LEVEL);
    }
    if (time_controls_are_even(lineup->clocks))
        remember_term(session, SETTING_CLOCK, lineup, TERM_CLOCK);
}

struct event session_start_lineup(struct session *session, const struct lineup *lineup)
{
    session_remember(session, lineup);
    return match_start(&session->match, lineup, NULL);
}

struct event session_start_game(struct session *session, const struct game *game,
                                const union position *start)
{
    struct lineup lineup = next_game_lineup(session, NEXT_UNASKED);

    lineup.game = game;
    return match_start(&session->match, &lineup, start);
}

struct player session_challenger(struct session *session)
{
    if (*session->progress.learner)
        return player_named(session->progress.learner);

    const struct lineup last = next_game_lineup(session, NEXT_COMPUTER);
    const struct player person = lineup_player(&last, side_opponent(last.computer));
    return progress_has_learner(&session->progress, person.name) ? player_named("") : person;
}

struct event session_challenge(struct session *session, const struct game *game, int level)
{
    const struct player person = session_challenger(session);
    struct lineup lineup = lineup_usual(&session->settings, game);

    lineup_seat(&lineup, SIDE_FIRST, &person);
    lineup_seat(&lineup, SIDE_SECOND, &(struct player){.level = level});
    return match_start(&session->match, &lineup, NULL);
}

bool next_game_can_be_harder(const struct session *session)
{
    const struct match *match = &session->match;

    return match_is_first_win(match) && match->level != LEVEL_AUTO &&
           match->level < LEVEL_STRONGEST;
}

/* The level that follows the person, unless that is no higher, as after a win with help. */
struct event session_start_harder(struct session *session)
{
    struct match *match = &session->match;
    struct lineup lineup = match_next_lineup(match);

    lineup.level = match_level_after(match) > match->level
                       ? LEVEL_AUTO
                       : min_of(match->level + SMALL_STEP, LEVEL_STRONGEST);
    return match_start(match, &lineup, NULL);
}
