#include "study/annotation.h"

#include <string.h>

#include "core/record/internal.h"
#include "study/notes.h"

#define IDEA_OPENING "[%idea "

const char *annotation_prose(const char *comment)
{
    const char *close =
        strncmp(comment, IDEA_OPENING, strlen(IDEA_OPENING)) == 0 ? strchr(comment, ']') : NULL;

    return close ? close + 1 + strspn(close + 1, " ") : comment;
}

static struct phrase comment_on(const struct reviewed_game *game, size_t ply)
{
    const struct critique *critique = &game->review->plies[ply].critique;
    const struct idea *idea = finding_idea(&critique->finding);
    struct phrase comment = idea ? PHRASE_FILL(IDEA_OPENING "{1}]", idea->name) : phrase_of("");

    phrase_add(&comment, " ", reviews_reason(game, ply).text);
    return comment;
}

static struct phrase better_line(const struct reviewed_game *game, size_t ply)
{
    const struct history *history = &game->record->history;
    const struct script line = game->review->plies[ply].critique.better;
    struct phrase text = {""};

    for (int i = 0; i < line.length; i++)
        phrase_add(&text, " ",
                   notes_numbered(history, ply + (size_t)i, line.moves[i], i == 0).text);
    return PHRASE_FILL("({1})", text.text);
}

static bool has_note(const struct record *record, size_t ply, const char *text)
{
    for (size_t i = 0; record_comment_at(record, ply, i); i++)
        if (strstr(record_comment_at(record, ply, i), text))
            return true;
    return false;
}

/* It adds to the last move that *copy has played, and only what the game does not say already. */
static bool add_critique(struct record *copy, const struct reviewed_game *game, size_t ply)
{
    static const char *const marks[] = {
        [VERDICT_DOUBTFUL] = "?!", [VERDICT_MISTAKE] = "?", [VERDICT_BLUNDER] = "??"};
    const struct phrase comment = comment_on(game, ply);
    const struct phrase line = better_line(game, ply);

    return record_set_mark(copy, ply + 1, marks[game->review->plies[ply].verdict]) &&
           (has_note(game->record, ply + 1, annotation_prose(comment.text)) ||
            record_set_comment(copy, ply + 1, comment.text)) &&
           (has_note(game->record, ply + 1, line.text) ||
            record_add_variation(copy, ply + 1, line.text));
}

/* Every note that was there stays, since a person may have added to any of the coach's. */
static bool add_own_notes(struct record *copy, const struct record *record)
{
    const size_t ply = history_length(&copy->history);
    bool is_done = record_mark(copy, ply) || !record_mark(record, ply) ||
                   record_set_mark(copy, ply, record_mark(record, ply));

    for (size_t i = 0; is_done && record_comment_at(record, ply, i); i++) {
        const char *note = record_comment_at(record, ply, i);

        is_done = record_add_note(
            copy, record_is_variation(record, ply, i) ? NOTE_VARIATION : NOTE_COMMENT, note,
            strlen(note));
    }
    return is_done;
}

bool annotation_make(struct record *copy, const struct reviewed_game *game)
{
    const struct history *history = &game->record->history;
    const size_t length = history_length(history);
    bool is_done = record_copy(copy, game->record);

    record_drop_comments_after(copy, 0);
    while (history_undo(&copy->history))
        continue;
    for (size_t ply = 0; is_done && history_redo(&copy->history); ply++)
        is_done =
            (ply >= length || !review_faults(game->review, ply) || add_critique(copy, game, ply)) &&
            add_own_notes(copy, game->record);
    while (history_length(&copy->history) > length) /* moves that were undone stay so */
        history_undo(&copy->history);
    if (history_is_declared(history))
        history_declare(&copy->history, history_outcome(history));
    return is_done;
}
