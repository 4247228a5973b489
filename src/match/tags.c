#include "match/tags.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/random.h"

#define SCORE_TAG "Score"
#define COMPUTER_TAG "Computer"
#define LEVEL_TAG "Level"
#define FOLLOWS_TAG "Follows"
#define DATE_TAG "Date"
#define END_DATE_TAG "EndDate"
#define COUNTS_TAG "Counts"
#define HEAD_START_TAG "HeadStart"
#define TIPS_TAG "Tips"
#define LOT_TAG "Lot"
#define SWAP_TAG "Swap"
#define IDENTITY_TAG "Identity"
#define HELPED_TAG "Helped"

static const char *const name_tags[] = {"First", "Second"};
static const char *const side_words[] = {"first", "second", NULL};
static const char *const swap_words[] = {
    [SWAP_OFFERED] = "offered", [SWAP_TAKEN] = "taken", [SWAP_UNDONE] = "undone"};

bool tags_take_number(const char **text, int64_t *number)
{
    int digits = 0;

    for (*number = 0; ascii_is_digit(**text) && digits < 12; digits++)
        *number = *number * 10 + (*(*text)++ - '0');
    if (digits == 0 || (**text != ' ' && **text != '\0'))
        return false;
    while (**text == ' ')
        ++*text;
    return true;
}

bool tags_read_numbers(const char *text, int64_t numbers[], size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!tags_take_number(&text, &numbers[i]))
            return false;
    return *text == '\0';
}

static void set_digit(struct record *record, const char *tag, int digit)
{
    record_set_tag(record, tag, digit ? (char[]){(char)('0' + digit), '\0'} : NULL);
}

static bool tag_says(const struct record *record, const char *tag, const char *word)
{
    return record_tag(record, tag) && ascii_same(record_tag(record, tag), word);
}

const char *tags_name(const struct record *record, enum side side)
{
    const char *name = record_tag(record, name_tags[side]);

    return name && strcmp(name, "?") != 0 ? name : "";
}

void tags_set_name(struct record *record, enum side side, const char *name)
{
    record_set_tag(record, name_tags[side], *name ? name : NULL);
}

bool tags_rename(struct record *record, const struct player pair[2])
{
    if (player_clash(&pair[SIDE_FIRST], &pair[SIDE_SECOND]))
        return false;
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        if (!pair[side].level && strcmp(tags_player(record, side).name, pair[side].name) != 0)
            tags_set_name(record, side, pair[side].name);
    return true;
}

uint64_t tags_identity(const struct record *record)
{
    const char *text = record_tag(record, IDENTITY_TAG);

    return text && strlen(text) == 16 && strspn(text, ASCII_DIGITS "abcdef") == 16
               ? strtoull(text, NULL, 16)
               : 0;
}

void tags_set_identity(struct record *record, uint64_t identity)
{
    char text[17];

    snprintf(text, sizeof text, "%016" PRIx64, identity);
    record_set_tag(record, IDENTITY_TAG, text);
}

void tags_new_identity(struct record *record)
{
    static uint64_t count;
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    tags_set_identity(record, random_hash((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^
                                  random_hash((uint64_t)getpid() << 32 | count++));
}

struct player tags_player(const struct record *record, enum side side)
{
    const struct player person = player_named(tags_name(record, side));
    const int level = tags_level(record, side);

    return level
               ? (struct player){.level = tag_says(record, FOLLOWS_TAG, "yes") ? LEVEL_AUTO : level}
               : person;
}

struct day day_of(time_t time)
{
    struct day day;
    struct tm local;

    if (!localtime_r(&time, &local) || !strftime(day.text, sizeof day.text, "%Y-%m-%d", &local))
        day.text[0] = '\0';
    return day;
}

void tags_set_date(struct record *record)
{
    record_set_tag(record, DATE_TAG, day_of(time(NULL)).text);
}

/* PGN writes a date with full stops. */
struct day tags_day(const struct record *record)
{
    const char *end = record_tag(record, END_DATE_TAG);
    const char *date = end ? end : record_tag(record, DATE_TAG);
    struct day day = {""};

    for (size_t i = 0; date && date[i] && i + 1 < sizeof day.text; i++)
        day.text[i] = (char)(ascii_is_digit(date[i]) ? date[i] : '-');
    return day;
}

void tags_set_end_date(struct record *record)
{
    const struct day today = day_of(time(NULL));

    record_set_tag(record, END_DATE_TAG, NULL);
    if (history_outcome(&record->history).ending != ENDING_NONE && *tags_day(record).text &&
        strcmp(tags_day(record).text, today.text) != 0)
        record_set_tag(record, END_DATE_TAG, today.text);
}

bool tags_is_uncounted(const struct record *record)
{
    return tag_says(record, COUNTS_TAG, "no");
}

bool tags_is_helped(const struct record *record)
{
    return tag_says(record, HELPED_TAG, "yes");
}

bool tags_mark_helped(struct record *record)
{
    return tags_computer(record) != SIDE_NONE && !tags_is_helped(record) &&
           history_outcome(&record->history).ending == ENDING_NONE &&
           record_set_tag(record, HELPED_TAG, "yes");
}

void tags_mark_uncounted(struct record *record)
{
    record_set_tag(record, COUNTS_TAG, "no");
}

int tags_head_start(const struct record *record)
{
    const char *text = record_tag(record, HEAD_START_TAG);
    int64_t pieces = 0;

    return text && history_is_set_up(&record->history) && tags_read_numbers(text, &pieces, 1) &&
                   pieces <= MOST_HEAD_START
               ? (int)pieces
               : 0;
}

void tags_set_head_start(struct record *record, int pieces)
{
    set_digit(record, HEAD_START_TAG, pieces);
}

enum tips tags_tips(const struct record *record)
{
    return tag_says(record, TIPS_TAG, "none")
               ? TIPS_NONE
               : (enum tips)tags_side_named(record_tag(record, TIPS_TAG));
}

void tags_set_tips(struct record *record, enum tips tips)
{
    record_set_tag(record, TIPS_TAG, tips == TIPS_NONE ? "none" : side_words[tips]);
}

bool tags_allow_coach(const struct record *record)
{
    const enum tips tips = tags_tips(record);

    return tips == TIPS_BOTH || (enum side)tips == history_turn(&record->history) ||
           history_outcome(&record->history).ending != ENDING_NONE;
}

bool tags_by_lot(const struct record *record)
{
    return tag_says(record, LOT_TAG, "yes");
}

void tags_set_by_lot(struct record *record)
{
    record_set_tag(record, LOT_TAG, "yes");
}

enum swap tags_swap(const struct record *record)
{
    enum swap swap = SWAP_UNDONE;

    while (swap != SWAP_NONE && !tag_says(record, SWAP_TAG, swap_words[swap]))
        swap--;
    return swap;
}

void tags_set_swap(struct record *record, enum swap swap)
{
    record_set_tag(record, SWAP_TAG, swap_words[swap]);
}

void tags_turn_sides(struct record *record)
{
    const struct player first = player_named(tags_name(record, SIDE_FIRST));
    const struct player second = player_named(tags_name(record, SIDE_SECOND));
    struct score score;

    tags_set_name(record, SIDE_FIRST, second.name);
    tags_set_name(record, SIDE_SECOND, first.name);
    if (tags_computer(record) != SIDE_NONE)
        record_set_tag(record, COMPUTER_TAG, side_words[side_opponent(tags_computer(record))]);
    if (tags_tips(record) != TIPS_BOTH)
        tags_set_tips(record, tips_turned(tags_tips(record)));
    if (tags_read_score(record, &score))
        tags_set_score(record, score_turned(score));
}

void tags_set_score(struct record *record, struct score score)
{
    char text[64];

    snprintf(text, sizeof text, "%" PRId64 " %" PRId64 " %" PRId64, score.games[SIDE_FIRST],
             score.games[SIDE_SECOND], score.games[SIDE_NONE]);
    if (strcmp(text, "0 0 0") != 0)
        record_set_tag(record, SCORE_TAG, text);
}

bool tags_read_score(const struct record *record, struct score *score)
{
    const char *text = record_tag(record, SCORE_TAG);

    *score = (struct score){{0}};
    return !text || tags_read_numbers(text, score->games, 3);
}

enum side tags_side_named(const char *name)
{
    for (enum side side = SIDE_FIRST; name && side <= SIDE_SECOND; side++)
        if (ascii_same(name, name_tags[side]))
            return side;
    return SIDE_NONE;
}

enum side tags_computer(const struct record *record)
{
    return tags_side_named(record_tag(record, COMPUTER_TAG));
}

enum side tags_computer_throughout(const struct record *record)
{
    return tags_is_uncounted(record) ? SIDE_NONE : tags_computer(record);
}

/* With no Level tag it is the weakest, and with a bad one 0. */
int tags_level(const struct record *record, enum side side)
{
    const char *text = record_tag(record, LEVEL_TAG);
    int64_t whole = 0;

    if (side == SIDE_NONE || side != tags_computer(record))
        return 0;
    if (text && tags_read_numbers(text, &whole, 1))
        return whole * LEVEL_WHOLE <= LEVEL_STRONGEST ? (int)whole * LEVEL_WHOLE : 0;

    const int level = text ? level_parse(text) : LEVEL_WEAKEST;
    return level == LEVEL_AUTO ? 0 : level;
}

void tags_seat_computer(struct record *record, enum side computer, int level, bool follows)
{
    record_set_tag(record, COMPUTER_TAG, side_words[computer]);
    record_set_tag(record, LEVEL_TAG, computer == SIDE_NONE ? NULL : level_text(level).text);
    record_set_tag(record, FOLLOWS_TAG, computer != SIDE_NONE && follows ? "yes" : NULL);
}

/* A Computer tag that names no side is some other program's, and is kept like any unknown tag. */
const char *tags_find_bad(const struct record *record)
{
    struct score score;

    if (!tags_read_score(record, &score))
        return SCORE_TAG;
    return tags_computer(record) != SIDE_NONE && !tags_level(record, tags_computer(record))
               ? LEVEL_TAG
               : NULL;
}
