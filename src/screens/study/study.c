#include "screens/study/study.h"

#include "board/words.h"
#include "match/match_words.h"
#include "screens/widgets/panel.h"
#include "study/study_words.h"

enum {
    MODE_ENDED = 4, /* after the picker's */
};

enum action {
    BACK = ACTION_OWN,
    FORWARD,
    TAKE_BACK,
    RETURN,
    ASK_RETURN,
    ASK_LEAVE,
    ASK_CHANGE_GAME,
    TAKE_PASTED,
    DISMISS,
    COACH,
    NEXT_BEST,
    FOLLOW,
    EDIT,
    MENU,
    PLAY_ON,
    PLAY_FIRST,
    PLAY_SECOND,
    COPY,
    DIAGRAM,
    CHANGE_GAME,
    READ_COMMENT,
};

static struct study_screen *study_of(struct screen *screen)
{
    return (struct study_screen *)screen;
}

static void notify(struct study_screen *board, const char *text, bool is_alert)
{
    board->notice = phrase_of(text);
    board->is_alert = is_alert;
}

static void begin_turn(struct study_screen *board)
{
    turn_begin(&board->turn, &board->screen, &board->study.line);
    board->rank = 0;
    notify(board, "", false);
}

static void go_to(struct study_screen *board, size_t ply)
{
    if (study_go_to(&board->study, ply))
        begin_turn(board);
}

static void follow(struct study_screen *board, int rank)
{
    study_follow(&board->study, rank);
    begin_turn(board);
    notify(board, text_of(TEXT_STUDY_FOLLOWING), false);
}

static void take_pick(struct study_screen *board, struct pick pick)
{
    notify(board, pick.text.text, pick.kind != PICK_TAKEN_BACK);
    if (pick.kind == PICK_MOVE && study_play(&board->study, pick.move) == REFUSAL_NONE)
        begin_turn(board);
}

void study_take_position(struct screen *screen, const struct game *game,
                         const union position *position)
{
    struct history history;

    history_init_from(&history, game, position);
    study_set_up(&study_of(screen)->study, &history);
    study_of(screen)->is_from_editor = true;
    begin_turn(study_of(screen));
}

static void take_pasted(struct study_screen *board)
{
    study_set_up(&board->study, &board->pasted.history);
    board->is_from_editor = false;
    begin_turn(board);
}

static void change_game(struct study_screen *board)
{
    struct record empty;

    record_init(&empty, kit_next(board->turn.picker.kit, 1)->game);
    study_free(&board->study);
    study_init(&board->study, &board->screen.session->coach, &empty, 0);
    begin_turn(board);
}

static void play_on(struct study_screen *board, enum side computer)
{
    const struct study *study = &board->study;

    if (match_play_on(&board->screen.session->match, &study->record, &study->line, computer))
        game_open(board->screen.stack, text_of(TEXT_FROM_STUDY));
    else
        notify(board, text_of(TEXT_NOTHING_TO_PLAY), true);
}

static void copy_position(struct study_screen *board)
{
    board->screen.stack->clipboard = studies_position(&board->study.line);
    notify(board, SAY(TEXT_STUDY_COPIED, board->screen.stack->clipboard.text).text, false);
}

static void open_menu(struct study_screen *board)
{
    board->screen.question = (struct question){
        .buttons = {{.label = TEXT_STUDY_ON},
                    {TEXT_PLAY_ON, .action = PLAY_ON},
                    {TEXT_PLAY_AS, PLAY_FIRST, .side = SIDE_FIRST},
                    {TEXT_PLAY_AS, PLAY_SECOND, .side = SIDE_SECOND},
                    {TEXT_EDIT_POSITION, EDIT, .key = 'p'},
                    {TEXT_COPY_POSITION, COPY, .key = 'y'},
                    {TEXT_WRITE_DIAGRAM, .action = DIAGRAM},
                    {TEXT_OTHER_BOARD,
                     .action = board->study.is_set_up ? ASK_CHANGE_GAME : CHANGE_GAME}},
        .names = words_side_names(board->turn.picker.kit->game)};
}

static void ask_to_drop(struct study_screen *board, uint8_t action, uint8_t key)
{
    board->screen.question = (struct question){
        phrase_of(text_of(TEXT_ASK_DROP)),
        .buttons = {{.label = TEXT_STUDY_ON}, {TEXT_DROP_POSITION, action, .key = key}}};
}

static void act(struct screen *screen, int action)
{
    struct study_screen *board = study_of(screen);
    struct study *study = &board->study;

    switch ((enum action)action) {
    case BACK: go_to(board, history_length(&study->line) - 1); break;
    case FORWARD: go_to(board, history_length(&study->line) + 1); break;
    case TAKE_BACK: take_pick(board, picker_take_back(&board->turn.picker)); break;
    case RETURN:
        study_return(study);
        begin_turn(board);
        break;
    case ASK_RETURN: ask_to_drop(board, RETURN, 0); break;
    case ASK_LEAVE: ask_to_drop(board, ACTION_CLOSE, 'q'); break;
    case ASK_CHANGE_GAME: ask_to_drop(board, CHANGE_GAME, 0); break;
    case TAKE_PASTED: take_pasted(board); break;
    case DISMISS: notify(board, "", false); break;
    case COACH:
        study_call_coach(study, !study->wants_coach);
        notify(board, "", false);
        break;
    case NEXT_BEST: board->rank = (board->rank + 1) % study_best_count(study); break;
    case FOLLOW: follow(board, board->rank); break;
    case EDIT: editor_open(screen, &study->line); break;
    case MENU: open_menu(board); break;
    case PLAY_ON: play_on(board, SIDE_NONE); break;
    case PLAY_FIRST: play_on(board, SIDE_SECOND); break;
    case PLAY_SECOND: play_on(board, SIDE_FIRST); break;
    case COPY: copy_position(board); break;
    case DIAGRAM: notify(board, studies_write_diagram(study).text, false); break;
    case CHANGE_GAME: change_game(board); break;
    case READ_COMMENT:
        comments_open(screen->stack, studies_move_list(study), history_length(&study->line));
        break;
    }
}

static unsigned mode_of(const struct study_screen *board)
{
    return history_outcome(&board->study.line).ending != ENDING_NONE
               ? MODE_ENDED
               : picker_mode(&board->turn.picker);
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct study_screen *board = study_of(screen);

    if (mode_of(board) != MODE_ENDED)
        take_pick(board, picker_key(&board->turn.picker, key));
}

static void on_click(struct screen *screen, struct target target)
{
    struct study_screen *board = study_of(screen);

    if (target.kind == TARGET_PLY)
        go_to(board, target.value);
    else if (target.kind == TARGET_ITEM)
        follow(board, target.value);
    else if (mode_of(board) != MODE_ENDED)
        take_pick(board, picker_click(&board->turn.picker, target.value));
}

/* A pasted position can be pasted again; one from the editor is nowhere else. */
static void on_paste(struct screen *screen, const char *text)
{
    struct study_screen *board = study_of(screen);

    pasted_free(&board->pasted);
    switch (pasted_read(&board->pasted, &board->study.line, text)) {
    case PASTE_REFUSED: notify(board, words_paste_refused(&board->pasted).text, true); break;
    case PASTE_MOVES:
        study_play_all(&board->study, &board->pasted.history);
        begin_turn(board);
        break;
    case PASTE_POSITION:
        if (board->study.is_set_up && board->is_from_editor)
            ask_to_drop(board, TAKE_PASTED, 0);
        else
            take_pasted(board);
        break;
    }
}

/* With no cell selected, Esc lets go of a notice, then of the trial, and then of the study. */
static uint8_t escape_action(const struct study_screen *board)
{
    if (*board->notice.text)
        return DISMISS;
    if (study_is_at_set_up(&board->study))
        return ASK_RETURN;
    return board->study.is_trial ? RETURN : (uint8_t)ACTION_CLOSE;
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        AT_REST = MODE_PICKING | MODE_ENDED
    };
    const struct study_screen *board = (const struct study_screen *)screen;
    const struct selection *selection = &board->turn.picker.selection;
    const uint8_t if_idle = selection->cursor == GAME_NO_CELL && !*selection->typed ? AT_REST : 0;
    const uint8_t if_best = study_best_count(&board->study) ? MODE_PICKING : 0;
    const uint8_t if_ahead = history_redo_length(&board->study.line) ? AT_REST : 0;
    const struct move_list list = studies_move_list(&board->study);
    const struct binding keys[] = {
        {',', BACK, ALWAYS, AT_REST, TEXT_WORD_EARLIER, TEXT_DOES_STUDY_BACK, TEXT_NONE},
        {'.', FORWARD, ALWAYS, if_ahead, TEXT_WORD_LATER, TEXT_DOES_STUDY_FORWARD, TEXT_NONE},
        {'t', COACH, ALWAYS, MODE_PICKING, TEXT_WORD_COACH, TEXT_DOES_COACH, TEXT_NONE},
        {PRESS_TAB, NEXT_BEST, if_best, 0, TEXT_NONE, TEXT_DOES_NEXT_BEST, TEXT_CAP_TAB},
        {'v', FOLLOW, if_best, ALWAYS, TEXT_WORD_FOLLOW, TEXT_DOES_FOLLOW, TEXT_NONE},
        {'p', EDIT, ALWAYS, if_best ? 0 : AT_REST, TEXT_WORD_EDIT, TEXT_DOES_EDIT, TEXT_NONE},
        {'y', COPY, ALWAYS, 0, TEXT_NONE, TEXT_DOES_COPY, TEXT_NONE},
        panel_read_key(&list, history_length(&board->study.line), READ_COMMENT, ALWAYS),
        {'m', MENU, ALWAYS, AT_REST, TEXT_WORD_MENU, TEXT_DOES_STUDY_MENU, TEXT_NONE},
        {PRESS_ESCAPE, escape_action(board), if_idle, 0, TEXT_NONE, TEXT_NONE, TEXT_NONE},
        {'q', board->study.is_set_up ? ASK_LEAVE : (int)ACTION_CLOSE, ALWAYS, ALWAYS,
         TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('u', TAKE_BACK, MODE_CHOOSING),
        HIDDEN_KEY('u', BACK, AT_REST),
        HIDDEN_KEY('r', FORWARD, AT_REST),
        HIDDEN_KEY(PRESS_LEFT, BACK, MODE_ENDED),
    };

    map->mode = mode_of(board);
    picker_keys(&board->turn.picker, map);
    KEYMAP_ADD(map, keys);
}

static void on_tick(struct screen *screen)
{
    struct study_screen *board = study_of(screen);
    const struct study *study = &board->study;

    if (study_attend(&board->study) == ANSWER_FAILED)
        notify(board, text_of(TEXT_COACH_FAILED), true);
    board->rank = min_of(board->rank, max_of(study_best_count(study) - 1, 0));
    board->turn.picker.suggestion =
        study_best_count(study) ? study->analysis.candidates[board->rank].worth.best : GAME_NO_CELL;
}

static milliseconds deadline(const struct screen *screen)
{
    const struct turn *turn = &((const struct study_screen *)screen)->turn;

    return turn_next_frame(turn, screen, &turn->picker.kit->board);
}

/* Nobody is looking, so the coach rests. */
static void on_hide(struct screen *screen)
{
    study_rest(&study_of(screen)->study);
}

static void on_close(struct screen *screen)
{
    study_free(&study_of(screen)->study);
    pasted_free(&study_of(screen)->pasted);
}

void study_open(struct stack *stack, const struct record *record, size_t ply)
{
    static const struct screen_type type = {.size = sizeof(struct study_screen),
                                            .hide = on_hide,
                                            .close = on_close,
                                            .keys = list_keys,
                                            .act = act,
                                            .key = on_key,
                                            .click = on_click,
                                            .paste = on_paste,
                                            .tick = on_tick,
                                            .deadline = deadline,
                                            .draw = study_draw};
    struct study_screen *board = stack_push(stack, &type);

    if (!board)
        return;
    if (!study_init(&board->study, &stack->session->coach, record, ply))
        stack->refusal = TEXT_NO_MEMORY;
    begin_turn(board);
}

void study_open_history(struct stack *stack, const struct history *history)
{
    study_open(stack, &(struct record){.history = *history}, history_length(history));
}

struct phrase study_open_pasted(struct stack *stack, const char *text)
{
    struct phrase problem = {""};
    struct history none;
    struct pasted pasted;

    history_init(&none, game_at(0));
    if (pasted_read(&pasted, &none, text) == PASTE_POSITION)
        study_open_history(stack, &pasted.history);
    else if (pasted.fault != POSITION_OK)
        problem = words_paste_refused(&pasted);
    else
        stack->refusal = TEXT_PASTE_IGNORED;
    pasted_free(&pasted);
    return problem;
}
