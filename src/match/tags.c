#include "match/tags.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "match/numbers.h"

#define SCORE_TAG "Score"
#define COMPUTER_TAG "Computer"
#define LEVEL_TAG "Level"

static const char *const name_tags[] = {"First", "Second"};

const char *match_name(const struct record *record, enum side side)
{
    const char *name = record_tag(record, name_tags[side]);

    return name && strcmp(name, "?") != 0 ? name : "";
}

void tags_set_name(struct record *record, enum side side, const char *name)
{
    record_set_tag(record, name_tags[side], *name ? name : NULL);
}

void tags_set_date(struct record *record)
{
    const time_t now = time(NULL);
    struct tm local;
    char date[16];

    if (localtime_r(&now, &local) && strftime(date, sizeof date, "%Y-%m-%d", &local))
        record_set_tag(record, "Date", date);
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
    return !text || numbers_read(text, score->games, 3);
}

enum side match_side_named(const char *name)
{
    for (enum side side = SIDE_FIRST; name && side <= SIDE_SECOND; side++)
        if (ascii_same(name, name_tags[side]))
            return side;
    return SIDE_NONE;
}

enum side tags_computer(const struct record *record)
{
    return match_side_named(record_tag(record, COMPUTER_TAG));
}

/* With no Level tag it is the weakest, and with a bad one 0. */
int match_level(const struct record *record, enum side side)
{
    const char *text = record_tag(record, LEVEL_TAG);
    int64_t level = LEVEL_WEAKEST;

    if (side == SIDE_NONE || side != tags_computer(record) ||
        (text && !numbers_read(text, &level, 1)))
        return 0;
    return level <= LEVEL_STRONGEST ? (int)level : 0;
}

void tags_set_computer(struct record *record, enum side computer, int level)
{
    if (computer == SIDE_NONE)
        return;
    tags_set_name(record, computer, "");
    record_set_tag(record, COMPUTER_TAG, computer == SIDE_FIRST ? "first" : "second");
    record_set_tag(record, LEVEL_TAG, (char[]){(char)('0' + level), '\0'});
}

/* A Computer tag that names no side is some other program's, and is kept like any unknown tag. */
static const char *find_bad_tag(const struct record *record)
{
    struct score score;

    if (!tags_read_score(record, &score))
        return SCORE_TAG;
    return tags_computer(record) != SIDE_NONE && !match_level(record, tags_computer(record))
               ? LEVEL_TAG
               : NULL;
}

bool match_load(const char *path, const struct game *game, struct loaded_game *loaded,
                struct load_error *error)
{
    struct record_error *fault = &error->record;
    struct game_clock clock;

    if (!load_game(path, game, loaded, error))
        return false;

    const char *bad_tag = find_bad_tag(&loaded->record);
    if (!bad_tag && game_clock_read(&clock, &loaded->record, &bad_tag)) {
        game_clock_free(&clock);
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
