/* The open screens, as a state machine: input and the time go in, and a canvas comes out. */
#ifndef SCREENS_STACK_H
#define SCREENS_STACK_H

#include "match/session.h"
#include "screens/widgets/question.h"

/* The first member of each screen's own state. */
struct screen {
    const struct screen_type *type;
    struct stack *stack;
    struct session *session;
    struct screen *below;
    const struct kit *kit; /* the game whose rules the help shows, or NULL */
    struct question question;
};

/* Only `size`, `keys` and `draw` are required. */
struct screen_type {
    size_t size;                         /* of its state, which starts zeroed */
    void (*show)(struct screen *screen); /* whenever it comes into view */
    void (*hide)(struct screen *screen);
    void (*close)(struct screen *screen);
    void (*keys)(const struct screen *screen, struct keymap *map);
    void (*touch)(struct screen *screen); /* before any key, click or paste */
    void (*act)(struct screen *screen, int action);
    void (*key)(struct screen *screen, uint32_t key);
    void (*click)(struct screen *screen, struct target target);
    void (*paste)(struct screen *screen, const char *text);
    void (*tick)(struct screen *screen); /* while in view, before and after every input */
    milliseconds (*deadline)(const struct screen *screen);
    void (*draw)(const struct screen *screen, struct canvas *canvas);
    bool teaches; /* its help need not offer the tutorial */
};

struct stack {
    struct session *session;
    struct canvas canvas;
    bool has_numpad;
    struct phrase remark;         /* from start-up, shown until the first key */
    struct phrase clipboard;      /* for the loop to take and hand to the terminal */
    bool rings;                   /* likewise, the bell */
    milliseconds now, last_touch; /* the second of a key, a click or a paste */

    struct screen *top;         /* with none, the program is done */
    struct screen *shown;       /* the top, as of the last input, if the window has room for it */
    struct screen *closed;      /* popped, and freed once their handlers have returned */
    const struct text *refusal; /* in place of the key line, until the next key */
};

void stack_init(struct stack *stack, struct session *session);
void stack_free(struct stack *stack);

void stack_handle(struct stack *stack, struct input input, milliseconds now);

/* Draws on stack->canvas. */
void stack_draw(struct stack *stack);

/* The keys that work on a screen just now. */
struct keymap stack_keys(const struct screen *screen);

/* When the screen will next change by itself, or NEVER. */
milliseconds stack_deadline(const struct stack *stack);

static inline bool stack_is_running(const struct stack *stack)
{
    return stack->top != NULL;
}

/* Opens a screen, and returns its state. Without memory it says so, and returns NULL. */
void *stack_push(struct stack *stack, const struct screen_type *type);
void stack_pop(struct stack *stack);

/* Goes back to the screen of that type if one is open; else as stack_push. */
void *stack_return_to(struct stack *stack, const struct screen_type *type);

#endif
