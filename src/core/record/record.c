/* A record's tags and comments. */
#include "tavoliere/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "base/utf8.h"
#include "core/record/internal.h"

static const char *const derived_tags[] = {"Format", "Game", "Result", "Termination"};

/* A copy that is valid UTF-8, and safe to print. Only a comment may keep its line ends. */
static char *clean_copy(const char *text, bool is_comment)
{
    char *copy = malloc(3 * strlen(text) + 1); /* a stray byte grows into U+FFFD */
    char *end = copy;

    if (!copy)
        return NULL;
    while (*text) {
        const uint32_t code = utf8_next(&text);
        const bool keep = !utf8_is_control(code) || (is_comment && code == '\n');
        end += utf8_encode(keep ? code : ' ', end);
    }
    *end = '\0';
    return copy;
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

static bool add_note(struct record_notes *notes, const char *name, const char *text, size_t place)
{
    const struct record_note note = {name ? clean_copy(name, false) : NULL, clean_copy(text, !name),
                                     place};

    if ((name && !note.name) || !note.text || !make_room(notes)) {
        free_note(note);
        return false;
    }
    notes->items[notes->count++] = note;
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
    for (size_t i = 0; i < notes->count; i++)
        if (!add_note(copy, notes->items[i].name, notes->items[i].text, notes->items[i].place))
            return false;
    return true;
}

void record_init(struct record *record, const struct game *game)
{
    *record = (struct record){.tags = {NULL, 0, 0}};
    history_init(&record->history, game);
}

void record_free(struct record *record)
{
    history_free(&record->history);
    free_notes(&record->tags);
    free_notes(&record->comments);
}

bool record_copy(struct record *copy, const struct record *record)
{
    record_init(copy, history_game(&record->history));
    if (history_copy(&copy->history, &record->history) && copy_notes(&copy->tags, &record->tags) &&
        copy_notes(&copy->comments, &record->comments))
        return true;
    record_free(copy);
    return false;
}

bool record_add_tag(struct record *record, const char *name, const char *value, size_t line)
{
    return add_note(&record->tags, name, value, line);
}

bool record_add_comment(struct record *record, size_t ply, const char *text)
{
    return add_note(&record->comments, NULL, text, ply);
}

bool record_is_tag_character(int c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || c == '_';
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

    char *copy = clean_copy(value, false);
    if (!copy)
        return false;
    free(tags->items[index].text);
    tags->items[index].text = copy;
    return true;
}

/* The comments are in order of ply. This is the index of the first at that ply or later. */
static size_t find_comment(const struct record_notes *comments, size_t ply)
{
    size_t low = 0;

    for (size_t high = comments->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (comments->items[middle].place < ply)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static size_t find_comment_after(const struct record_notes *comments, size_t ply)
{
    return ply < SIZE_MAX ? find_comment(comments, ply + 1) : comments->count;
}

const char *record_comment(const struct record *record, size_t ply)
{
    return record_comment_at(record, ply, 0);
}

const char *record_comment_at(const struct record *record, size_t ply, size_t index)
{
    const struct record_notes *comments = &record->comments;
    const size_t first = find_comment(comments, ply);

    return index < find_comment_after(comments, ply) - first ? comments->items[first + index].text
                                                             : NULL;
}

bool record_set_comment(struct record *record, size_t ply, const char *text)
{
    struct record_notes *comments = &record->comments;
    const size_t first = find_comment(comments, ply);
    const size_t end = find_comment_after(comments, ply);

    /* The new one comes first, since the text may be an old one's, and adding may fail. */
    if (text) {
        if (!add_note(comments, NULL, text, ply))
            return false;

        const struct record_note note = comments->items[comments->count - 1];
        for (char *brace = note.text; (brace = strpbrk(brace, "{}"));)
            *brace = *brace == '{' ? '(' : ')';
        memmove(&comments->items[end + 1], &comments->items[end],
                (comments->count - 1 - end) * sizeof note);
        comments->items[end] = note;
    }
    remove_notes(comments, first, end);
    return true;
}

void record_drop_comments_after(struct record *record, size_t ply)
{
    struct record_notes *comments = &record->comments;

    remove_notes(comments, find_comment_after(comments, ply), comments->count);
}

const char *record_result_text(struct outcome outcome)
{
    if (outcome.ending == ENDING_NONE)
        return "*";
    if (outcome.winner == SIDE_NONE)
        return "1/2-1/2";
    return outcome.winner == SIDE_FIRST ? "1-0" : "0-1";
}
