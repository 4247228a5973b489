#include "coach/critique.h"

#include "board/words.h"
#include "coach/tip.h"

/*
 * The loss goes by the chances, since a search may not find a long proof again a move later. But a
 * move from an open game into a proved loss is always at least a mistake.
 */
int critique_loss(struct appraisal before, struct appraisal after)
{
    const int loss = before.chance - after.chance;
    const bool is_fatal = after.proof == PROOF_LOSS && before.chance >= LOST_CHANCE;

    return is_fatal && loss < MISTAKE_LOSS ? MISTAKE_LOSS : loss;
}

struct critique critique_of(struct coach *coach, game_move played, int reply, game_move better)
{
    struct critique critique = {.played = foresee_line(coach, played, reply)};

    critique.better = foresee_line(coach, better, GAME_NO_CELL);
    critique.finding =
        finding_against(coach->tutor->idea_table, &critique.played, &critique.better);
    return critique;
}

void job_second_try(struct coach *coach, void *data)
{
    struct second_try *attempt = data;
    const struct appraisal before = attempt->before;

    attempt->is_as_good = attempt->move == before.best || attempt->move == tip_choose(coach).move;
    if (attempt->is_as_good || history_play(&coach->history, attempt->move) != REFUSAL_NONE)
        return;

    const struct appraisal after =
        appraisal_reversed(appraisal_of(coach, 2 * coach->tutor->review_nodes));
    history_undo(&coach->history);
    /* A win that the search is all but sure of will do, even where the best move's is proved. */
    attempt->is_as_good = attempt->move != attempt->mistake && after.proof != PROOF_LOSS &&
                          before.chance - after.chance < DOUBTFUL_LOSS;
    if (!attempt->is_as_good)
        attempt->critique = critique_of(coach, attempt->move, after.best, before.best);
}

struct phrase critiques_why(const struct game *game, const struct critique *critique,
                            const struct names *names)
{
    const struct finding *finding = &critique->finding;
    const struct phrase better = words_move(game, critique->better.moves[0]);

    if (finding_is_missed_chance(finding))
        return SAY(finding->ply ? TEXT_BETTER_LEADS_TO : TEXT_BETTER_DOES, better.text,
                   findings_clause(game, finding, names).text,
                   words_move(game, finding->move).text);

    struct phrase text = findings_sentence(game, finding, names);
    phrase_add(&text, " ", SAY(TEXT_BETTER, better.text).text);
    return text;
}

struct ghosts critiques_ghosts(const struct game *game, const struct critique *critique,
                               enum critique_view view)
{
    const int point = view == critiques_first_view(critique) ? critique->finding.until : 0;

    return view == VIEW_BETTER ? ghosts_of(game, &critique->better, 0, point)
                               : ghosts_of(game, &critique->played, 1, point);
}

struct phrase critiques_line(const struct game *game, const struct critique *critique,
                             enum critique_view view, const struct names *names)
{
    const struct ghosts ghosts = critiques_ghosts(game, critique, view);
    const struct ghosts rest = {.moves = ghosts.moves + 1, .count = ghosts.count - 1};

    if (view == VIEW_BETTER)
        return SAY(TEXT_BETTER_LINE, ghosts_in_words(game, ghosts).text);
    if (!ghosts.count)
        return phrase_of("");
    return SAY(rest.count ? TEXT_PUNISHING_LINE : TEXT_PUNISHING_REPLY,
               words_move(game, critique->played.moves[0]).text, names->of[ghosts.first],
               words_move(game, ghosts.moves[0]).text, ghosts_in_words(game, rest).text);
}

void critiques_mark(struct scene *scene, const struct critique *critique, enum critique_view view)
{
    if (view == critiques_first_view(critique))
        findings_point(scene, &critique->finding);
    scene_add(scene, MARK_MISTAKE, critique->played.moves[0]);
}
