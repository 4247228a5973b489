/* The path in line mode: its stages, and the lists and choice of lessons and puzzles. */
#include "lines/lines.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "board/words.h"
#include "match/next_game.h"

/* What the end of a part offers, by number from 1. offer_at may swap the first two. */
enum offer {
    OFFER_COMPUTER,
    OFFER_LEARNING,
    OFFER_TWO_PLAYERS,
    OFFER_LIST,
    OFFER_COUNT,
};

static struct learner learner_at(const struct lines *lines, const struct kit *kit)
{
    return path_learner(&lines->session->progress, session_results(lines->session), kit);
}

static void start_task(struct lines *lines, const struct kit *kit, struct task task)
{
    struct session *session = lines->session;
    const struct puzzle_set all = {.book = kit->puzzles};

    if (task.kind == TASK_GAME)
        lines_game_show(lines, session_challenge(session, kit->game, task.which));
    else
        lines_exercise_open(lines, task.kind == TASK_LESSON
                                       ? lesson_start(session, kit->course, task.which)
                                       : puzzle_start(session, all, task.which));
}

static struct phrase standing_of(struct stage_state state)
{
    const struct text *part = state.done ? TEXT_LINES_STAGE_PART : TEXT_LINES_STAGE_TO_DO;

    if (state.credit != CREDIT_NONE)
        return phrase_of(text_of(state.credit == CREDIT_SOLVED ? TEXT_LINES_STAGE_DONE
                                                               : TEXT_LINES_STAGE_HELPED));
    return SAY(state.has_help ? TEXT_LINES_STAGE_PART_HELPED : part,
               phrase_number((size_t)state.done).text, phrase_number((size_t)state.count).text);
}

static void say_path(struct lines *lines, const struct kit *kit)
{
    const struct learner learner = learner_at(lines, kit);
    const enum stage next = path_next(&learner);

    LINES_FILL(lines, "{1}:", SAY(TEXT_LEARN, kit->game->title).text);
    for (enum stage stage = STAGE_BASICS; stage < STAGE_COUNT; stage++)
        if (path_stage(&learner, stage).count)
            LINES_FILL(lines, "{1}. {2}: {3}.", phrase_number((size_t)stage + 1).text,
                       path_title(stage), standing_of(path_stage(&learner, stage)).text);
    if (next == STAGE_COUNT)
        lines_say(lines, text_of(TEXT_PATH_END));
    else
        LINES_SAY(lines, TEXT_LINES_PATH_NEXT, kit->game->name,
                  path_task_name(kit, path_stage(&learner, next).task).text);
    lines_say_standing(lines, kit);
}

/* The game that the argument names, or NULL for none. False, having said why, if it has no path. */
static bool find_kit(const struct lines *lines, const struct kit **kit)
{
    *kit = kit_of(game_find(lines->argument));
    if (!*kit && *lines->argument)
        LINES_SAY(lines, TEXT_UNKNOWN_GAME, lines->argument, words_game_names().text);
    else if (*kit && !path_exists(*kit))
        LINES_SAY(lines, TEXT_NOTHING_TO_LEARN, (*kit)->game->title);
    else
        return true;
    return false;
}

/* The game being played or learnt, if it has a path; else the one that was last learnt. */
static const struct kit *kit_at_hand(const struct lines *lines)
{
    const struct kit *kit = lines->picker.kit;

    if (!kit || !path_exists(kit))
        kit = path_first_kit(&lines->session->progress);
    return kit ? kit : kit_at(0);
}

static void say_paths(struct lines *lines)
{
    const struct kit *named = NULL;

    if (!find_kit(lines, &named))
        return;
    if (*lines->session->progress.learner)
        LINES_SAY(lines, TEXT_LINES_LEARNER, lines->session->progress.learner);
    for (int i = 0; kit_at(i); i++)
        if (named ? named == kit_at(i) : path_exists(kit_at(i)))
            say_path(lines, kit_at(i));
}

static void start_next(struct lines *lines)
{
    const struct kit *kit = NULL;

    if (!find_kit(lines, &kit))
        return;

    const struct learner learner = learner_at(lines, kit ? kit : kit_at_hand(lines));
    if (path_next(&learner) == STAGE_COUNT)
        lines_say(lines, text_of(TEXT_PATH_END));
    else
        start_task(lines, learner.kit, path_stage(&learner, path_next(&learner)).task);
}

static void list_lessons(const struct lines *lines, const struct course *course)
{
    static const struct text *const notes[] = {[CREDIT_NONE] = TEXT_NONE,
                                               [CREDIT_HELPED] = TEXT_LINES_HELPED,
                                               [CREDIT_SOLVED] = TEXT_LINES_DONE};

    for (int i = 0; i < course->count; i++) {
        const struct lesson *lesson = &course->lessons[i];
        const enum part part = course_part_of(course, i);
        struct phrase row = PHRASE_FILL("{1} {2} {3}", course->game->name,
                                        phrase_number((size_t)i + 1).text, lesson_title(lesson));

        if (i == course->starts[part])
            LINES_FILL(lines, "{1}: {2}", course->game->title, path_title(path_stage_of(part)));
        phrase_add(&row, " ", text_of(notes[lesson_credit(&lines->session->progress, lesson)]));
        lines_say(lines, row.text);
    }
}

static void list_courses(struct lines *lines)
{
    for (int i = 0; kit_at(i); i++)
        if (kit_at(i)->course)
            list_lessons(lines, kit_at(i)->course);
    LINES_SAY(lines, TEXT_LINES_COURSES, game_at(0)->name);
    lines_say(lines, text_of(TEXT_LINES_SEE_PATH));
}

static enum offer offer_at(const struct learner *learner, enum part part, long place)
{
    return (enum offer)(place > 1 || path_plays_after(learner, part) ? place : 1 - place);
}

/* What an offer starts. Until a first win or the tactics, the computer plays at level 1. */
static struct task task_of(const struct learner *learner, enum part part, enum offer offer)
{
    const bool is_beginner = !learner->wins.unaided && part != PART_TACTICS;

    if (offer == OFFER_LEARNING && path_stage(learner, path_after(part)).count)
        return path_stage(learner, path_after(part)).task;
    return (struct task){TASK_GAME, is_beginner ? LEVEL_WEAKEST : LEVEL_AUTO};
}

static struct phrase offer_in_words(const struct learner *learner, enum part part, enum offer offer)
{
    const struct task task = task_of(learner, part, offer);

    if (offer >= OFFER_TWO_PLAYERS)
        return phrase_of(text_of(offer == OFFER_LIST ? TEXT_OFFER_LIST : TEXT_OFFER_TWO_PLAYERS));
    if (task.kind == TASK_GAME)
        return SAY(task.which == LEVEL_AUTO ? TEXT_OFFER_OWN_LEVEL : TEXT_OFFER_COMPUTER,
                   level_text(task.which).text);
    return PHRASE_FILL("{1}: {2}", path_title(path_after(part)),
                       path_task_name(learner->kit, task).text);
}

void lines_part_end(struct lines *lines, const struct kit *kit, enum part part)
{
    const struct learner learner = learner_at(lines, kit);

    lines_go(lines, PLACE_PART_END);
    lines->ended = (struct ended_part){kit, part};
    print_line(&lines->printer, "");
    LINES_FILL(lines, "{1}.", path_recap_title(kit, part).text);
    lines_say_all(lines, text_of(kit->course->recaps[part]));
    for (int i = 0; i < OFFER_COUNT; i++)
        LINES_FILL(lines, "{1}. {2}", phrase_number((size_t)i + 1).text,
                   offer_in_words(&learner, part, offer_at(&learner, part, i)).text);
    lines_part_end_choose(lines, "");
}

void lines_part_end_choose(struct lines *lines, const char *text)
{
    const struct learner learner = learner_at(lines, lines->ended.kit);
    const enum part part = lines->ended.part;
    const long number = strtol(text, NULL, 10);

    if (number < 1 || number > OFFER_COUNT)
        LINES_SAY(lines, TEXT_LINES_WHICH_OFFER, phrase_number(OFFER_COUNT).text);
    else if (number - 1 == OFFER_LIST)
        list_courses(lines);
    else if (number - 1 == OFFER_TWO_PLAYERS)
        lines_game_show(lines, path_start_game_for_two(lines->session, learner.kit));
    else
        start_task(lines, learner.kit,
                   task_of(&learner, part, offer_at(&learner, part, number - 1)));
}

void lines_course_open(struct lines *lines, const struct kit *kit, long number)
{
    if (!kit || !kit->course || number < 0 || number > kit->course->count) {
        list_courses(lines);
        return;
    }

    const int lesson =
        number ? (int)number - 1 : course_next_lesson(&lines->session->progress, kit->course);
    if (lesson < kit->course->count)
        start_task(lines, kit, (struct task){TASK_LESSON, lesson});
    else
        lines_part_end(lines, kit, course_part_of(kit->course, lesson - 1));
}

static void choose_lesson(struct lines *lines)
{
    const char *rest = lines->argument;
    const struct kit *kit = kit_of(game_find(phrase_take_word(&rest).text));
    const long number = strtol(rest, NULL, 10);

    lines_course_open(lines, *rest && number == 0 ? NULL : kit, number);
}

/* False, having said so, if the game has none. */
static bool has_puzzles(const struct lines *lines, const struct kit *kit)
{
    if (!kit->puzzles)
        LINES_FILL(lines, "{1}.", SAY(TEXT_GAME_HAS_NO_PUZZLES, kit->game->title).text);
    return kit->puzzles != NULL;
}

static void say_topic(const struct lines *lines, struct puzzle_set set)
{
    const struct topic topic = puzzle_topic(set.book, set.topic);
    struct phrase sets = {""};

    for (set.grade = GRADE_EASY; set.grade < GRADE_COUNT; set.grade++) {
        const struct puzzle_tally tally = puzzle_set_tally(set, &lines->session->progress);

        if (tally.count)
            phrase_add(&sets, ", ",
                       PHRASE_FILL("{1} {2}", text_of(puzzle_grade_name(set.grade)),
                                   puzzle_fraction(tally).text)
                           .text);
    }
    if (*sets.text)
        LINES_FILL(lines, "{1} ({2}): {3}.", topic.word, text_of(topic.title), sets.text);
}

static void say_topics(const struct lines *lines, const struct kit *kit)
{
    struct puzzle_set set = {.book = kit->puzzles};

    LINES_FILL(lines, "{1}. {2}", kit->game->title,
               puzzle_standing(puzzle_set_tally(set, &lines->session->progress)).text);
    for (; set.topic < puzzle_topic_count(set.book); set.topic++)
        say_topic(lines, set);
    LINES_SAY(lines, TEXT_LINES_PUZZLES_HOW, kit->game->name);
}

static void list_puzzles(struct lines *lines)
{
    const struct kit *named = kit_of(game_find(lines->argument));
    const struct kit *kit = named ? named : kit_at_hand(lines);

    if (has_puzzles(lines, kit))
        say_topics(lines, kit);
}

static void open_set(struct lines *lines, struct puzzle_set set)
{
    if (puzzle_set_next(set, &lines->session->progress, NO_PUZZLE) == NO_PUZZLE)
        lines_say(lines, text_of(TEXT_LINES_PUZZLES_REPEAT));
    lines_exercise_open(lines, puzzle_start(lines->session, set, NO_PUZZLE));
}

void lines_puzzles_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file)
{
    kit = kit ? kit : kit_at_hand(lines);
    if (file || has_puzzles(lines, kit))
        open_set(lines, (struct puzzle_set){.book = kit->puzzles, .file = file});
}

/* Narrows a set of puzzles to a topic or a difficulty. False if the word is neither. */
static bool narrow(struct puzzle_set *set, const char *word)
{
    for (int topic = 0; topic < puzzle_topic_count(set->book); topic++)
        if (ascii_same(word, puzzle_topic(set->book, topic).word)) {
            set->topic = topic;
            return true;
        }
    for (enum grade grade = GRADE_ANY; grade < GRADE_COUNT; grade++)
        if (lines_is_word(word, puzzle_grade_name(grade))) {
            set->grade = grade;
            return true;
        }
    return false;
}

static void open_number(struct lines *lines, const struct kit *kit, const char *digits)
{
    const long number = strtol(digits, NULL, 10);
    const int count = kit->puzzles->count;

    if (number >= 1 && number <= count)
        start_task(lines, kit, (struct task){TASK_PUZZLE, (int)number - 1});
    else
        LINES_SAY(lines, TEXT_NO_SUCH_PUZZLE, digits, phrase_number((size_t)count).text);
}

static void choose_puzzle(struct lines *lines)
{
    const char *rest = lines->argument;
    struct phrase word = phrase_take_word(&rest);
    const struct kit *named = kit_of(game_find(word.text));
    const struct kit *kit = named ? named : kit_at_hand(lines);
    struct puzzle_set set = {.book = kit->puzzles};

    if (!has_puzzles(lines, kit))
        return;
    if (named)
        word = phrase_take_word(&rest);
    while (*word.text && narrow(&set, word.text))
        word = phrase_take_word(&rest);
    if (lines_is_word(word.text, TEXT_TYPE_MINE)) {
        lines_own_puzzles_open(lines, kit);
    } else if (*word.text && word.text[strspn(word.text, "0123456789")] == '\0') {
        open_number(lines, kit, word.text);
    } else if (*word.text || puzzle_set_is_empty(set)) {
        LINES_SAY(lines, *word.text ? TEXT_LINES_PUZZLES_UNKNOWN : TEXT_LINES_PUZZLES_EMPTY,
                  word.text);
        say_topics(lines, kit);
    } else {
        open_set(lines, set);
    }
}

const struct line_word lines_learning_words[] = {
    {TEXT_TYPE_LIST, TEXT_DOES_PUZZLE_LIST, PLACE_EXERCISE, .run = list_puzzles},
    {TEXT_TYPE_LESSONS, TEXT_DOES_LESSONS, PLACE_MENU | PLACE_PART_END | PLACE_EXERCISE,
     .run = list_courses},
    {TEXT_TYPE_TUTORIAL, TEXT_COMMAND_TUTORIAL, ANYWHERE, .run = choose_lesson},
    {TEXT_TYPE_PATH, TEXT_MEANS_PATH, ANYWHERE, .run = say_paths},
    {TEXT_TYPE_NEXT, TEXT_MEANS_NEXT, ANYWHERE, .run = start_next},
    {TEXT_TYPE_PUZZLES, TEXT_MEANS_PUZZLES, ANYWHERE, .run = choose_puzzle},
    {.word = TEXT_NONE},
};
