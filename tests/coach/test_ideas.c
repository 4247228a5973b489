/* An idea is named only where it holds. */
#include <string.h>

#include "board/words.h"
#include "coach/coach.h"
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

static struct finding finding_at(const struct idea_table *table, const union position *position,
                                 game_move move, unsigned roles, const struct idea *idea)
{
    const struct transition step = transition_of(table->game, position, move);

    return finding_of(table, &step, roles, idea);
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

static game_move move_of(const struct history *history, const char *text)
{
    game_move move = 0;

    CHECK_INT(history_game(history)->parse(text, &move), REFUSAL_NONE);
    CHECK_INT(history_game(history)->check(history_position(history), move), REFUSAL_NONE);
    return move;
}

/* What a fact says of a move; "" if it does not hold. */
static struct phrase clause_of(const struct history *history, const struct fact *fact,
                               const char *move)
{
    const struct game *game = history_game(history);
    const struct names names = words_side_names(game);
    const struct transition step =
        transition_of(game, history_position(history), move_of(history, move));
    struct finding finding = {.fact = fact, .side = history_turn(history)};

    if (fact->roles >= ROLE_THREAT || !fact_holds(game, fact, &step, &finding.evidence))
        return phrase_of("");
    return finding_words(game, &finding, &names);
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
            bool is_checked = fact->roles >= ROLE_THREAT; /* test_tips.c has those */

            for (size_t i = 0; i < count; i++)
                is_checked |= checked[i] == fact;
            test_note("%s", text_of(fact->words));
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
    CHECK(idea != NULL);
    CHECK(!finding_at(idea_table, history_position(history), move_of(history, fields[1]),
                      ROLE_THREAT - 1, idea)
               .fact);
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
    const struct finding loss = finding_of_move(idea_table, position, move, ROLE_LOSS);
    const struct finding pair =
        finding_at(idea_table, position, move, ROLE_GIFT, &bollox_ideas[BOLLOX_CAPTURABLE_PAIR]);
    const struct finding best = finding_of_move(idea_table, position, move, ROLES_OF_MERIT);
    const struct text *clause = best.fact ? best.fact->words : TEXT_NONE;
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
    const game_move guard = move_of(bare, "j8");

    CHECK_INT(bollox_hand(&history_position(full)->bollox, SIDE_SECOND), 0);
    CHECK(!finding_of_move(&bollox_idea_table, history_position(full), guard, ROLES_OF_MERIT).fact);
    CHECK(!finding_of_position(&bollox_idea_table, history_position(full), ROLE_THREAT).fact);
    CHECK(finding_of_move(&bollox_idea_table, history_position(bare), guard, ROLES_OF_MERIT)
              .fact->idea == &bollox_ideas[BOLLOX_GUARD_PAIR]);
}

TEST(a_fact_knows_whether_its_clause_names_the_keys)
{
    for (size_t g = 0; game_at(g); g++) {
        const struct idea_table *table = kit_tutor_of(game_at(g))->idea_table;

        for (const struct fact *fact = table->facts; fact < table->facts + table->fact_count;
             fact++)
            CHECK_INT(fact->names_keys, strstr(text_of(fact->words), "{3}") != NULL);
    }
}
