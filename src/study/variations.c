#include "study/variations.h"

#include <limits.h>
#include <string.h>

#include "core/record/words.h"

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
struct place {
    const char *note, *start;
    int count; /* of those before it */
};

static struct place find(const struct record *record, size_t ply, int index)
{
    struct place place = {NULL, NULL, 0};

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
    const struct place place = find(record, ply, index);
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

    strncat(part, *text, sizeof part - 1);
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
    const struct place place = find(record, ply, index);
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
