#include "coach/critique_words.h"

#include "board/words.h"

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
