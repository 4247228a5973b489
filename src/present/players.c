#include "present/players.h"

#include <stdio.h>

#include "draw/flow.h"
#include "present/words.h"

enum {
    NAME_WIDTH = 14,
};

struct phrase players_fit_name(enum charset charset, const char *name, int width)
{
    const char *rest = name;
    const struct phrase words = flow_take_line(charset, width, &rest);

    return !*rest || rest[-1] == ' ' ? words : draw_shorten(charset, name, width);
}

static struct names names_within(const struct record *record, enum charset charset, int width)
{
    struct names names = words_side_names(history_game(&record->history));

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const int level = tags_level(record, side);
        const struct phrase name = level
                                       ? SAY(TEXT_COMPUTER, phrase_number((size_t)level).text)
                                       : players_fit_name(charset, tags_name(record, side), width);

        if (*name.text)
            snprintf(names.of[side], sizeof names.of[side], "%.*s", (int)sizeof names.of[side] - 1,
                     name.text);
    }
    return names;
}

struct names players_names(const struct record *record, enum charset charset)
{
    return names_within(record, charset, NAME_WIDTH);
}

struct names players_full_names(const struct record *record)
{
    return names_within(record, CHARSET_ASCII, NAME_SIZE);
}

static struct phrase points_of(struct score score, enum side side)
{
    const int64_t halves = 2 * score.games[side] + score.games[SIDE_NONE];
    struct phrase points = halves == 1 ? phrase_of("") : phrase_number((size_t)(halves / 2));

    phrase_add(&points, "", halves % 2 ? "½" : "");
    return points;
}

/* What does not fit goes in this order: the label, the longer name's end, and the other's. */
struct phrase players_score(const struct match *match, enum charset charset, int width)
{
    const struct score score = match_score(match);
    const struct names names = players_full_names(&match->record);
    const struct phrase points = PHRASE_FILL("{1} – {2}", points_of(score, SIDE_FIRST).text,
                                             points_of(score, SIDE_SECOND).text);
    const struct phrase whole =
        SAY(TEXT_SCORE, names.of[SIDE_FIRST], points.text, names.of[SIDE_SECOND]);
    const int room = width - draw_width(charset, points.text) - 2;

    if (score.games[SIDE_FIRST] + score.games[SIDE_SECOND] + score.games[SIDE_NONE] == 0)
        return phrase_of("");
    if (draw_width(charset, whole.text) <= width)
        return whole;

    const struct phrase second = phrase_of(names.of[SIDE_SECOND]);
    const struct phrase first =
        players_fit_name(charset, phrase_of(names.of[SIDE_FIRST]).text,
                         max_of(room - draw_width(charset, second.text), room / 2));
    return PHRASE_FILL(
        "{1} {2} {3}", first.text, points.text,
        players_fit_name(charset, second.text, room - draw_width(charset, first.text)).text);
}

/* Rounded up, so that 0:00 means that the time is out. */
struct phrase players_clock(const struct match *match, enum side side)
{
    const int64_t seconds = (match->clock.left[side] + 999) / 1000;
    struct phrase clock = {""};

    if (game_clock_is_on(&match->clock))
        snprintf(clock.text, sizeof clock.text, "%2d:%02d",
                 (int)(seconds / 60 < 9999 ? seconds / 60 : 9999), (int)(seconds % 60));
    return clock;
}

static struct phrase swapped(const struct match *match, const struct names *names)
{
    const struct names sides = words_side_names(history_game(match_history(match)));

    if (*tags_name(&match->record, SIDE_FIRST) == '\0' && match->computer != SIDE_FIRST)
        return SAY(TEXT_SWAPPED_SIDES, sides.of[SIDE_SECOND], sides.of[SIDE_FIRST]);
    return SAY(TEXT_SWAPPED, names->of[SIDE_FIRST], sides.of[SIDE_FIRST]);
}

struct phrase players_news(const struct match *match, struct event event, const struct names *names,
                           const struct text *undone)
{
    static const struct text *const plain[] = {
        [EVENT_NOTHING_TO_UNDO] = TEXT_NOTHING_TO_UNDO,
        [EVENT_NOTHING_TO_REDO] = TEXT_NOTHING_TO_REDO,
        [EVENT_TIPS_ARE_OFF] = TEXT_TIPS_ARE_OFF,
        [EVENT_COACH_FAILED] = TEXT_COACH_FAILED,
        [EVENT_BRANCHED] = TEXT_BRANCHED,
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
    case EVENT_SWAPPED: return swapped(match, names);
    case EVENT_UNDONE:
    case EVENT_REDONE:
        return SAY(event.kind == EVENT_UNDONE ? undone : TEXT_REDONE,
                   names->of[history_turn_at(history, event.ply)],
                   words_move(game, history_move(history, event.ply)).text);
    default: return phrase_of(text_of(plain[event.kind]));
    }
}
