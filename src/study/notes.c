#include "study/notes.h"

#include <string.h>

#include "board/words.h"
#include "match/match_words.h"
#include "study/annotation.h"

struct move_list move_list_of(const struct record *record)
{
    return (struct move_list){&record->history, record, history_length(&record->history),
                              history_length(&record->history), false};
}

static const char *mark_at(const struct move_list *list, size_t ply)
{
    return list->record && ply <= list->noted ? record_mark(list->record, ply) : NULL;
}

struct phrase notes_move(const struct move_list *list, size_t ply)
{
    struct phrase move =
        words_move(history_game(list->history), history_move(list->history, ply - 1));

    phrase_add(&move, "", mark_at(list, ply) ? mark_at(list, ply) : "");
    return move;
}

const char *notes_comment(const struct move_list *list, size_t ply, size_t index)
{
    const char *comment =
        list->record && ply <= list->noted ? record_comment_at(list->record, ply, index) : NULL;

    return comment ? annotation_prose(comment) : NULL;
}

static struct phrase story_of_swap(const struct record *record, const struct names *names)
{
    const struct names before = players_at_move(record, 0, names);

    return PHRASE_FILL("{1} {2}", words_last_move(&record->history, 1, &before).text,
                       players_swap(record, names).text);
}

struct phrase notes_story(const struct move_list *list, size_t ply, const struct names *names)
{
    const bool was_swapped =
        ply == 1 && list->record && list->noted > 0 && tags_swap(list->record) == SWAP_TAKEN;
    struct phrase story = was_swapped ? story_of_swap(list->record, names)
                                      : words_last_move(list->history, ply, names);

    if (mark_at(list, ply))
        phrase_add(&story, " ", SAY(TEXT_MARKED, mark_at(list, ply)).text);
    return story;
}

void notes_to_edit(const struct record *record, size_t ply, char text[RECORD_MOST_BYTES])
{
    size_t used = 0;

    text[0] = '\0';
    for (size_t i = 0; record_comment_at(record, ply, i) && used < RECORD_MOST_BYTES; i++)
        if (!record_is_variation(record, ply, i))
            used += (size_t)snprintf(text + used, RECORD_MOST_BYTES - used, "%s%s", used ? " " : "",
                                     record_comment_at(record, ply, i));
}

struct phrase notes_numbered(const struct history *history, size_t ply, game_move move,
                             bool is_first)
{
    const bool opens_turn = (history_turn_at(history, 0) == SIDE_FIRST) == (ply % 2 == 0);
    const struct phrase text = words_move(history_game(history), move);

    if (!opens_turn && !is_first)
        return text;
    return PHRASE_FILL(opens_turn ? "{1}. {2}" : "{1}... {2}", words_move_number(history, ply).text,
                       text.text);
}
