#include "screens/replay.h"

enum {
    MOVE_TIME = 900,
    MODE_STILL = 1,
    MODE_RUNNING = 2,
    MODE_REVIEWING = 4,
    MODE_REVIEWED = 8,
};

enum action {
    RUN_OR_STOP = ACTION_OWN,
    BEGIN_REVIEW,
    END_REVIEW,
    NEXT_TURNING_POINT,
    PLAY_FROM_HERE,
    HELP,
};

static bool is_at_end(const struct replay_screen *replay)
{
    return replay->ply == history_length(&replay->record.history);
}

static void go_to(struct replay_screen *replay, size_t ply)
{
    replay->ply = ply;
    motion_begin(&replay->motion, &replay->screen, ply);
    replay->next_move = NEVER;
    replay->problem = TEXT_NONE;
}

static void run_from_here(struct replay_screen *replay)
{
    go_to(replay, is_at_end(replay) ? 0 : replay->ply);
    if (!is_at_end(replay))
        replay->next_move = replay->screen.stack->now + MOVE_TIME / 3;
}

static void begin_review(struct replay_screen *replay)
{
    if (review_begin(&replay->review, &replay->record.history))
        replay->review_state = REVIEW_COMING;
    else
        replay->problem = TEXT_COACH_FAILED;
}

static void end_review(struct replay_screen *replay)
{
    coach_release(&replay->screen.session->coach, &replay->review);
    review_free(&replay->review);
    replay->review_state = REVIEW_UNASKED;
}

/* The first after the ply on show, going round. */
static void go_to_turning_point(struct replay_screen *replay)
{
    size_t plies[MOST_TURNING_POINTS];
    const size_t count = review_turning_points(&replay->review, &replay->record.history, plies);
    size_t next = 0;

    while (next < count && plies[next] <= replay->ply)
        next++;
    if (count)
        go_to(replay, plies[next % count]);
}

static void attend_review(struct replay_screen *replay)
{
    const enum answer answer = coach_ask(&replay->screen.session->coach, &replay->record.history,
                                         job_review, &replay->review);

    if (answer == ANSWER_READY) {
        replay->review_state = REVIEW_READY;
        if (replay->ply == 0 || is_at_end(replay)) /* else the viewer has a place in mind */
            go_to_turning_point(replay);
    } else if (answer == ANSWER_FAILED) {
        end_review(replay);
        replay->problem = TEXT_COACH_FAILED;
    }
}

static void on_tick(struct screen *screen)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (replay->review_state == REVIEW_COMING)
        attend_review(replay);
    if (screen->stack->now < replay->next_move)
        return;
    go_to(replay, replay->ply + 1);
    replay->next_move = is_at_end(replay) ? NEVER : screen->stack->now + MOVE_TIME;
}

static milliseconds deadline(const struct screen *screen)
{
    const struct replay_screen *replay = (const struct replay_screen *)screen;
    const struct board *board = &kit_of(history_game(&replay->record.history))->board;
    struct scene scene = scene_at(&replay->record.history, replay->ply);

    return earlier_of(replay->next_move, motion_apply(&replay->motion, screen, board, &scene));
}

static void play_from_here(struct replay_screen *replay)
{
    if (!match_start_from(&replay->screen.session->match, &replay->record, replay->ply)) {
        replay->problem = TEXT_NOTHING_TO_PLAY;
        return;
    }
    stack_pop(replay->screen.stack);
    game_open(replay->screen.stack, text_of(TEXT_FROM_REPLAY));
}

static void act(struct screen *screen, int action)
{
    struct replay_screen *replay = (struct replay_screen *)screen;
    const bool was_running = replay->next_move != NEVER;

    go_to(replay, replay->ply);
    switch ((enum action)action) {
    case RUN_OR_STOP:
        if (!was_running)
            run_from_here(replay);
        break;
    case BEGIN_REVIEW: begin_review(replay); break;
    case END_REVIEW: end_review(replay); break;
    case NEXT_TURNING_POINT: go_to_turning_point(replay); break;
    case PLAY_FROM_HERE: play_from_here(replay); break;
    case HELP: help_open(screen->stack, kit_of(history_game(&replay->record.history)), true); break;
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct replay_screen *replay = (struct replay_screen *)screen;
    const struct point direction = keymap_direction(key, true);

    if (direction.y)
        go_to(replay, direction.y < 0 ? 0 : history_length(&replay->record.history));
    else if (direction.x < 0 || key == ',')
        go_to(replay, replay->ply - (replay->ply > 0));
    else if (direction.x > 0 || key == '.' || key == PRESS_ENTER)
        go_to(replay, replay->ply + !is_at_end(replay));
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        PLAIN = MODE_STILL | MODE_RUNNING,
        IN_REVIEW = MODE_REVIEWING | MODE_REVIEWED
    };
    static const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_ENDS, TEXT_DOES_ENDS, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, ALWAYS, ALWAYS, TEXT_WORD_STEP, TEXT_DOES_STEP,
         TEXT_CAP_LEFT_RIGHT},
        {' ', RUN_OR_STOP, MODE_STILL | IN_REVIEW, MODE_STILL, TEXT_WORD_RUN, TEXT_DOES_RUN,
         TEXT_CAP_SPACE},
        {' ', RUN_OR_STOP, MODE_RUNNING, ALWAYS, TEXT_WORD_STOP, TEXT_NONE, TEXT_CAP_SPACE},
        {'v', BEGIN_REVIEW, PLAIN, MODE_STILL, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW, TEXT_NONE},
        {'t', NEXT_TURNING_POINT, MODE_REVIEWED, ALWAYS, TEXT_WORD_TURNING, TEXT_DOES_TURNING,
         TEXT_NONE},
        {PRESS_ESCAPE, END_REVIEW, MODE_REVIEWING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {'n', PLAY_FROM_HERE, IN_REVIEW, MODE_REVIEWED, TEXT_WORD_TRY, TEXT_NONE, TEXT_NONE},
        {'n', PLAY_FROM_HERE, PLAIN, ALWAYS, TEXT_WORD_FROM_HERE, TEXT_DOES_FROM_HERE, TEXT_NONE},
        {'?', HELP, ALWAYS, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('v', END_REVIEW, IN_REVIEW),
        HIDDEN_KEY(PRESS_TAB, NEXT_TURNING_POINT, MODE_REVIEWED),
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, PLAIN | MODE_REVIEWED),
    };
    const struct replay_screen *replay = (const struct replay_screen *)screen;

    map->mode = replay->next_move == NEVER ? MODE_STILL : MODE_RUNNING;
    if (replay->review_state != REVIEW_UNASKED)
        map->mode = replay->review_state == REVIEW_COMING ? MODE_REVIEWING : MODE_REVIEWED;
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    end_review(replay);
    record_free(&replay->record);
}

void replay_open(struct stack *stack, const struct record *record, bool reviews)
{
    static const struct screen_type type = {.size = sizeof(struct replay_screen),
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = replay_draw};
    struct replay_screen *replay = stack_push(stack, &type);

    if (!replay)
        return;
    if (!record_copy(&replay->record, record))
        stack->refusal = TEXT_NO_MEMORY;
    go_to(replay, reviews ? history_length(&replay->record.history) : 0);
    if (reviews)
        begin_review(replay);
}
