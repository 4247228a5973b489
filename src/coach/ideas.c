#include "coach/ideas.h"

#include <string.h>

#include "search/threats.h"

struct transition transition_of(const struct game *game, const union position *position,
                                game_move move)
{
    struct transition step = {*position, *position, move};

    game->play(&step.after, move);
    return step;
}

const struct idea *idea_named(const struct idea_table *idea_table, const char *name)
{
    for (int i = 0; i < idea_table->idea_count; i++)
        if (strcmp(idea_table->ideas[i].name, name) == 0)
            return &idea_table->ideas[i];
    return NULL;
}

bool fact_holds(const struct game *game, const struct fact *fact, const struct transition *step,
                struct evidence *evidence)
{
    *evidence = (struct evidence){.parts = 0};
    return fact->holds(step, evidence) && (fact->roles & (ROLE_FLAW | ROLE_THREAT) ||
                                           !cells_count(threats_winning_cells(game, &step->after)));
}

static struct finding weightiest(const struct idea_table *idea_table, const struct transition *step,
                                 unsigned roles, const struct idea *idea)
{
    const struct game *game = idea_table->game;
    struct finding best = {.move = step->move, .side = game->turn(&step->before)};

    for (int i = 0; i < idea_table->fact_count; i++) {
        const struct fact *fact = &idea_table->facts[i];
        struct evidence evidence;

        if (fact->roles & roles && (!idea || fact->idea == idea) &&
            (!best.fact || fact->weight > best.fact->weight) &&
            fact_holds(game, fact, step, &evidence)) {
            best.fact = fact;
            best.role = (enum role)(fact->roles & roles);
            best.evidence = evidence;
        }
    }
    return best;
}

struct finding finding_of_merit(const struct idea_table *idea_table, const union position *position,
                                game_move move, const struct idea *idea)
{
    const struct transition step = transition_of(idea_table->game, position, move);

    return weightiest(idea_table, &step, ROLE_MERIT | ROLE_CAUTION, idea);
}

struct finding finding_of_flaw(const struct idea_table *idea_table, const union position *position,
                               game_move move, const struct idea *idea)
{
    const struct transition step = transition_of(idea_table->game, position, move);

    return weightiest(idea_table, &step, ROLE_FLAW, idea);
}

struct finding finding_of_threat(const struct idea_table *idea_table,
                                 const union position *position)
{
    return weightiest(idea_table, &(struct transition){*position, *position, 0}, ROLE_THREAT, NULL);
}
