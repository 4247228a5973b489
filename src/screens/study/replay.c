#include "screens/study/replay.h"

#include "match/faults.h"
#include "screens/widgets/panel.h"

enum {
    MOVE_TIME = 900,
};

enum action {
    RUN_OR_STOP = REVIEW_ACTIONS_END,
    STUDY,
    READ_COMMENT,
    BEGIN_COMMENT,
    SAVE_COMMENT,
    DROP_COMMENT,
};

static void notify(struct replay_screen *replay, const struct text *text)
{
    replay->notice = phrase_of(text_of(text));
}

void replay_go_to(struct replay_screen *replay, size_t ply)
{
    replay->ply = ply;
    replay->shows_other_line = false;
    motion_begin(&replay->motion, &replay->screen, ply);
    replay->next_move = NEVER;
    notify(replay, TEXT_NONE);
}

static void run_from_here(struct replay_screen *replay)
{
    replay_go_to(replay, replay_is_at_end(replay) ? 0 : replay->ply);
    if (!replay_is_at_end(replay))
        replay->next_move = replay->screen.stack->now + MOVE_TIME / 3;
}

static void on_tick(struct screen *screen)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (replay->review_state == REVIEW_COMING)
        replay_review_attend(replay);
    if (screen->stack->now < replay->next_move)
        return;
    replay_go_to(replay, replay->ply + 1);
    replay->next_move = replay_is_at_end(replay) ? NEVER : screen->stack->now + MOVE_TIME;
}

static milliseconds deadline(const struct screen *screen)
{
    const struct replay_screen *replay = (const struct replay_screen *)screen;
    struct scene scene;

    return earlier_of(replay->next_move, replay_scene(replay, &scene));
}

/* The ply whose comments are on show: in a review, that after the move which is judged. */
static size_t commented_ply(const struct replay_screen *replay)
{
    return replay->ply + (replay->review_state == REVIEW_READY && !replay_is_at_end(replay));
}

static void begin_comment(struct replay_screen *replay)
{
    char text[FIELD_SIZE];

    replay_go_to(replay, commented_ply(replay));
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

    if (action < REVIEW_ACTIONS_END) {
        replay_review_act(replay, (enum review_action)action);
        return;
    }
    replay_go_to(replay, replay->ply);
    switch ((enum action)action) {
    case RUN_OR_STOP:
        if (!was_running)
            run_from_here(replay);
        break;
    case STUDY: study_open(screen->stack, &replay->game.record, replay->ply); break;
    case READ_COMMENT:
        comments_open(screen->stack, move_list_of(&replay->game.record), commented_ply(replay));
        break;
    case BEGIN_COMMENT: begin_comment(replay); break;
    case SAVE_COMMENT: save_comment(replay); break;
    case DROP_COMMENT: replay->is_commenting = false; break;
    }
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct replay_screen *replay = (struct replay_screen *)screen;
    const struct point direction = keymap_direction(key, true);

    if (replay->is_commenting)
        field_key(&replay->comment, key);
    else if (direction.y)
        replay_go_to(replay, direction.y < 0 ? 0 : history_length(&replay->game.record.history));
    else if (direction.x < 0 || key == ',')
        replay_go_to(replay, replay->ply - (replay->ply > 0));
    else if (direction.x > 0 || key == '.' || key == PRESS_ENTER)
        replay_go_to(replay, replay->ply + !replay_is_at_end(replay));
}

static void on_click(struct screen *screen, struct target target)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (target.kind == TARGET_PLY && !replay->is_commenting)
        replay_go_to(replay, target.value);
}

static void on_paste(struct screen *screen, const char *text)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    if (replay->is_commenting)
        field_paste(&replay->comment, text);
    else
        replay->notice = study_open_pasted(screen->stack, text);
}

enum replay_mode replay_mode(const struct replay_screen *replay)
{
    if (replay->is_commenting)
        return MODE_COMMENTING;
    if (replay->review_state == REVIEW_UNASKED)
        return replay->next_move == NEVER ? MODE_STILL : MODE_RUNNING;
    if (replay->review_state == REVIEW_COMING)
        return MODE_REVIEWING;
    if (replay_is_at_end(replay))
        return MODE_SUMMARY;
    return review_faults(&replay->review, replay->ply) ? MODE_CRITIQUE : MODE_VERDICT;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    static const struct binding steps[] = {
        {PRESS_DOWN, ACTION_KEY, MODES_VIEWING, MODES_PLAIN, TEXT_WORD_ENDS, TEXT_DOES_ENDS,
         TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, ACTION_KEY, MODES_VIEWING, ALWAYS, TEXT_WORD_STEP, TEXT_DOES_STEP,
         TEXT_CAP_LEFT_RIGHT},
        {' ', RUN_OR_STOP, MODES_VIEWING & ~MODE_RUNNING, MODE_STILL, TEXT_WORD_RUN, TEXT_DOES_RUN,
         TEXT_CAP_SPACE},
        {' ', RUN_OR_STOP, MODE_RUNNING, ALWAYS, TEXT_WORD_STOP, TEXT_NONE, TEXT_CAP_SPACE},
    };
    static const struct binding keys[] = {
        {'c', BEGIN_COMMENT, MODES_VIEWING, MODE_STILL, TEXT_WORD_COMMENT, TEXT_DOES_COMMENT,
         TEXT_NONE},
        {'s', STUDY, MODES_VIEWING, MODES_PLAIN | MODE_VERDICT, TEXT_WORD_STUDY, TEXT_DOES_STUDY,
         TEXT_NONE},
        {PRESS_ENTER, SAVE_COMMENT, MODE_COMMENTING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE,
         TEXT_NONE},
        {PRESS_ESCAPE, DROP_COMMENT, MODE_COMMENTING, ALWAYS, TEXT_WORD_CANCEL, TEXT_NONE,
         TEXT_NONE},
        HIDDEN_KEY('n', STUDY, MODES_VIEWING),
        {'q', ACTION_CLOSE, MODES_VIEWING, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, MODES_PLAIN | MODES_REVIEWED),
    };
    const struct replay_screen *replay = (const struct replay_screen *)screen;
    const struct move_list list = move_list_of(&replay->game.record);
    const struct binding reading =
        panel_read_key(&list, commented_ply(replay), READ_COMMENT, MODES_VIEWING);

    map->mode = replay_mode(replay);
    map->takes_text = replay->is_commenting;
    KEYMAP_ADD(map, steps);
    replay_review_keys(replay, map);
    keymap_add(map, &reading, 1);
    KEYMAP_ADD(map, keys);
}

static void on_close(struct screen *screen)
{
    struct replay_screen *replay = (struct replay_screen *)screen;

    replay_review_end(replay);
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
    replay->screen.kit = kit_of(history_game(&game->record.history));
    replay_go_to(replay, 0);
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
    replay_go_to(replay, history_length(&replay->game.record.history));
    replay_review_act(replay, BEGIN_REVIEW);
}
