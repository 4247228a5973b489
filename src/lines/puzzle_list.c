/* The puzzles by topic and difficulty, and the choice among them, in line mode. */
#include "lines/commands.h"

#include <stdlib.h>
#include <string.h>

#include "base/ascii.h"
#include "learn/puzzle_words.h"

static const struct kit *kit_at_hand(const struct lines *lines)
{
    return lines->place == PLACE_PUZZLE ? lines->picker.kit : kit_at(0);
}

static void say_topic(const struct lines *lines, struct puzzle_set set)
{
    const struct topic topic = puzzles_topic(set.book, set.topic);
    struct phrase sets = {""};

    for (set.grade = GRADE_EASY; set.grade < GRADE_COUNT; set.grade++) {
        const struct puzzle_tally tally = puzzle_set_tally(set, &lines->session->progress);

        if (tally.count)
            phrase_add(&sets, ", ",
                       PHRASE_FILL("{1} {2}", text_of(puzzles_grade_name(set.grade)),
                                   puzzles_fraction(tally).text)
                           .text);
    }
    if (*sets.text)
        lines_say(lines,
                  PHRASE_FILL("{1} ({2}): {3}.", topic.word, text_of(topic.title), sets.text).text);
}

static void say_list(const struct lines *lines, const struct kit *kit)
{
    struct puzzle_set set = {.book = kit->puzzles};

    lines_say(lines,
              PHRASE_FILL("{1}. {2}", kit->game->title,
                          puzzles_standing(puzzle_set_tally(set, &lines->session->progress)).text)
                  .text);
    for (; set.topic < puzzle_topic_count(set.book); set.topic++)
        say_topic(lines, set);
    lines_say(lines, SAY(TEXT_LINES_PUZZLES_HOW, kit->game->name).text);
}

void lines_puzzle_list(struct lines *lines)
{
    const struct kit *named = kit_of(game_find(lines->argument));

    say_list(lines, named ? named : kit_at_hand(lines));
}

/* By a topic or a difficulty. False if the word is neither. */
static bool narrow(struct puzzle_set *set, const char *word)
{
    for (int topic = 0; topic < puzzle_topic_count(set->book); topic++)
        if (ascii_same(word, puzzles_topic(set->book, topic).word)) {
            set->topic = topic;
            return true;
        }
    for (enum grade grade = GRADE_ANY; grade < GRADE_COUNT; grade++)
        for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++)
            if (ascii_same(word, puzzles_grade_name(grade)->in[language])) {
                set->grade = grade;
                return true;
            }
    return false;
}

static void open_number(struct lines *lines, struct puzzle_set set, const char *digits)
{
    const long number = strtol(digits, NULL, 10);

    if (number >= 1 && number <= set.book->count)
        lines_puzzle_open_at(lines, (struct puzzle_set){.book = set.book}, (int)number - 1);
    else
        lines_say(
            lines,
            SAY(TEXT_PUZZLES_NO_NUMBER, digits, phrase_number((size_t)set.book->count).text).text);
}

void lines_puzzle_choose(struct lines *lines)
{
    const char *rest = lines->argument;
    struct phrase word = phrase_take_word(&rest);
    const struct kit *named = kit_of(game_find(word.text));
    const struct kit *kit = named ? named : kit_at_hand(lines);
    struct puzzle_set set = {.book = kit->puzzles};

    if (named)
        word = phrase_take_word(&rest);
    while (*word.text && narrow(&set, word.text))
        word = phrase_take_word(&rest);
    if (*word.text && word.text[strspn(word.text, "0123456789")] == '\0') {
        open_number(lines, set, word.text);
    } else if (*word.text || puzzle_set_is_empty(set)) {
        lines_say(lines,
                  SAY(*word.text ? TEXT_LINES_PUZZLES_UNKNOWN : TEXT_LINES_PUZZLES_EMPTY, word.text)
                      .text);
        say_list(lines, kit);
    } else {
        lines_puzzle_open_at(lines, set, NO_PUZZLE);
    }
}
