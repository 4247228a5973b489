/* What the coach has found of a move: in words, and pointed at on the board. */
#ifndef COACH_FINDINGS_H
#define COACH_FINDINGS_H

#include "coach/ghosts.h"

/* "f5, f6 or f7", with TEXT_LIST_OR or TEXT_LIST_AND before the last. */
struct phrase findings_cells(const struct game *game, struct cells cells, const struct text *last);

/* What the finding's move does, with no subject: "makes an open three". Empty with no finding. */
struct phrase findings_clause(const struct game *game, const struct finding *finding,
                              const struct names *names);

/* The same as a sentence about the move that is judged, which "it" stands for. */
struct phrase findings_sentence(const struct game *game, const struct finding *finding,
                                const struct names *names);

/* "Idea: Open threes."; empty with no finding. */
struct phrase findings_idea(const struct finding *finding);

void findings_point_at(struct scene *scene, struct cells cells);
void findings_point(struct scene *scene, const struct finding *finding);

#endif
