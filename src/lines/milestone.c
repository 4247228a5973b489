/* The end of a part of a course, in line mode: what it taught, and numbered next steps. */
#include "lines/commands.h"

#include <stdlib.h>

#include "learn/path.h"

void lines_milestone_open(struct lines *lines, const struct course *course, enum part part)
{
    const struct milestone *milestone = &lines->milestone;
    const int beaten =
        wins_level_beaten(&lines->session->progress, session_results(lines->session), course->game);

    lines_go(lines, PLACE_MILESTONE);
    lines->milestone = milestone_of(course, part, beaten, false);
    print_line(&lines->printer, "");
    lines_say(lines, PHRASE_FILL("{1}.", milestone_title(milestone).text).text);
    lines_say_all(lines, text_of(course->recaps[part]));
    for (int i = 0; i < milestone->count; i++)
        lines_say(lines, PHRASE_FILL("{1}. {2}", phrase_number((size_t)i + 1).text,
                                     milestone_offer(milestone, milestone->offers[i]).text)
                             .text);
    lines_milestone_choose(lines, "");
}

static void take_offer(struct lines *lines, enum offer offer)
{
    struct session *session = lines->session;
    const struct milestone *milestone = &lines->milestone;
    const struct course *course = milestone->course;

    if (offer == OFFER_COMPUTER || offer == OFFER_TWO_PLAYERS)
        lines_game_show(lines, milestone_start_game(milestone, offer, session));
    else if (offer == OFFER_NEXT_PART)
        lines_lesson_open(lines, course, milestone_next_lesson(milestone, &session->progress));
    else if (offer == OFFER_PUZZLES)
        lines_puzzle_open(lines, kit_of(course->game), NULL);
    else
        lines_lesson_list(lines);
}

void lines_milestone_choose(struct lines *lines, const char *text)
{
    const int count = lines->milestone.count;
    const long number = strtol(text, NULL, 10);

    if (number >= 1 && number <= count)
        take_offer(lines, lines->milestone.offers[number - 1]);
    else
        lines_say(lines, SAY(TEXT_LINES_WHICH_OFFER, phrase_number((size_t)count).text).text);
}
