#include "games/bollox/ideas.h"
#include "games/bollox/kit.h"
#include "learn/puzzle_book.h"

static const struct puzzle puzzles[] = {
#include "games/bollox/puzzles.def"
};

const struct puzzle_book bollox_puzzles = {&bollox_idea_table, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
