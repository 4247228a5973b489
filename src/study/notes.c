#include "study/notes.h"

#include <limits.h>
#include <string.h>

#include "board/words.h"
#include "core/record/words.h"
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

/* Steps over a comment, whose brackets mean nothing, or else over one byte. */
static const char *step(const char *text)
{
    const char *end = *text == '{' ? strchr(text, '}') : NULL;

    return (end ? end : text) + 1;
}

/* Just after the parenthesis that closes the one at `text`. */
static const char *end_of(const char *text)
{
    int depth = 0;

    do {
        depth += (*text == '(') - (*text == ')');
        text = step(text);
    } while (*text && depth > 0);
    return text;
}

/* A variation's opening parenthesis, in the note that holds it. */
struct bracket {
    const char *note, *start;
    int count; /* of those before it */
};

static struct bracket find(const struct record *record, size_t ply, int index)
{
    struct bracket place = {NULL, NULL, 0};

    for (size_t i = 0; (place.note = record_comment_at(record, ply, i)); i++) {
        if (!record_is_variation(record, ply, i))
            continue;
        for (place.start = place.note; *place.start; place.start = step(place.start)) {
            if (*place.start == '(' && place.count == index)
                return place;
            place.count += *place.start == '(';
        }
    }
    return place;
}

int variations_count(const struct record *record, size_t ply)
{
    return find(record, ply, INT_MAX).count;
}

struct phrase variations_text(const struct record *record, size_t ply, int index)
{
    const struct bracket place = find(record, ply, index);
    struct phrase text = phrase_of(place.note ? place.start : "");

    if (place.note && end_of(place.start) - place.start < PHRASE_SIZE)
        text.text[end_of(place.start) - place.start] = '\0';
    for (char *end = text.text; (end = strchr(end, '\n'));)
        *end = ' ';
    return text;
}

/* Takes a word, or steps over what is none. False if it is meant as a move, and cannot be played.
 */
static bool play_word(struct history *line, const char **text)
{
    char part[RECORD_WORD_SIZE] = "";
    char move[RECORD_WORD_SIZE];
    const char *end = part;

    memcpy(part, *text, strnlen(*text, sizeof part - 1));
    part[strcspn(part, "(){$")] = '\0';

    const struct word word = word_take(&end);
    const char *rest = word_after_number(word.plain, NULL);
    *text = end > part ? *text + (end - part) : step(*text);
    word_as_move(rest ? rest : word.plain, move);
    return !word_is_shaped_like_a_move(move) || history_play_text(line, move) == REFUSAL_NONE;
}

size_t variations_read(const struct record *record, size_t ply, int index,
                       game_move moves[LONGEST_FILE_LINE], size_t *first)
{
    const struct bracket place = find(record, ply, index);
    const char *end = place.note ? end_of(place.start) : NULL;
    struct history line;
    bool is_legal = true;

    *first = LONGEST_FILE_LINE;
    history_init_from(&line, history_game(&record->history),
                      history_position_at(&record->history, ply - (ply > 0)));
    for (const char *text = place.note; text != end && *text && *text != ')' && is_legal &&
                                        history_length(&line) < LONGEST_FILE_LINE;) {
        if (*text == '$') { /* a mark, as PGN numbers them */
            text += 1 + strspn(text + 1, "0123456789");
        } else if (*text != '(') {
            is_legal = play_word(&line, &text);
        } else if (text <= place.start && end_of(text) >= end) {
            history_undo(&line);
            *first = text++ == place.start ? history_length(&line) : *first;
        } else {
            text = end_of(text);
        }
    }

    const size_t count = history_length(&line);
    for (size_t i = 0; i < count; i++)
        moves[i] = history_move(&line, i);
    history_free(&line);
    return count;
}
