/*
 * Bollox's course and puzzles, and the goals that judge a move in a lesson.
 * Where a goal names the opponent, that is White.
 */
#include "learn/course.h"
#include "board/words.h"
#include "games/bollox/learn/ideas.h"
#include "learn/goals.h"
#include "learn/puzzle_book.h"

/* In rows and numbers. The last three are the first three reversed. */
static const struct point directions[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, -1}};

enum {
    DIRECTIONS = sizeof directions / sizeof *directions,
};

/* A run of one side's stones, from next to the move's cell. */
struct run {
    int length;
    int beyond; /* the cell after it, or GAME_NO_CELL at the edge */
};

static enum side learner(const struct attempt *attempt)
{
    return bollox_turn(&attempt->before->bollox);
}

static struct run run_of(const struct attempt *attempt, enum side side, struct point direction)
{
    struct run run = {-1, game_move_cell(attempt->move)};

    do {
        run.length++;
        run.beyond = bollox_cell(bollox_cell_row(run.beyond) + direction.y,
                                 bollox_cell_number(run.beyond) + direction.x);
    } while (run.beyond != GAME_NO_CELL &&
             bollox_stone(&attempt->before->bollox, run.beyond) == side);
    return run;
}

static struct phrase name_of(int move)
{
    return words_move(&bollox_game, move);
}

static struct phrase number_of(int number)
{
    return phrase_number((size_t)number);
}

static struct miss because(struct phrase why)
{
    return (struct miss){.why = why};
}

/* The longest line of the learner's that the move is part of. */
static int line_length(const struct attempt *attempt)
{
    int longest = 0;

    for (int i = 0; i < DIRECTIONS / 2; i++)
        longest = max_of(
            longest, run_of(attempt, learner(attempt), directions[i]).length + 1 +
                         run_of(attempt, learner(attempt), directions[i + DIRECTIONS / 2]).length);
    return longest;
}

static int pairs_enclosed(const struct attempt *attempt)
{
    int stones[BOLLOX_MAX_PRECAPTURES];

    return (int)bollox_precaptures(&attempt->before->bollox, game_move_cell(attempt->move),
                                   stones) /
           2;
}

static bool makes_line(const struct attempt *attempt)
{
    return line_length(attempt) >= attempt->step->amount;
}

static bool encloses_pairs(const struct attempt *attempt)
{
    return pairs_enclosed(attempt) >= attempt->step->amount;
}

/* A reply that captures: the stone just played, if it can. Empty if there is none. */
static struct script capturing_reply(const struct attempt *attempt)
{
    game_move replies[GAME_MAX_MOVES];
    const size_t count = bollox_moves(&attempt->after->bollox, replies);
    struct script capture = {.length = 0};

    for (size_t i = 0; i < count; i++) {
        const int taken = bollox_move_taken(replies[i]);

        if (taken == game_move_cell(attempt->move) || (taken != GAME_NO_CELL && !capture.length))
            capture = script_of(replies[i]);
    }
    return capture;
}

static bool is_safe_with_fact(const struct attempt *attempt)
{
    return makes_line(attempt) && goals_has_fact(attempt, attempt->step->fact) &&
           capturing_reply(attempt).length == 0;
}

static bool survives_with_fact(const struct attempt *attempt)
{
    return goals_has_fact(attempt, attempt->step->fact) && goals_survives(attempt);
}

static bool plays_on(const struct attempt *attempt)
{
    return attempt->outcome.ending == ENDING_NONE;
}

static struct miss explain_short_line(const struct attempt *attempt)
{
    const int length = line_length(attempt);

    return because(
        SAY(length > 1 ? TEXT_MISS_SHORT_LINE : TEXT_MISS_ALONE, number_of(length).text));
}

/* Of the reasons that the stone's neighbours give, the one that comes nearest to a capture. */
static struct miss explain_no_capture(const struct attempt *attempt)
{
    struct phrase why = phrase_of(text_of(TEXT_MISS_NO_PAIR));

    for (int i = 0; i < DIRECTIONS; i++) {
        const struct run run = run_of(attempt, side_opponent(learner(attempt)), directions[i]);

        if (run.beyond == GAME_NO_CELL && run.length == 2)
            return because(phrase_of(text_of(TEXT_MISS_EDGE)));
        if (run.length && bollox_stone(&attempt->before->bollox, run.beyond) == learner(attempt))
            why = SAY(run.length == 1 ? TEXT_MISS_ONE_STONE : TEXT_MISS_MANY_STONES,
                      number_of(run.length).text);
    }
    return because(why);
}

static struct miss explain_unsafe(const struct attempt *attempt)
{
    const struct script capture = capturing_reply(attempt);

    if (capture.length)
        return (struct miss){
            SAY(TEXT_MISS_WEAK_PAIR, name_of(game_move_cell(capture.moves[0])).text), capture};
    if (!makes_line(attempt))
        return explain_short_line(attempt);
    return (struct miss){phrase_of(text_of(attempt->step->otherwise)), goals_reply(attempt, 0)};
}

static struct miss explain_not_banned(const struct attempt *attempt)
{
    return because(SAY(TEXT_MISS_NOT_BANNED, attempt->step->argument));
}

/* A win in two that begins with no capture has left two cells in which to make five. */
static struct miss tell_defeat(const struct attempt *attempt, struct script line)
{
    const int taken = bollox_move_taken(line.moves[0]);
    const struct phrase first = name_of(game_move_cell(line.moves[0]));
    const struct phrase last = name_of(game_move_cell(line.moves[line.length - 1]));
    struct phrase why = SAY(TEXT_MISS_LOSES_IN, first.text, goals_turns_of(&line).text);

    if (line.length == 1)
        why = SAY(TEXT_MISS_LOSES, first.text);
    else if (line.length == 3 && taken == GAME_NO_CELL)
        why = SAY(TEXT_MISS_TWO_WAYS, first.text, last.text);
    else if (line.length == 3 && taken == line.moves[2])
        why = SAY(TEXT_MISS_LOSES_BY_BAN, first.text, last.text);
    else if (line.length == 5 && bollox_move_taken(line.moves[2]) == game_move_cell(attempt->move))
        why = SAY(TEXT_MISS_BLOCK_TAKEN, first.text, name_of(game_move_cell(line.moves[2])).text);
    else if (line.length == 5 && bollox_move_taken(line.moves[2]) == line.moves[1])
        why = SAY(TEXT_MISS_FORCED_BLOCK_TAKEN, first.text, name_of(line.moves[1]).text);
    return (struct miss){why, line};
}

static struct miss explain_loss(const struct attempt *attempt)
{
    const struct script defeat = goals_refutation(attempt);

    return defeat.length ? tell_defeat(attempt, defeat)
                         : because(phrase_of(text_of(attempt->step->otherwise)));
}

static struct miss explain_no_win(const struct attempt *attempt)
{
    const struct script defeat = forcing_line(&bollox_game, attempt->after, 2);

    if (defeat.length)
        return tell_defeat(attempt, defeat);

    const struct script reply = goals_reply(attempt, attempt->step->amount - 1);
    if (!reply.length)
        return because(phrase_of(text_of(TEXT_MISS_TOO_SLOW)));
    return (struct miss){SAY(TEXT_MISS_DEFENDED, name_of(reply.moves[0]).text), reply};
}

static struct miss explain_empty_hand(const struct attempt *attempt)
{
    (void)attempt;
    return because(phrase_of(text_of(TEXT_MISS_EMPTY_HAND)));
}

static struct miss explain_new_position(const struct attempt *attempt)
{
    (void)attempt;
    return because(phrase_of(text_of(TEXT_MISS_NEW_POSITION)));
}

/* Amount: its stones. */
static const struct goal goal_bollox_line = {makes_line, explain_short_line, REFUSAL_NONE};
static const struct goal goal_bollox_win = {goals_wins, explain_short_line, REFUSAL_NONE};
/* Amount: the pairs to enclose. */
static const struct goal goal_bollox_capture = {encloses_pairs, explain_no_capture, REFUSAL_NONE};
/* Has the fact and a line of that amount, and leaves no capture. */
static const struct goal goal_bollox_safe = {is_safe_with_fact, explain_unsafe, REFUSAL_NONE};
/* Argument: the banned cell. */
static const struct goal goal_bollox_try_ban = {goals_is_named_cell, explain_not_banned,
                                                REFUSAL_BANNED};
/* It must have the fact too. Amount: White's moves. */
const struct goal goal_bollox_survive = {survives_with_fact, explain_loss, REFUSAL_NONE};
/* Amount: the learner's moves. */
const struct goal goal_bollox_force_win = {goals_forces_a_win, explain_no_win, REFUSAL_NONE};
/* The opponent's hand is empty. */
static const struct goal goal_bollox_play_on = {plays_on, explain_empty_hand, REFUSAL_NONE};
static const struct goal goal_bollox_repeat = {goals_draws, explain_new_position, REFUSAL_NONE};

static const struct lesson lessons[] = {
#include "games/bollox/learn/lessons.def"
};

const struct course bollox_course = {
    .game = &bollox_game,
    .lessons = lessons,
    .count = sizeof lessons / sizeof *lessons,
    .starts = {[PART_RULES] = 5, [PART_TACTICS] = 9},
    .recaps =
        {
            [PART_BASICS] = WORDS("Make five in a line.\n"
                                  "Block an open three, or any four.",
                                  "Metti cinque pedine in fila.\n"
                                  "Blocca un tre aperto, e ogni quattro."),
            [PART_RULES] = TEXT_BOLLOX_RULES,
            [PART_TACTICS] =
                WORDS("Can you make five? Can your opponent?\n"
                      "Answer a four, then an open three: block it or break it.\n"
                      "Leave no pair to be captured, least of all a block.\n"
                      "Then play where your lines cross, and look for two threats at once.",
                      "Puoi fare cinque? E l'avversario?\n"
                      "Rispondi a un quattro, poi a un tre aperto: bloccalo o spezzalo.\n"
                      "Non lasciare coppie da catturare, specie se bloccano una fila.\n"
                      "Poi gioca dove le tue file si incrociano, e cerca la doppia minaccia."),
        },
};

static const struct puzzle puzzles[] = {
#include "games/bollox/learn/puzzles.def"
};

const struct puzzle_book bollox_puzzles = {&bollox_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
