#include "games/bollox/view.h"

enum {
    FLASH_FRAMES = 2,
};

int bollox_board_column(int cell)
{
    return 2 * (bollox_cell_number(cell) - 1) + MIDDLE_ROW - bollox_cell_row(cell);
}

/* Fills the spots from the position alone, and says which of them each cell has. */
static void fill(struct spot *spot, const struct bollox *position, struct spot *of_cell[])
{
    const bool is_won = bollox_outcome(position).winner != SIDE_NONE;

    for (int row = 0; row < BOLLOX_ROWS; row++) {
        const int first = max_of(1, row + 1 - MIDDLE_ROW);
        const int last = min_of(row + MIDDLE_ROW, BOLLOX_NUMBERS);

        for (int number = first, cell = bollox_cell(row, first); number <= last; number++, cell++) {
            const bool wins = is_won && bollox_in_five(position, cell);

            *spot = (struct spot){cell, row, number, .stone = bollox_stone(position, cell),
                                  .state = wins ? SPOT_WINNING : SPOT_PLAIN};
            of_cell[cell] = spot++;
        }
    }
}

/* Shows a move that the position may not have had yet. */
static void imagine(struct spot *const of_cell[], game_move move, enum side side,
                    enum spot_state state)
{
    const int taken = bollox_move_taken(move);

    of_cell[game_move_cell(move)]->stone = side;
    of_cell[game_move_cell(move)]->state = state;
    if (taken != GAME_NO_CELL && spot_has_stone(of_cell[taken]) &&
        of_cell[taken]->state != SPOT_GHOST && of_cell[taken]->state != SPOT_MISTAKE)
        of_cell[taken]->state = SPOT_DOOMED;
}

static void hint_at(struct spot *spot)
{
    spot->beneath = SPOT_HINT;
    if (spot->state != SPOT_GHOST)
        spot->state = SPOT_HINT;
}

static void apply_mark(struct spot *const of_cell[], struct mark mark, const struct scene *scene)
{
    const bool is_choosing = scene_find(scene, MARK_CHOICE) != GAME_NO_CELL;
    const int taken = bollox_move_taken(mark.move);
    struct spot *placed = of_cell[game_move_cell(mark.move)];

    if (taken != GAME_NO_CELL && (mark.kind == MARK_GHOST || mark.kind == MARK_MISTAKE))
        of_cell[taken]->is_taken = bollox_stone(&scene->position->bollox, taken) != SIDE_NONE;
    placed->is_newest |= mark.kind == (is_choosing ? MARK_CHOICE : MARK_LAST);
    placed->is_pointed_at |= mark.kind == MARK_POINT;
    placed->is_in_area |= mark.kind == MARK_AREA;
    switch (mark.kind) {
    case MARK_LAST:
        if (!is_choosing && placed->state == SPOT_PLAIN)
            placed->state = SPOT_LAST;
        break;
    case MARK_HINT: /* the cell; once that is played, even by mistake, the stone to take */
        if (!is_choosing && placed->state != SPOT_MISTAKE)
            hint_at(placed);
        else if (placed->stone != SIDE_NONE && taken != GAME_NO_CELL)
            hint_at(of_cell[taken]);
        break;
    case MARK_RANKED:
        placed->rank = placed->rank ? placed->rank : mark.number;
        if (placed->state == SPOT_PLAIN)
            placed->state = SPOT_RANKED;
        break;
    case MARK_CURSOR: placed->selected = true; break;
    case MARK_CHOICE:
        placed->stone = bollox_turn(&scene->position->bollox);
        placed->state = SPOT_LAST;
        placed->selected = false;
        of_cell[taken]->state = SPOT_PRECAPTURE;
        of_cell[taken]->is_choice = true;
        break;
    case MARK_CHOSEN: of_cell[taken]->selected = true; break;
    case MARK_POINT:
        if (placed->state == SPOT_PLAIN || placed->state == SPOT_LAST || placed->state == SPOT_AREA)
            placed->state = SPOT_POINT;
        break;
    case MARK_POINT_BOARD: break;
    case MARK_AREA:
        if (placed->state == SPOT_PLAIN && placed->stone == SIDE_NONE)
            placed->state = SPOT_AREA;
        break;
    case MARK_GHOST:
        imagine(of_cell, mark.move, mark.side, SPOT_GHOST);
        placed->turn = mark.number;
        break;
    case MARK_MISTAKE:
        imagine(of_cell, mark.move,
                spot_has_stone(placed) ? placed->stone : bollox_turn(&scene->position->bollox),
                SPOT_MISTAKE);
        placed->beneath = SPOT_MISTAKE;
        break;
    }
}

/* The moment of a win runs along the line, and leaves each stone marked as it passes. */
static void light_line(struct spot spots[SPOTS], int frame)
{
    int place = 0;

    for (struct spot *spot = spots; spot < spots + SPOTS; spot++) {
        if (spot->state != SPOT_WINNING)
            continue;
        spot->flashes = frame > place && frame <= place + FLASH_FRAMES;
        if (frame <= place++)
            spot->state = SPOT_PLAIN;
    }
}

void bollox_spots(const struct scene *scene, struct spot spots[SPOTS])
{
    const struct bollox *position = &scene->position->bollox;
    const int banned = bollox_banned(position);
    struct spot *of_cell[GAME_CELL_LIMIT];

    fill(spots, position, of_cell);
    if (banned != GAME_NO_CELL && of_cell[banned]->stone == SIDE_NONE &&
        (!scene->is_plain || scene->moment) && scene_find(scene, MARK_CHOICE) == GAME_NO_CELL) {
        of_cell[banned]->stone = bollox_turn(position);
        of_cell[banned]->state = SPOT_BANNED;
        of_cell[banned]->is_banned = true;
    }
    for (int i = 0; i < scene->mark_count; i++)
        apply_mark(of_cell, scene->marks[i], scene);
    if (scene->moment)
        light_line(spots, MOMENT_FRAMES - scene->moment);
}
