#include "present/milestone.h"

#include "present/lessons.h"

static struct phrase number_of(int number)
{
    return phrase_number((size_t)number);
}

static void add_offer(struct milestone *milestone, enum offer offer)
{
    milestone->offers[milestone->count++] = offer;
}

/* The rules are followed by a game against level 1, and the tactics by one against level 2. */
struct milestone milestone_of(const struct course *course, enum part part, int level_beaten,
                              bool has_game_open)
{
    const int level_due = part == PART_TACTICS ? 2 : 1;
    const enum offer learn = part == PART_TACTICS ? OFFER_PUZZLES : OFFER_NEXT_PART;
    const bool plays_first = level_beaten < level_due;
    struct milestone milestone = {.course = course, .part = part};

    milestone.level = plays_first ? level_due : min_of(level_beaten + 1, LEVEL_STRONGEST);
    if (has_game_open) {
        add_offer(&milestone, OFFER_RETURN);
        add_offer(&milestone, learn);
    } else {
        add_offer(&milestone, plays_first ? OFFER_COMPUTER : learn);
        add_offer(&milestone, plays_first ? learn : OFFER_COMPUTER);
        add_offer(&milestone, OFFER_TWO_PLAYERS);
    }
    add_offer(&milestone, OFFER_LIST);
    return milestone;
}

struct phrase milestone_title(const struct milestone *milestone)
{
    static const struct text *const titles[PART_COUNT] = {TEXT_END_OF_BASICS, TEXT_END_OF_RULES,
                                                          TEXT_END_OF_TACTICS};

    return SAY(titles[milestone->part], milestone->course->game->title);
}

struct phrase milestone_offer(const struct milestone *milestone, enum offer offer)
{
    const struct course *course = milestone->course;
    const enum part next = milestone->part == PART_BASICS ? PART_RULES : PART_TACTICS;

    switch (offer) {
    case OFFER_RETURN: return phrase_of(text_of(TEXT_BACK_TO_GAME));
    case OFFER_COMPUTER: return SAY(TEXT_OFFER_COMPUTER, number_of(milestone->level).text);
    case OFFER_NEXT_PART:
        return SAY(TEXT_OFFER_PART, lessons_part_title(next),
                   number_of(course_part_start(course, next) + 1).text,
                   number_of(course_part_end(course, next)).text);
    case OFFER_PUZZLES: return phrase_of(text_of(TEXT_OFFER_PUZZLES));
    case OFFER_TWO_PLAYERS: return phrase_of(text_of(TEXT_OFFER_TWO_PLAYERS));
    default: return phrase_of(text_of(TEXT_OFFER_LIST));
    }
}

int milestone_next_lesson(const struct milestone *milestone, const struct progress *progress)
{
    const struct course *course = milestone->course;
    const enum part next = milestone->part + 1;
    const int lesson = course_next_lesson_in(progress, course, next);

    return lesson < course_part_end(course, next) ? lesson : course_part_start(course, next);
}
