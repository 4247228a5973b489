#include "cli/loop.h"

#include "term/terminal.h"

enum {
    LONGEST_BATCH = 50, /* milliseconds: a flood of keys must not freeze the screen */
};

static void handle(struct stack *stack, struct input input)
{
    if (input.kind == INPUT_RESIZE)
        canvas_resize(&stack->canvas, terminal_size());
    stack_handle(stack, input, time_now());
    if (*stack->clipboard.text)
        terminal_copy(stack->clipboard.text);
    stack->clipboard.text[0] = '\0';
    if (stack->rings)
        terminal_ring();
    stack->rings = false;
    if (input.kind == INPUT_SUSPEND) {
        terminal_hand_back(); /* first, since the shell may be at its prompt already */
        saver_flush(&stack->session->saver);
        terminal_suspend();
    }
}

/* After a sleep, the clocks stop as of before it. */
static struct input wait_for_input(struct stack *stack)
{
    const milliseconds deadline = stack_deadline(stack);
    const milliseconds now = time_now();
    const time_t start = time(NULL);
    const struct input input = terminal_wait(deadline);

    if (loop_overslept(start, now, deadline))
        session_suspend(stack->session);
    return input;
}

void loop_run_screens(struct stack *stack)
{
    handle(stack, (struct input){.kind = INPUT_RESIZE});
    while (stack_is_running(stack)) {
        stack->canvas.look = terminal_look(stack->session->settings.graphics);

        const struct text *excuse = terminal_excuse();
        if (excuse)
            stack->refusal = excuse;
        stack_draw(stack);
        terminal_show(&stack->canvas);
        results_attend(&stack->session->results);

        struct input input = wait_for_input(stack);
        const milliseconds batch_end = time_now() + LONGEST_BATCH;
        do
            handle(stack, input);
        while (stack_is_running(stack) && stack->now < batch_end && terminal_poll(&input));
    }
}
