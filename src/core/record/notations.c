#include "core/record/notations.h"

#include "base/ascii.h"
#include "core/nodino/notation.h"

static const struct notation foreign_notations[] = {
    {&nodino_game, nodino_parse_grid},
    {&nodino_game, nodino_parse_compass},
};

static const struct {
    const char *letters;
    const struct game *game;
} foreign_names[] = {
    {"ultimatetictactoe", &nodino_game},
    {"supertictactoe", &nodino_game},
    {"uttt", &nodino_game},
    {"bōku", &bollox_game},
    {"bolix", &bollox_game},
};

static bool fits(struct notation notation, const struct game *game, const char *plain)
{
    game_move move = 0;

    return (!game || game == notation.game) && notation.parse(plain, &move) != REFUSAL_NOT_A_MOVE;
}

struct notation notation_of(const struct game *game, const char *plain)
{
    for (size_t i = 0; game_at(i); i++) {
        const struct notation own = {game_at(i), game_at(i)->parse};
        if (fits(own, game, plain))
            return own;
    }
    for (size_t i = 0; i < sizeof foreign_notations / sizeof *foreign_notations; i++)
        if (fits(foreign_notations[i], game, plain))
            return foreign_notations[i];
    return (struct notation){NULL, NULL};
}

const struct game *notation_find_game(const char *name)
{
    char letters[RECORD_WORD_SIZE] = "";

    for (size_t length = 0; *name && length < sizeof letters - 1; name++)
        if (*name != ' ' && *name != '-')
            letters[length++] = *name;
    for (size_t i = 0; i < sizeof foreign_names / sizeof *foreign_names; i++)
        if (ascii_same(letters, foreign_names[i].letters))
            return foreign_names[i].game;
    return game_find(letters);
}
