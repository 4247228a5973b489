#include "play/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "play/undone.h"

void session_init(struct session *session, const struct settings *settings,
                  tutor_finder *find_tutor, uint64_t seed, void (*wake)(void))
{
    *session = (struct session){
        .settings = *settings, .computer = SIDE_NONE, .practice = {game_at(0), SIDE_SECOND}};
    progress_load(&session->progress);
    saver_init(&session->saver, wake);
    ledger_init(&session->ledger, wake);
    coach_init(&session->coach, find_tutor, wake);
    match_init(&session->match, (struct match_services){&session->settings, &session->saver,
                                                        &session->coach, seed, 0});
}

void session_free(struct session *session)
{
    match_free(&session->match);
    coach_free(&session->coach);
    ledger_free(&session->ledger);
    saver_free(&session->saver);
    progress_free(&session->progress);
}

struct event session_start_game(struct session *session, const struct game *game,
                                const union position *start)
{
    const union position usual = game->start();

    match_seat(&session->match, session->computer);
    return match_start(&session->match, game, start ? start : &usual);
}

struct event session_start_practice(struct session *session)
{
    const union position start = session->practice.game->start();

    match_unseat(&session->match);
    match_seat(&session->match, session->practice.computer);
    return match_start(&session->match, session->practice.game, &start);
}

struct event session_challenge(struct session *session, const struct game *game, int level)
{
    session->settings.level = level;
    session->practice = (struct practice){game, SIDE_SECOND};
    return session_start_practice(session);
}

/* The game in memory is newer than any on disk only if it cannot be saved. */
static bool is_ahead_of_disk(struct session *session)
{
    saver_flush(&session->saver);
    return match_is_under_way(&session->match) && saver_status(&session->saver).error;
}

bool session_find_unfinished(struct session *session, struct record *record,
                             struct latest_report *report)
{
    struct loaded_game loaded;

    *report = (struct latest_report){.has_games = true};
    if (is_ahead_of_disk(session))
        return record_copy(record, &session->match.record);
    if (!latest_unfinished(&loaded, report))
        return false;

    const bool is_copied = record_copy(record, &loaded.record);
    load_free(&loaded);
    return is_copied;
}

bool session_continue(struct session *session, struct latest_report *report)
{
    struct loaded_game loaded;

    *report = (struct latest_report){.has_games = true};
    match_leave(&session->match);
    if (is_ahead_of_disk(session))
        match_reopen(&session->match);
    else if (latest_unfinished(&loaded, report))
        match_resume(&session->match, &loaded);
    return session->match.is_open;
}

void session_suspend(struct session *session)
{
    match_attend(&session->match, ATTENTION_AWAY);
    match_ask(&session->match, REQUEST_PAUSE);
}

const struct ledger *session_ledger(struct session *session)
{
    saver_flush(&session->saver);
    ledger_update(&session->ledger);
    return &session->ledger;
}

const struct ledger *session_ledger_if_ready(struct session *session)
{
    return ledger_is_ready(&session->ledger) ? session_ledger(session) : NULL;
}

int session_list_games(struct session *session, struct catalogue *catalogue)
{
    saver_flush(&session->saver);
    return catalogue_read(catalogue);
}

int session_comment(struct loaded_game *game, size_t ply, const char *text)
{
    char *written = record_set_comment(&game->record, ply, *text ? text : NULL)
                        ? undone_write(&game->record, (struct outcome){ENDING_NONE, SIDE_NONE})
                        : NULL;
    const int error = written ? game_file_store(&game->file, written) : ENOMEM;

    free(written);
    return error;
}

static enum side side_of(enum setting setting)
{
    if (setting == SETTING_FIRST_NAME)
        return SIDE_FIRST;
    return setting == SETTING_SECOND_NAME ? SIDE_SECOND : SIDE_NONE;
}

struct phrase session_setting(const struct session *session, enum setting setting)
{
    const struct match *match = &session->match;
    const bool players_stay =
        match->has_players && (match->computer == SIDE_NONE || match->is_open);
    const enum side side = side_of(setting);
    struct phrase value;

    if (side != SIDE_NONE && side != match->computer && players_stay)
        return phrase_of(tags_name(&match->record, side));
    if (setting == SETTING_LEVEL && match->computer != SIDE_NONE && match->is_open)
        return phrase_number((size_t)match->level);
    settings_get(&session->settings, setting, value.text);
    return value;
}

/* In a game, this corrects a name. Outside one, it brings new people, who start a new score. */
static int rename_player(struct session *session, enum setting setting)
{
    const enum setting other =
        setting == SETTING_FIRST_NAME ? SETTING_SECOND_NAME : SETTING_FIRST_NAME;

    settings_set(&session->settings, other, session_setting(session, other).text);
    if (!session->match.is_open)
        match_unseat(&session->match);
    else if (side_of(setting) != session->match.computer)
        match_rename(&session->match, side_of(setting), session->settings.names[side_of(setting)]);
    return settings_store(&session->settings, other);
}

static void apply_language(const struct session *session)
{
    enum language language = session->system_language;

    text_find_language(session->settings.language, &language);
    text_set_language(language);
}

bool session_set(struct session *session, enum setting setting, const char *value, int *error)
{
    struct match *match = &session->match;

    *error = 0;
    if (side_of(setting) != SIDE_NONE && strcmp(value, session_setting(session, setting).text) == 0)
        return true;
    if (!settings_set(&session->settings, setting, value))
        return false;
    if (side_of(setting) != SIDE_NONE)
        *error = rename_player(session, setting);
    else if (setting == SETTING_LANGUAGE)
        apply_language(session);
    else if (setting == SETTING_LEVEL && match->is_open)
        match_set_level(match, session->settings.level);
    else if (setting == SETTING_CLOCK && match->is_open && match_is_blank(match))
        match_ask(match, REQUEST_NEW_GAME);
    if (!*error)
        *error = settings_store(&session->settings, setting);
    return true;
}
