#include "games/bollox/kit.h"
#include "games/bollox/learn/ideas.h"
#include "learn/puzzle_book.h"

static const struct puzzle puzzles[] = {
#include "games/bollox/learn/puzzles.def"
};

const struct puzzle_book bollox_puzzles = {&bollox_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
