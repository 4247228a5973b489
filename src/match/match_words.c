#include "match/match_words.h"

#include <stdio.h>
#include <string.h>

#include "base/fold.h"
#include "board/words.h"
#include "draw/text/flow.h"
#include "match/levels.h"

enum {
    SHORTEST_NAME = 4, /* that is worth showing */
};

size_t players_shared_words(const char *name, const char *other)
{
    size_t shared = 0;

    for (const char *rest = name; *other;) {
        const struct phrase word = phrase_take_word(&rest);

        if (!*rest || fold_compare(word.text, phrase_take_word(&other).text) != 0)
            break;
        shared = (size_t)(rest - name);
    }
    return shared;
}

struct phrase players_fit_name(enum charset charset, const char *name, const char *other, int width)
{
    if (draw_width(charset, name) > width)
        name += players_shared_words(name, other);

    const char *rest = name;
    const struct phrase words = flow_take_line(charset, width, &rest);
    return !*rest || rest[-1] == ' ' ? words : draw_shorten(charset, name, width);
}

struct phrase players_fit_pair(enum charset charset, const char *first, const char *between,
                               const char *second, int width)
{
    const int room = width - draw_width(charset, between) - 2;
    const struct phrase whole[] = {phrase_of(first), phrase_of(second)};
    const char *telling = whole[1].text + players_shared_words(whole[1].text, whole[0].text);
    const struct phrase left =
        players_fit_name(charset, whole[0].text, whole[1].text,
                         max_of(room - draw_width(charset, telling), room / 2));
    const struct phrase right = players_fit_name(charset, whole[1].text, whole[0].text,
                                                 room - draw_width(charset, left.text));

    return PHRASE_FILL("{1} {2} {3}", left.text, between, right.text);
}

struct names players_names_of(const struct game *game, const struct player pair[2],
                              enum charset charset, int width)
{
    struct names names = words_side_names(game);

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const int level = pair[side].level;
        const struct phrase name = level ? SAY(TEXT_COMPUTER, level_text(level).text)
                                         : players_fit_name(charset, pair[side].name,
                                                            pair[side_opponent(side)].name, width);

        if (level)
            snprintf(names.of[side], sizeof names.of[side], WITH_ARTICLE "%.64s", name.text);
        else if (*name.text)
            snprintf(names.of[side], sizeof names.of[side], "%.*s", (int)sizeof names.of[side] - 1,
                     name.text);
    }
    return names;
}

struct names players_in(const struct lineup *lineup, enum charset charset, int width)
{
    const struct player pair[] = {lineup_player(lineup, SIDE_FIRST),
                                  lineup_player(lineup, SIDE_SECOND)};

    return players_names_of(lineup->game, pair, charset, width);
}

static struct names names_within(const struct record *record, enum charset charset, int width)
{
    struct player pair[] = {tags_player(record, SIDE_FIRST), tags_player(record, SIDE_SECOND)};

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        pair[side].level = tags_level(record, side);
    return players_names_of(history_game(&record->history), pair, charset, width);
}

struct names players_names(const struct record *record, enum charset charset)
{
    return names_within(record, charset, NAME_WIDTH);
}

struct names players_full_names(const struct record *record)
{
    return names_within(record, CHARSET_ASCII, NAME_SIZE);
}

struct names players_coached(struct names names, enum side computer)
{
    if (computer != SIDE_NONE)
        snprintf(names.of[computer], sizeof *names.of, "%s", text_of(TEXT_COMPUTER_IN_A_SENTENCE));
    return names;
}

struct names players_reviewed(const struct record *record, struct names names)
{
    const enum side side = tags_computer(record);

    if (side != tags_computer_throughout(record))
        memcpy(names.of[side], words_side_names(history_game(&record->history)).of[side],
               sizeof names.of[side]);
    return players_coached(names, tags_computer_throughout(record));
}

struct phrase players_warning(const struct match *match, struct finding warning,
                              const struct names *names)
{
    const struct names coached = players_coached(*names, match->computer);
    const struct game *game = history_game(match_history(match));

    if (warning.fact && warning.fact->warning)
        return finding_say(game, &warning, warning.fact->warning, &coached);
    return finding_words(game, &warning, &coached);
}

struct phrase players_points(struct score score, enum side side)
{
    const int64_t halves = score_halves(score, side);
    struct phrase points = halves == 1 ? phrase_of("") : phrase_number((size_t)(halves / 2));

    phrase_add(&points, "", halves % 2 ? "½" : "");
    return points;
}

struct phrase players_score_of(const struct names *names, struct score score, enum charset charset,
                               int width)
{
    const struct phrase points = PHRASE_FILL("{1} – {2}", players_points(score, SIDE_FIRST).text,
                                             players_points(score, SIDE_SECOND).text);

    if (score_games(score) == 0)
        return phrase_of("");
    if (words_are_spoken())
        return PHRASE_FILL("{1} {2}, {3} {4}.", names->of[SIDE_FIRST],
                           players_points(score, SIDE_FIRST).text, names->of[SIDE_SECOND],
                           players_points(score, SIDE_SECOND).text);
    if (width < draw_width(charset, points.text) + 2 * (1 + SHORTEST_NAME))
        return points;
    return players_fit_pair(charset, names->of[SIDE_FIRST], points.text, names->of[SIDE_SECOND],
                            width);
}

/* The label is the first thing to go. */
struct phrase players_score(const struct match *match, enum charset charset, int width)
{
    const struct names names = players_full_names(&match->record);
    const struct phrase bare = players_score_of(&names, match_score(match), charset, PHRASE_SIZE);
    const struct phrase whole = SAY(TEXT_SCORE, bare.text);

    return *bare.text && draw_width(charset, whole.text) <= width
               ? whole
               : players_score_of(&names, match_score(match), charset, width);
}

/* Rounded up, so that 0:00 means that the time is out. */
struct phrase players_clock(const struct match *match, enum side side)
{
    const int64_t step = game_clock_step(&match->clock, side);
    const int64_t left = (match->clock.left[side] + step - 1) / step * step;
    const int minutes = (int)earlier_of(left / 60000, 9999);
    const int seconds = (int)(left / 1000 % 60);
    struct phrase clock = {""};

    if (game_clock_is_low(&match->clock, side))
        snprintf(clock.text, sizeof clock.text, "0:%02d.%d", seconds, (int)(left % 1000 / 100));
    else if (game_clock_times(&match->clock, side))
        snprintf(clock.text, sizeof clock.text, "%2d:%02d", minutes, seconds);
    return clock;
}

struct phrase players_terms(const struct match *match, const struct names *names)
{
    const struct record *record = &match->record;
    const struct names sides = words_side_names(history_game(&record->history));
    struct phrase terms = {""};

    if (tags_head_start(record))
        terms = SAY(TEXT_HAS_HEAD_START, names->of[SIDE_FIRST],
                    phrase_number((size_t)tags_head_start(record)).text);
    if (tags_swap(record) != SWAP_NONE && history_length(&record->history) == 0 &&
        match->computer != SIDE_FIRST)
        terms = SAY(TEXT_SWAP_AHEAD, names->of[SIDE_SECOND], sides.of[SIDE_FIRST]);
    if (match->services.settings->tips)
        phrase_add(&terms, " ", players_tips(record, names).text);
    return terms;
}

struct phrase players_tips(const struct record *record, const struct names *names)
{
    const enum tips tips = tags_tips(record);

    if (tips < TIPS_BOTH)
        return SAY(TEXT_TIPS_ARE_FOR, names->of[tips]);
    return phrase_of(text_of(tips == TIPS_NONE ? TEXT_TIPS_ARE_FOR_NOBODY : TEXT_NONE));
}

const char *players_standing_of(const struct result *result)
{
    if (result->is_uncounted || (result->outcome.ending && result->turns && !result->counts))
        return text_of(TEXT_NOT_COUNTED);
    if (result->is_copy)
        return text_of(TEXT_COUNTED_ELSEWHERE);
    if (!result->is_helped || !levels_beaten_in(result))
        return "";
    return text_of(words_are_spoken() ? TEXT_HELPED_WIN_SPOKEN : TEXT_HELPED_WIN);
}

const char *players_standing(const struct match *match)
{
    struct result result = result_of(&match->record);

    result.is_copy = match->is_copy;
    return match->is_behind_result ? text_of(TEXT_ONLY_PRACTICE) : players_standing_of(&result);
}

struct phrase players_progress(const struct match *match)
{
    const int played = tags_level(&match->record, match->computer);
    const int next = match_level_after(match);
    struct phrase news = SAY(match_is_first_win(match) ? TEXT_FIRST_WIN : TEXT_NONE,
                             phrase_number((size_t)(played / LEVEL_WHOLE)).text);

    if (next != match->track.level)
        phrase_add(&news, " ",
                   SAY(next > match->track.level ? TEXT_LEVEL_ROSE : TEXT_LEVEL_FELL,
                       level_text(next).text)
                       .text);
    return news;
}

static bool is_nameless(const struct record *record, enum side side)
{
    const struct player player = tags_player(record, side);

    return player_is_nameless(&player);
}

/* Says who now has the first side. One with no name is known by the side that they had. */
static struct phrase turned(const struct record *record, const struct names *names,
                            const struct text *text)
{
    const struct names sides = words_side_names(history_game(&record->history));

    if (is_nameless(record, SIDE_FIRST))
        return SAY(TEXT_SWAPPED_SIDES, sides.of[SIDE_SECOND], sides.of[SIDE_FIRST]);
    return SAY(text, names->of[SIDE_FIRST], sides.of[SIDE_FIRST]);
}

struct phrase players_swap(const struct record *record, const struct names *names)
{
    return turned(record, names, TEXT_SWAP_TAKEN);
}

struct names players_at_move(const struct record *record, size_t ply, const struct names *names)
{
    struct names then;

    if (ply > 0 || tags_swap(record) != SWAP_TAKEN)
        return *names;
    if (is_nameless(record, SIDE_SECOND))
        return words_side_names(history_game(&record->history));
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++)
        memcpy(then.of[side], names->of[side_opponent(side)], sizeof then.of[side]);
    return then;
}

static struct phrase drawn_by_lot(const struct match *match, struct event event,
                                  const struct names *names)
{
    if (is_nameless(&match->record, SIDE_FIRST) && is_nameless(&match->record, SIDE_SECOND))
        return SAY(TEXT_LOT_FOR_PLAYER, event.seat == SIDE_FIRST ? "1" : "2");
    return SAY(TEXT_DRAWN_BY_LOT, names->of[SIDE_FIRST]);
}

/* To restore the first move may restore the computer's swap as well. */
static struct phrase stepped(const struct match *match, struct event event,
                             const struct names *names, const struct text *text)
{
    const struct history *history = match_history(match);
    const enum side side = history_turn_at(history, event.ply);
    struct phrase news =
        SAY(text, players_at_move(&match->record, event.ply, names).of[side],
            words_move(history_game(history), history_move(history, event.ply)).text);

    if (event.ply == 0 && tags_swap(&match->record) == SWAP_TAKEN)
        phrase_add(&news, " ", players_swap(&match->record, names).text);
    return news;
}

struct phrase players_news(const struct match *match, struct event event, const struct names *names,
                           const struct text *undone)
{
    static const struct text *const plain[] = {
        [EVENT_NOTHING_TO_UNDO] = TEXT_NOTHING_TO_UNDO,
        [EVENT_NOTHING_TO_REDO] = TEXT_NOTHING_TO_REDO,
        [EVENT_NO_CLOCK] = TEXT_NO_CLOCK,
        [EVENT_TIPS_ARE_OFF] = TEXT_TIPS_ARE_OFF,
        [EVENT_NO_SWAP] = TEXT_NO_SWAP,
        [EVENT_SWAP_UNDONE] = TEXT_SWAP_UNDONE,
        [EVENT_NO_COACH] = TEXT_NO_COACH,
        [EVENT_COACH_FAILED] = TEXT_COACH_FAILED,
        [EVENT_BRANCHED] = TEXT_BRANCHED,
        [EVENT_MOVED_FOR_COMPUTER] = TEXT_MOVED_FOR_COMPUTER,
        [EVENT_RESULT_STANDS] = TEXT_RESULT_STANDS,
        [EVENT_RESULT_UNDONE] = TEXT_RESULT_UNDONE,
        [EVENT_ENDED] = TEXT_NONE,
    };
    const struct history *history = match_history(match);
    const struct game *game = history_game(history);

    switch (event.kind) {
    case EVENT_REFUSED:
        return words_refused(history, words_move(game, event.move).text, event.refusal);
    case EVENT_DRAW_OFFERED:
        return SAY(TEXT_ASK_DRAW, names->of[match_turn(match)],
                   names->of[side_opponent(match_turn(match))]);
    case EVENT_DRAW_DECLINED:
        return phrase_of(
            text_of(match->computer == SIDE_NONE ? TEXT_DECLINED : TEXT_COMPUTER_DECLINES));
    case EVENT_SEATED:
        if (match->computer == SIDE_NONE)
            return phrase_of(text_of(TEXT_COMPUTER_LEFT));
        return SAY(TEXT_COMPUTER_JOINED, words_side_names(game).of[match->computer]);
    case EVENT_TIPS_ARE_THEIRS: return players_tips(&match->record, names);
    case EVENT_TURNED: return turned(&match->record, names, TEXT_SWAPPED);
    case EVENT_DRAWN_BY_LOT: return drawn_by_lot(match, event, names);
    case EVENT_SWAPPED: return players_swap(&match->record, names);
    case EVENT_UNDONE:
    case EVENT_REDONE:
        return stepped(match, event, names, event.kind == EVENT_UNDONE ? undone : TEXT_REDONE);
    default: return phrase_of(text_of(plain[event.kind]));
    }
}
