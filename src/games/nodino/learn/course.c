/* The Nodino course; learn/lesson.h explains an entry. A one-digit lead is in the forced board. */
#include "learn/course.h"
#include "games/nodino/kit.h"
#include "games/nodino/learn/facts.h"
#include "games/nodino/learn/goals.h"
#include "games/nodino/learn/ideas.h"

static const struct lesson lessons[] = {
#include "games/nodino/learn/basics.def"
#include "games/nodino/learn/rules.def"
#include "games/nodino/learn/tactics.def"
};

const struct course nodino_course = {
    .game = &nodino_game,
    .lessons = lessons,
    .count = sizeof lessons / sizeof *lessons,
    .starts = {[PART_RULES] = 5, [PART_TACTICS] = 9},
    .recaps =
        {
            [PART_BASICS] = WORDS("Win three boards in a line.\n"
                                  "Look where each cell sends O.",
                                  "Vinci tre tris in fila.\n"
                                  "Guarda dove ogni casella manda O."),
            [PART_RULES] = TEXT_NODINO_RULES,
            [PART_TACTICS] = WORDS(
                "First ask where a cell sends your opponent: to the game, a board, a free move?\n"
                "Among the safe cells, block a two in a row or make one.\n"
                "Fight for the boards of a big line, and let dead ones go.\n"
                "Then leave your opponent no safe cell.",
                "Che cosa regala questa casella: la partita, un tris, una mossa "
                "libera?\n"
                "Tra le caselle sicure, blocca un due in fila o fanne uno.\n"
                "Lotta per i tris di una fila grande, e lascia perdere gli altri.\n"
                "Poi togli all'avversario ogni casella sicura."),
        },
    .complete = nodino_complete,
};
