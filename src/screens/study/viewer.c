/*
 * The one screen for looking at a game: its replay, its review, and trying moves. The arrows step
 * through the moves until one is being tried, and then they move the cursor.
 */
#include "board/words.h"
#include "learn/quiz.h"
#include "match/match_words.h"
#include "screens/screens.h"
#include "screens/study/study_panel.h"
#include "screens/widgets/field.h"
#include "screens/widgets/panel.h"

enum {
    MOVE_TIME = 900,   /* while it plays by itself */
    MODE_STEPPING = 4, /* after the picker's */
    MODE_WRITING = 8,
    AT_REST = MODE_PICKING | MODE_STEPPING,
    LOOKING = AT_REST | MODE_CHOOSING,
};

enum action {
    BACK = ACTION_OWN,
    FORWARD,
    JUMP_BACK,
    JUMP_FORWARD,
    TO_START,
    TO_END,
    RUN,
    TRY,
    TAKE_BACK,
    LET_GO,
    COACH,
    REVIEW,
    NEXT_LEAD,
    PREVIOUS_LEAD,
    FOLLOW,
    READ_COMMENT,
    BEGIN_COMMENT,
    SAVE_COMMENT,
    MENU,
    EDIT,
    COPY,
    DIAGRAM,
    PLAY_ON, /* plus the computer's side */
    KEEP = PLAY_ON + SIDE_NONE + 1,
    KEEP_AND_GO_ON,
    GO_ON,
    /* These drop the trial, and so may ask first. */
    RETURN,
    LEAVE,
    CHANGE_GAME,
    TAKE_PASTED,
};

struct viewer {
    struct board_screen board;
    struct study study;
    bool is_trying, was_trying;
    bool is_from_editor;    /* the position that was last set up */
    int lead;               /* that is selected */
    milliseconds next_move; /* NEVER unless it is playing by itself */
    enum action pending;    /* while it asks about the trial */
    struct pasted pasted;   /* likewise */
    struct field comment;   /* with no text, unless one is being written */
    char comment_text[RECORD_MOST_BYTES];
};

/* Catches up with the study, after anything that may have changed its board. */
static void begin(struct viewer *viewer)
{
    board_begin(&viewer->board, &viewer->study.line);
    viewer->is_trying = moves_known(&viewer->study.line) == 0;
    viewer->lead = 0;
    viewer->next_move = NEVER;
    viewer->comment.text = NULL;
}

static void go_to(struct viewer *viewer, size_t ply)
{
    if (study_go_to(&viewer->study, ply))
        begin(viewer);
}

static void report(struct viewer *viewer, struct edit edit)
{
    begin(viewer);
    board_notify(&viewer->board, edit.news.text, edit.is_refused);
}

static void run_or_stop(struct viewer *viewer)
{
    const bool was_running = viewer->next_move != NEVER;

    go_to(viewer,
          was_running || history_redo_length(&viewer->study.line) ? study_ply(&viewer->study) : 0);
    if (!was_running && history_redo_length(&viewer->study.line))
        viewer->next_move = viewer->board.screen.stack->now + MOVE_TIME / 3;
}

/* It begins the review, or cancels it, or goes between its summary and its detail. */
static void review(struct viewer *viewer)
{
    struct study *study = &viewer->study;
    struct edit edit = {.is_refused = false};

    if (study->review_state == REVIEW_UNASKED)
        edit = study_begin_review(study);
    else if (study->review_state == REVIEW_COMING)
        study_end_review(study);
    else
        study_turn_review(study);
    report(viewer, edit);
}

/* Afterwards, the row that is selected is what to practise. */
static void open_moment(struct viewer *viewer, size_t ply)
{
    const struct study *study = &viewer->study;

    for (int index = leads_count(study); leads_at(study, --index).kind == LEAD_LESSON;)
        viewer->lead = index;
    exercise_open(viewer->board.screen.stack,
                  quiz_start(study->session, &study->review, &study->game.record, ply));
}

static void follow(struct viewer *viewer, int index)
{
    struct stack *stack = viewer->board.screen.stack;
    struct study *study = &viewer->study;
    const struct lead lead = leads_at(study, index);

    if (lead.kind == LEAD_LESSON)
        lesson_open(stack, viewer->board.picker.kit, lead.which);
    else if (lead.kind == LEAD_MOMENT)
        open_moment(viewer, (size_t)lead.which);
    else if (leads_follow(study, &lead))
        begin(viewer);
    else
        board_notify(&viewer->board, text_of(TEXT_BAD_LINE), true);
}

static void step_lead(struct viewer *viewer, int step)
{
    const int count = max_of(leads_count(&viewer->study), 1);

    viewer->lead = (viewer->lead + count + step) % count;
    motion_begin(&viewer->board.motion, &viewer->board.screen, study_ply(&viewer->study));
}

static void begin_comment(struct viewer *viewer)
{
    go_to(viewer, study_ply(&viewer->study));
    notes_to_edit(&viewer->study.game.record, study_noted_ply(&viewer->study),
                  viewer->comment_text);
    viewer->comment = field_start(viewer->comment_text, sizeof viewer->comment_text);
    viewer->comment.has_lines = true;
}

/* One that is refused stays open, so that it can be shortened. */
static void save_comment(struct viewer *viewer)
{
    struct study *study = &viewer->study;
    const struct edit edit =
        edits_comment(study->session, &study->game, study_noted_ply(study), viewer->comment.text);

    if (!edit.is_refused)
        begin(viewer);
    board_notify(&viewer->board, edit.news.text, edit.is_refused);
}

static void play_on(struct viewer *viewer, enum side computer)
{
    const struct study *study = &viewer->study;

    if (match_play_on(&study->session->match, &study->game.record, &study->line, computer))
        game_open(viewer->board.screen.stack, text_of(TEXT_FROM_STUDY));
    else
        board_notify(&viewer->board, text_of(TEXT_NOTHING_TO_PLAY), true);
}

static void copy_position(struct viewer *viewer)
{
    const struct phrase text = words_position(&viewer->study.line);

    viewer->board.screen.stack->clipboard = text;
    board_notify(&viewer->board, SAY(TEXT_STUDY_COPIED, text.text).text, false);
}

static void open_menu(struct viewer *viewer)
{
    const struct kit *kit = viewer->board.picker.kit;
    struct question *question = &viewer->board.screen.question;

    *question = (struct question){
        .buttons = {{.label = TEXT_STUDY_ON}, {TEXT_PLAY_ON, .action = PLAY_ON + SIDE_NONE}},
        .names = words_side_names(kit->game)};
    for (enum side side = SIDE_FIRST; side <= SIDE_SECOND && kit->tutor; side++)
        question_add(question,
                     (struct button){TEXT_PLAY_AS, (uint8_t)(PLAY_ON + side_opponent(side)), side});
    if (viewer->study.is_trial && !study_is_at_set_up(&viewer->study))
        question_add(question, (struct button){TEXT_KEEP_TRIAL, .action = KEEP});
    question_add(question, (struct button){TEXT_EDIT_POSITION, .action = EDIT});
    question_add(question, (struct button){TEXT_COPY_POSITION, .action = COPY});
    question_add(question, (struct button){TEXT_WRITE_DIAGRAM, .action = DIAGRAM});
    question_add(question, (struct button){TEXT_OTHER_BOARD, .action = CHANGE_GAME});
}

static void drop_trial(struct viewer *viewer, enum action action)
{
    struct study *study = &viewer->study;
    struct loaded_game empty = {.file.is_ours = false};

    if (action == LEAVE) {
        stack_pop(viewer->board.screen.stack);
    } else if (action == RETURN) {
        study_return(study);
    } else if (action == TAKE_PASTED) {
        study_set_up(study, &viewer->pasted.history);
        viewer->is_from_editor = false;
    } else {
        record_init(&empty.record, kit_next(viewer->board.picker.kit, 1)->game);
        study_free(study);
        study_init(study, viewer->board.screen.session, &empty, 0);
    }
    begin(viewer);
}

/* Esc is the key for dropping moves, and a position that was pasted can be pasted again. */
static void ask_or_drop(struct viewer *viewer, enum action action)
{
    const struct study *study = &viewer->study;
    const bool loses_moves = study->is_own && action != RETURN;
    const bool loses_position =
        action == RETURN ? study_is_at_set_up(study)
                         : study->is_set_up && (action != TAKE_PASTED || viewer->is_from_editor);
    struct question *question = &viewer->board.screen.question;

    if (!loses_moves && !loses_position) {
        drop_trial(viewer, action);
        return;
    }
    viewer->pending = action;
    *question = (struct question){phrase_of(text_of(loses_moves ? TEXT_ASK_KEEP : TEXT_ASK_DROP)),
                                  .buttons = {{.label = TEXT_STUDY_ON}}};
    if (loses_moves)
        question_add(question, (struct button){TEXT_KEEP_TRIAL, .action = KEEP_AND_GO_ON});
    question_add(question, (struct button){TEXT_DROP_POSITION, .action = GO_ON});
}

static void keep(struct viewer *viewer, bool goes_on)
{
    const struct edit edit = study_keep(&viewer->study);

    if (goes_on && edit.is_saved)
        drop_trial(viewer, viewer->pending);
    report(viewer, edit);
}

static void call_coach(struct viewer *viewer)
{
    const struct edit edit = study_call_coach(&viewer->study, !viewer->study.wants_coach);

    viewer->lead = 0;
    picker_forget_typing(&viewer->board.picker);
    board_notify(&viewer->board, edit.news.text, edit.is_refused);
}

static void act(struct screen *screen, int action)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct study *study = &viewer->study;

    switch (action) {
    case BACK: go_to(viewer, study_ply(study) - 1); break;
    case FORWARD: go_to(viewer, study_ply(study) + 1); break;
    case JUMP_BACK:
    case JUMP_FORWARD: go_to(viewer, study_next_stop(study, action == JUMP_FORWARD)); break;
    case TO_START: go_to(viewer, 0); break;
    case TO_END:
        go_to(viewer, study->is_trial ? moves_known(&study->line) : study_game_length(study));
        break;
    case RUN: run_or_stop(viewer); break;
    case TRY: board_key(screen, PRESS_ENTER); break;
    case TAKE_BACK: board_take_pick(&viewer->board, picker_take_back(&viewer->board.picker)); break;
    case LET_GO: begin(viewer); break;
    case COACH: call_coach(viewer); break;
    case REVIEW: review(viewer); break;
    case NEXT_LEAD: step_lead(viewer, 1); break;
    case PREVIOUS_LEAD: step_lead(viewer, -1); break;
    case FOLLOW: follow(viewer, viewer->lead); break;
    case READ_COMMENT:
        comments_open(screen->stack, study_move_list(study), study_noted_ply(study));
        break;
    case BEGIN_COMMENT: begin_comment(viewer); break;
    case SAVE_COMMENT: save_comment(viewer); break;
    case MENU: open_menu(viewer); break;
    case EDIT: editor_open(screen->stack, &study->line); break;
    case COPY: copy_position(viewer); break;
    case DIAGRAM: board_notify(&viewer->board, study_write_diagram(study).text, false); break;
    case PLAY_ON + SIDE_FIRST:
    case PLAY_ON + SIDE_SECOND:
    case PLAY_ON + SIDE_NONE: play_on(viewer, (enum side)(action - PLAY_ON)); break;
    case KEEP:
    case KEEP_AND_GO_ON: keep(viewer, action == KEEP_AND_GO_ON); break;
    case GO_ON: drop_trial(viewer, viewer->pending); break;
    default: ask_or_drop(viewer, (enum action)action);
    }
}

static unsigned mode_of(const struct board_screen *board)
{
    const struct viewer *viewer = (const struct viewer *)board;

    if (viewer->comment.text)
        return MODE_WRITING;
    return viewer->is_trying && history_outcome(&viewer->study.line).ending == ENDING_NONE
               ? 0
               : MODE_STEPPING;
}

/* A key or a click for the board begins a trial, unless the picker turns out not to want it. */
static void on_wake(struct board_screen *board)
{
    struct viewer *viewer = (struct viewer *)board;

    viewer->was_trying = viewer->is_trying;
    viewer->is_trying = true;
    viewer->next_move = NEVER;
}

static void on_key(struct board_screen *board, uint32_t key)
{
    struct viewer *viewer = (struct viewer *)board;

    viewer->is_trying = viewer->was_trying;
    if (viewer->comment.text)
        field_key(&viewer->comment, key);
}

static void on_pick(struct board_screen *board, struct pick pick)
{
    struct viewer *viewer = (struct viewer *)board;

    if (pick.kind == PICK_MOVE && study_play(&viewer->study, pick.move) == REFUSAL_NONE) {
        begin(viewer);
        viewer->is_trying = true;
    }
}

static void on_click(struct board_screen *board, struct target target)
{
    struct viewer *viewer = (struct viewer *)board;

    if (target.kind == TARGET_PLY && !viewer->comment.text)
        go_to(viewer, target.value);
    else if (target.kind == TARGET_ITEM)
        follow(viewer, target.value);
}

static void on_paste(struct board_screen *board, const char *text)
{
    struct viewer *viewer = (struct viewer *)board;

    if (viewer->comment.text) {
        const bool fits = field_paste(&viewer->comment, text);

        board_notify(board, text_of(*text && fits ? TEXT_NONE : TEXT_PASTE_TOO_LONG), true);
        return;
    }
    pasted_free(&viewer->pasted);
    switch (pasted_read(&viewer->pasted, &viewer->study.line, text)) {
    case PASTE_REFUSED: board_notify(board, words_paste_refused(&viewer->pasted).text, true); break;
    case PASTE_POSITION: ask_or_drop(viewer, TAKE_PASTED); break;
    case PASTE_MOVES:
        study_play_all(&viewer->study, &viewer->pasted.history);
        begin(viewer);
        break;
    }
}

/* Esc lets go of one thing at a time, and of the screen last. */
static uint8_t escape_action(const struct viewer *viewer, bool has_selection)
{
    const struct study *study = &viewer->study;
    const bool would_step = viewer->is_trying && !study->is_trial && moves_known(&study->line);

    if (viewer->comment.text || would_step || (*viewer->board.notice.text && !has_selection))
        return LET_GO;
    if (has_selection)
        return ACTION_KEY;
    if (study->review_state == REVIEW_COMING)
        return REVIEW;
    return study->is_trial ? RETURN : LEAVE;
}

static uint8_t when(bool holds, uint8_t modes)
{
    return holds ? modes : 0;
}

static void list_keys(const struct board_screen *board, struct keymap *map)
{
    static const struct binding unlisted[] = {
        HIDDEN_KEY(PRESS_LEFT, BACK, MODE_STEPPING),
        HIDDEN_KEY(PRESS_HOME, TO_START, MODE_STEPPING),
        HIDDEN_KEY(PRESS_END, TO_END, MODE_STEPPING),
        HIDDEN_KEY('u', TAKE_BACK, MODE_CHOOSING),
        HIDDEN_KEY('u', BACK, AT_REST),
        HIDDEN_KEY('r', FORWARD, AT_REST),
    };
    const struct viewer *viewer = (const struct viewer *)board;
    const struct study *study = &viewer->study;
    const struct selection *selection = &board->picker.selection;
    const bool has_selection = selection->cursor != GAME_NO_CELL || *selection->typed;
    const bool has_coach = board->picker.kit->tutor != NULL;
    const bool in_review = study_shows_review(study);
    const bool in_summary = study_shows_summary(study);
    const struct text *other_view = in_summary ? TEXT_WORD_DETAIL : TEXT_WORD_SUMMARY;
    const int leads = leads_count(study);
    const uint8_t if_plain = when(!leads && !in_review, MODE_STEPPING);
    const struct move_list list = study_move_list(study);
    const struct binding keys[] = {
        HIDDEN_KEY(PRESS_UP, in_summary ? PREVIOUS_LEAD : JUMP_BACK, MODE_STEPPING),
        {PRESS_DOWN, in_summary ? NEXT_LEAD : JUMP_FORWARD, MODE_STEPPING, when(in_review, ALWAYS),
         in_summary ? TEXT_WORD_CHOOSE : TEXT_WORD_ENDS, TEXT_DOES_ENDS, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, FORWARD, MODE_STEPPING, when(!in_summary, ALWAYS), TEXT_WORD_STEP,
         TEXT_DOES_STEP, TEXT_CAP_LEFT_RIGHT},
        {',', BACK, LOOKING, MODE_PICKING, TEXT_WORD_EARLIER, TEXT_DOES_STUDY_BACK, TEXT_NONE},
        {'.', FORWARD, LOOKING, 0, TEXT_NONE, TEXT_DOES_STUDY_FORWARD, TEXT_NONE},
        {' ', RUN, MODE_STEPPING, when(viewer->next_move != NEVER, ALWAYS), TEXT_WORD_STOP,
         TEXT_DOES_RUN, TEXT_CAP_SPACE},
        {'s', TRY, MODE_STEPPING, if_plain, TEXT_WORD_TRY, TEXT_DOES_TRY, TEXT_NONE},
        {PRESS_TAB, NEXT_LEAD, when(leads > 1, AT_REST), when(!in_summary, ALWAYS),
         TEXT_WORD_NEXT_LEAD, TEXT_DOES_NEXT_LEAD, TEXT_CAP_TAB},
        {PRESS_ENTER, FOLLOW, when(leads && !has_selection, AT_REST), MODE_STEPPING, TEXT_WORD_OPEN,
         TEXT_DOES_FOLLOW_LEAD, TEXT_NONE},
        {'t', COACH, when(has_coach, LOOKING), when(!in_review, AT_REST), TEXT_WORD_COACH,
         TEXT_DOES_COACH, TEXT_NONE},
        {'v', REVIEW, when(has_coach && !study->is_trial && study_game_length(study), AT_REST),
         when(!leads || in_review, MODE_STEPPING), in_review ? other_view : TEXT_WORD_REVIEW,
         TEXT_DOES_REVIEW, TEXT_NONE},
        {'n', BEGIN_COMMENT, when(study_takes_comment(study), AT_REST), if_plain, TEXT_WORD_COMMENT,
         TEXT_DOES_COMMENT, TEXT_NONE},
        panel_read_key(&list, study_noted_ply(study), READ_COMMENT, LOOKING),
        {'p', EDIT, LOOKING, when(!moves_known(&study->line), AT_REST), TEXT_WORD_EDIT,
         TEXT_DOES_EDIT, TEXT_NONE},
        {'y', COPY, LOOKING, 0, TEXT_NONE, TEXT_DOES_COPY, TEXT_NONE},
        {'m', MENU, LOOKING, AT_REST, TEXT_WORD_MENU, TEXT_DOES_STUDY_MENU, TEXT_NONE},
        {PRESS_ENTER, SAVE_COMMENT, MODE_WRITING, ALWAYS, TEXT_WORD_CONFIRM, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, escape_action(viewer, has_selection), AT_REST | MODE_WRITING, MODE_WRITING,
         TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {'q', LEAVE, LOOKING, ALWAYS, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    map->takes_text = viewer->comment.text != NULL;
    KEYMAP_ADD(map, unlisted);
    KEYMAP_ADD(map, keys);
}

static void on_tick(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct study *study = &viewer->study;
    const size_t ply = study_ply(study);

    if (viewer->comment.text) /* a review that ends must not move it to another move */
        return;
    if (study_attend(study) == ANSWER_FAILED)
        board_notify(&viewer->board, text_of(TEXT_COACH_FAILED), true);
    if (study_ply(study) != ply)
        begin(viewer);
    if (screen->stack->now >= viewer->next_move && !question_is_open(&screen->question)) {
        go_to(viewer, ply + 1);
        viewer->next_move =
            history_redo_length(&study->line) ? screen->stack->now + MOVE_TIME : NEVER;
    }
    viewer->lead = min_of(viewer->lead, max_of(leads_count(study) - 1, 0));
    viewer->board.picker.suggestion = viewer->lead < study_best_count(study)
                                          ? study->analysis.candidates[viewer->lead].worth.best
                                          : GAME_NO_CELL;
}

static milliseconds mark(const struct board_screen *board, struct scene *scene)
{
    const struct viewer *viewer = (const struct viewer *)board;
    const struct study *study = &viewer->study;
    const struct critique *critique = study_critique(study);
    const milliseconds next_move =
        question_is_open(&board->screen.question) ? NEVER : viewer->next_move;

    if (board_mode(board) & (MODE_STEPPING | MODE_WRITING)) {
        *scene = scene_at(&study->line, study_ply(study));
        if (board->picker.suggestion != GAME_NO_CELL)
            scene_add(scene, MARK_HINT, (game_move)board->picker.suggestion);
    }
    for (int rank = 0; rank < study_best_count(study) && !picker_is_choosing(&board->picker);
         rank++)
        scene_add_numbered(scene, study->analysis.candidates[rank].worth.best, rank + 1);
    if (!critique || board_mode(board) & MODES_OF_PICKER)
        return next_move;

    const bool shows_better = leads_at(study, viewer->lead).kind == LEAD_BETTER;
    const enum side side = history_turn(&study->line);
    critique_point(scene, critique);
    scene_add(scene, MARK_HINT, critique->better.moves[0]);
    if (shows_better && critique->better.length == 1)
        return next_move;
    return earlier_of(next_move,
                      motion_ghosts(&board->screen, board->motion.start,
                                    ghosts_of(shows_better ? &critique->better : &critique->played,
                                              side, !shows_better),
                                    scene));
}

static void draw_comment(const struct viewer *viewer, struct flow *flow)
{
    const struct move_list list = study_move_list(&viewer->study);
    const size_t ply = study_noted_ply(&viewer->study);

    flow_text(flow, STYLE_HEADING,
              ply ? SAY(TEXT_COMMENT_ON, notes_move(&list, ply).text).text
                  : text_of(TEXT_COMMENT_PROMPT));
    board_draw_notice(&viewer->board, flow);
    /* Wrapping may waste half of each row. */
    flow_text(flow, STYLE_PLAIN,
              field_shown(&viewer->comment, flow->canvas->look.charset,
                          flow_rows_left(flow) / 2 * (flow->area.width - 1))
                  .text);
}

static void draw_panel(const struct board_screen *board, struct flow *flow)
{
    const struct viewer *viewer = (const struct viewer *)board;

    if (question_is_open(&board->screen.question)) {
        panel_title(flow, SAY(TEXT_STUDY_TITLE, board->picker.kit->game->title).text, "");
        question_draw(&board->screen.question, flow);
        return;
    }
    study_panel_head(flow, &viewer->study);
    if (viewer->comment.text)
        draw_comment(viewer, flow);
    else
        study_panel_body(flow, &viewer->study, board, viewer->lead);
}

/* Nobody is looking, so the coach rests. */
static void on_hide(struct screen *screen)
{
    study_rest(&((struct viewer *)screen)->study);
}

/* A signal can close it in the middle of a comment. */
static void on_close(struct screen *screen)
{
    struct viewer *viewer = (struct viewer *)screen;

    if (viewer->comment.text && *viewer->comment.text)
        save_comment(viewer);
    study_free(&viewer->study);
    pasted_free(&viewer->pasted);
}

static const struct board_type type = {{sizeof(struct viewer), BOARD_HOOKS, .hide = on_hide,
                                        .close = on_close, .act = act, .tick = on_tick},
                                       .mode = mode_of,
                                       .keys = list_keys,
                                       .wake = on_wake,
                                       .pick = on_pick,
                                       .key = on_key,
                                       .click = on_click,
                                       .paste = on_paste,
                                       .mark = mark,
                                       .panel = draw_panel};

void viewer_open(struct stack *stack, const struct loaded_game *game, size_t ply,
                 enum viewing viewing)
{
    struct viewer *viewer = stack_push(stack, &type.screen);

    if (!viewer)
        return;
    if (!study_init(&viewer->study, stack->session, game, ply))
        stack->refusal = TEXT_NO_MEMORY;
    begin(viewer);
    viewer->is_trying |= viewing == VIEWING_TRIAL;
    if (viewing == VIEWING_REVIEW)
        review(viewer);
}

void viewer_open_history(struct stack *stack, const struct history *history)
{
    viewer_open(stack, &(struct loaded_game){.record.history = *history}, history_length(history),
                VIEWING_TRIAL);
}

void viewer_take_position(struct screen *screen, const struct game *game,
                          const union position *position)
{
    struct viewer *viewer = (struct viewer *)screen;
    struct history history;

    history_init_from(&history, game, position);
    study_set_up(&viewer->study, &history);
    viewer->is_from_editor = true;
    begin(viewer);
}
