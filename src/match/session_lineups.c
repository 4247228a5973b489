/* Who plays a session's next game. */
#include "match/session.h"

#include <string.h>

#include "match/standings.h"

enum {
    MOST_WAITING = 32,
};

struct event session_start_game(struct session *session, const struct game *game,
                                const union position *start)
{
    struct lineup lineup = match_next_lineup(&session->match);

    if (session->match.computer != SIDE_NONE && !session->keeps_computer) {
        lineup = lineup_usual(&session->settings, game);
        overrides_apply(&session->match.overrides, &lineup);
    }
    lineup.game = game;
    return match_start(&session->match, &lineup, start);
}

struct event session_challenge(struct session *session, const struct game *game, int level)
{
    const struct lineup last = session_last_choices(session);
    struct lineup lineup = lineup_usual(&session->settings, game);

    if (last.computer != SIDE_NONE)
        memcpy(lineup.names[SIDE_FIRST], last.names[side_opponent(last.computer)], NAME_SIZE);
    lineup_seat(&lineup, SIDE_SECOND, &(struct player){.level = level});
    return match_start(&session->match, &lineup, NULL);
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

struct event session_start_lineup(struct session *session, const struct lineup *lineup)
{
    if (lineup->computer == SIDE_NONE) {
        remember_names(session, lineup);
    } else {
        remember_term(session, SETTING_LEVEL, lineup, TERM_LEVEL);
    }
    if (time_controls_are_even(lineup->clocks))
        remember_term(session, SETTING_CLOCK, lineup, TERM_CLOCK);
    return match_start(&session->match, lineup, NULL);
}

static bool load_played(struct path path, struct loaded_game *loaded)
{
    struct load_error error;

    return *path.text && match_load(path.text, NULL, loaded, &error);
}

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

struct lineup session_last_choices(struct session *session)
{
    const struct match *match = &session->match;
    const bool *is_given = match->overrides.has;
    struct lineup lineup = match_next_lineup(match);
    struct loaded_game last;

    if (match->has_players && tags_counts(&match->record)) {
        lineup.by_lot |= tags_by_lot(&match->record);
    } else if (!is_given[TERM_FIRST] && !is_given[TERM_SECOND] && !is_given[TERM_COMPUTER] &&
               load_played(latest_played(), &last)) {
        lineup = lineup_after(&last.record, &session->settings);
        lineup.by_lot = tags_by_lot(&last.record);
        if (has_newer_pair(&session->settings, &last))
            lineup = lineup_usual(&session->settings, lineup.game);
        overrides_apply(&match->overrides, &lineup);
        load_free(&last);
    }
    return lineup;
}

bool session_find_rematch(const struct session *session, const struct latest_report *report,
                          struct lineup *lineup)
{
    struct loaded_game last;

    if (!load_played(report->played, &last))
        return false;

    const bool counts = result_of(&last.record).counts;
    *lineup = lineup_after(&last.record, &session->settings);
    load_free(&last);

    struct overrides overrides =
        session->match.overrides; /* but for other players: that is no rematch */
    overrides.has[TERM_FIRST] = overrides.has[TERM_SECOND] = overrides.has[TERM_COMPUTER] = false;
    overrides_apply(&overrides, lineup);
    return counts;
}

bool session_winner_can_stay(const struct session *session)
{
    const struct match *match = &session->match;
    const enum side winner = history_outcome(match_history(match)).winner;

    return winner != SIDE_NONE && match->computer == SIDE_NONE &&
           *tags_name(&match->record, winner);
}

/* The newcomer starts. */
struct lineup session_winner_stays(struct session *session)
{
    const struct record *record = &session->match.record;
    const enum side side = history_outcome(&record->history).winner;
    const struct player pair[] = {tags_player(record, side),
                                  tags_player(record, side_opponent(side))};
    struct lineup lineup = match_next_lineup(&session->match);
    struct player people[MOST_WAITING];
    size_t count = standings_recent(session_results(session), true, people, MOST_WAITING);

    while (count && player_find(pair, 2, &people[count - 1]) < 2)
        count--;
    lineup_make_even(&lineup, &session->settings);
    lineup_seat(&lineup, SIDE_FIRST, count ? &people[count - 1] : &(struct player){.level = 0});
    lineup_seat(&lineup, SIDE_SECOND, &pair[0]);
    return lineup;
}

bool session_rename(struct session *session, enum side side, const char *name)
{
    static const enum setting name_settings[] = {SETTING_FIRST_NAME, SETTING_SECOND_NAME};
    const struct player old = tags_player(&session->match.record, side);
    struct player person = {.level = 0};
    enum side seat = side;

    if (!settings_clean_name(name, person.name))
        return false;
    if (strcmp(person.name, old.name) == 0)
        return true;
    match_rename(&session->match, side, person.name);
    if (strcmp(session->settings.names[seat], old.name) != 0)
        seat = side_opponent(side);
    if (strcmp(session->settings.names[seat], old.name) != 0)
        return true;
    remember(session, name_settings[seat], person.name);
    return true;
}
