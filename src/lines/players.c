/* Who plays, on what terms, and how they stand, in line mode. */
#include "lines/commands.h"

#include <string.h>

#include "base/ascii.h"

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
        lines_say(lines, SAY(TEXT_REFUSED, text_of(TEXT_TYPE_PLAYERS),
                             SAY(TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text).text)
                             .text);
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
        lines_say(lines, SAY(TEXT_LINES_RECENT, names.text).text);
}

static struct phrase up_to_comma(const char *text)
{
    struct phrase part = phrase_of(text);

    part.text[strcspn(part.text, ",")] = '\0';
    return part;
}

void lines_players(struct lines *lines)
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
    overrides_apply(&lines->session->match.overrides, &lineup);
    if (read_name(lines, up_to_comma(lines->argument).text, lineup.names[SIDE_FIRST]) &&
        read_name(lines, comma + 1, lineup.names[SIDE_SECOND]))
        start(lines, &lineup);
}

void lines_winner_stays(struct lines *lines)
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

void lines_rematch(struct lines *lines)
{
    const struct lineup lineup = next_game_lineup(lines->session, NEXT_REMATCH);

    lines_game_show(lines, match_start(&lines->session->match, &lineup, NULL));
}

static void rename_in_game(struct lines *lines, const struct player *old,
                           const struct player *right)
{
    const struct record *record = &lines->session->match.record;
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
    if (edits_rename_match(lines->session, pair))
        lines_game_say_players(lines);
    else
        lines_say(lines, text_of(TEXT_SAME_NAME));
}

void lines_rename(struct lines *lines)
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

static void say_term(const struct lines *lines, enum term term)
{
    const struct lineup lineup = match_next_lineup(&lines->session->match);
    char value[NAME_SIZE];

    term_get(&lineup, term, value);
    lines_say(
        lines,
        PHRASE_FILL("{1}: {2}", term_name(term), *value ? value : text_of(TEXT_NO_NAME)).text);
}

void lines_terms(struct lines *lines)
{
    const char *value = lines->argument;
    const struct phrase name = phrase_take_word(&value);
    enum term term = TERM_FIRST;

    while (term < TERM_COUNT && !ascii_same(name.text, term_name(term)))
        term++;
    if (term == TERM_COUNT) {
        for (term = TERM_FIRST; term < TERM_COUNT; term++)
            say_term(lines, term);
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_WISH));
    } else if (match_override(&lines->session->match, term, value)) {
        say_term(lines, term);
    } else if (term == TERM_SWAP && term_set(&(struct lineup){.game = NULL}, term, value)) {
        lines_say(
            lines,
            PHRASE_FILL("{1}.", SAY(TEXT_GAME_HAS_NO_SWAP, lines->picker.kit->game->title).text)
                .text);
    } else {
        lines_say_bad_value(lines, term_name(term), term_choices(term), value);
    }
}

static void say_table(const struct lines *lines, const struct standings *standings)
{
    for (const struct standing *row = standings->rows; row < standings->rows + standings->count;
         row++)
        lines_say(lines,
                  SAY(TEXT_LINES_STANDING,
                      tables_label(row, lines->printer.charset, PHRASE_SIZE).text,
                      tables_figure(row, FIGURE_GAMES).text, tables_figure(row, FIGURE_WON).text,
                      tables_figure(row, FIGURE_DRAWN).text, tables_figure(row, FIGURE_LOST).text,
                      tables_figure(row, FIGURE_POINTS).text)
                      .text);
}

static bool read_scope(const char *words, struct standings_scope *scope)
{
    while (*words) {
        const struct phrase word = phrase_take_word(&words);

        if (game_find(word.text))
            scope->game = game_find(word.text);
        else if (lines_is_word(word.text, TEXT_TODAY))
            scope->is_today = true;
        else
            return false;
    }
    return true;
}

void lines_standings(struct lines *lines)
{
    struct standings_scope scope = {NULL, false};
    size_t count = 0;

    if (!read_scope(lines->argument, &scope)) {
        lines_say(lines, SAY(TEXT_LINES_WHICH_STANDINGS, words_game_names().text).text);
        return;
    }

    const struct results *results = session_results(lines->session);
    for (enum standings_table table = TABLE_PEOPLE; table < TABLE_COUNT; table++) {
        struct standings standings;

        standings_make(&standings, results, table, scope);
        if (standings.count)
            lines_say(
                lines,
                PHRASE_FILL("{1} ({2}):", tables_title(table), tables_scope(scope).text).text);
        say_table(lines, &standings);
        count += standings.count;
        standings_free(&standings);
    }
    if (results->error)
        lines_say(lines, SAY(TEXT_CANNOT_LIST, faults_of_system(results->error)).text);
    else if (count == 0)
        lines_say(lines, tables_empty(TABLE_PEOPLE, scope).text);
    lines_say(lines, tables_damaged(results).text);
}
