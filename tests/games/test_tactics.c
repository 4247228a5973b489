/* The tactics lessons: their ideas, and what their words claim beyond their answers. */
#include <string.h>

#include "coach/coach.h"
#include "coach/ideas.h"
#include "games/bollox/kit.h"
#include "games/bollox/learn/ideas.h"
#include "games/nodino/kit.h"
#include "games/nodino/learn/figures.h"
#include "games/nodino/learn/ideas.h"
#include "support/exhaust.h"
#include "support/lessons.h"
#include "support/test.h"

extern const struct goal goal_bollox_force_win, goal_bollox_survive;
extern const struct goal goal_nodino_force_win, goal_nodino_survive;

static game_move take_move(const struct game *game, const char **text)
{
    game_move move = 0;

    CHECK_INT(game->parse(phrase_take_word(text).text, &move), REFUSAL_NONE);
    return move;
}

static bool every_answer_shows_the_idea(const struct exercise *run)
{
    const struct game *game = run->kit->game;

    for (const char *rest = lessons_answers(run); *rest;) {
        const struct transition step =
            transition_of(game, history_position(&run->history), take_move(game, &rest));

        if (!finding_of(run->kit->tutor->idea_table, &step, ROLES_OF_MERIT,
                        lessons_lesson(run)->idea)
                 .fact)
            return false;
    }
    return true;
}

/* Other steps may prepare the idea, or cash it in. */
TEST(each_idea_has_a_lesson_in_its_order_whose_solution_shows_it)
{
    for (int c = 0; kit_at(c); c++) {
        const struct course *course = kit_at(c)->course;
        const struct idea_table *idea_table = kit_at(c)->tutor->idea_table;
        const int first = course->starts[PART_TACTICS];

        CHECK_INT(course->count, first + idea_table->idea_count);
        for (int i = first; i < course->count; i++) {
            const struct idea *idea = &idea_table->ideas[i - first];
            bool is_shown = false;

            test_note("%s", idea->name);
            CHECK_INT(course_lesson_of_idea(course, idea), i);
            CHECK_TEXT(lesson_title(&course->lessons[i]), text_of(idea->title));
            for (int step = 1; step <= lesson_step_count(&course->lessons[i]); step++)
                is_shown |= every_answer_shows_the_idea(lessons_asking(course, i + 1, step));
            CHECK(is_shown);
        }
        CHECK_INT(course_lesson_of_idea(course, NULL), -1);
    }
}

/* By the exhaustive search, which shares nothing with the lessons' own. Returns how many. */
static int prove_answers(const struct exercise *run)
{
    const struct game *game = run->kit->game;
    const struct step *step = lessons_step(run);
    const bool wins = step->goal == &goal_bollox_force_win || step->goal == &goal_nodino_force_win;
    const bool holds = step->goal == &goal_bollox_survive || step->goal == &goal_nodino_survive;
    int proved = 0;

    for (const char *rest = lessons_answers(run); *rest && (wins || holds); proved++) {
        union position next = *history_position(&run->history);

        test_note("%s, step %d, %s", lessons_lesson(run)->name, run->step + 1, rest);
        game->play(&next, take_move(game, &rest));
        CHECK(wins ? exhaust_loses(game, &next, step->amount - 1)
                   : !exhaust_wins(game, &next, step->amount));
    }
    return proved;
}

TEST(every_answer_that_is_said_to_win_or_to_hold_does)
{
    for (int c = 0; kit_at(c); c++) {
        const struct course *course = kit_at(c)->course;
        int proved = 0;

        exhaust_take_suggestions(course->game);
        for (int i = course->starts[PART_TACTICS]; i < course->count; i++)
            for (int step = 1; step <= lesson_step_count(&course->lessons[i]); step++)
                proved += prove_answers(lessons_asking(course, i + 1, step));
        CHECK(proved > 0);
    }
}

TEST(what_follows_a_forced_win_is_that_win)
{
    for (int c = 0; kit_at(c); c++) {
        const struct course *course = kit_at(c)->course;

        for (int i = course->starts[PART_TACTICS]; i < course->count; i++)
            for (int s = 0; s < lesson_step_count(&course->lessons[i]); s++) {
                const struct step *step = &course->lessons[i].steps[s];

                test_note("%s, step %d", course->lessons[i].name, s + 1);
                if (step->sequel && strchr(step->sequel, ' '))
                    CHECK_INT(course->game->outcome(lessons_solved(course, i + 1, s + 1)).winner,
                              SIDE_FIRST);
            }
    }
}

static const char *fact_of(const union position *position, const char *text, fact_check *fact)
{
    const struct transition move =
        transition_of(&bollox_game, position, take_move(&bollox_game, &text));
    struct evidence evidence = {.parts = 0};

    CHECK(fact(&move, &evidence));
    return test_format("%s / %s", cells_as_choice(&bollox_game, evidence.pieces).text,
                       cells_as_choice(&bollox_game, evidence.keys).text);
}

static const union position *bollox_asked(int lesson, int step)
{
    return history_position(&lessons_asking(&bollox_course, lesson, step)->history);
}

static union position bollox_after(int lesson, int step, const char *moves)
{
    union position position = *bollox_asked(lesson, step);

    while (*moves)
        bollox_game.play(&position, take_move(&bollox_game, &moves));
    return position;
}

TEST(the_figures_that_bollox_tactics_name_are_there)
{
    const union position crossing_left = bollox_after(16, 1, "a1");

    CHECK_TEXT(fact_of(bollox_asked(10, 2), "h8", bollox_stops_five), "d4, e5, f6 or g7 / ");
    CHECK_TEXT(fact_of(bollox_asked(11, 2), "f6", bollox_stops_open_three), "d4, e5 or g7 / ");
    CHECK_TEXT(fact_of(bollox_asked(12, 2), "e4", bollox_attacks_pair), "e5 or e6 / e7");
    CHECK_TEXT(fact_of(bollox_asked(13, 2), "c5", bollox_guards_pair), "c3 or c4 / ");
    CHECK_TEXT(fact_of(bollox_asked(15, 1), "f7", bollox_blocks_weakly), "f7 or f8 / f9");
    CHECK_TEXT(fact_of(bollox_asked(15, 2), "h5", bollox_blocks_weakly), "h5 or h6 / h4");
    CHECK_TEXT(fact_of(&crossing_left, "f6", bollox_makes_two_threats), "d6, e6, f3, f4 or f6 / ");
    CHECK_TEXT(fact_of(bollox_asked(17, 3), "g7", bollox_makes_four), "d4, e5, f6 or g7 / h8");
    CHECK_HAS(fact_of(bollox_asked(17, 3), "g7", bollox_makes_open_three), "d7, e7 or g7");
    CHECK_HAS(fact_of(bollox_asked(18, 1), "f4", bollox_makes_four), "/ f7");
    CHECK_HAS(fact_of(bollox_asked(18, 1), "f7", bollox_makes_four), "/ f4");
    CHECK_HAS(fact_of(bollox_asked(19, 2), "f6", bollox_makes_four), "/ e6 or f5");
}

static const struct nodino *nodino_asked(int lesson, int step)
{
    return &history_position(&lessons_asking(&nodino_course, lesson, step)->history)->nodino;
}

static const struct nodino *nodino_solved(int lesson, int step)
{
    return &lessons_solved(&nodino_course, lesson, step)->nodino;
}

/* A set of boards or of cells, by their numbers. */
static unsigned set_of_digits(const char *digits)
{
    unsigned set = 0;

    for (; *digits; digits++)
        set |= 1U << (*digits - '1');
    return set;
}

static unsigned boards_with_two(const struct nodino *position, enum side side)
{
    unsigned boards = 0;

    for (int board = 0; board < NODINO_BOARDS; board++)
        boards |= (unsigned)(nodino_winning_cells(position, board, side) != 0) << board;
    return boards;
}

TEST(the_boards_that_nodino_tactics_name_are_as_they_say)
{
    const unsigned o_in_board_8 = nodino_marks_in(nodino_asked(15, 1), 7, SIDE_SECOND);

    CHECK_INT(boards_with_two(nodino_asked(9, 1), SIDE_SECOND), set_of_digits("348"));
    CHECK_INT(nodino_winning_boards(nodino_asked(10, 1), SIDE_SECOND), set_of_digits("7"));
    CHECK_INT(nodino_winning_boards(nodino_asked(10, 2), SIDE_SECOND), set_of_digits("5"));
    CHECK_INT(nodino_won(nodino_solved(10, 2), SIDE_SECOND), set_of_digits("268"));
    CHECK_INT(boards_with_two(nodino_asked(11, 1), SIDE_SECOND) & ~1U, set_of_digits("26"));
    CHECK_INT(nodino_closed(nodino_asked(12, 1)), set_of_digits("15"));
    CHECK_INT(boards_with_two(nodino_asked(12, 2), SIDE_FIRST), set_of_digits("268"));
    CHECK_INT(nodino_winning_cells(nodino_asked(13, 1), 2, SIDE_SECOND), set_of_digits("2"));
    CHECK(nodino_lines(o_in_board_8 | set_of_digits("32")) &&
          nodino_lines(o_in_board_8 | set_of_digits("39")));
    CHECK_INT(nodino_winning_cells(nodino_solved(15, 2), 5, SIDE_FIRST), set_of_digits("48"));
    CHECK_INT(boards_with_two(nodino_asked(16, 1), SIDE_FIRST), set_of_digits("34"));
    CHECK_INT(nodino_winning_boards(nodino_solved(16, 2), SIDE_FIRST), set_of_digits("3"));
    CHECK_INT(nodino_winning_boards(nodino_solved(17, 1), SIDE_FIRST), set_of_digits("49"));
    CHECK_INT(nodino_winning_boards(nodino_asked(18, 1), SIDE_FIRST), set_of_digits("3"));
    CHECK_INT(nodino_winning_boards(nodino_asked(18, 2), SIDE_SECOND), set_of_digits("9"));
    CHECK_INT(nodino_won(nodino_asked(19, 2), SIDE_SECOND), set_of_digits("12"));
}
