#include "support/games.h"

#include <string.h>

#include "support/test.h"

void games_play(struct history *history, const char *moves)
{
    const char *words[256];
    const size_t count = strcmp(moves, "-") != 0 ? test_split(moves, ' ', words, COUNT(words)) : 0;

    for (size_t i = 0; i < count; i++) {
        const enum refusal refusal = history_play_text(history, words[i]);
        if (refusal != REFUSAL_NONE)
            test_fail(HERE, "move %zu (%s) was refused with reason %d", i + 1, words[i], refusal);
    }
}

struct history *games_after(const struct game *game, const char *moves)
{
    struct history *history = test_allocate(sizeof *history);

    history_init(history, game);
    games_play(history, moves);
    return history;
}

const char *games_case(const struct game *game, const char *name)
{
    const char *cases = test_read_file(test_format("tests/cases/%s.txt", game->name));
    const char *key = test_format("ok  | %s | ", name);
    const char *line = strstr(cases, key);

    CHECK(line);
    line += strlen(key);
    return test_format("%.*s", (int)strcspn(line, "|") - 1, line);
}

static void append_move(const struct game *game, game_move move, char *text)
{
    char *end = text + strlen(text);

    if (end != text)
        *end++ = ' ';
    game->format(move, end);
}

const char *games_legal(const struct history *history)
{
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(history, moves);
    char *text = test_allocate(count * GAME_MOVE_SIZE + 1);

    for (size_t i = 0; i < count; i++)
        append_move(history_game(history), moves[i], text);
    return count ? text : "-";
}

const char *games_played(const struct history *history)
{
    char *text = test_allocate(history_length(history) * GAME_MOVE_SIZE + 1);

    for (size_t ply = 0; ply < history_length(history); ply++)
        append_move(history_game(history), history_move(history, ply), text);
    return text;
}

game_move games_random_move(const struct history *history, uint64_t *seed)
{
    game_move moves[GAME_MAX_MOVES];
    game_move captures[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(history, moves);
    size_t capture_count = 0;

    for (size_t i = 0; i < count; i++)
        if (moves[i] != game_move_cell(moves[i]))
            captures[capture_count++] = moves[i];
    if (capture_count && test_random(seed, 2))
        return captures[test_random(seed, capture_count)];
    return moves[test_random(seed, count)];
}

void games_play_randomly(struct history *history, uint64_t *seed, size_t most)
{
    while (history_outcome(history).ending == ENDING_NONE && history_length(history) < most)
        CHECK_INT(history_play(history, games_random_move(history, seed)), REFUSAL_NONE);
}

bool games_is_marked(const struct scene *scene, enum mark_kind kind, int cell)
{
    for (int i = 0; i < scene->mark_count; i++)
        if (scene->marks[i].kind == kind && game_move_cell(scene->marks[i].move) == cell)
            return true;
    return false;
}
