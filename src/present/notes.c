#include "present/notes.h"

#include <string.h>

#include "present/annotation.h"
#include "present/players.h"
#include "present/words.h"

struct sheet sheet_of(const struct record *record)
{
    return (struct sheet){&record->history, record, history_length(&record->history),
                          history_length(&record->history)};
}

static const char *mark_at(const struct sheet *sheet, size_t ply)
{
    return sheet->record && ply <= sheet->noted ? record_mark(sheet->record, ply) : NULL;
}

struct phrase notes_move(const struct sheet *sheet, size_t ply)
{
    struct phrase move =
        words_move(history_game(sheet->history), history_move(sheet->history, ply - 1));

    phrase_add(&move, "", mark_at(sheet, ply) ? mark_at(sheet, ply) : "");
    return move;
}

const char *notes_comment(const struct sheet *sheet, size_t ply, size_t index)
{
    const char *comment =
        sheet->record && ply <= sheet->noted ? record_comment_at(sheet->record, ply, index) : NULL;

    return comment ? annotation_prose(comment) : NULL;
}

static struct phrase story_of_swap(const struct record *record, const struct names *names)
{
    const struct names before = players_at_move(record, 0, names);

    return PHRASE_FILL("{1} {2}", words_last_move(&record->history, 1, &before).text,
                       players_swap(record, names).text);
}

struct phrase notes_story(const struct sheet *sheet, size_t ply, const struct names *names)
{
    const bool was_swapped =
        ply == 1 && sheet->record && sheet->noted > 0 && tags_swap(sheet->record) == SWAP_TAKEN;
    struct phrase story = was_swapped ? story_of_swap(sheet->record, names)
                                      : words_last_move(sheet->history, ply, names);

    if (mark_at(sheet, ply))
        phrase_add(&story, " ", SAY(TEXT_MARKED, mark_at(sheet, ply)).text);
    return story;
}

bool notes_to_edit(const struct record *record, size_t ply, char *text, size_t size)
{
    size_t used = 0;

    text[0] = '\0';
    for (size_t i = 0; record_comment_at(record, ply, i) && used < size; i++)
        if (!record_is_variation(record, ply, i))
            used += (size_t)snprintf(text + used, size - used, "%s%s", used ? " " : "",
                                     record_comment_at(record, ply, i));
    return used < size;
}
