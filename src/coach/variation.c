#include "coach/variation.h"

#include "board/words.h"

/* What happens late in a line says less about its first move, and is less sure to happen. */
enum {
    WEIGHT_LOST_A_PLY = 7,  /* a fact with none left is not named */
    RANK_LOST_A_PLY = 11,   /* of those that may be named, the nearer is preferred */
    WEIGHT_OF_A_LESSON = 4, /* what went wrong teaches more than what might have been */
};

enum {
    FEWEST_GHOSTS = 3,
};

/* A line, played out. */
struct walk {
    const struct game *game;
    struct transition steps[LONGEST_VARIATION];
    int length;
};

struct best_finding {
    struct finding finding;
    int rank;
};

static struct walk walk_of(const struct game *game, const struct variation *line)
{
    struct walk walk = {.game = game, .length = line->length};

    for (int ply = 0; ply < line->length; ply++)
        walk.steps[ply] =
            transition_of(game, ply ? &walk.steps[ply - 1].after : &line->start, line->moves[ply]);
    return walk;
}

/* The first ply at which a fact holds in a role. Its `fact` is NULL if there is none. */
static struct finding first_in(const struct walk *walk, const struct fact *fact, enum role role)
{
    const bool is_later = role & (ROLE_PLAN | ROLE_PUNISHMENT);
    const int first = role == ROLE_PLAN ? 2 : role == ROLE_PUNISHMENT;

    for (int ply = first; fact->roles & role && ply < walk->length && (is_later || !ply);
         ply += 2) {
        const struct transition *step = &walk->steps[ply];
        struct finding finding = {.fact = fact,
                                  .role = role,
                                  .ply = ply,
                                  .until = ply,
                                  .move = step->move,
                                  .side = walk->game->turn(&step->before)};

        if (fact_holds(walk->game, fact, step, &finding.evidence))
            return finding;
    }
    return (struct finding){.fact = NULL};
}

static void consider(struct best_finding *best, struct finding finding, int plies_away)
{
    if (!finding.fact)
        return;

    const int bonus = finding.role & (ROLE_FLAW | ROLE_PUNISHMENT) ? WEIGHT_OF_A_LESSON : 0;
    const int weight = finding.fact->weight + bonus;
    const int rank = weight - RANK_LOST_A_PLY * plies_away;
    if (weight > WEIGHT_LOST_A_PLY * plies_away && (!best->finding.fact || rank > best->rank))
        *best = (struct best_finding){finding, rank};
}

struct finding finding_for(const struct idea_table *idea_table, const struct variation *line)
{
    if (!idea_table)
        return (struct finding){.fact = NULL};

    const struct walk walk = walk_of(idea_table->game, line);
    struct best_finding best = {.rank = 0};

    for (int i = 0; i < idea_table->fact_count; i++) {
        const struct finding plan = first_in(&walk, &idea_table->facts[i], ROLE_PLAN);

        consider(&best, first_in(&walk, &idea_table->facts[i], ROLE_MERIT), 0);
        consider(&best, first_in(&walk, &idea_table->facts[i], ROLE_CAUTION), 0);
        /* The engine's line is a guess at the opponent's moves, so a plan counts for less. */
        consider(&best, plan, 2 * plan.ply);
    }
    return best.finding;
}

/* A flaw counts only if the line makes use of it, by a move into one of its keys. */
static void consider_flaw(struct best_finding *best, const struct fact *fact,
                          const struct walk *played, const struct walk *better)
{
    struct finding flaw = first_in(played, fact, ROLE_FLAW);

    if (!flaw.fact || first_in(better, fact, ROLE_FLAW).fact)
        return;
    for (flaw.until = 1; flaw.until < played->length; flaw.until += 2)
        if (cells_have(flaw.evidence.keys, game_move_cell(played->steps[flaw.until].move)) ||
            !cells_count(flaw.evidence.keys))
            consider(best, flaw, flaw.until - 1);
}

/* Whether the same side does the same thing in another line, no more than a turn later. */
static bool also_happens(const struct finding *finding, const struct walk *other)
{
    const struct finding later =
        first_in(other, finding->fact, finding->role == ROLE_MERIT ? ROLE_PLAN : finding->role);

    if (finding->role != ROLE_PUNISHMENT && first_in(other, finding->fact, ROLE_MERIT).fact)
        return true;
    return later.fact && later.ply <= finding->ply + 2;
}

static void consider_event(struct best_finding *best, struct finding event,
                           const struct walk *other)
{
    if (event.fact && !also_happens(&event, other))
        consider(best, event, event.ply);
}

struct finding finding_against(const struct idea_table *idea_table, const struct variation *played,
                               const struct variation *better)
{
    if (!idea_table)
        return (struct finding){.fact = NULL};

    const struct walk bad = walk_of(idea_table->game, played);
    const struct walk good = walk_of(idea_table->game, better);
    struct best_finding best = {.rank = 0};

    for (int i = 0; i < idea_table->fact_count; i++) {
        const struct fact *fact = &idea_table->facts[i];

        consider_flaw(&best, fact, &bad, &good);
        consider_event(&best, first_in(&bad, fact, ROLE_PUNISHMENT), &good);
        consider_event(&best, first_in(&good, fact, ROLE_MERIT), &bad);
        consider_event(&best, first_in(&good, fact, ROLE_PLAN), &bad);
    }
    return best.finding;
}

struct ghosts ghosts_of(const struct game *game, const struct variation *line, int from, int point)
{
    const enum side mover = game->turn(&line->start);
    union position end = line->start;
    int length = line->length;

    for (int ply = 0; ply < line->length; ply++)
        game->play(&end, line->moves[ply]);
    if (game->outcome(&end).ending == ENDING_NONE)
        length = min_of(length, max_of(from + FEWEST_GHOSTS, point + 1));
    return (struct ghosts){from % 2 ? side_opponent(mover) : mover, line->moves + from,
                           max_of(length - from, 0)};
}

struct phrase ghosts_in_words(const struct game *game, struct ghosts ghosts)
{
    struct phrase text = {""};

    for (int i = 0; i < ghosts.count; i++)
        phrase_add(&text, ", ", words_move(game, ghosts.moves[i]).text);
    return text;
}
