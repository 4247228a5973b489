/* The coach's findings in words. */
#ifndef PRESENT_ADVICE_H
#define PRESENT_ADVICE_H

#include "coach/jobs.h"
#include "coach/review.h"
#include "draw/print.h"
#include "present/kit.h"

struct phrase advice_tip(const struct history *history, const struct tip *tip,
                         const struct names *names);

/* The verdict on the move from a ply, with a better one if it needs one. */
struct phrase advice_verdict(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names);

/* "about 60%", or "a proved win". */
struct phrase advice_chance(struct appraisal appraisal);

/* Its player's chances before and after it. An estimate always reads as one. */
struct phrase advice_chances(const struct review *review, const struct history *history, size_t ply,
                             const struct names *names);

struct phrase advice_turning_points(const struct review *review, const struct history *history);

/* All of those for a whole game, a move a line. */
void advice_print_review(const struct printer *printer, const struct review *review,
                         const struct history *history, const struct names *names);

#endif
