#include "games/nodino/ideas.h"
#include "games/nodino/kit.h"

static const struct puzzle puzzles[] = {
#include "games/nodino/puzzles.def"
};

const struct puzzle_book nodino_puzzles = {&nodino_vocabulary, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
