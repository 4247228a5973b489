#include "coach/ideas.h"

#include <string.h>

#include "board/words.h"
#include "search/forcing.h"

enum {
    MOST_POINTS = 12, /* so that the scene keeps room for its other marks */
};

struct transition transition_of(const struct game *game, const union position *position,
                                game_move move)
{
    struct transition step = {*position, *position, .move = move};

    game->play(&step.after, move);
    return step;
}

const struct idea *idea_named(const struct idea_table *table, const char *name)
{
    for (int i = 0; i < table->idea_count; i++)
        if (strcmp(table->ideas[i].name, name) == 0)
            return &table->ideas[i];
    return NULL;
}

bool fact_holds(const struct game *game, const struct fact *fact, const struct transition *step,
                struct evidence *evidence)
{
    *evidence = (struct evidence){.parts = 0};
    return fact->holds(step, evidence) &&
           !(fact->roles & ROLES_OF_MERIT && forcing_wins(game, &step->after, 1));
}

struct finding finding_of(const struct idea_table *table, const struct transition *step,
                          unsigned roles, const struct idea *idea)
{
    struct finding best = {.move = step->move};

    for (int i = 0; table && i < table->fact_count; i++) {
        const struct fact *fact = &table->facts[i];
        struct evidence evidence;

        if (fact->roles & roles && (!idea || fact->idea == idea) &&
            (!best.fact || fact->weight > best.fact->weight) &&
            fact_holds(table->game, fact, step, &evidence))
            best = (struct finding){fact, step->move, table->game->turn(&step->before), evidence};
    }
    return best;
}

struct finding finding_of_move(const struct idea_table *table, const union position *position,
                               game_move move, unsigned roles)
{
    if (!table)
        return (struct finding){.move = move};

    const struct transition step = transition_of(table->game, position, move);
    return finding_of(table, &step, roles, NULL);
}

struct finding finding_of_position(const struct idea_table *table, const union position *position,
                                   enum role role)
{
    return finding_of(table, &(struct transition){*position, *position, .move = 0}, role, NULL);
}

struct finding finding_of_danger(const struct idea_table *table, const union position *position,
                                 game_move move)
{
    const struct finding flaw = finding_of_move(table, position, move, ROLE_LOSS | ROLE_GIFT);
    game_move moves[GAME_MAX_MOVES];

    if (flaw.fact && flaw.fact->warning)
        for (size_t i = table->game->moves(position, moves); i-- > 0;)
            if (!finding_of_move(table, position, moves[i], ROLE_LOSS | flaw.fact->roles).fact)
                return flaw;
    return (struct finding){.fact = NULL};
}

struct phrase cells_as_choice(const struct game *game, struct cells cells)
{
    struct phrase list = {""};

    for (int cell = 0, left = cells_count(cells); left; cell++)
        if (cells_have(cells, cell))
            words_list(&list, words_move(game, cell).text, --left == 0, TEXT_LIST_OR);
    return list;
}

static struct phrase list_pieces(const struct game *game, struct cells cells)
{
    struct phrase list = {""};

    for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
        if (cells_have(cells, cell))
            phrase_add(&list, words_gap(), words_move(game, cell).text);
    return list;
}

static struct phrase list_parts(unsigned parts)
{
    struct phrase list = {""};

    for (size_t number = 1; parts; number++, parts >>= 1)
        if (parts & 1)
            words_list(&list, phrase_number(number).text, parts == 1, TEXT_LIST_OR);
    return list;
}

struct phrase finding_say(const struct game *game, const struct finding *finding,
                          const struct text *text, const struct names *names)
{
    if (!finding->fact)
        return phrase_of("");
    return SAY(text, names->of[side_opponent(finding->side)],
               list_pieces(game, finding->evidence.pieces).text,
               cells_as_choice(game, finding->evidence.keys).text,
               list_parts(finding->evidence.parts).text,
               words_move_aloud(game, finding->move).text);
}

struct phrase finding_words(const struct game *game, const struct finding *finding,
                            const struct names *names)
{
    return finding_say(game, finding, finding->fact ? finding->fact->words : TEXT_NONE, names);
}

static void point_at(struct scene *scene, struct cells cells)
{
    for (int cell = 0, count = 0; cell < GAME_CELL_LIMIT && count < MOST_POINTS; cell++)
        if (cells_have(cells, cell)) {
            scene_add(scene, MARK_POINT, (game_move)cell);
            count++;
        }
}

void finding_point(struct scene *scene, const struct finding *finding)
{
    const struct evidence *evidence = &finding->evidence;

    if (!finding->fact)
        return;

    /* A key that the words do not name is not marked beside pieces, which it would pass for. */
    const bool shows_keys = !cells_count(evidence->pieces) || finding->fact->names_keys;
    point_at(scene, shows_keys ? cells_or(evidence->pieces, evidence->keys) : evidence->pieces);
    for (int part = 0; evidence->parts >> part; part++)
        if (evidence->parts >> part & 1)
            scene_add(scene, MARK_POINT_BOARD, (game_move)(part * CELLS_IN_A_PART));
}
