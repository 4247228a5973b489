/* A record's tags, and the marks, comments and variations of its moves. */
#include "tavoliere/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "core/record/internal.h"

static const char *const derived_tags[] = {"Format", "Game", "Result", "Termination"};

/* A copy that is valid UTF-8, and safe to print. Only a comment may keep its line ends. */
static char *clean_copy(const char *text, size_t length, bool is_comment)
{
    char *copy = malloc(3 * length + 1); /* a stray byte grows into U+FFFD */
    char *end = copy;

    if (!copy)
        return NULL;
    for (const char *at = text; at < text + length;) {
        const uint32_t code = utf8_next(&at);
        const bool keep = !utf8_is_control(code) || (is_comment && code == '\n');
        end += utf8_encode(keep ? code : ' ', end);
    }
    *end = '\0';
    return copy;
}

static char *copy_of(const char *text, bool is_comment)
{
    return clean_copy(text, strlen(text), is_comment);
}

static void make_parentheses(char *text, const char *brackets)
{
    for (char *c = text; c && (c = strpbrk(c, brackets));)
        *c = *c == '{' || *c == '[' ? '(' : ')';
}

static bool make_room(struct record_notes *notes)
{
    if (notes->count < notes->capacity)
        return true;

    const size_t capacity = notes->capacity ? 2 * notes->capacity : 8;
    struct record_note *items = realloc(notes->items, capacity * sizeof *items);
    if (!items)
        return false;
    notes->items = items;
    notes->capacity = capacity;
    return true;
}

static void free_note(struct record_note note)
{
    free(note.name);
    free(note.text);
}

/* Takes the note's strings, of which any that it should have is NULL if memory ran out. */
static bool insert_note(struct record_notes *notes, size_t index, struct record_note note)
{
    if ((note.kind == NOTE_TAG && !note.name) || !note.text || !make_room(notes)) {
        free_note(note);
        return false;
    }
    memmove(&notes->items[index + 1], &notes->items[index], (notes->count++ - index) * sizeof note);
    notes->items[index] = note;
    return true;
}

static void remove_notes(struct record_notes *notes, size_t from, size_t to)
{
    if (from == to)
        return;
    for (size_t i = from; i < to; i++)
        free_note(notes->items[i]);
    memmove(&notes->items[from], &notes->items[to], (notes->count - to) * sizeof *notes->items);
    notes->count -= to - from;
}

static void free_notes(struct record_notes *notes)
{
    remove_notes(notes, 0, notes->count);
    free(notes->items);
    *notes = (struct record_notes){NULL, 0, 0};
}

static bool copy_notes(struct record_notes *copy, const struct record_notes *notes)
{
    for (size_t i = 0; i < notes->count; i++) {
        struct record_note note = notes->items[i];

        note.name = note.name ? copy_of(note.name, false) : NULL;
        note.text = copy_of(note.text, true);
        if (!insert_note(copy, i, note))
            return false;
    }
    return true;
}

void record_init(struct record *record, const struct game *game)
{
    *record = (struct record){.tags = {NULL, 0, 0}};
    history_init(&record->history, game);
}

void record_init_from(struct record *record, const struct game *game, const union position *start)
{
    record_init(record, game);
    history_init_from(&record->history, game, start);
}

void record_free(struct record *record)
{
    history_free(&record->history);
    free_notes(&record->tags);
    free_notes(&record->comments);
    free(record->ending.words);
    record->ending.words = NULL;
}

bool record_copy(struct record *copy, const struct record *record)
{
    record_init(copy, history_game(&record->history));
    copy->ending = record->ending;
    copy->ending.words = record->ending.words ? copy_of(record->ending.words, false) : NULL;
    if ((copy->ending.words || !record->ending.words) &&
        history_copy(&copy->history, &record->history) && copy_notes(&copy->tags, &record->tags) &&
        copy_notes(&copy->comments, &record->comments))
        return true;
    record_free(copy);
    return false;
}

bool record_add_tag(struct record *record, const char *name, const char *value, size_t line)
{
    const struct record_note tag = {NOTE_TAG, copy_of(name, false), copy_of(value, false), line};

    return insert_note(&record->tags, record->tags.count, tag);
}

bool record_add_note(struct record *record, enum note_kind kind, const char *text, size_t length)
{
    const struct record_note note = {kind, NULL, clean_copy(text, length, true),
                                     history_length(&record->history)};

    if (kind == NOTE_LINE)
        make_parentheses(note.text, "{}[]");
    return insert_note(&record->comments, record->comments.count, note);
}

/* How and where the game stands, with no words. */
static struct record_ending ending_of(const struct history *history)
{
    struct record_ending ending = {.outcome = history_outcome(history)};

    history_game(history)->write_position(history_position(history), ending.position);
    return ending;
}

bool record_keep_ending_words(struct record *record, const char *words)
{
    record->ending = ending_of(&record->history);
    record->ending.words = copy_of(words, false);
    return record->ending.words != NULL;
}

const char *record_ending_words(const struct record *record)
{
    const struct record_ending *kept = &record->ending;
    const struct record_ending now = ending_of(&record->history);
    const bool stands = kept->outcome.ending == now.outcome.ending &&
                        kept->outcome.winner == now.outcome.winner &&
                        strcmp(kept->position, now.position) == 0;

    return stands ? kept->words : NULL;
}

bool record_is_tag_character(int c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
}

bool record_names_start(const char *name)
{
    return ascii_same(name, "Position") || ascii_same(name, "FEN");
}

bool record_is_start_tag(const struct record_note *tag, const struct game *game)
{
    union position position;

    return record_names_start(tag->name) &&
           game_read_position(&game, tag->text, &position) == POSITION_OK;
}

void record_drop_start_tags(struct record *record)
{
    struct record_notes *tags = &record->tags;
    size_t kept = 0;

    for (size_t i = 0; i < tags->count; i++) {
        if (record_is_start_tag(&tags->items[i], history_game(&record->history)))
            free_note(tags->items[i]);
        else
            tags->items[kept++] = tags->items[i];
    }
    tags->count = kept;
}

/* The number of tags if there is no such tag. */
static size_t find_tag(const struct record *record, const char *name)
{
    size_t index = 0;

    while (index < record->tags.count && !ascii_same(record->tags.items[index].name, name))
        index++;
    return index;
}

const char *record_tag(const struct record *record, const char *name)
{
    const size_t index = find_tag(record, name);

    return index < record->tags.count ? record->tags.items[index].text : NULL;
}

const char *record_tag_name(const struct record *record, size_t index)
{
    return index < record->tags.count ? record->tags.items[index].name : NULL;
}

size_t record_tag_line(const struct record *record, const char *name)
{
    const size_t index = find_tag(record, name);

    return index < record->tags.count ? record->tags.items[index].place : 0;
}

static bool is_settable(const char *name)
{
    for (size_t i = 0; i < sizeof derived_tags / sizeof *derived_tags; i++)
        if (ascii_same(name, derived_tags[i]))
            return false;
    for (const char *c = name; *c; c++)
        if (!record_is_tag_character(*c))
            return false;
    return *name != '\0';
}

bool record_set_tag(struct record *record, const char *name, const char *value)
{
    struct record_notes *tags = &record->tags;
    const size_t index = find_tag(record, name);

    if (!is_settable(name))
        return false;
    if (index == tags->count)
        return !value || record_add_tag(record, name, value, 0);
    if (!value) {
        remove_notes(tags, index, index + 1);
        return true;
    }

    char *copy = copy_of(value, false);
    if (!copy)
        return false;
    free(tags->items[index].text);
    tags->items[index].text = copy;
    return true;
}

/* The notes of a ply: its move's mark if it has one, and then its comments and variations. */
struct ply_notes {
    size_t mark, comments, end;
};

/* The notes are in order of ply. This counts those before a ply, or up to and with it. */
static size_t count_notes(const struct record_notes *notes, size_t ply, bool is_included)
{
    size_t low = 0;

    for (size_t high = notes->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const size_t place = notes->items[middle].place;

        if (place < ply || (is_included && place == ply))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct ply_notes find_notes(const struct record *record, size_t ply)
{
    const size_t first = count_notes(&record->comments, ply, false);
    const size_t end = count_notes(&record->comments, ply, true);
    const bool has_mark = first < end && record->comments.items[first].kind == NOTE_MARK;

    return (struct ply_notes){first, first + has_mark, end};
}

/* The new note is made first, since its text may be an old one's, and since that may fail. */
static bool replace_notes(struct record_notes *notes, size_t from, size_t to, enum note_kind kind,
                          size_t ply, const char *text)
{
    if (text) {
        const struct record_note note = {kind, NULL, copy_of(text, true), ply};

        make_parentheses(note.text, "{}");
        if (!insert_note(notes, to, note))
            return false;
    }
    remove_notes(notes, from, to);
    return true;
}

const char *record_comment(const struct record *record, size_t ply)
{
    return record_comment_at(record, ply, 0);
}

const char *record_comment_at(const struct record *record, size_t ply, size_t index)
{
    const struct ply_notes at = find_notes(record, ply);

    return index < at.end - at.comments ? record->comments.items[at.comments + index].text : NULL;
}

bool record_is_variation(const struct record *record, size_t ply, size_t index)
{
    const struct ply_notes at = find_notes(record, ply);

    return index < at.end - at.comments &&
           record->comments.items[at.comments + index].kind == NOTE_VARIATION;
}

bool record_set_comment(struct record *record, size_t ply, const char *text)
{
    const struct ply_notes at = find_notes(record, ply);
    const size_t added = text != NULL;

    if (!replace_notes(&record->comments, at.comments, at.comments, NOTE_COMMENT, ply, text))
        return false;
    for (size_t i = at.end + added; i-- > at.comments + added;)
        if (record->comments.items[i].kind != NOTE_VARIATION)
            remove_notes(&record->comments, i, i + 1);
    return true;
}

bool record_add_variation(struct record *record, size_t ply, const char *text)
{
    const size_t end = find_notes(record, ply).end;

    return replace_notes(&record->comments, end, end, NOTE_VARIATION, ply, text);
}

const char *record_mark(const struct record *record, size_t ply)
{
    const struct ply_notes at = find_notes(record, ply);

    return at.mark < at.comments ? record->comments.items[at.mark].text : NULL;
}

bool record_set_mark(struct record *record, size_t ply, const char *mark)
{
    const struct ply_notes at = find_notes(record, ply);
    const size_t length = mark ? strspn(mark, "!?") : 0;

    if (mark && (ply == 0 || length == 0 || length >= RECORD_MARK_SIZE || mark[length] != '\0'))
        return false;
    return replace_notes(&record->comments, at.mark, at.comments, NOTE_MARK, ply, mark);
}

void record_drop_comments_after(struct record *record, size_t ply)
{
    remove_notes(&record->comments, find_notes(record, ply).end, record->comments.count);
}

const char *record_result_text(struct outcome outcome)
{
    if (outcome.ending == ENDING_NONE)
        return "*";
    if (outcome.winner == SIDE_NONE)
        return "1/2-1/2";
    return outcome.winner == SIDE_FIRST ? "1-0" : "0-1";
}
