#include "match/session.h"

#include <string.h>

void session_init(struct session *session, const struct settings *settings, uint64_t seed,
                  void (*wake)(void))
{
    *session = (struct session){.settings = *settings};
    progress_load(&session->progress);
    saver_init(&session->saver, wake);
    results_init(&session->results, wake);
    coach_init(&session->coach, wake);
    match_init(&session->match, (struct match_services){.settings = &session->settings,
                                                        .saver = &session->saver,
                                                        .results = &session->results,
                                                        .progress = &session->progress,
                                                        .coach = &session->coach,
                                                        .random = seed});
}

void session_free(struct session *session)
{
    match_free(&session->match);
    coach_free(&session->coach);
    results_free(&session->results);
    saver_free(&session->saver);
    progress_free(&session->progress);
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
    if (!saved_latest_unfinished(&loaded, report))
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
    else if (saved_latest_unfinished(&loaded, report))
        match_resume(&session->match, &loaded);
    return session->match.is_open;
}

void session_suspend(struct session *session)
{
    match_attend(&session->match, ATTENTION_AWAY);
    match_ask(&session->match, REQUEST_PAUSE);
}

const struct results *session_results(struct session *session)
{
    saver_flush(&session->saver);
    results_update(&session->results);
    return &session->results;
}

const struct results *session_results_if_ready(struct session *session)
{
    return results_is_ready(&session->results) ? session_results(session) : NULL;
}

int session_list_games(struct session *session, struct catalogue *catalogue)
{
    saver_flush(&session->saver);
    return catalogue_read(catalogue);
}

static enum side side_of(enum setting setting)
{
    if (setting == SETTING_FIRST_NAME)
        return SIDE_FIRST;
    return setting == SETTING_SECOND_NAME ? SIDE_SECOND : SIDE_NONE;
}

static bool is_playing(const struct session *session)
{
    return session->match.is_open && !match_is_over(&session->match);
}

struct phrase session_setting(const struct session *session, enum setting setting)
{
    const struct match *match = &session->match;
    const struct lineup next = match_next_lineup(match);
    const enum side side = side_of(setting);
    struct phrase value;

    if (side != SIDE_NONE && is_playing(session) && side != match->computer)
        return phrase_of(tags_name(&match->record, side));
    if (side != SIDE_NONE && !is_playing(session) && side != next.computer)
        return phrase_of(next.names[side]);
    if (setting == SETTING_LEVEL && match->computer != SIDE_NONE && match->is_open)
        return phrase_of(level_text(match->level).text);
    settings_get(&session->settings, setting, value.text);
    return value;
}

/* In a game, this corrects a name. After it, it brings someone else to the next. */
static bool change_name(struct session *session, enum side side, const char *name)
{
    struct match *match = &session->match;
    struct player pair[] = {tags_player(&match->record, SIDE_FIRST),
                            tags_player(&match->record, SIDE_SECOND)};
    const struct phrase other =
        session_setting(session, side == SIDE_FIRST ? SETTING_SECOND_NAME : SETTING_FIRST_NAME);

    if (!settings_clean_name(name, pair[side].name) ||
        !(is_playing(session)
              ? match_rename(match, pair)
              : match_override(match, side == SIDE_FIRST ? TERM_FIRST : TERM_SECOND, name)))
        return false;
    return settings_clean_name(other.text, session->settings.names[side_opponent(side)]);
}

/* It is for the next game, and one in which nothing has happened gives way to that. */
static void change_clock(struct session *session)
{
    struct match *match = &session->match;

    match_override(match, TERM_CLOCK, session_setting(session, SETTING_CLOCK).text);
    if (match->is_open && match_is_blank(match))
        match_ask(match, REQUEST_NEW_GAME);
}

static void change_level(struct session *session)
{
    if (session->match.is_open)
        match_set_level(&session->match, session->settings.level);
    match_override(&session->match, TERM_LEVEL, level_text(session->settings.level).text);
}

static void apply_language(const struct session *session)
{
    enum language language = session->system_language;

    text_find_language(session->settings.language, &language);
    text_set_language(language);
}

bool session_set(struct session *session, enum setting setting, const char *value, int *error)
{
    *error = 0;
    if (side_of(setting) != SIDE_NONE && strcmp(value, session_setting(session, setting).text) == 0)
        return true;
    if (side_of(setting) != SIDE_NONE && !change_name(session, side_of(setting), value))
        return false;
    if (!settings_set(&session->settings, setting, value))
        return false;
    if (setting == SETTING_LANGUAGE)
        apply_language(session);
    else if (setting == SETTING_LEVEL)
        change_level(session);
    else if (setting == SETTING_CLOCK)
        change_clock(session);
    *error = settings_store(&session->settings, setting);
    return true;
}
