/* Who plays, on what terms, and how they stand, in line mode. */
#include "lines/commands.h"

#include <string.h>

#include "base/ascii.h"
#include "base/fold.h"
#include "board/words.h"
#include "match/faults.h"
#include "match/match_words.h"
#include "match/standings_words.h"

enum {
    MOST_LISTED = 9,
};

static void start(struct lines *lines, const struct lineup *lineup)
{
    const struct player first = lineup_player(lineup, SIDE_FIRST);
    const struct player second = lineup_player(lineup, SIDE_SECOND);

    if (*first.name && player_same(&first, &second))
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

/* Cuts the argument at its comma, and returns what follows; NULL if it has none, or several. */
static const char *split_at_comma(const struct lines *lines, struct phrase *before)
{
    const char *comma = strchr(lines->argument, ',');

    *before = phrase_of(lines->argument);
    before->text[strcspn(before->text, ",")] = '\0';
    return comma && !strchr(comma + 1, ',') ? comma + 1 : NULL;
}

void lines_players(struct lines *lines)
{
    struct phrase first;
    const char *second = split_at_comma(lines, &first);

    if (!second) {
        say_recent(lines);
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_SEAT));
        return;
    }

    struct lineup lineup = session_last_choices(lines->session);
    lineup_make_even(&lineup, &lines->session->settings);
    lineup.computer = SIDE_NONE;
    overrides_apply(&lines->session->match.overrides, &lineup);
    if (read_name(lines, first.text, lineup.names[SIDE_FIRST]) &&
        read_name(lines, second, lineup.names[SIDE_SECOND]))
        start(lines, &lineup);
}

void lines_winner_stays(struct lines *lines)
{
    if (!session_winner_can_stay(lines->session)) {
        lines_say(lines, text_of(TEXT_LINES_NO_WINNER));
        return;
    }

    struct lineup lineup = session_winner_stays(lines->session);
    if (*lines->argument && !read_name(lines, lines->argument, lineup.names[SIDE_FIRST]))
        return;
    if (*lineup.names[SIDE_FIRST])
        start(lines, &lineup);
    else
        lines_say(lines, text_of(TEXT_LINES_WHO_IS_NEXT));
}

void lines_rematch(struct lines *lines)
{
    struct lineup lineup = session_last_choices(lines->session);

    lineup.by_lot = false;
    overrides_apply(&lines->session->match.overrides, &lineup);
    lines_game_show(lines, match_start(&lines->session->match, &lineup, NULL));
}

void lines_rename(struct lines *lines)
{
    const struct match *match = &lines->session->match;
    struct phrase old;
    const char *rest = split_at_comma(lines, &old);
    char name[NAME_SIZE];
    enum side side = SIDE_NONE;

    if (!rest) {
        lines_say(lines, text_of(TEXT_LINES_HOW_TO_RENAME));
        return;
    }
    if (!read_name(lines, old.text, name))
        return;
    lines->argument = name;

    const bool is_found = lines_find_side(lines, &match->record, &side);
    lines->argument = "";
    if (!is_found || !read_name(lines, rest, name))
        return;
    if (side == match->computer) {
        lines_say(lines, text_of(TEXT_LINES_COMPUTER_KEEPS_NAME));
    } else if (*name && fold_compare(name, tags_name(&match->record, side_opponent(side))) == 0) {
        lines_say(lines, text_of(TEXT_SAME_NAME));
    } else {
        session_rename(lines->session, side, name);
        lines_game_say_players(lines);
    }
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
}
