/*
 * Nodino's course and puzzles, and the goals that judge a move in a lesson.
 * The learner is X, and a one-digit lead is in the forced board.
 */
#include "learn/course.h"
#include "board/words.h"
#include "games/nodino/learn/figures.h"
#include "games/nodino/learn/ideas.h"
#include "learn/goals.h"
#include "learn/puzzle_book.h"

static int named_board(const struct attempt *attempt)
{
    return attempt->step->argument[0] - '1';
}

/* Whether a side's mark in an empty cell would win its board. */
static bool would_win_board(const struct nodino *position, enum side side, game_move move)
{
    return nodino_winning_cells(position, nodino_move_board(move), side) >> nodino_move_cell(move) &
           1;
}

/* A reply that wins a small board; empty if there is none. */
static struct script board_winning_reply(const struct attempt *attempt)
{
    game_move replies[GAME_MAX_MOVES];
    const size_t count = nodino_moves(&attempt->after->nodino, replies);

    for (size_t i = 0; i < count; i++)
        if (would_win_board(&attempt->after->nodino, SIDE_SECOND, replies[i]))
            return script_of(replies[i]);
    return (struct script){.length = 0};
}

static bool frees(const struct attempt *attempt)
{
    return nodino_forced(&attempt->after->nodino) == NODINO_FREE;
}

static bool sends(const struct attempt *attempt)
{
    return nodino_forced(&attempt->after->nodino) == named_board(attempt);
}

static bool takes_a_board(const struct attempt *attempt)
{
    return would_win_board(&attempt->before->nodino, SIDE_FIRST, attempt->move);
}

static bool closes(const struct attempt *attempt)
{
    return nodino_closed(&attempt->after->nodino) >> named_board(attempt) & 1;
}

static bool gives_no_board(const struct attempt *attempt)
{
    return board_winning_reply(attempt).length == 0;
}

static bool is_safe_with_fact(const struct attempt *attempt)
{
    return goals_has_fact(attempt, attempt->step->fact) && gives_no_board(attempt) &&
           !frees(attempt);
}

static const char *cell_place(const struct attempt *attempt)
{
    return nodino_place_name(nodino_move_cell(attempt->move));
}

/* The first half of a sentence: where the move leaves O. */
static struct phrase sending(const struct attempt *attempt)
{
    return SAY(frees(attempt) ? TEXT_MISS_FREES : TEXT_MISS_SENDS, cell_place(attempt));
}

static struct miss explain_sending(const struct attempt *attempt)
{
    return (struct miss){.why = SAY(TEXT_MISS_SENT, cell_place(attempt))};
}

static struct miss explain_no_line(const struct attempt *attempt)
{
    const struct text *why = takes_a_board(attempt) ? TEXT_MISS_NO_BIG_LINE : TEXT_MISS_NO_THREE;

    return (struct miss){.why = phrase_of(text_of(why))};
}

static struct miss explain_lost_board(const struct attempt *attempt)
{
    const struct text *text = frees(attempt) ? TEXT_MISS_LOSES_BOARD : TEXT_MISS_LOSES_THAT_BOARD;

    return (struct miss){SAY(text, sending(attempt).text), board_winning_reply(attempt)};
}

static struct miss tell_defeat(const struct attempt *attempt, struct script line)
{
    const struct text *text = line.length == 1 ? TEXT_MISS_LOSES_GAME : TEXT_MISS_LOSES_GAME_IN;

    return (struct miss){SAY(text, sending(attempt).text, goals_turns_of(&line).text), line};
}

static struct miss explain_open_board(const struct attempt *attempt)
{
    const struct script defeat = forcing_line(&nodino_game, attempt->after, 1);

    if (defeat.length)
        return tell_defeat(attempt, defeat);
    return (struct miss){.why = SAY(TEXT_MISS_STILL_OPEN, nodino_place_name(named_board(attempt)))};
}

static struct miss explain_lost_game(const struct attempt *attempt)
{
    return tell_defeat(attempt, goals_refutation(attempt));
}

static struct miss explain_gift(const struct attempt *attempt)
{
    if (frees(attempt) && nodino_move_board(attempt->move) == nodino_move_cell(attempt->move))
        return (struct miss){phrase_of(text_of(TEXT_MISS_CLOSES_OWN)),
                             board_winning_reply(attempt)};
    if (!gives_no_board(attempt))
        return explain_lost_board(attempt);
    return (struct miss){.why = PHRASE_FILL("{1}.", sending(attempt).text)};
}

/* What a move gives away is told first, since that can be shown. */
static struct miss explain_unsafe(const struct attempt *attempt)
{
    const struct script defeat = forcing_line(&nodino_game, attempt->after, 1);

    if (defeat.length)
        return tell_defeat(attempt, defeat);
    if (!gives_no_board(attempt) || goals_has_fact(attempt, attempt->step->fact))
        return explain_gift(attempt);
    if (goals_has_fact(attempt, nodino_wins_dead_board))
        return (struct miss){.why = phrase_of(text_of(TEXT_MISS_DEAD_BOARD))};
    return (struct miss){.why = phrase_of(text_of(attempt->step->otherwise))};
}

static struct miss explain_no_win(const struct attempt *attempt)
{
    const struct script defeat = forcing_line(&nodino_game, attempt->after, 2);

    if (defeat.length)
        return tell_defeat(attempt, defeat);

    const game_move reply =
        forcing_defence(&nodino_game, attempt->after, attempt->step->amount - 1);
    return (struct miss){
        SAY(TEXT_MISS_ESCAPES, sending(attempt).text, words_move(&nodino_game, reply).text),
        script_of(reply)};
}

/* Argument: the board. */
static const struct goal goal_nodino_send = {sends, explain_sending, REFUSAL_NONE};
/* Wins a small board. */
static const struct goal goal_nodino_board = {takes_a_board, explain_no_line, REFUSAL_NONE};
/* Argument: the board. */
static const struct goal goal_nodino_close = {closes, explain_open_board, REFUSAL_NONE};
/* Wins the game. */
static const struct goal goal_nodino_win = {goals_wins, explain_no_line, REFUSAL_NONE};
/* Has the fact, and gives no board or free move. */
static const struct goal goal_nodino_safe = {is_safe_with_fact, explain_unsafe, REFUSAL_NONE};
/* Amount: the opponent's moves. */
const struct goal goal_nodino_survive = {goals_survives, explain_lost_game, REFUSAL_NONE};
/* Amount: the learner's moves. */
const struct goal goal_nodino_force_win = {goals_forces_a_win, explain_no_win, REFUSAL_NONE};

static const struct lesson lessons[] = {
#include "games/nodino/learn/lessons.def"
};

const struct course nodino_course = {
    .game = &nodino_game,
    .lessons = lessons,
    .count = sizeof lessons / sizeof *lessons,
    .starts = {[PART_RULES] = 5, [PART_TACTICS] = 9},
    .recaps =
        {
            [PART_BASICS] = WORDS("Win three boards in a line.\n"
                                  "Look where each cell sends O.",
                                  "Vinci tre tris in fila.\n"
                                  "Guarda dove ogni casella manda O."),
            [PART_RULES] = TEXT_NODINO_RULES,
            [PART_TACTICS] = WORDS(
                "First ask where a cell sends your opponent: to the game, a board, a free move?\n"
                "Among the safe cells, block a two in a row or make one.\n"
                "Fight for the boards of a big line, and let dead ones go.\n"
                "Then leave your opponent no safe cell.",
                "Che cosa regala questa casella: la partita, un tris, una mossa "
                "libera?\n"
                "Tra le caselle sicure, blocca un due in fila o fanne uno.\n"
                "Lotta per i tris di una fila grande, e lascia perdere gli altri.\n"
                "Poi togli all'avversario ogni casella sicura."),
        },
    .complete = nodino_complete,
};

static const struct puzzle puzzles[] = {
#include "games/nodino/learn/puzzles.def"
};

const struct puzzle_book nodino_puzzles = {&nodino_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
