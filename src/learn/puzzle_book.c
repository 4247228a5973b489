#include "learn/puzzle_book.h"

#include "words/text.h"

#define KIND "puzzle"

enum {
    MOST_EASY_PLIES = 3,
    MOST_MEDIUM_PLIES = 5,
};

enum grade puzzle_grade(const struct puzzle *puzzle)
{
    const int plies = 2 * puzzle->turns - (puzzle->goal == PUZZLE_WIN);

    if (plies <= MOST_EASY_PLIES)
        return GRADE_EASY;
    return plies <= MOST_MEDIUM_PLIES ? GRADE_MEDIUM : GRADE_HARD;
}

const struct idea *puzzle_idea(const struct puzzle_book *book, int index)
{
    return idea_named(book->idea_table, book->puzzles[index].idea);
}

static struct phrase name_of(const struct puzzle_book *book, int index)
{
    return PHRASE_FILL("{1}/{2}", book->idea_table->game->name,
                       phrase_number((size_t)index + 1).text);
}

enum credit puzzle_credit(const struct progress *progress, const struct puzzle_book *book,
                          int index)
{
    return progress_credit(progress, KIND, name_of(book, index).text);
}

int puzzle_finish(struct progress *progress, const struct puzzle_book *book, int index,
                  bool was_helped)
{
    return progress_finish(progress, KIND, name_of(book, index).text, was_helped);
}

bool puzzle_set_has(struct puzzle_set set, int index)
{
    const struct puzzle *puzzle = &set.book->puzzles[index];

    if (set.grade != GRADE_ANY && set.grade != puzzle_grade(puzzle))
        return false;
    switch (set.topic) {
    case TOPIC_ANY: return true;
    case TOPIC_FINISH: return puzzle->goal == PUZZLE_WIN && puzzle->turns == 1;
    case TOPIC_DEFENCE: return puzzle->goal == PUZZLE_DEFEND;
    default:
        return puzzle_idea(set.book, index) ==
               &set.book->idea_table->ideas[set.topic - TOPIC_IDEAS];
    }
}

struct puzzle_tally puzzle_set_tally(struct puzzle_set set, const struct progress *progress)
{
    struct puzzle_tally tally = {0, 0, 0};

    for (int index = 0; index < set.book->count; index++) {
        if (!puzzle_set_has(set, index))
            continue;

        const enum credit credit = puzzle_credit(progress, set.book, index);
        tally.count++;
        tally.solved += credit == CREDIT_SOLVED;
        tally.helped += credit == CREDIT_HELPED;
    }
    return tally;
}

/* The book is gone through once for each grade, and a puzzle's place is in its grade's turn. */
int puzzle_set_step(struct puzzle_set set, int index, int step)
{
    const struct puzzle *puzzles = set.book->puzzles;
    const int count = set.book->count;
    const int places = GRADE_COUNT * count;
    int place = index == NO_PUZZLE ? 0 : (int)puzzle_grade(&puzzles[index]) * count + index;

    for (int tries = 0; tries < places; tries++) {
        place = (place + step + places) % places;
        if ((int)puzzle_grade(&puzzles[place % count]) == place / count &&
            puzzle_set_has(set, place % count))
            return place % count;
    }
    return NO_PUZZLE;
}

int puzzle_set_next(struct puzzle_set set, const struct progress *progress, int index)
{
    const int first = puzzle_set_step(set, index, 1);
    int helped = NO_PUZZLE;

    for (int next = first; next != index && next != NO_PUZZLE;) {
        const enum credit credit = puzzle_credit(progress, set.book, next);

        if (credit == CREDIT_NONE)
            return next;
        if (credit == CREDIT_HELPED && helped == NO_PUZZLE)
            helped = next;
        next = puzzle_set_step(set, next, 1);
        if (next == first)
            break;
    }
    return helped;
}
