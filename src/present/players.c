#include "present/players.h"

#include <stdio.h>

#include "draw/draw.h"
#include "present/words.h"

enum {
    NAME_WIDTH = 14,
};

static struct names names_within(const struct record *record, enum charset charset, int width)
{
    struct names names = words_side_names(history_game(&record->history));

    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND; side++) {
        const int level = tags_level(record, side);
        const struct phrase name = level ? SAY(TEXT_COMPUTER, phrase_number((size_t)level).text)
                                         : draw_shorten(charset, tags_name(record, side), width);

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

struct phrase players_score(const struct match *match, enum charset charset, int width)
{
    const struct score score = match_score(match);
    const struct names names = players_names(&match->record, charset);
    const struct phrase first = points_of(score, SIDE_FIRST);
    const struct phrase second = points_of(score, SIDE_SECOND);
    const int room =
        (width - draw_width(charset, SAY(TEXT_SCORE, "", first.text, second.text, "").text)) / 2;

    if (score.games[SIDE_FIRST] + score.games[SIDE_SECOND] + score.games[SIDE_NONE] == 0)
        return phrase_of("");
    return SAY(TEXT_SCORE, draw_shorten(charset, names.of[SIDE_FIRST], room).text, first.text,
               second.text, draw_shorten(charset, names.of[SIDE_SECOND], room).text);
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
    case EVENT_SWAPPED: return swapped(match, names);
    case EVENT_UNDONE:
    case EVENT_REDONE:
        return SAY(event.kind == EVENT_UNDONE ? undone : TEXT_REDONE,
                   names->of[history_turn_at(history, event.ply)],
                   words_move(game, history_move(history, event.ply)).text);
    default: return phrase_of(text_of(plain[event.kind]));
    }
}
