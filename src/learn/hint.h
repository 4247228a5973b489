/* How far a learner has been helped, in a lesson or a puzzle. */
#ifndef LEARN_HINT_H
#define LEARN_HINT_H

enum hint_step {
    HINT_NONE,
    HINT_IDEA, /* it is named */
    HINT_AREA, /* it is pointed at */
    HINT_MOVE, /* it is given */
};

static inline enum hint_step hint_after(enum hint_step step)
{
    return step == HINT_MOVE ? HINT_MOVE : (enum hint_step)(step + 1);
}

#endif
