/* What players choose, in line mode: who plays, on what terms, and the settings. */
#include "lines/lines.h"

#include <string.h>

#include "board/words.h"
#include "match/edits.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "match/standings.h"

enum {
    MOST_LISTED = 9,
};

static void start(struct lines *lines, const struct lineup *lineup)
{
    if (lineup_has_clash(lineup))
        lines_say(lines, text_of(TEXT_SAME_NAME));
    else
        lines_game_show(lines, session_start_lineup(lines->session, lineup));
}

static bool read_name(const struct lines *lines, const char *text, char name[NAME_SIZE])
{
    const bool fits = settings_clean_name(text, name);

    if (!fits)
        LINES_SAY(lines, TEXT_REFUSED, text_of(TEXT_TYPE_PLAYERS),
                  SAY(TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text).text);
    return fits;
}

static void say_recent(const struct lines *lines)
{
    struct player people[MOST_LISTED];
    const size_t count =
        standings_recent(session_results(lines->session), false, people, MOST_LISTED);
    struct phrase names = {""};

    for (size_t i = 0; i < count; i++)
        phrase_add(&names, ", ", people[i].name);
    if (count)
        LINES_SAY(lines, TEXT_LINES_RECENT, names.text);
}

static struct phrase up_to_comma(const char *text)
{
    struct phrase part = phrase_of(text);

    part.text[strcspn(part.text, ",")] = '\0';
    return part;
}

static void seat_players(struct lines *lines)
{
    const char *comma = strchr(lines->argument, ',');

    if (!comma || strchr(comma + 1, ',')) {
        say_recent(lines);
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_SEAT));
        return;
    }

    struct lineup lineup = next_game_lineup(lines->session, NEXT_CHOICES);
    lineup_make_even(&lineup, &lines->session->settings);
    lineup.computer = SIDE_NONE;
    overrides_apply(&lines->match->overrides, &lineup);
    if (read_name(lines, up_to_comma(lines->argument).text, lineup.names[SIDE_FIRST]) &&
        read_name(lines, comma + 1, lineup.names[SIDE_SECOND]))
        start(lines, &lineup);
}

static void keep_winner(struct lines *lines)
{
    if (!next_game_winner_can_stay(lines->session)) {
        lines_say(lines, text_of(TEXT_LINES_NO_WINNER));
        return;
    }

    struct lineup lineup = next_game_lineup(lines->session, NEXT_WINNER_STAYS);
    if (*lines->argument && !read_name(lines, lines->argument, lineup.names[SIDE_FIRST]))
        return;
    if (*lineup.names[SIDE_FIRST])
        start(lines, &lineup);
    else
        lines_say(lines, text_of(TEXT_LINES_WHO_IS_NEXT));
}

static void start_rematch(struct lines *lines)
{
    const struct lineup lineup = next_game_lineup(lines->session, NEXT_REMATCH);

    lines_game_show(lines, match_start(lines->match, &lineup, NULL));
}

static void rename_in_game(struct lines *lines, const struct player *old,
                           const struct player *right)
{
    const struct record *record = &lines->match->record;
    struct player pair[] = {tags_player(record, SIDE_FIRST), tags_player(record, SIDE_SECOND)};
    enum side side = SIDE_NONE;

    lines->argument = old->name;
    if (!lines_find_side(lines, record, &side))
        return;
    if (pair[side].level) {
        lines_say(lines, text_of(TEXT_LINES_COMPUTER_KEEPS_NAME));
        return;
    }
    pair[side] = *right;
    if (!edits_rename_match(lines->session, pair)) {
        lines_say(lines, text_of(TEXT_SAME_NAME));
        return;
    }
    lines_game_say_players(lines);
    match_await_score(lines->match);
    lines_say(lines, players_standing(lines->match));
}

static void rename_player(struct lines *lines)
{
    const char *comma = strchr(lines->argument, ',');
    const char *where = comma ? strchr(comma + 1, ',') : NULL;
    struct player old = {.level = 0};
    struct player right = {.level = 0};

    if (!comma || (!where && lines->place != PLACE_GAME)) {
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_RENAME));
        return;
    }
    if (!read_name(lines, up_to_comma(lines->argument).text, old.name) ||
        !read_name(lines, up_to_comma(comma + 1).text, right.name))
        return;
    if (where) {
        lines->argument = where + 1 + strspn(where + 1, " ");
        lines_saved_rename(lines, &old, &right);
    } else {
        rename_in_game(lines, &old, &right);
    }
    lines->argument = "";
}

/* The names and values of settings and terms. In English they are as the files have them. */
static const struct text *const keys[] = {
    TEXT_KEY_LANGUAGE, TEXT_KEY_LOOKS,   TEXT_KEY_GRAPHICS, TEXT_KEY_ANIMATION,
    TEXT_KEY_TIPS,     TEXT_KEY_THREATS, TEXT_KEY_BELL,     TEXT_KEY_LEVEL,
    TEXT_KEY_FIRST,    TEXT_KEY_SECOND,  TEXT_KEY_CLOCK,    TEXT_KEY_HEAD_START,
    TEXT_KEY_SWAP,     TEXT_KEY_LOT,     TEXT_KEY_ON,       TEXT_KEY_ON_UNACCENTED,
    TEXT_KEY_OFF,      TEXT_KEY_BOTH,    TEXT_KEY_NONE,     TEXT_KEY_RANDOM,
    TEXT_KEY_DEFAULT,  TEXT_KEY_DARK,    TEXT_KEY_CONTRAST, TEXT_NONE};

/* Takes a key in either language. Any other word comes back as it is. */
static const char *key_in(enum language language, const char *word)
{
    for (const struct text *const *key = keys; *key; key++)
        if (lines_is_word(word, *key))
            return (*key)->in[language];
    return word;
}

/* A player's name is never translated. */
static bool is_name(const char *key)
{
    return lines_is_word(key, TEXT_KEY_FIRST) || lines_is_word(key, TEXT_KEY_SECOND);
}

static void say_pair(const struct lines *lines, const char *key, const char *value)
{
    const char *shown = is_name(key) ? value : key_in(text_language(), value);

    LINES_FILL(lines, "{1}: {2}", key_in(text_language(), key),
               *value ? shown : text_of(TEXT_NO_NAME));
}

/* Takes the key from the argument, and leaves the value; both as the files have them. */
static struct phrase take_pair(const struct lines *lines, const char **value)
{
    *value = lines->argument;

    const struct phrase key = phrase_take_word(value);
    if (!is_name(key.text))
        *value = key_in(LANGUAGE_ENGLISH, *value);
    return phrase_of(key_in(LANGUAGE_ENGLISH, key.text));
}

/* Lists the values that are taken, which end with a NULL. With none, a name is taken. */
static void say_bad_value(const struct lines *lines, const char *name, const char *const choices[],
                          const char *value)
{
    struct phrase values = phrase_of(*choices ? "" : text_of(TEXT_LINES_SHORT_NAME));

    if (!*choices && settings_clean_name(value, (char[NAME_SIZE]){""})) {
        lines_say(lines, text_of(TEXT_SAME_NAME));
        return;
    }
    if (choices == settings_choices(SETTING_LEVEL)) {
        lines_say(lines, text_of(TEXT_BAD_LEVEL));
        return;
    }
    for (const char *const *choice = choices; *choice; choice++)
        words_list(&values, key_in(text_language(), *choice), !choice[1], TEXT_LIST_OR);
    LINES_SAY(lines, TEXT_LINES_BAD_VALUE, key_in(text_language(), name), values.text, value);
}

static void say_term(const struct lines *lines, enum term term)
{
    const struct lineup lineup = match_next_lineup(lines->match);
    char value[NAME_SIZE];

    term_get(&lineup, term, value);
    say_pair(lines, term_name(term), value);
}

static void set_term(struct lines *lines)
{
    const char *value = NULL;
    const struct phrase name = take_pair(lines, &value);
    enum term term = term_find(name.text);

    if (term == TERM_COUNT) {
        for (term = TERM_FIRST; term < TERM_COUNT; term++)
            say_term(lines, term);
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_WISH));
    } else if (match_override(lines->match, term, value)) {
        const struct lineup next = match_next_lineup(lines->match);

        session_remember(lines->session, &next);
        say_term(lines, term);
    } else if (term == TERM_SWAP && term_set(&(struct lineup){.game = NULL}, term, value)) {
        LINES_FILL(lines, "{1}.", SAY(TEXT_GAME_HAS_NO_SWAP, lines->picker.kit->game->title).text);
    } else {
        say_bad_value(lines, term_name(term), term_choices(term), value);
    }
}

static void say_setting(const struct lines *lines, enum setting setting)
{
    say_pair(lines, settings_name(setting), session_setting(lines->session, setting).text);
}

static void list_settings(struct lines *lines)
{
    for (enum setting setting = SETTING_LANGUAGE; setting < SETTING_COUNT; setting++)
        say_setting(lines, setting);
    lines_say(lines, text_of(TEXT_LINES_HOW_TO_SET));
}

static void set_setting(struct lines *lines)
{
    const char *value = NULL;
    const struct phrase name = take_pair(lines, &value);
    const enum setting setting = settings_find(name.text);
    int error = 0;

    if (setting == SETTING_COUNT)
        list_settings(lines);
    else if (session_set(lines->session, setting, value, &error))
        say_setting(lines, setting);
    else
        say_bad_value(lines, settings_name(setting), settings_choices(setting), value);
    if (error)
        LINES_SAY(lines, TEXT_CANNOT_REMEMBER, faults_of_system(error));
}

const struct line_word lines_player_words[] = {
    {TEXT_TYPE_STAY, TEXT_MEANS_STAY, PLACE_GAME, .run = keep_winner},
    {TEXT_TYPE_RENAME, TEXT_MEANS_RENAME, PLACE_MENU | PLACE_GAME, .run = rename_player},
    {TEXT_TYPE_REMATCH, TEXT_MEANS_REMATCH, ANYWHERE & ~PLACE_GAME, .run = start_rematch},
    {TEXT_TYPE_PLAYERS, TEXT_MEANS_PLAYERS, ANYWHERE, .run = seat_players},
    {TEXT_TYPE_TERMS, TEXT_MEANS_TERMS, PLACE_MENU | PLACE_GAME, .run = set_term},
    {TEXT_TYPE_SETTINGS, TEXT_MEANS_SETTINGS, ANYWHERE, .run = list_settings},
    {TEXT_TYPE_SET, TEXT_NONE, ANYWHERE, .run = set_setting},
    {.word = TEXT_NONE},
};
