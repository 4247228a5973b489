/* Learners in line mode: whose path it is, their level, and the puzzles from their own games. */
#include "lines/lines.h"

#include <limits.h>
#include <stdlib.h>

#include "match/faults.h"
#include "match/standings.h"

enum {
    LEVELS_SAID = 5,
};

static void say_error(const struct lines *lines, int error)
{
    if (error)
        LINES_SAY(lines, TEXT_CANNOT_REMEMBER, faults_of_system(error));
}

static void say_learner(struct lines *lines)
{
    const char *learner = lines->session->progress.learner;

    LINES_SAY(lines, *learner ? TEXT_LINES_LEARNER : TEXT_LINES_NO_LEARNER, learner);
}

static void go_on(struct lines *lines)
{
    lines_go(lines, PLACE_MENU);
    say_learner(lines);
    lines_say(lines, text_of(TEXT_LINES_GO_ON_LEARNING));
}

static void ask(struct lines *lines, enum lines_place place, const char *question)
{
    lines_go(lines, place);
    lines_say(lines, question);
    lines_say(lines, text_of(TEXT_LINES_ANSWER));
}

bool lines_offer_take_over(struct lines *lines)
{
    const bool is_due = path_offers_take_over(lines->session);

    if (is_due)
        ask(lines, PLACE_TAKING_OVER,
            SAY(TEXT_ASK_TAKE_OVER, lines->session->progress.learner).text);
    return is_due;
}

static void choose_learner(struct lines *lines)
{
    char name[NAME_SIZE] = "";

    if (!*lines->argument) {
        say_learner(lines);
    } else if (lines_is_word(lines->argument, TEXT_TYPE_NOBODY) ||
               settings_clean_name(lines->argument, name)) {
        say_error(lines, progress_choose(&lines->session->progress, name));
        if (!lines_offer_take_over(lines))
            go_on(lines);
    } else {
        LINES_SAY(lines, TEXT_REFUSED, text_of(TEXT_WORD_LEARNER),
                  SAY(TEXT_NAME_TOO_LONG, phrase_number(NAME_SIZE - 1).text).text);
    }
}

static void take_over(struct lines *lines)
{
    say_error(lines, path_answer_offer(lines->session, true));
    go_on(lines);
}

static void decline_to_take_over(struct lines *lines)
{
    say_error(lines, path_answer_offer(lines->session, false));
    go_on(lines);
}

static void ask_to_start_afresh(struct lines *lines)
{
    ask(lines, PLACE_STARTING_AFRESH, text_of(TEXT_ASK_AFRESH));
}

static void start_afresh(struct lines *lines)
{
    say_error(lines, progress_start_afresh(&lines->session->progress));
    lines_say(lines, text_of(TEXT_LINES_DONE_AFRESH));
    go_on(lines);
}

/* Waits for the first so many, or for as many as there are. */
static void seek(struct lines *lines, struct mistakes *mistakes, const struct kit *kit, int wanted)
{
    mistakes_seek(mistakes, lines->session, session_results(lines->session), kit);
    while (!mistakes_are_ready(mistakes) && mistakes->file.count < wanted &&
           lines_await(lines, ANSWER_COMING))
        continue;
}

static void say_level(const struct lines *lines, const struct kit *kit)
{
    const struct track track = path_track(lines->session, session_results(lines->session), kit);
    struct phrase past = {""};

    for (int i = max_of(track.count - LEVELS_SAID, 0); i + 1 < track.count; i++)
        phrase_add(&past, ", ", level_text(track.past[i]).text);
    if (track.count > 1)
        LINES_SAY(lines, TEXT_LINES_LEVEL_COURSE, level_text(track.level).text, past.text);
}

/* It has a search of its own, since a puzzle from the other one may be open. */
void lines_say_standing(struct lines *lines, const struct kit *kit)
{
    struct mistakes *mistakes = kit->tutor ? calloc(1, sizeof *mistakes) : NULL;

    if (!mistakes)
        return;
    say_level(lines, kit);
    seek(lines, mistakes, kit, INT_MAX);

    const struct idea *idea = mistakes_idea(mistakes);
    const bool has_puzzles =
        idea && kit->puzzles && !puzzle_set_is_empty(path_puzzles_on(kit, idea));
    if (has_puzzles || (idea && kit->course))
        LINES_SAY(lines, TEXT_LINES_MOST_MISSED, text_of(idea->title),
                  text_of(has_puzzles ? TEXT_TYPE_PUZZLES : TEXT_TYPE_TUTORIAL), kit->game->name,
                  has_puzzles
                      ? idea->name
                      : phrase_number((size_t)course_lesson_of_idea(kit->course, idea) + 1).text);
    if (mistakes->file.count)
        LINES_SAY(lines, TEXT_LINES_OWN_PUZZLES, kit->game->name);
    mistakes_free(mistakes);
    free(mistakes);
}

/* It leaves any puzzle that is open, since the search may replace that. */
void lines_own_puzzles_open(struct lines *lines, const struct kit *kit)
{
    lines_go(lines, PLACE_MENU);
    seek(lines, &lines->mistakes, kit, 1);
    lines_say(lines, standings_damaged(&lines->session->results).text);
    if (lines->mistakes.file.count)
        lines_exercise_open(lines, puzzle_start(lines->session, lines->mistakes.set, NO_PUZZLE));
    else
        lines_say(lines, text_of(TEXT_NO_OWN_PUZZLES));
}

const struct line_word lines_learner_words[] = {
    {TEXT_WORD_LEARNER, TEXT_MEANS_LEARNER, ANYWHERE, .run = choose_learner},
    {TEXT_TYPE_AFRESH, TEXT_MEANS_AFRESH, ANYWHERE, .run = ask_to_start_afresh},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_TAKING_OVER, .run = take_over},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_TAKING_OVER, .run = decline_to_take_over},
    {TEXT_TYPE_ACCEPT, TEXT_NONE, PLACE_STARTING_AFRESH, .run = start_afresh},
    {TEXT_TYPE_DECLINE, TEXT_NONE, PLACE_STARTING_AFRESH, .run = go_on},
    {.word = TEXT_NONE},
};
