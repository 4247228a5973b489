#include "learn/puzzle_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

#define SPACES " \t"

static void copy_title(char title[PUZZLE_TITLE_SIZE], const char *text)
{
    title[0] = '\0';
    for (text += strspn(text, "#" SPACES); *text;) {
        const uint32_t code = utf8_next(&text);

        if (!utf8_append(title, PUZZLE_TITLE_SIZE, utf8_is_control(code) ? ' ' : code))
            return;
    }
}

/* Sets the moves that the win takes, or 0 if none was found. False without memory. */
static bool solve(struct coach *coach, struct own_puzzle *puzzle)
{
    struct history history;

    history_init_from(&history, puzzle->game, &puzzle->position);
    if (history_outcome(&history).ending != ENDING_NONE || !kit_tutor_of(puzzle->game))
        return true;
    if (!coach_start(coach, &history, job_solve, &puzzle->turns))
        return false;
    coach_wait(coach);
    coach_release(coach, &puzzle->turns);
    return true;
}

static size_t count_lines(const char *text)
{
    size_t count = 1;

    while (*text)
        count += *text++ == '\n';
    return count;
}

/* A title serves the position on its line, or else the next one. */
bool puzzle_file_read(struct puzzle_file *file, char *text, const struct game *game,
                      struct coach *coach, void (*complain)(void *context, struct bad_puzzle bad),
                      void *context)
{
    struct own_puzzle puzzle = {.game = game};

    *file = (struct puzzle_file){calloc(count_lines(text), sizeof *file->puzzles), .count = 0};
    for (size_t number = 1; file->puzzles && *text; number++) {
        char *line = text;

        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
        if (strchr(line, '#'))
            copy_title(puzzle.title, strchr(line, '#'));
        line[strcspn(line, "#")] = '\0';
        if (line[strspn(line, SPACES)] == '\0')
            continue;

        const bool is_position =
            game_read_position(&puzzle.game, line, &puzzle.position) == POSITION_OK;
        if (is_position && !solve(coach, &puzzle))
            return false;
        if (puzzle.turns > 0)
            file->puzzles[file->count++] = puzzle;
        else
            complain(context, (struct bad_puzzle){number, puzzle.game, line,
                                                  is_position ? &puzzle.position : NULL});
        puzzle = (struct own_puzzle){.game = game};
    }
    return file->puzzles != NULL;
}

void puzzle_file_free(struct puzzle_file *file)
{
    free(file->puzzles);
    *file = (struct puzzle_file){.puzzles = NULL};
}
