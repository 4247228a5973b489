/* An idea is named only where it holds. */
#include <string.h>

#include "board/words.h"
#include "coach/critique.h"
#include "core/setups.h"
#include "games/bollox/learn/ideas.h"
#include "games/nodino/learn/ideas.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/test.h"

static struct history *game_at_text(const char *text)
{
    return strchr(text, '/') ? setups_history(text) : games_after(&bollox_game, text);
}

static const struct idea_table *idea_table_of(const struct history *history)
{
    return kit_tutor_of(history_game(history))->idea_table;
}

/* The weightiest flaw of a move among those of one idea, whether or not it matters. */
static struct finding flaw_of(const struct idea_table *table, const union position *position,
                              game_move move, const struct idea *idea)
{
    const struct transition step = transition_of(table->game, position, move);
    struct finding flaw = {.fact = NULL};
    struct evidence evidence;

    for (const struct fact *fact = table->facts; fact < table->facts + table->fact_count; fact++)
        if (fact->roles & ROLE_FLAW && fact->idea == idea &&
            (!flaw.fact || fact->weight > flaw.fact->weight) &&
            fact_holds(table->game, fact, &step, &evidence))
            flaw = (struct finding){fact, .evidence = evidence};
    return flaw;
}

static struct cells winning_cells(const struct game *game, const union position *position)
{
    game_move moves[GAME_MAX_MOVES];
    struct cells cells = {{0}};

    for (size_t i = game->moves(position, moves); i-- > 0;) {
        const struct transition step = transition_of(game, position, moves[i]);

        if (game->outcome(&step.after).winner == game->turn(position))
            cells_add(&cells, game_move_cell(moves[i]));
    }
    return cells;
}

static struct variation line_of(const struct history *history, const char *moves)
{
    const struct game *game = history_game(history);
    struct variation line = {.start = *history_position(history)};
    union position position = line.start;

    for (game_move *move = line.moves; *moves; move++, line.length++) {
        CHECK_INT(game->parse(phrase_take_word(&moves).text, move), REFUSAL_NONE);
        CHECK_INT(game->check(&position, *move), REFUSAL_NONE);
        game->play(&position, *move);
    }
    return line;
}

/* What a fact says of a move; "" if it does not hold. */
static struct phrase clause_of(const struct history *history, const struct fact *fact,
                               const char *move)
{
    const struct game *game = history_game(history);
    const struct names names = words_side_names(game);
    const struct transition step =
        transition_of(game, history_position(history), line_of(history, move).moves[0]);
    struct finding finding = {.fact = fact, .side = history_turn(history)};

    if (fact->roles == ROLE_THREAT || !fact_holds(game, fact, &step, &finding.evidence))
        return phrase_of("");
    return findings_clause(game, &finding, &names);
}

/* Checks a line of facts.txt, and returns the fact that it is about. */
static const struct fact *check_fact(const char *item)
{
    const char *fields[5];

    test_note("%s", item);
    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 5);

    const struct history *history = game_at_text(fields[0]);
    const struct idea_table *idea_table = idea_table_of(history);
    for (int i = 0; i < idea_table->fact_count; i++) {
        const struct fact *fact = &idea_table->facts[i];

        if (strcmp(clause_of(history, fact, fields[1]).text, fields[4]) == 0) {
            CHECK_TEXT(clause_of(history, fact, fields[2]).text, "");
            CHECK_TEXT(fact->idea->name, fields[3]);
            return fact;
        }
    }
    test_fail(HERE, "no fact says so");
}

TEST(every_fact_has_a_move_of_which_it_holds_and_one_of_which_it_does_not)
{
    const char *lines[100];
    const struct fact *checked[COUNT(lines)] = {NULL};
    const size_t count =
        test_split(test_read_file("tests/coach/facts.txt"), '\n', lines, COUNT(lines));

    for (size_t i = 0; i < count; i++)
        if (*lines[i] && *lines[i] != '#')
            checked[i] = check_fact(lines[i]);
    for (int k = 0; kit_at(k); k++)
        for (int f = 0; f < kit_at(k)->tutor->idea_table->fact_count; f++) {
            const struct fact *fact = &kit_at(k)->tutor->idea_table->facts[f];
            bool is_checked = fact->roles == ROLE_THREAT; /* test_tips.c has those */

            for (size_t i = 0; i < count; i++)
                is_checked |= checked[i] == fact;
            test_note("%s", text_of(fact->clause));
            CHECK(is_checked);
        }
}

TEST_EACH(near_miss, "tests/coach/near_misses.txt")
{
    const char *fields[4];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 4);

    const struct history *history = game_at_text(fields[0]);
    const struct idea_table *idea_table = idea_table_of(history);
    const struct idea *idea = idea_named(idea_table, fields[2]);
    const struct variation line = line_of(history, fields[1]);
    CHECK(idea != NULL);
    CHECK(!finding_of_merit(idea_table, &line.start, line.moves[0], idea).fact);
    CHECK(!flaw_of(idea_table, &line.start, line.moves[0], idea).fact);
}

TEST_EACH(contrast, "tests/coach/contrasts.txt")
{
    const char *fields[5];

    CHECK_INT(test_split(item, '|', fields, COUNT(fields)), 5);

    const struct history *history = game_at_text(fields[0]);
    const struct names names = words_side_names(history_game(history));
    struct critique critique = {.played = line_of(history, fields[1]),
                                .better = line_of(history, fields[2])};
    critique.finding = finding_against(idea_table_of(history), &critique.played, &critique.better);
    CHECK_TEXT(critiques_why(history_game(history), &critique, &names).text, fields[4]);
    CHECK_TEXT(critique.finding.fact ? critique.finding.fact->idea->name : "-", fields[3]);
}

static bool is_punished_at(const struct game *game, const union position *position,
                           struct cells keys, bool by_capture)
{
    game_move moves[GAME_MAX_MOVES];
    struct cells found = by_capture ? (struct cells){{0}} : winning_cells(game, position);

    for (size_t i = by_capture ? game->moves(position, moves) : 0; i-- > 0;)
        if (bollox_move_taken(moves[i]) != GAME_NO_CELL)
            cells_add(&found, game_move_cell(moves[i]));
    /* A placement that wins captures nothing. */
    found = cells_or(found, winning_cells(game, position));
    return cells_count(keys) && cells_count(cells_or(found, keys)) == cells_count(found);
}

/* Returns a bit for each kind of claim that it has checked against the rules alone. */
static unsigned check_claims(const struct idea_table *idea_table, const union position *position,
                             game_move move)
{
    const struct game *game = idea_table->game;
    const union position after = transition_of(game, position, move).after;
    const struct finding loss = flaw_of(idea_table, position, move, &idea_table->ideas[0]);
    const struct finding pair =
        flaw_of(idea_table, position, move, &bollox_ideas[BOLLOX_CAPTURABLE_PAIR]);
    const struct finding best = finding_of_merit(idea_table, position, move, NULL);
    const struct text *clause = best.fact ? best.fact->clause : TEXT_NONE;
    const bool claims_a_win =
        clause == TEXT_FACT_STARTS_CHAIN || clause == TEXT_FACT_LEAVES_ONLY_LOSSES;

    CHECK_INT(loss.fact != NULL, cells_count(winning_cells(game, &after)) > 0);
    CHECK(!loss.fact || (!best.fact && is_punished_at(game, &after, loss.evidence.keys, false)));
    CHECK(!pair.fact || is_punished_at(game, &after, pair.evidence.keys, true));
    CHECK(!claims_a_win || exhaust_loses(game, &after, game == &bollox_game ? 4 : 1));
    return (loss.fact ? 1U : 0) | (pair.fact ? 2U : 0) | (claims_a_win ? 4U : 0);
}

TEST(what_the_facts_claim_in_random_games_is_so_by_the_rules)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct game *game = game_at(g);
        unsigned seen = 0;

        exhaust_take_suggestions(game);
        for (uint64_t number = 0; number < 40; number++) {
            struct history *history = games_after(game, "-");
            uint64_t seed = number;

            while (history_outcome(history).ending == ENDING_NONE) {
                const game_move move = games_random_move(history, &seed);

                seen |= check_claims(idea_table_of(history), history_position(history), move);
                CHECK_INT(history_play(history, move), REFUSAL_NONE);
            }
        }
        CHECK_INT(seen, game == &bollox_game ? 7 : 5);
    }
}

TEST(no_fact_speaks_of_a_move_that_an_empty_hand_rules_out)
{
    const char *const rows =
        ".www./w...ww/www.w../ww.www.w/ww.w..www/..wwww..ww/www.ww.ww/......../.......";
    const struct history *full = setups_history(test_format("%s/wbb3/5 b -", rows));
    const struct history *bare = setups_history("5/6/7/8/9/10/9/8/7/wbb3/5 b -");
    const game_move guard = line_of(bare, "j8").moves[0];

    CHECK_INT(bollox_hand(&history_position(full)->bollox, SIDE_SECOND), 0);
    CHECK(!finding_of_merit(&bollox_idea_table, history_position(full), guard, NULL).fact);
    CHECK(!finding_of_threat(&bollox_idea_table, history_position(full)).fact);
    CHECK(finding_of_merit(&bollox_idea_table, history_position(bare), guard, NULL).fact->idea ==
          &bollox_ideas[BOLLOX_GUARD_PAIR]);
}

TEST(a_fact_knows_whether_its_clause_names_the_keys)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct idea_table *table = kit_tutor_of(game_at(g))->idea_table;

        for (const struct fact *fact = table->facts; fact < table->facts + table->fact_count;
             fact++)
            CHECK_INT(fact->names_keys, strstr(text_of(fact->clause), "{3}") != NULL);
    }
}
