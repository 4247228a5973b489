/* A match and its file. */
#include "match/match_internal.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "board/moves.h"
#include "match/undone.h"

/* Without the memory for a new text, the file keeps the last one until the next change. */
static void submit(const struct match *match, struct record *record, const struct game_clock *clock,
                   struct outcome undone_result, bool is_play)
{
    char *text = game_clock_write(clock, record) ? undone_write(record, undone_result) : NULL;

    if (text)
        saver_submit(match->services.saver, text, is_play);
}

/* Saves the game with its undone moves redone. A result that was taken back stays undone. */
static void submit_whole(const struct match *match)
{
    struct game_clock clock = match->clock;
    struct outcome undone_result = match->undone_result;
    struct record whole;

    if (!record_copy(&whole, &match->record))
        return;
    if (tags_swap(&whole) == SWAP_UNDONE)
        match_turn_sides(&whole, &clock, SWAP_TAKEN);
    while (history_redo(&whole.history))
        continue;
    if (match->is_behind_result) {
        history_declare(&whole.history, undone_result);
        undone_result = (struct outcome){ENDING_NONE, SIDE_NONE};
        memcpy(clock.left, match->final_times, sizeof clock.left);
    } else {
        if (history_outcome(&whole.history).ending != ENDING_NONE)
            history_undo(&whole.history);
        game_clock_rewind(&clock, &whole.history);
    }
    submit(match, &whole, &clock, undone_result, !match->is_behind_result);
    record_free(&whole);
}

void match_save(struct match *match)
{
    match->has_file |= moves_known(match_history(match)) > 0;
    if (match->has_file && !match->is_behind_result)
        submit(match, &match->record, &match->clock, match->undone_result, true);
}

void match_save_notes(struct match *match)
{
    if (match->is_behind_result)
        submit_whole(match);
    else if (match->has_file)
        submit(match, &match->record, &match->clock, match->undone_result, !match_is_over(match));
}

void match_branch(struct match *match)
{
    if (match->is_behind_result) {
        tags_mark_uncounted(&match->record);
        match_inherit_score(match, match->earlier);
    } else {
        submit_whole(match);
    }
    match->is_behind_result = false;
    tags_new_identity(&match->record);
    saver_begin(match->services.saver,
                (struct game_file){.game = history_game(match_history(match))->name});
    match_seek_score(match);
}

/* It may hold more, if another instance has played on. A pipe holds nothing a second time. */
static bool file_holds(const char *path, const struct history *history)
{
    struct stat info;
    struct loaded_game loaded;
    struct load_error error;

    if (stat(path, &info) != 0 || !S_ISREG(info.st_mode) ||
        !match_load(path, history_game(history), &loaded, &error))
        return false;

    const bool holds = moves_in_common(&loaded.record.history, history) == moves_known(history);
    load_free(&loaded);
    return holds;
}

int match_secure(struct match *match)
{
    struct saver *saver = match->services.saver;

    if (!match->has_file)
        return 0;
    if (!file_holds(saver_path(saver).text, match_history(match)) || saver_status(saver).error)
        match_save_notes(match);
    saver_flush(saver);
    return saver_status(saver).error;
}

bool match_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error)
{
    struct record_error *fault = &error->record;
    struct game_clock clock;

    if (!load_game(path, game, loaded, error))
        return false;

    const char *bad_tag = tags_find_bad(&loaded->record);
    if (!bad_tag && game_clock_read(&clock, &loaded->record, &bad_tag)) {
        game_clock_free(&clock);
        undone_restore_moves(&loaded->record);
        return true;
    }
    *fault = (struct record_error){.fault = *bad_tag ? RECORD_BAD_TAG_VALUE : RECORD_NO_MEMORY};
    snprintf(fault->word, sizeof fault->word, "%s", bad_tag);
    snprintf(fault->detail, sizeof fault->detail, "%s",
             *bad_tag ? record_tag(&loaded->record, bad_tag) : "");
    fault->line = record_tag_line(&loaded->record, bad_tag);
    load_free(loaded);
    return false;
}

/* A game that a release saved has no tag. It is known by its file, and so counts as it always did.
 */
uint64_t match_identity(const struct loaded_game *loaded)
{
    const struct game_file *file = &loaded->file;

    if (tags_identity(&loaded->record))
        return tags_identity(&loaded->record);
    return game_file_hash(file->is_ours ? strrchr(file->path.text, '/') : file->known.bytes);
}

/* Whether a copy has only notes that the game lacks, and no other move or result. */
static bool is_same_play(const struct history *a, const struct history *b)
{
    return moves_start_alike(a, b) && moves_in_common(a, b) == moves_known(a) &&
           moves_known(a) == moves_known(b) && history_length(a) == history_length(b) &&
           history_outcome(a).ending == history_outcome(b).ending;
}

/* Turns from a file that we do not write to, to the copy that earlier comments made of it. */
static void turn_to_copy(struct loaded_game *loaded)
{
    const struct copy_label label =
        game_file_copy_label(&(struct game_file){.known = loaded->file.known});
    struct catalogue catalogue;
    bool is_found = false;

    catalogue_read(&catalogue);
    for (size_t i = 0; i < catalogue.count && !is_found; i++) {
        struct loaded_game copy;
        struct load_error error;

        if (!strstr(catalogue.entries[i].name, label.text) ||
            !match_load(catalogue_path(&catalogue, i).text, NULL, &copy, &error))
            continue;
        is_found = is_same_play(&copy.record.history, &loaded->record.history);
        load_free(is_found ? loaded : &copy);
        if (is_found)
            *loaded = copy;
    }
    catalogue_free(&catalogue);
}

void match_prepare(struct loaded_game *loaded)
{
    const struct history *history = &loaded->record.history;

    if (!loaded->file.known.bytes)
        return;
    if (!game_file_is_writable(&loaded->file))
        turn_to_copy(loaded);
    if (loaded->file.is_ours || moves_known(history) > 0)
        tags_set_identity(&loaded->record, match_identity(loaded));
    else
        tags_new_identity(&loaded->record); /* a mere start, for any number of games */
    if (!loaded->file.is_ours && history_outcome(history).ending != ENDING_NONE)
        tags_mark_uncounted(&loaded->record);
}
