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
    return fact->holds(step, evidence) &&
           (fact->roles & (ROLE_FLAW | ROLE_THREAT) || !forcing_wins(game, &step->after, 1));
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

struct finding finding_of_threat(const struct idea_table *idea_table,
                                 const union position *position)
{
    if (!idea_table)
        return (struct finding){.fact = NULL};
    return weightiest(idea_table, &(struct transition){*position, *position, 0}, ROLE_THREAT, NULL);
}

struct phrase findings_cells(const struct game *game, struct cells cells, const struct text *last)
{
    struct phrase list = {""};

    for (int cell = 0, left = cells_count(cells); left; cell++)
        if (cells_have(cells, cell))
            words_list(&list, words_move(game, cell).text, --left == 0, last);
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

struct phrase findings_clause(const struct game *game, const struct finding *finding,
                              const struct names *names)
{
    if (!finding->fact)
        return phrase_of("");
    return SAY(finding->fact->clause, names->of[side_opponent(finding->side)],
               findings_cells(game, finding->evidence.pieces, TEXT_LIST_AND).text,
               findings_cells(game, finding->evidence.keys, TEXT_LIST_OR).text,
               list_parts(finding->evidence.parts).text);
}

struct phrase findings_sentence(const struct game *game, const struct finding *finding,
                                const struct names *names)
{
    const struct text *frame = finding->ply == 1 ? TEXT_IT_ALLOWS : TEXT_IT_LEADS_TO;

    if (!finding->fact || finding->role == ROLE_THREAT)
        return findings_clause(game, finding, names);
    return SAY(finding->ply ? frame : TEXT_IT_DOES, findings_clause(game, finding, names).text,
               words_move(game, finding->move).text, names->of[finding->side]);
}

struct phrase findings_idea(const struct finding *finding)
{
    return finding->fact ? SAY(TEXT_THE_IDEA, text_of(finding->fact->idea->title)) : phrase_of("");
}

static void findings_point_at(struct scene *scene, struct cells cells)
{
    for (int cell = 0, count = 0; cell < GAME_CELL_LIMIT && count < MOST_POINTS; cell++)
        if (cells_have(cells, cell)) {
            scene_add(scene, MARK_POINT, (game_move)cell);
            count++;
        }
}

void findings_point(struct scene *scene, const struct finding *finding)
{
    const struct evidence *evidence = &finding->evidence;

    if (!finding->fact)
        return;
    if (finding->ply) /* the words name it */
        scene_add(scene, MARK_POINT, (game_move)game_move_cell(finding->move));

    /* A key that the words do not name is not marked beside pieces, which it would pass for. */
    const bool shows_keys = !cells_count(evidence->pieces) || finding->fact->names_keys;
    findings_point_at(scene,
                      shows_keys ? cells_or(evidence->pieces, evidence->keys) : evidence->pieces);
    for (int part = 0; evidence->parts >> part; part++)
        if (evidence->parts >> part & 1)
            scene_add(scene, MARK_POINT_BOARD, (game_move)(part * CELLS_IN_A_PART));
}
