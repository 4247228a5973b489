#include "match/edits.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "match/faults.h"
#include "match/levels.h"
#include "match/match_words.h"
#include "match/saved.h"
#include "match/saved_game.h"

enum {
    ROOM_TO_PLAY_ON = 16 * 1024, /* bytes that notes leave free in an unfinished game's record */
};

static struct edit refusal(struct phrase why)
{
    return (struct edit){true, .news = why};
}

static struct edit done(const struct text *news)
{
    return (struct edit){false, phrase_of(text_of(news)), true};
}

static char *text_of_record(const struct record *record)
{
    return saved_write(record, (struct outcome){ENDING_NONE, SIDE_NONE});
}

static int store(struct loaded_game *game)
{
    char *text = text_of_record(&game->record);

    game->file.keeps_time = true;

    const int error = text ? game_file_store(&game->file, text) : ENOMEM;
    free(text);
    return error;
}

static struct edit save_notes(struct session *session, struct loaded_game *game,
                              const struct text *saved)
{
    struct match *match = &session->match;
    const bool is_of_match = !game->file.known.bytes && tags_identity(&game->record) &&
                             tags_identity(&game->record) == tags_identity(&match->record);
    const struct path before = is_of_match ? saver_path(&session->saver) : game->file.path;
    const bool had_text = *before.text || game->file.known.bytes;

    if (is_of_match)
        match_take_notes(match, &game->record);

    const int error = is_of_match ? match_secure(match) : store(game);
    if (error)
        return (struct edit){.news = SAY(TEXT_NOT_SAVED, faults_of_system(error))};

    const struct path after = is_of_match ? saver_path(&session->saver) : game->file.path;
    const bool is_in_copy = had_text && strcmp(before.text, after.text) != 0;
    return done(is_in_copy ? TEXT_SAVED_IN_COPY : saved);
}

/* Makes a change to a copy of the record first, since a file past the limit could not be read. */
static struct edit add_note(struct session *session, struct loaded_game *game,
                            bool (*add)(struct record *record, size_t ply, const char *text),
                            size_t ply, const char *text, const struct text *saved)
{
    const bool is_over = history_outcome(&game->record.history).ending != ENDING_NONE;
    struct record changed;
    char *written = record_copy(&changed, &game->record) && add(&changed, ply, text)
                        ? text_of_record(&changed)
                        : NULL;
    const struct text *problem = written ? TEXT_NONE : TEXT_NO_MEMORY;

    if (written && text && strlen(written) + (is_over ? 0 : ROOM_TO_PLAY_ON) > RECORD_MOST_BYTES)
        problem = TEXT_NOTE_TOO_LONG;
    free(written);
    record_free(problem ? &changed : &game->record);
    if (problem)
        return refusal(phrase_of(text_of(problem)));
    game->record = changed;
    return save_notes(session, game, saved);
}

struct edit edits_comment(struct session *session, struct loaded_game *game, size_t ply,
                          const char *text)
{
    return add_note(session, game, record_set_comment, ply, *text ? text : NULL,
                    TEXT_COMMENT_SAVED);
}

struct edit edits_add_variation(struct session *session, struct loaded_game *game, size_t ply,
                                const char *text)
{
    return add_note(session, game, record_add_variation, ply, text, TEXT_VARIATION_SAVED);
}

/* A file from outside is not marked: to look at it is no reason to make a copy. */
struct edit edits_allow_coach(struct session *session, struct loaded_game *game)
{
    const struct names names = players_full_names(&game->record);

    if (!kit_tutor_of(history_game(&game->record.history)))
        return refusal(phrase_of(text_of(TEXT_NO_COACH)));
    /* With undone moves, the player who has no tips could be brought to any turn. */
    if (!tags_allow_coach(&game->record) ||
        (tags_tips(&game->record) != TIPS_BOTH && history_redo_length(&game->record.history)))
        return refusal(players_tips(&game->record, &names));
    if ((game->file.is_ours || !game->file.known.bytes) && tags_mark_helped(&game->record))
        save_notes(session, game, TEXT_NONE);
    return (struct edit){.is_refused = false};
}

struct edit edits_save_new(struct loaded_game *game, const struct history *moves)
{
    *game = (struct loaded_game){.file.game = history_game(moves)->name};
    if (!record_copy(&game->record, &(struct record){.history = *moves}))
        return refusal(phrase_of(text_of(TEXT_NO_MEMORY)));
    tags_set_date(&game->record);
    tags_mark_uncounted(&game->record);
    tags_new_identity(&game->record);

    const int error = store(game);
    return error ? refusal(SAY(TEXT_NOT_SAVED, faults_of_system(error))) : done(TEXT_SAVED_AS_GAME);
}

/* Two players as they were called, and as they are to be. */
struct renaming {
    struct player from[2], to[2];
};

static struct player renamed(const struct renaming *renaming, struct player player)
{
    const size_t index = player_find(renaming->from, 2, &player);

    return index < 2 && *player.name &&
                   strcmp(renaming->from[index].name, renaming->to[index].name) != 0
               ? renaming->to[index]
               : player;
}

/* A seat that the computer has taken may hold any name. */
static bool has_seat(const struct player *player, const char *name)
{
    return player->level || strcmp(player->name, name) == 0;
}

/* Returns whether they have changed. */
static bool rename_in(struct settings *settings, const struct renaming *renaming,
                      bool is_everywhere)
{
    const struct player old[] = {player_named(settings->names[0]),
                                 player_named(settings->names[1])};
    struct player pair[] = {old[0], old[1]};

    if (is_everywhere) {
        pair[0] = renamed(renaming, old[0]);
        pair[1] = renamed(renaming, old[1]);
    }
    for (int seat = 1; seat >= 0 && !is_everywhere; seat--)
        if (has_seat(&renaming->from[0], old[seat].name) &&
            has_seat(&renaming->from[1], old[!seat].name)) {
            pair[seat] = renaming->to[0].level ? old[seat] : renaming->to[0];
            pair[!seat] = renaming->to[1].level ? old[!seat] : renaming->to[1];
        }
    if (player_clash(&pair[0], &pair[1]))
        return false;
    for (int seat = 0; seat < 2; seat++)
        memcpy(settings->names[seat], pair[seat].name, NAME_SIZE);
    return strcmp(old[0].name, pair[0].name) != 0 || strcmp(old[1].name, pair[1].name) != 0;
}

/* The stored settings are read afresh, since the session's hold this run's --names. */
static void rename_in_settings(struct session *session, const struct renaming *renaming,
                               bool is_everywhere)
{
    struct settings_report report;
    struct settings stored = settings_load(&report);

    rename_in(&session->settings, renaming, is_everywhere);
    if (rename_in(&stored, renaming, is_everywhere))
        settings_store(&stored, SETTING_FIRST_NAME);
}

bool edits_rename_match(struct session *session, const struct player pair[2])
{
    const struct record *record = &session->match.record;
    const struct renaming renaming = {
        {tags_player(record, SIDE_FIRST), tags_player(record, SIDE_SECOND)}, {pair[0], pair[1]}};

    if (!match_rename(&session->match, pair))
        return false;
    rename_in_settings(session, &renaming, false);
    return true;
}

/* A saved game's players after a correction. Returns whether that changes them. */
static bool players_after(const struct result *result, const struct renaming *renaming,
                          uint64_t identity, bool is_everywhere, struct player pair[2])
{
    bool changes = false;

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        pair[side] = result->sides[side];
        if (result->identity == identity && player_same(&pair[side], &renaming->from[side]))
            pair[side] = renaming->to[side];
        else if (is_everywhere)
            pair[side] = renamed(renaming, pair[side]);
        changes |= strcmp(pair[side].name, result->sides[side].name) != 0;
    }
    return changes;
}

/* A copy would not help, since the result stands in the older file. Returns 0 or an error. */
static int rename_file(struct path path, const struct player pair[2])
{
    struct loaded_game game;
    struct load_error error;

    if (!saved_load(path.text, NULL, &game, &error))
        return error.system ? error.system : EINVAL;

    int fault = EACCES;
    if (game_file_is_writable(&game.file)) {
        saved_prepare(&game);
        tags_rename(&game.record, pair);
        fault = store(&game);
    }
    load_free(&game);
    return fault;
}

/* Two who have changed places each keep their own. */
static void rename_learners(struct session *session, const struct renaming *renaming,
                            struct phrase *problem)
{
    for (int i = 0; i < 2; i++) {
        const char *from = renaming->from[i].name;
        const char *to = renaming->to[i].name;
        const bool changes =
            *to && strcmp(from, to) != 0 && !player_same(&renaming->to[i], &renaming->from[!i]);
        const int error = changes ? progress_rename(&session->progress, from, to) : 0;

        if (error)
            *problem = SAY(TEXT_NOT_RENAMED, PROGRESS_FILE_NAME, faults_of_system(error));
    }
}

struct edit edits_rename_saved(struct session *session, struct result game,
                               const struct player pair[2], bool is_everywhere)
{
    const struct results *results = session_results(session);
    const struct renaming renaming = {{game.sides[0], game.sides[1]}, {pair[0], pair[1]}};
    struct phrase problem = {""};
    struct player after[2];
    size_t count = 0;

    for (size_t i = 0; i < results->catalogue.count; i++)
        if (players_after(&results->entries[i], &renaming, game.identity, is_everywhere, after) &&
            player_clash(&after[0], &after[1]))
            return refusal(results->entries[i].identity == game.identity
                               ? phrase_of(text_of(TEXT_SAME_NAME))
                               : SAY(TEXT_HAVE_MET, results->entries[i].sides[0].name,
                                     results->entries[i].sides[1].name));
    for (size_t i = 0; i < results->catalogue.count; i++) {
        if (!players_after(&results->entries[i], &renaming, game.identity, is_everywhere, after))
            continue;

        const int error = rename_file(catalogue_path(&results->catalogue, i), after);
        if (error)
            problem =
                SAY(TEXT_NOT_RENAMED, results->catalogue.entries[i].name, faults_of_system(error));
        count += !error;
    }
    if (is_everywhere) {
        rename_in_settings(session, &renaming, true);
        rename_learners(session, &renaming, &problem);
    }
    match_forget(&session->match);

    struct edit edit = {false, SAY(TEXT_RENAMED, phrase_number(count).text), !*problem.text};
    phrase_add(&edit.news, " ", problem.text);
    return edit;
}

struct edit edits_delete(struct session *session, const struct catalogue *catalogue, size_t index)
{
    const struct saved_game saved = saved_game_read(catalogue, index, CHARSET_UNICODE);

    levels_keep_win(&session->progress, &saved.entry);
    if (remove(catalogue_path(catalogue, index).text) != 0 && errno != ENOENT)
        return refusal(SAY(TEXT_CANNOT_DELETE, faults_of_system(errno)));
    match_forget(&session->match);

    const struct results *results = session_results(session);
    struct edit edit = done(TEXT_LINES_DELETED);
    if (results_find(results, saved.entry.identity) < results->catalogue.count)
        phrase_add(&edit.news, " ", text_of(TEXT_COUNTED_ELSEWHERE));
    return edit;
}
