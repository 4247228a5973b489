#include "screens/replay.h"

#include "present/faults.h"
#include "present/notes.h"

enum {
    MOVE_TIME = 900,
    MODE_STILL = 1,
    MODE_RUNNING = 2,
    MODE_REVIEWING = 4,
    MODE_REVIEWED = 8,
    MODE_COMMENTING = 16,
};

enum action {
    RUN_OR_STOP = ACTION_OWN,
    BEGIN_REVIEW,
    END_REVIEW,
    NEXT_TURNING_POINT,
    STUDY,
    BEGIN_COMMENT,
    SAVE_COMMENT,
    DROP_COMMENT,
    HELP,
};

static bool is_at_end(const struct replay_screen *replay)
{
    return replay->ply == history_length(&replay->game.record.history);
}

static void notify(struct replay_screen *replay, const struct text *text)
{
    replay->notice = phrase_of(text_of(text));
}

static void go_to(struct replay_screen *replay, size_t ply)
{
    replay->ply = ply;
    motion_begin(&replay->motion, &replay->screen, ply);
    replay->next_move = NEVER;
    notify(replay, TEXT_NONE);
}

static void run_from_here(struct replay_screen *replay)
{
    go_to(replay, is_at_end(replay) ? 0 : replay->ply);
    if (!is_at_end(replay))
        replay->next_move = replay->screen.stack->now + MOVE_TIME / 3;
}

static void begin_review(struct replay_screen *replay)
{
    if (review_begin(&replay->review, &replay->game.record.history))
        replay->review_state = REVIEW_COMING;
    else
        notify(replay, TEXT_COACH_FAILED);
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
    const size_t count =
        review_turning_points(&replay->review, &replay->game.record.history, plies);
    size_t next = 0;

    while (next < count && plies[next] <= replay->ply)
        next++;
    if (count)
        go_to(replay, plies[next % count]);
}

static void attend_review(struct replay_screen *replay)
{
    const enum answer answer = coach_ask(&replay->screen.session->coach,
                                         &replay->game.record.history, job_review, &replay->review);

    if (answer == ANSWER_READY) {
        replay->review_state = REVIEW_READY;
        /* Elsewhere, the viewer has a place in mind. */
        if ((replay->ply == 0 || is_at_end(replay)) && !replay->is_commenting)
            go_to_turning_point(replay);
    } else if (answer == ANSWER_FAILED) {
        end_review(replay);
        notify(replay, TEXT_COACH_FAILED);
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
    const struct board *board = &kit_of(history_game(&replay->game.record.history))->board;
    struct scene scene = scene_at(&replay->game.record.history, replay->ply);

    return earlier_of(replay->next_move, motion_apply(&replay->motion, screen, board, &scene));
}

static void begin_comment(struct replay_screen *replay)
{
    char text[FIELD_SIZE];

    if (replay->review_state == REVIEW_READY && !is_at_end(replay)) /* the move that is judged */
        go_to(replay, replay->ply + 1);
    replay->is_commenting = notes_to_edit(&replay->game.record, replay->ply, text, sizeof text);
    if (replay->is_commenting)
        replay->comment = field_start(text, sizeof text);
    else
        notify(replay, TEXT_COMMENT_TOO_LONG);
}

static void save_comment(struct replay_screen *replay)
{
    struct match *match = &replay->screen.session->match;
    const char *text = replay->comment.text;
    const bool was_ours = replay->is_of_match || replay->game.file.is_ours;
    int error = 0;

    if (replay->is_of_match) {
        record_set_comment(&replay->game.record, replay->ply, *text ? text : NULL);
        match_comment(match, replay->ply, *text ? text : NULL);
        error = match_secure(match);
    } else {
        error = session_comment(&replay->game, replay->ply, text);
    }
    replay->is_commenting = false;
    notify(replay,
           was_ours && !replay->game.file.was_forked ? TEXT_COMMENT_SAVED : TEXT_COMMENT_IN_COPY);
    if (error)
        replay->notice = SAY(TEXT_NOT_SAVED, faults_of_system(error));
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
    case STUDY: study_open(screen->stack, &replay->game.record, replay->ply); break;
    case BEGIN_COMMENT: begin_comment(replay); break;
    case SAVE_COMMENT: save_comment(replay); break;
    case DROP_COMMENT: replay->is_commenting = false; break;
    case HELP:
        help_open(screen->stack, kit_of(history_game(&replay->game.record.history)), true);
        break;
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct replay_screen *replay = (struct replay_screen *)screen;
    const struct point direction = keymap_direction(key, true);

    if (replay->is_commenting)
        field_key(&replay->comment, key);
    else if (direction.y)
        go_to(replay, direction.y < 0 ? 0 : history_length(&replay->game.record.history));
    else if (direction.x < 0 || key == ',')
        go_to(replay, replay->ply - (replay->ply > 0));
    else if (direction.x > 0 || key == '.' || key == PRESS_ENTER)
        go_to(replay, replay->ply + !is_at_end(replay));
}

static void on_click(struct screen *screen, struct target target)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (target.kind == TARGET_PLY && !replay->is_commenting)
        go_to(replay, target.value);
}

static void on_paste(struct screen *screen, const char *text)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (replay->is_commenting)
        field_paste(&replay->comment, text);
    else
        replay->notice = study_open_pasted(screen->stack, text);
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        PLAIN = MODE_STILL | MODE_RUNNING,
        IN_REVIEW = MODE_REVIEWING | MODE_REVIEWED,
        VIEWING = PLAIN | IN_REVIEW
    };
    static const struct binding keys[] = {
        {PRESS_DOWN, ACTION_KEY, VIEWING, ALWAYS, TEXT_WORD_ENDS, TEXT_DOES_ENDS, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, VIEWING, ALWAYS, TEXT_WORD_STEP, TEXT_DOES_STEP,
         TEXT_CAP_LEFT_RIGHT},
        {' ', RUN_OR_STOP, MODE_STILL | IN_REVIEW, MODE_STILL, TEXT_WORD_RUN, TEXT_DOES_RUN,
         TEXT_CAP_SPACE},
        {' ', RUN_OR_STOP, MODE_RUNNING, ALWAYS, TEXT_WORD_STOP, TEXT_NONE, TEXT_CAP_SPACE},
        {'v', BEGIN_REVIEW, PLAIN, MODE_STILL, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW, TEXT_NONE},
        {'t', NEXT_TURNING_POINT, MODE_REVIEWED, ALWAYS, TEXT_WORD_TURNING, TEXT_DOES_TURNING,
         TEXT_NONE},
        {PRESS_ESCAPE, END_REVIEW, MODE_REVIEWING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {'c', BEGIN_COMMENT, VIEWING, MODE_STILL, TEXT_WORD_COMMENT, TEXT_DOES_COMMENT, TEXT_NONE},
        {'s', STUDY, VIEWING, PLAIN, TEXT_WORD_STUDY, TEXT_DOES_STUDY, TEXT_NONE},
        {'s', STUDY, MODE_REVIEWED, ALWAYS, TEXT_WORD_TRY, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, SAVE_COMMENT, MODE_COMMENTING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE,
         TEXT_NONE},
        {PRESS_ESCAPE, DROP_COMMENT, MODE_COMMENTING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE,
         TEXT_NONE},
        HIDDEN_KEY('n', STUDY, VIEWING),
        {'?', HELP, VIEWING, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', ACTION_CLOSE, VIEWING, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('v', END_REVIEW, IN_REVIEW),
        HIDDEN_KEY(PRESS_TAB, NEXT_TURNING_POINT, MODE_REVIEWED),
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, PLAIN | MODE_REVIEWED),
    };
    const struct replay_screen *replay = (const struct replay_screen *)screen;

    map->mode = replay->next_move == NEVER ? MODE_STILL : MODE_RUNNING;
    if (replay->review_state != REVIEW_UNASKED)
        map->mode = replay->review_state == REVIEW_COMING ? MODE_REVIEWING : MODE_REVIEWED;
    if (replay->is_commenting)
        map->mode = MODE_COMMENTING;
    map->takes_text = replay->is_commenting;
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    end_review(replay);
    load_free(&replay->game);
}

static struct replay_screen *open_screen(struct stack *stack, const struct loaded_game *game)
{
    static const struct screen_type type = {.size = sizeof(struct replay_screen),
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = replay_draw};
    struct replay_screen *replay = stack_push(stack, &type);

    if (!replay)
        return NULL;
    if (!load_copy(&replay->game, game))
        stack->refusal = TEXT_NO_MEMORY;
    go_to(replay, 0);
    return replay;
}

void replay_open(struct stack *stack, const struct loaded_game *game)
{
    open_screen(stack, game);
}

void replay_open_review(struct stack *stack)
{
    struct replay_screen *replay =
        open_screen(stack, &(struct loaded_game){.record = stack->session->match.record});

    if (!replay)
        return;
    replay->is_of_match = true;
    go_to(replay, history_length(&replay->game.record.history));
    begin_review(replay);
}
