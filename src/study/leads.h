/* Where one can go from the position on a study's board: lines to step through, and lessons. */
#ifndef STUDY_LEADS_H
#define STUDY_LEADS_H

#include "study/study.h"

struct lead {
    enum lead_kind {
        LEAD_NONE,
        LEAD_BEST, /* one of the coach's three */
        LEAD_PUNISHMENT,
        LEAD_BETTER,
        LEAD_VARIATION, /* of the file's */
        /* The front end opens these. */
        LEAD_MOMENT,
        LEAD_LESSON,
    } kind;
    int which; /* a best move's rank, a variation's or a lesson's index, or a ply */
    struct phrase label, value;
    const struct idea *idea; /* a lesson's */
};

int leads_count(const struct study *study);

/* From 0; LEAD_NONE past the last. */
struct lead leads_at(const struct study *study, int index);

/* Goes there. False for a variation whose first move cannot be played. */
bool leads_follow(struct study *study, const struct lead *lead);

/* The line of one of the coach's best moves, in words. */
struct phrase leads_best_line(const struct study *study, int rank);

#endif
