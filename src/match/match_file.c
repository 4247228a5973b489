/* A match and its file. */
#include "match/match_internal.h"

#include <stdio.h>
#include <sys/stat.h>

#include "board/moves.h"
#include "match/undone.h"

/* Without the memory for a new text, the file keeps the last one until the next change. */
static void submit(const struct match *match, struct record *record, const struct game_clock *clock,
                   struct outcome undone_result)
{
    char *text = game_clock_write(clock, record) ? undone_write(record, undone_result) : NULL;

    if (text)
        saver_submit(match->services.saver, text);
}

/* The result that it came with stays in the first file: one from outside, or one now changed. */
static bool is_unmarked_copy(const struct match *match)
{
    return match->came_finished && tags_counts(&match->record) &&
           (match->came_from_outside || saver_status(match->services.saver).was_forked);
}

void match_save(struct match *match)
{
    if (match_is_over(match) && !match->came_finished)
        tags_set_end_date(&match->record);
    if (is_unmarked_copy(match))
        tags_mark_uncounted(&match->record);
    match->has_file |= moves_known(match_history(match)) > 0;
    if (match->has_file)
        submit(match, &match->record, &match->clock, match->undone_result);
}

void match_branch(struct match *match)
{
    struct game_clock clock = match->clock;
    struct record whole;

    if (record_copy(&whole, &match->record)) {
        if (tags_swap(&whole) == SWAP_UNDONE)
            match_turn_sides(&whole, &clock, SWAP_TAKEN);
        while (history_redo(&whole.history))
            continue;
        history_declare(&whole.history, match->undone_result);
        game_clock_rewind(&clock, &whole.history);
        submit(match, &whole, &clock, (struct outcome){ENDING_NONE, SIDE_NONE});
        if (history_outcome(&whole.history).ending != ENDING_NONE) /* that result stands */
            tags_mark_uncounted(&match->record);
    }
    record_free(&whole);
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
    if (!file_holds(saver_path(saver).text, match_history(match)) || saver_status(saver).error ||
        (saver_status(saver).was_forked && is_unmarked_copy(match)))
        match_save(match);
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
