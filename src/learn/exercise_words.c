#include "learn/exercise_words.h"

#include "board/words.h"

struct names exercise_names(const struct game *game, enum side learner)
{
    struct names names = words_side_names(game);

    snprintf(names.of[learner], sizeof names.of[learner], "%s", text_of(TEXT_YOU));
    return names;
}
