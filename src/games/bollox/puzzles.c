#include "games/bollox/ideas.h"
#include "games/bollox/kit.h"

static const struct puzzle puzzles[] = {
#include "games/bollox/puzzles.def"
};

const struct puzzle_book bollox_puzzles = {&bollox_vocabulary, puzzles,
                                           sizeof puzzles / sizeof *puzzles};
