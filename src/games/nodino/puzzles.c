#include "games/nodino/kit.h"
#include "games/nodino/learn/ideas.h"
#include "learn/puzzle_book.h"

static const struct puzzle puzzles[] = {
#include "games/nodino/learn/puzzles.def"
};

const struct puzzle_book nodino_puzzles = {&nodino_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
