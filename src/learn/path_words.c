#include "learn/path_words.h"

#include "learn/lesson_words.h"
#include "learn/puzzle_words.h"

struct learner path_learner(const struct progress *progress, const struct results *results,
                            const struct kit *kit)
{
    return (struct learner){progress, kit->course, kit->puzzles,
                            wins_level_beaten(progress, results, kit->game)};
}

const struct kit *path_first_kit(const struct progress *progress)
{
    const struct kit *latest = kit_at(0);

    for (int i = 1; kit_at(i); i++)
        if (progress_last_of(progress, kit_at(i)->game->name) >
            progress_last_of(progress, latest->game->name))
            latest = kit_at(i);
    return latest;
}

const char *path_title(enum leg leg)
{
    switch (leg) {
    case LEG_BASICS: return lessons_part_title(PART_BASICS);
    case LEG_RULES: return lessons_part_title(PART_RULES);
    case LEG_FIRST_WIN: return text_of(TEXT_LEG_FIRST_WIN);
    case LEG_TACTICS: return lessons_part_title(PART_TACTICS);
    case LEG_PUZZLES: return text_of(TEXT_PUZZLES);
    default: return text_of(TEXT_LEG_LEVELS);
    }
}

struct phrase path_blurb(enum leg leg)
{
    static const struct text *const blurbs[LEG_COUNT] = {TEXT_ABOUT_BASICS,    TEXT_ABOUT_RULES,
                                                         TEXT_ABOUT_FIRST_WIN, TEXT_ABOUT_TACTICS,
                                                         TEXT_ABOUT_PUZZLES,   TEXT_ABOUT_LEVELS};

    return SAY(blurbs[leg], phrase_number(PATH_PUZZLES).text);
}

struct phrase path_score(struct leg_state state)
{
    if (state.credit != CREDIT_NONE || state.count == 1)
        return phrase_of(puzzles_sign(state.credit));
    return PHRASE_FILL("{1}/{2}", phrase_number((size_t)state.done).text,
                       phrase_number((size_t)state.count).text);
}

struct phrase path_errand(const struct learner *learner, struct errand errand)
{
    const struct phrase number = phrase_number((size_t)errand.which + (errand.kind != ERRAND_GAME));

    if (errand.kind == ERRAND_LESSON)
        return SAY(TEXT_ERRAND_LESSON, number.text,
                   lesson_title(&learner->course->lessons[errand.which]));
    return SAY(errand.kind == ERRAND_GAME ? TEXT_ERRAND_GAME : TEXT_ERRAND_PUZZLE, number.text);
}
