#include "games/nodino/ideas.h"
#include "games/nodino/kit.h"
#include "learn/puzzle_book.h"

static const struct puzzle puzzles[] = {
#include "games/nodino/puzzles.def"
};

const struct puzzle_book nodino_puzzles = {&nodino_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
