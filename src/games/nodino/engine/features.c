#include "games/nodino/engine/features.h"

#include "base/processor.h"

static int image_of_place(int place, int symmetry)
{
    int row = place / 3, column = symmetry < GRID_TURNS ? place % 3 : 2 - place % 3;

    for (int turn = 0; turn < symmetry % GRID_TURNS; turn++) {
        const int old_row = row;

        row = column;
        column = 2 - old_row;
    }
    return 3 * row + column;
}

/* Every run begins at a multiple of its length, so a feature's last digits in base 9 are places. */
static int image_of_feature(int feature, int symmetry)
{
    const int last = feature % PER_BOARD, board = feature / PER_BOARD % PER_BOARD;
    int image = feature;

    if (feature < FEATURE_FREE)
        image += image_of_place(last, symmetry) - last;
    if (feature < FEATURE_NEARNESS)
        image += PER_BOARD * (image_of_place(board, symmetry) - board);
    return image;
}

void nodino_symmetries_init(struct symmetries *symmetries)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        for (int symmetry = 0; symmetry < GRID_SYMMETRIES; symmetry++)
            symmetries->of[feature][symmetry] = (uint16_t)image_of_feature(feature, symmetry);
}

/* A feature of one side's, from a pair of runs that are `apart`. */
static void add(struct features *features, int feature, int apart, int side)
{
    features->of[features->count][side] = (uint16_t)feature;
    features->of[features->count][side ^ 1] = (uint16_t)(feature + apart);
    features->count++;
}

static void add_set(struct features *features, int first, int apart, int side, unsigned set)
{
    for (; set; set &= set - 1)
        add(features, first + bits_lowest(set), apart, side);
}

void nodino_features_of_board(const struct patterns *patterns, int board, unsigned pattern,
                              struct features *features)
{
    const struct pattern *facts = &patterns->of[pattern];
    const int cells = board * NODINO_CELLS;

    if (pattern >= PATTERN_CLOSED)
        add(features, FEATURE_CLOSED + board, 0, SIDE_FIRST);
    for (int side = 0; side < 2; side++) {
        add(features, FEATURE_NEARNESS + facts->nearness[side] * PER_BOARD + board,
            NEARNESS_COUNT * PER_BOARD, side);
        add_set(features, FEATURE_MARK + cells, PER_CELL, side, facts->marks[side]);
        add_set(features, FEATURE_WINNING + cells, PER_CELL, side, facts->winning[side]);
    }
}

static int urgency_of(enum nearness nearness)
{
    return (nearness > NEARNESS_SHUT_OUT) + (nearness >= NEARNESS_THREAT) +
           (nearness >= NEARNESS_FORK);
}

void nodino_features_of_turn(const struct patterns *patterns, int board, unsigned pattern, int turn,
                             struct features *features)
{
    const struct pattern *facts = &patterns->of[pattern];

    if (pattern >= PATTERN_CLOSED) {
        add(features, FEATURE_FREE, 1, turn);
        return;
    }
    add(features, FEATURE_FORCED_OWN + urgency_of(facts->nearness[turn]) * PER_BOARD + board,
        URGENCIES * PER_BOARD, turn);
    add(features, FEATURE_FORCED_OTHER + urgency_of(facts->nearness[turn ^ 1]) * PER_BOARD + board,
        URGENCIES * PER_BOARD, turn);
    add_set(features, FEATURE_SENDING, PER_BOARD, turn, facts->empty);
    add_set(features, FEATURE_TAKING, PER_BOARD, turn, facts->winning[turn]);
    add_set(features, FEATURE_BLOCKING, PER_BOARD, turn, facts->winning[turn ^ 1]);
    add_set(features, FEATURE_THREATENING, PER_BOARD, turn, facts->threatening[turn]);
}
