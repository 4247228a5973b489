/* The learner's path, in line mode. */
#include "lines/commands.h"

#include "board/words.h"
#include "learn/path_words.h"

static struct learner learner_at(const struct lines *lines, const struct kit *kit)
{
    return path_learner(&lines->session->progress, session_results(lines->session), kit);
}

static struct phrase standing_of(struct leg_state state)
{
    if (state.credit != CREDIT_NONE)
        return phrase_of(
            text_of(state.credit == CREDIT_SOLVED ? TEXT_LINES_LEG_DONE : TEXT_LINES_LEG_HELPED));
    return SAY(state.done ? TEXT_LINES_LEG_PART : TEXT_LINES_LEG_TO_DO,
               phrase_number((size_t)state.done).text, phrase_number((size_t)state.count).text);
}

static void say_path(const struct lines *lines, const struct kit *kit)
{
    const struct learner learner = learner_at(lines, kit);
    const enum leg next = path_next(&learner);

    lines_say(lines, PHRASE_FILL("{1}:", SAY(TEXT_LEARN, kit->game->title).text).text);
    for (enum leg leg = LEG_BASICS; leg < LEG_COUNT; leg++)
        lines_say(lines, PHRASE_FILL("{1}. {2}: {3}.", phrase_number((size_t)leg + 1).text,
                                     path_title(leg), standing_of(path_leg(&learner, leg)).text)
                             .text);
    if (next == LEG_COUNT)
        lines_say(lines, text_of(TEXT_PATH_END));
    else
        lines_say(lines, SAY(TEXT_LINES_PATH_NEXT, kit->game->name,
                             path_errand(&learner, path_leg(&learner, next).errand).text)
                             .text);
}

/* It says so if the argument is there, and is no game's name. */
static bool find_kit(const struct lines *lines, const struct kit **kit)
{
    *kit = kit_of(game_find(lines->argument));
    if (!*kit && *lines->argument)
        lines_say(lines, SAY(TEXT_UNKNOWN_GAME, lines->argument, words_game_names().text).text);
    return *kit || !*lines->argument;
}

void lines_path_show(struct lines *lines)
{
    const struct kit *named = NULL;

    if (!find_kit(lines, &named))
        return;
    for (int i = 0; kit_at(i); i++)
        if (!named || named == kit_at(i))
            say_path(lines, kit_at(i));
}

void lines_path_next(struct lines *lines)
{
    const struct kit *kit = NULL;

    if (!find_kit(lines, &kit))
        return;
    if (!kit)
        kit = lines->picker.kit ? lines->picker.kit : path_first_kit(&lines->session->progress);

    const struct learner learner = learner_at(lines, kit);
    if (path_next(&learner) == LEG_COUNT) {
        lines_say(lines, text_of(TEXT_PATH_END));
        return;
    }

    const struct errand errand = path_leg(&learner, path_next(&learner)).errand;
    if (errand.kind == ERRAND_LESSON)
        lines_lesson_open(lines, kit->course, errand.which);
    else if (errand.kind == ERRAND_PUZZLE)
        lines_puzzle_open_at(lines, (struct puzzle_set){.book = kit->puzzles}, errand.which);
    else
        lines_game_show(lines, session_challenge(lines->session, kit->game, errand.which));
}
