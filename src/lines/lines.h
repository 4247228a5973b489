/* Line mode, for screen readers, pipes and plain terminals: a line in, and sentences out. */
#ifndef LINES_LINES_H
#define LINES_LINES_H

#include "board/picker.h"
#include "draw/text/print.h"
#include "learn/mistakes.h"
#include "learn/opening.h"
#include "learn/path.h"
#include "learn/quiz.h"
#include "match/session.h"
#include "study/notes.h"
#include "study/study.h"

/* Where the user is. Each is a bit, so that a word can belong to several. */
enum lines_place {
    PLACE_GONE = 0,
    PLACE_MENU = 1 << 0,
    PLACE_PART_END = 1 << 1,
    PLACE_GAME = 1 << 2,
    PLACE_EXERCISE = 1 << 3,
    PLACE_STUDY = 1 << 4,
    PLACE_DRAW_OFFER = 1 << 5,
    PLACE_TAKING_BACK = 1 << 6,
    PLACE_DELETING = 1 << 7,
    PLACE_TAKING_OVER = 1 << 8,
    PLACE_STARTING_AFRESH = 1 << 9,
};

enum {
    IN_A_GAME = PLACE_GAME | PLACE_DRAW_OFFER | PLACE_TAKING_BACK,
    AT_A_QUESTION = PLACE_DRAW_OFFER | PLACE_TAKING_BACK | PLACE_DELETING | PLACE_TAKING_OVER |
                    PLACE_STARTING_AFRESH,
    AT_A_BOARD = PLACE_GAME | PLACE_EXERCISE | PLACE_STUDY,
    ANYWHERE = PLACE_MENU | PLACE_PART_END | AT_A_BOARD,
};

struct lines {
    /* The caller fills these in, and zeroes the rest. */
    struct session *session;
    struct printer printer;
    milliseconds now;
    /* Sleeps until the coach has news, and moves `now` on. False if the user wants out. */
    bool (*await)(struct lines *lines);

    struct match *match; /* the session's */
    enum lines_place place;
    struct picker picker;
    const char *argument; /* what follows the word that is being run */
    bool told_of_fork;
    char *said; /* the printer's echo of the last answer */
    size_t said_size;
    struct exercise *exercise; /* the latest, or NULL */
    struct ended_part {
        const struct kit *kit;
        enum part part;
    } ended;
    struct mistakes mistakes;
    struct study study;
    struct review review;
    struct catalogue games; /* as last listed, so that the numbers hold */
    size_t to_delete;
};

void lines_start(struct lines *lines, const struct opening *opening);
void lines_free(struct lines *lines);

/* Lets the clock run up to now. Call it before each line too. */
void lines_tick(struct lines *lines, milliseconds now);

/* The line has no line end, and no spaces at its end. */
void lines_read(struct lines *lines, const char *line);

/* The rest is for line mode's own files. Each has a table of its words, up to a TEXT_NONE. */
struct line_word {
    const struct text *word;
    const struct text *meaning; /* TEXT_NONE leaves it out of `help` */
    unsigned places;
    void (*run)(struct lines *lines); /* NULL for a word that is only a request */
    enum request_kind request;
};

extern const struct line_word lines_question_words[], lines_exercise_words[], lines_game_words[],
    lines_study_words[], lines_learning_words[], lines_learner_words[], lines_player_words[],
    lines_saved_words[];

/* Goes to a place, and leaves the game if that is elsewhere. */
void lines_go(struct lines *lines, enum lines_place place);
void lines_say_menu(const struct lines *lines);

/* Waits for the coach, having been given that answer. False if there is no more to wait for. */
bool lines_await(struct lines *lines, enum answer answer);

/* Prints one line; nothing for empty text. */
void lines_say(const struct lines *lines, const char *text);
#define LINES_SAY(lines, ...) lines_say(lines, SAY(__VA_ARGS__).text)
#define LINES_FILL(lines, ...) lines_say(lines, PHRASE_FILL(__VA_ARGS__).text)

/* Prints one of our own texts, which may have several lines. */
void lines_say_all(const struct lines *lines, const char *text);

/* Drawn unless words are spoken, and then in words. */
void lines_say_position(const struct lines *lines, const struct history *history,
                        const struct names *names);

/* The move that leads to a ply, and its notes. */
void lines_say_story(const struct lines *lines, const struct move_list *list, size_t ply,
                     const struct names *names);
void lines_say_moves(const struct lines *lines, const struct move_list *list);

/* What to do now: the move, or the choice that it still needs. The lead begins the same line. */
void lines_say_prompt(const struct lines *lines, const char *lead, const struct names *names);

/* Answers a line such as "e5?", or "row e" in its game's word. False for any other. */
bool lines_answer_question(struct lines *lines, const char *line);

/* Of the board at which the user is: its players, the whole of it in words, and a drawing. */
struct names lines_names(const struct lines *lines);
void lines_say_board(const struct lines *lines);
void lines_draw_board(const struct lines *lines);

static inline const struct lesson_board *lines_own_board(const struct lines *lines)
{
    return lines->place == PLACE_EXERCISE ? lines->exercise->own_board : NULL;
}

/* Says who is short of time, if the clock has just passed a mark. */
void lines_warn_of_time(struct lines *lines, int64_t was_left);

/* What is said next is what `repeat` will say. */
void lines_begin_answer(struct lines *lines);
void lines_ring(const struct lines *lines);

/* A typed move in the game's notation. It may be as it is spoken: 5 3. */
void lines_as_move(const char *typed, char move[RECORD_WORD_SIZE]);

/* Whether something typed is one of our words, in either language. */
bool lines_is_word(const char *typed, const struct text *word);

/* The side that the argument names, by a record's player or in either language; else it says so. */
bool lines_find_side(const struct lines *lines, const struct record *record, enum side *side);

void lines_game_open(struct lines *lines, const char *notice);
void lines_game_start(struct lines *lines, const struct game *game, const union position *start);
void lines_game_say_turn(const struct lines *lines, const char *lead);
void lines_game_say_players(const struct lines *lines);
void lines_game_show(struct lines *lines, struct event event);
void lines_game_request(struct lines *lines, struct request request);
void lines_game_move(struct lines *lines, const char *text);

void lines_replay(const struct lines *lines, const struct record *record);
void lines_saved_study(struct lines *lines);
void lines_saved_rename(struct lines *lines, const struct player *old, const struct player *right);

struct names lines_study_names(const struct lines *lines);
void lines_study_open(struct lines *lines, const struct loaded_game *game);
void lines_study_move(struct lines *lines, const char *text);

/* It takes the exercise over. For NULL it says that there is no memory. */
void lines_exercise_open(struct lines *lines, struct exercise *exercise);
void lines_exercise_move(struct lines *lines, const char *text);

/* Asks whether the nameless learner's progress is this one's, if that is due. */
bool lines_offer_take_over(struct lines *lines);

/* The learner's level, and what their own games say to practise. */
void lines_say_standing(struct lines *lines, const struct kit *kit);
void lines_own_puzzles_open(struct lines *lines, const struct kit *kit);

/* Opens a lesson counted from 1, or with 0 the next. If there is no such lesson, it lists them. */
void lines_course_open(struct lines *lines, const struct kit *kit, long number);

/* Says what a part has taught, and offers the next steps by number. */
void lines_part_end(struct lines *lines, const struct kit *kit, enum part part);
void lines_part_end_choose(struct lines *lines, const char *text);

/* Opens the next puzzle to solve. The kit may be NULL, and so may one's own puzzles. */
void lines_puzzles_open(struct lines *lines, const struct kit *kit, struct puzzle_file *file);

#endif
