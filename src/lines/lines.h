/* Line mode, for screen readers, pipes and plain terminals: a line in, and sentences out. */
#ifndef LINES_LINES_H
#define LINES_LINES_H

#include "board/picker.h"
#include "draw/text/print.h"
#include "learn/opening.h"
#include "learn/path.h"
#include "learn/quiz.h"
#include "match/session.h"
#include "study/study.h"

enum lines_place {
    PLACE_GONE = 0,
    PLACE_MENU = 1,
    PLACE_GAME = 2,
    PLACE_EXERCISE = 4,
    PLACE_PART_END = 8,
    PLACE_DRAW_OFFER = 16,
    PLACE_DELETING = 32,
    PLACE_STUDY = 64,
    PLACE_TAKING_BACK = 128,
};

struct lines {
    /* The caller fills these in, and zeroes the rest. */
    struct session *session;
    struct printer printer;
    milliseconds now;
    /* Sleeps until the coach has news, and moves `now` on. False if the user wants out. */
    bool (*await)(struct lines *lines);

    enum lines_place place;
    struct picker picker;
    const char *argument; /* what follows the word that is being run */
    bool told_of_fork;
    struct exercise *exercise; /* the latest, or NULL */
    struct ended_part {
        const struct kit *kit;
        enum part part;
    } ended;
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

#endif
