#include "learn/puzzle_book.h"

#include <inttypes.h>

#include "board/words.h"
#include "store/game_file.h"

#define KIND "puzzle"
#define MISSED_KIND "puzzle-missed"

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

int puzzle_in_place_of(const struct puzzle_book *book, int index)
{
    for (int later = index + 1; later < book->count; later++)
        if (book->puzzles[later].replaces == index + 1)
            index = later;
    return index;
}

const struct idea *puzzle_idea(const struct puzzle_book *book, int index)
{
    return idea_named(book->idea_table, book->puzzles[index].idea);
}

const struct text *puzzle_grade_name(enum grade grade)
{
    static const struct text *const names[GRADE_COUNT] = {TEXT_GRADE_ANY, TEXT_GRADE_EASY,
                                                          TEXT_GRADE_MEDIUM, TEXT_GRADE_HARD};

    return names[grade];
}

struct topic puzzle_topic(const struct puzzle_book *book, int topic)
{
    static const struct topic common[TOPIC_IDEAS] = {
        {"mixed", TEXT_TOPIC_ANY, TEXT_TOPIC_ANY_ADVICE},
        {"finish", TEXT_TOPIC_FINISH, TEXT_TOPIC_FINISH_ADVICE},
        {"defence", TEXT_TOPIC_DEFENCE, TEXT_TOPIC_DEFENCE_ADVICE},
    };

    if (topic < TOPIC_IDEAS)
        return common[topic];

    const struct idea *idea = &book->idea_table->ideas[topic - TOPIC_IDEAS];
    return (struct topic){idea->name, idea->title, idea->advice};
}

static bool is_stored(struct puzzle_set set)
{
    return !set.file || set.file->is_learners;
}

/* The book's are known by their numbers, and the learner's by their positions. */
static struct phrase name_of(struct puzzle_set set, int index)
{
    if (!set.file)
        return PHRASE_FILL("{1}/{2}", set.book->idea_table->game->name,
                           phrase_number((size_t)index + 1).text);

    const struct own_puzzle *own = &set.file->puzzles[index];
    char text[GAME_POSITION_SIZE];
    own->game->write_position(&own->position, text);
    snprintf(text, sizeof text, "%016" PRIx64, game_file_hash(text));
    return PHRASE_FILL("{1}/own-{2}", own->game->name, text);
}

enum credit puzzle_credit(const struct progress *progress, struct puzzle_set set, int index)
{
    if (!is_stored(set))
        return set.file->puzzles[index].credit;

    const enum credit own = progress_credit(progress, KIND, name_of(set, index).text);
    const int replaced = set.file ? 0 : set.book->puzzles[index].replaces;
    const enum credit inherited =
        replaced ? puzzle_credit(progress, set, replaced - 1) : CREDIT_NONE;
    return own > inherited ? own : inherited;
}

bool puzzle_is_revisited(const struct progress *progress, struct puzzle_set set, int index)
{
    const enum credit credit = puzzle_credit(progress, set, index);

    return credit == CREDIT_HELPED ||
           (credit == CREDIT_NONE && is_stored(set) &&
            progress_credit(progress, MISSED_KIND, name_of(set, index).text) != CREDIT_NONE);
}

/* It only decides how the puzzle comes back, so a failure to store it is not worth a word. */
void puzzle_note_miss(struct progress *progress, struct puzzle_set set, int index)
{
    if (is_stored(set) && puzzle_credit(progress, set, index) == CREDIT_NONE)
        progress_finish(progress, MISSED_KIND, name_of(set, index).text, false);
}

int puzzle_finish(struct progress *progress, struct puzzle_set set, int index, bool was_helped)
{
    if (is_stored(set))
        return progress_finish(progress, KIND, name_of(set, index).text, was_helped);
    if (set.file->puzzles[index].credit != CREDIT_SOLVED)
        set.file->puzzles[index].credit = was_helped ? CREDIT_HELPED : CREDIT_SOLVED;
    return 0;
}

static int count_of(struct puzzle_set set)
{
    return set.file ? set.file->count : set.book->count;
}

static int grade_of(struct puzzle_set set, int index)
{
    return (int)(set.file ? GRADE_EASY : puzzle_grade(&set.book->puzzles[index]));
}

static bool is_in(struct puzzle_set set, int index)
{
    if (set.file)
        return true;

    const struct puzzle *puzzle = &set.book->puzzles[index];
    if (puzzle->goal == PUZZLE_WITHDRAWN)
        return false;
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

    for (int index = 0; index < count_of(set); index++) {
        if (!is_in(set, index))
            continue;

        const enum credit credit = puzzle_credit(progress, set, index);
        tally.count++;
        tally.solved += credit == CREDIT_SOLVED;
        tally.helped += credit == CREDIT_HELPED;
    }
    return tally;
}

struct phrase puzzle_fraction(struct puzzle_tally tally)
{
    return PHRASE_FILL(words_are_spoken() ? text_of(TEXT_FRACTION_SPOKEN) : "{1}/{2}",
                       phrase_number((size_t)tally.solved).text,
                       phrase_number((size_t)tally.count).text);
}

struct phrase puzzle_standing(struct puzzle_tally tally)
{
    return SAY(tally.helped ? TEXT_PUZZLES_STANDING_HELPED : TEXT_PUZZLES_STANDING,
               phrase_number((size_t)tally.solved).text, phrase_number((size_t)tally.count).text,
               phrase_number((size_t)tally.helped).text);
}

/* Puzzles are ordered by grade and then by number, so a puzzle's place is grade * count + index. */
int puzzle_set_step(struct puzzle_set set, int index, int step)
{
    const int count = count_of(set);
    const int places = GRADE_COUNT * count;
    int place = index == NO_PUZZLE ? 0 : grade_of(set, index) * count + index;

    for (int tries = 0; tries < places; tries++) {
        place = (place + step + places) % places;
        if (grade_of(set, place % count) == place / count && is_in(set, place % count))
            return place % count;
    }
    return NO_PUZZLE;
}

static int next_with(struct puzzle_set set, const struct progress *progress, int index,
                     enum credit credit)
{
    int next = index;

    for (int left = count_of(set); left > 0; left--) {
        next = puzzle_set_step(set, next, 1);
        if (next == index || next == NO_PUZZLE)
            break;
        if (puzzle_credit(progress, set, next) == credit)
            return next;
    }
    return NO_PUZZLE;
}

int puzzle_set_next_helped(struct puzzle_set set, const struct progress *progress, int index)
{
    return next_with(set, progress, index, CREDIT_HELPED);
}

int puzzle_set_next(struct puzzle_set set, const struct progress *progress, int index)
{
    const int fresh = next_with(set, progress, index, CREDIT_NONE);

    return fresh == NO_PUZZLE ? puzzle_set_next_helped(set, progress, index) : fresh;
}

int puzzle_set_first(struct puzzle_set set, const struct progress *progress)
{
    const int next = puzzle_set_next(set, progress, NO_PUZZLE);

    return next == NO_PUZZLE ? puzzle_set_step(set, NO_PUZZLE, 1) : next;
}
