#include "learn/milestone.h"

#include "learn/lesson_words.h"

static struct phrase number_of(int number)
{
    return phrase_number((size_t)number);
}

static void add_offer(struct milestone *milestone, enum offer offer)
{
    milestone->offers[milestone->count++] = offer;
}

/* Until level 1 is beaten, a game comes before more lessons. The tactics are meant for level 2. */
struct milestone milestone_of(const struct course *course, enum part part, int level_beaten,
                              bool has_game_open)
{
    const bool is_last = part == PART_TACTICS;
    const bool plays_first = !is_last && level_beaten == 0;
    const enum offer learn = is_last ? OFFER_PUZZLES : OFFER_NEXT_PART;
    struct milestone milestone = {.course = course, .part = part};

    milestone.level = min_of(max_of(level_beaten, is_last) + 1, LEVEL_STRONGEST);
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

struct event milestone_start_game(const struct milestone *milestone, enum offer offer,
                                  struct session *session)
{
    const struct lineup two_people = lineup_usual(&session->settings, milestone->course->game);

    return offer == OFFER_COMPUTER ? session_challenge(session, two_people.game, milestone->level)
                                   : session_start_lineup(session, &two_people);
}
