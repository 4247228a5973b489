/* The game screen: keys become requests to the match, and its events become notices. */
#include "base/utf8.h"
#include "board/words.h"
#include "match/match_words.h"
#include "match/next_game.h"
#include "screens/match/game_panel.h"
#include "screens/screens.h"
#include "screens/widgets/panel.h"

/* After the picker's. */
enum {
    MODE_LOOKING = 4,
    MODE_OVER = 8,
    MODE_WAITING = 16, /* for the computer */
};

enum action {
    LOOK_BACK = ACTION_OWN,
    LOOK_FORWARD,
    RETURN,
    TAKE_BACK_PIECE,
    TIP,
    PAUSE,
    REVIEW,
    STUDY,
    READ_COMMENT,
    SETTINGS,
    WINNER_STAYS,
    HARDER,
    NEW_PLAYERS,
    RENAME,
    STANDINGS,
    MENU,
    ASK_WHO_RESIGNS,
    ASK_WHOSE_PLACE,
    ASK_TAKE_BACK,
    ASK_NEW,
    ASK_LEAVE,
    RESIGN,                         /* plus the side */
    SEAT = RESIGN + SIDE_NONE,      /* plus the computer's side, or SIDE_NONE */
    REQUEST = SEAT + SIDE_NONE + 1, /* plus a request that needs no more than its kind */
};

struct game_screen {
    struct board_screen board;
    struct match *match;
    milliseconds line_start; /* when a tip began to play its line out */
    size_t looking_back;     /* by so many moves */
    bool was_paused; /* before the key that is being handled, since any key starts the clock */
};

static const struct button keep_playing = {.label = TEXT_KEEP_PLAYING};

static size_t ply_on_show(const struct game_screen *game)
{
    return history_length(match_history(game->match)) - game->looking_back;
}

static struct names names_of(const struct game_screen *game)
{
    return players_names(&game->match->record, game->board.screen.stack->canvas.look.charset);
}

static unsigned mode_of(const struct board_screen *board)
{
    const struct game_screen *game = (const struct game_screen *)board;

    if (game->looking_back)
        return MODE_LOOKING;
    if (match_is_over(game->match))
        return MODE_OVER;
    return match_awaits_computer(game->match) ? MODE_WAITING : 0;
}

/* Nothing of the last turn survives into the next. */
static void begin_turn(struct game_screen *game)
{
    board_begin(&game->board, match_history(game->match));
    game->looking_back = 0;
    question_close(&game->board.screen.question);
}

static void show_event(struct game_screen *game, struct event event)
{
    if (event.kind == EVENT_NONE)
        return;

    const struct names names = names_of(game);
    const struct phrase news = players_news(game->match, event, &names, TEXT_UNDONE);
    game->board.screen.stack->rings |= event.rings;
    if (event_begins_turn(event))
        begin_turn(game);
    if (event.kind == EVENT_DRAW_OFFERED)
        game->board.screen.question = (struct question){
            news, .buttons = {{TEXT_DECLINE, .action = REQUEST + REQUEST_DECLINE_DRAW},
                              {TEXT_ACCEPT, .action = REQUEST + REQUEST_ACCEPT_DRAW}}};
    else
        board_notify(&game->board, news.text, event_is_refusal(event));
}

static void request(struct game_screen *game, struct request request)
{
    show_event(game, match_request(game->match, request));
}

static void on_pick(struct board_screen *board, struct pick pick)
{
    if (pick.kind == PICK_MOVE)
        request((struct game_screen *)board,
                (struct request){.kind = REQUEST_MOVE, .move = pick.move});
}

static void on_key(struct board_screen *board, uint32_t key)
{
    char name[UTF8_MOST_BYTES + 1] = "";

    if (board_mode(board) & MODES_OF_PICKER && !utf8_is_control(key) &&
        utf8_append(name, sizeof name, key))
        board_notify(board, SAY(TEXT_UNKNOWN_KEY, name).text, true);
}

static void look_at(struct game_screen *game, size_t ply)
{
    const size_t length = history_length(match_history(game->match));

    if (ply > length)
        return;
    begin_turn(game);
    game->looking_back = length - ply;
}

static void on_click(struct board_screen *board, struct target target)
{
    if (target.kind == TARGET_PLY)
        look_at((struct game_screen *)board, target.value);
}

/* A position takes the place of a blank game. Any other game stays, under a study of it. */
static void on_paste(struct board_screen *board, const char *text)
{
    struct game_screen *game = (struct game_screen *)board;
    struct pasted pasted;
    const enum paste_kind kind = pasted_read(&pasted, match_history(game->match), text);

    if (kind == PASTE_POSITION && match_is_blank(game->match))
        request(game, (struct request){REQUEST_SET_UP, .moves = &pasted.history});
    else if (kind == PASTE_POSITION)
        viewer_open_history(board->screen.stack, &pasted.history);
    else if (kind == PASTE_REFUSED)
        board_notify(board, words_paste_refused(&pasted).text, true);
    else if (mode_of(board) & (MODE_LOOKING | MODE_WAITING))
        board_notify(board, SAY(TEXT_PASTE_REFUSED, text_of(TEXT_PASTE_NOT_NOW)).text, true);
    else
        request(game, (struct request){REQUEST_MOVES, .moves = &pasted.history});
    pasted_free(&pasted);
}

static struct question game_menu(const struct game_screen *game)
{
    const struct match *match = game->match;
    struct question menu = {phrase_of(text_of(TEXT_GAME_MENU)), .buttons = {keep_playing}};

    if (match_is_over(match)) {
        menu.buttons[0].label = TEXT_BACK_TO_BOARD;
        question_add(&menu, (struct button){TEXT_REMATCH, .action = REQUEST + REQUEST_NEW_GAME});
    } else {
        question_add(&menu,
                     (struct button){TEXT_OFFER_DRAW, .action = REQUEST + REQUEST_OFFER_DRAW});
        question_add(&menu, (struct button){TEXT_RESIGN, .action = ASK_WHO_RESIGNS});
    }
    if (!match_is_over(match) && match->computer != SIDE_NONE)
        question_add(&menu, (struct button){TEXT_COMPUTER_LEAVES, .action = SEAT + SIDE_NONE});
    else if (!match_is_over(match) && game->board.picker.kit->tutor)
        question_add(&menu, (struct button){TEXT_COMPUTER_JOINS, .action = ASK_WHOSE_PLACE});
    if (next_game_has_queue(game->board.screen.session))
        question_add(&menu, (struct button){TEXT_WINNER_STAYS, .action = WINNER_STAYS});
    question_add(&menu, (struct button){TEXT_NEW_PLAYERS, .action = NEW_PLAYERS});
    if (match_has_result(match))
        question_add(&menu, (struct button){TEXT_TAKE_BACK, .action = ASK_TAKE_BACK});
    question_add(&menu, (struct button){TEXT_CORRECT_NAME, .action = RENAME});
    if (match_is_over(match))
        question_add(&menu, (struct button){TEXT_STANDINGS, .action = STANDINGS});
    question_add(&menu, (struct button){TEXT_SETTINGS, .action = SETTINGS});
    return menu;
}

/* A button for each person, with `first` on top. */
static struct question which_person(const struct game_screen *game, const struct text *text,
                                    enum action action, enum side first)
{
    const enum side sides[] = {first, side_opponent(first)};
    struct question question = {phrase_of(text_of(text)), .buttons = {keep_playing},
                                .names = names_of(game)};

    for (int i = 0; i < 2; i++)
        if (sides[i] != game->match->computer)
            question_add(&question,
                         (struct button){text == TEXT_ASK_GIVE_UP ? TEXT_RESIGN : TEXT_PLAYER,
                                         (uint8_t)(action + (unsigned)sides[i]), sides[i]});
    return question;
}

/* A question that promises "it is saved" must be right about it. */
static struct question leaving(struct game_screen *game, const struct text *text,
                               struct button button)
{
    const struct text *fate = match_secure(game->match) ? TEXT_WILL_BE_PRINTED : TEXT_IS_SAVED;

    return (struct question){SAY(text, text_of(fate)), .buttons = {keep_playing, button},
                             .q_confirms = button.action == ACTION_CLOSE};
}

static struct question question_for(struct game_screen *game, enum action action)
{
    switch (action) {
    case ASK_WHO_RESIGNS:
        return which_person(game,
                            game->match->computer == SIDE_NONE ? TEXT_ASK_RESIGN : TEXT_ASK_GIVE_UP,
                            RESIGN, match_turn(game->match));
    case ASK_WHOSE_PLACE: return which_person(game, TEXT_ASK_WHOSE_PLACE, SEAT, SIDE_FIRST);
    case ASK_NEW:
        return leaving(game, TEXT_ASK_NEW,
                       (struct button){TEXT_NEW_GAME, .action = REQUEST + REQUEST_NEW_GAME});
    case ASK_LEAVE:
        return leaving(game, TEXT_ASK_LEAVE, (struct button){TEXT_LEAVE, .action = ACTION_CLOSE});
    case ASK_TAKE_BACK:
        return (struct question){
            phrase_of(text_of(TEXT_ASK_TAKE_BACK)),
            .buttons = {{.label = TEXT_KEEP_RESULT},
                        {TEXT_TAKE_BACK, .action = REQUEST + REQUEST_TAKE_BACK}}};
    default: return game_menu(game);
    }
}

static void choose_players(struct screen *screen, enum next_game kind)
{
    struct lineup lineup = next_game_lineup(screen->session, kind);

    lineup.game = screen->kit->game;
    new_game_open(screen->stack, &lineup, NEW_GAME_ASKING_WHO);
}

static void act(struct screen *screen, int action)
{
    struct game_screen *game = (struct game_screen *)screen;
    const struct record *record = &game->match->record;
    const size_t ply = ply_on_show(game);

    switch (action) {
    case LOOK_BACK: look_at(game, ply - 1); break;
    case LOOK_FORWARD: look_at(game, ply + 1); break;
    case RETURN: begin_turn(game); break;
    case TAKE_BACK_PIECE:
        board_take_pick(&game->board, picker_take_back(&game->board.picker));
        break;
    case TIP:
        picker_forget_typing(&game->board.picker);
        request(game, (struct request){.kind = REQUEST_TIP});
        break;
    case PAUSE:
        request(game, (struct request){.kind = game->was_paused ? REQUEST_WAKE : REQUEST_PAUSE});
        break;
    case REVIEW:
        viewer_open(screen->stack, &(struct loaded_game){.record = *record}, 0, VIEWING_REVIEW);
        break;
    case STUDY:
        viewer_open(screen->stack, &(struct loaded_game){.record = *record}, ply, VIEWING_MOVES);
        break;
    case READ_COMMENT: comments_open(screen->stack, move_list_of(record), ply); break;
    case SETTINGS: settings_open(screen->stack); break;
    case WINNER_STAYS: choose_players(screen, NEXT_WINNER_STAYS); break;
    case HARDER: show_event(game, session_start_harder(screen->session)); break;
    case NEW_PLAYERS: choose_players(screen, NEXT_CHOICES); break;
    case RENAME: rename_open(screen->stack, NULL); break;
    case STANDINGS: standings_open(screen->stack); break;
    default:
        if (action < RESIGN)
            screen->question = question_for(game, (enum action)action);
        else if (action < SEAT)
            request(game, (struct request){REQUEST_RESIGN, .side = (enum side)(action - RESIGN)});
        else if (action < REQUEST)
            request(game,
                    (struct request){REQUEST_SEAT_COMPUTER, .side = (enum side)(action - SEAT)});
        else
            request(game, (struct request){.kind = (enum request_kind)(action - REQUEST)});
    }
}

static void list_keys(const struct board_screen *board, struct keymap *map)
{
    enum {
        IN_PLAY = MODE_PICKING | MODE_OVER | MODE_WAITING,
        PAST = MODE_LOOKING | MODE_OVER
    };
    const struct game_screen *game = (const struct game_screen *)board;
    const bool is_under_way = match_is_under_way(game->match);
    const bool is_over = match_is_over(game->match);
    const bool has_coach = board->picker.kit->tutor != NULL;
    const uint8_t if_tips = match_has_tips(game->match) ? MODE_PICKING : 0;
    const bool may_swap = match_may_swap(game->match);
    const bool can_stay = next_game_has_queue(board->screen.session);
    const uint8_t if_clock = game_clock_is_on(&game->match->clock) ? MODE_PICKING : 0;
    const struct move_list list = move_list_of(&game->match->record);
    const struct binding keys[] = {
        {'t', TIP, MODES_OF_PICKER, if_tips, TEXT_WORD_TIP, has_coach ? TEXT_DOES_TIP : TEXT_NONE,
         TEXT_NONE},
        {'u', REQUEST + REQUEST_UNDO, IN_PLAY, ALWAYS, TEXT_WORD_UNDO, TEXT_DOES_UNDO, TEXT_NONE},
        {'r', REQUEST + REQUEST_REDO, IN_PLAY, 0, TEXT_NONE, TEXT_DOES_REDO, TEXT_NONE},
        {',', LOOK_BACK, ALWAYS, PAST, TEXT_WORD_EARLIER, TEXT_DOES_LOOK_BACK, TEXT_NONE},
        {'.', LOOK_FORWARD, ALWAYS, MODE_LOOKING, TEXT_WORD_LATER, TEXT_DOES_LOOK_FORWARD,
         TEXT_NONE},
        {PRESS_ESCAPE, RETURN, MODE_LOOKING, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {'p', PAUSE, ALWAYS, if_clock, TEXT_WORD_PAUSE, TEXT_DOES_PAUSE, TEXT_NONE},
        {'s', REQUEST + REQUEST_SWAP, may_swap ? MODE_PICKING : 0, ALWAYS, TEXT_WORD_SWAP,
         may_swap ? TEXT_DOES_SWAP : TEXT_NONE, TEXT_NONE},
        {'w', WINNER_STAYS, can_stay ? PAST : 0, 0, TEXT_NONE,
         can_stay ? TEXT_DOES_STAY : TEXT_NONE, TEXT_NONE},
        HIDDEN_KEY('l', HARDER, next_game_can_be_harder(board->screen.session) ? MODE_OVER : 0),
        panel_read_key(&list, ply_on_show(game), READ_COMMENT, ALWAYS),
        {'m', MENU, ALWAYS, IN_PLAY, TEXT_WORD_MENU, TEXT_DOES_MENU, TEXT_NONE},
        {'v', REVIEW, is_over && has_coach ? PAST : 0, MODE_OVER, TEXT_WORD_REVIEW,
         has_coach ? TEXT_DOES_REVIEW : TEXT_NONE, TEXT_NONE},
        {'s', STUDY, is_over ? PAST : 0, MODE_OVER, TEXT_WORD_STUDY,
         is_over ? TEXT_DOES_STUDY : TEXT_NONE, TEXT_NONE},
        {'n', is_under_way ? ASK_NEW : REQUEST + REQUEST_NEW_GAME, ALWAYS, MODE_OVER,
         TEXT_WORD_REMATCH, TEXT_DOES_NEW, TEXT_NONE},
        {'q', is_under_way ? (int)ASK_LEAVE : ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE,
         TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('u', TAKE_BACK_PIECE, MODE_CHOOSING),
        HIDDEN_KEY(PRESS_ESCAPE, ACTION_CLOSE, MODE_OVER),
        HIDDEN_KEY(PRESS_LEFT, LOOK_BACK, PAST),
        HIDDEN_KEY(PRESS_RIGHT, LOOK_FORWARD, MODE_LOOKING),
        HIDDEN_KEY(PRESS_ENTER, RETURN, MODE_LOOKING),
        HIDDEN_KEY(' ', RETURN, MODE_LOOKING),
    };

    KEYMAP_ADD(map, keys);
}

static void on_touch(struct screen *screen)
{
    struct game_screen *game = (struct game_screen *)screen;

    game->was_paused = match_clock_waits(game->match);
    match_ask(game->match, REQUEST_WAKE);
}

/* The second tick starts whatever the change of attention allows. */
static void on_tick(struct screen *screen)
{
    struct game_screen *game = (struct game_screen *)screen;
    const struct tip_request *tip = &game->match->tip;

    show_event(game, match_tick(game->match, screen->stack->now));
    match_attend(game->match, game->looking_back || question_is_open(&screen->question)
                                  ? ATTENTION_ASIDE
                                  : ATTENTION_FULL);
    show_event(game, match_tick(game->match, screen->stack->now));
    game->board.picker.suggestion = tip->state == TIP_READY ? tip->tip.move : GAME_NO_CELL;
    if (!tip->shows_line)
        game->line_start = screen->stack->now;
}

/* The coach points at what a tip says, or for a beginner at a threat. */
static milliseconds mark(const struct board_screen *board, struct scene *scene)
{
    const struct game_screen *game = (const struct game_screen *)board;
    const struct tip_request *tip = &game->match->tip;
    milliseconds ghost = NEVER;

    if (game->looking_back) {
        *scene = scene_at(match_history(game->match), ply_on_show(game));
    } else if (tip->state == TIP_READY && !picker_is_choosing(&board->picker)) {
        tip_point(scene, &tip->tip);
        if (tip->shows_line)
            ghost = motion_ghosts(&board->screen, game->line_start,
                                  tip_ghosts(match_history(game->match), &tip->tip), scene);
    } else if (!picker_is_choosing(&board->picker)) {
        const struct finding warning = match_warning(game->match);

        finding_point(scene, &warning);
    }
    return earlier_of(ghost, match_deadline(game->match));
}

static void draw_panel(const struct board_screen *board, struct flow *flow)
{
    game_panel_draw(flow, board, ply_on_show((const struct game_screen *)board));
}

static void on_hide(struct screen *screen)
{
    match_attend(&screen->session->match, ATTENTION_AWAY);
}

static void on_close(struct screen *screen)
{
    match_leave(&screen->session->match);
}

static struct game_screen *open_screen(struct stack *stack, const char *notice)
{
    static const struct board_type type = {{sizeof(struct game_screen), BOARD_HOOKS,
                                            .show = on_tick, .hide = on_hide, .close = on_close,
                                            .touch = on_touch, .act = act, .tick = on_tick},
                                           .mode = mode_of,
                                           .keys = list_keys,
                                           .pick = on_pick,
                                           .key = on_key,
                                           .click = on_click,
                                           .paste = on_paste,
                                           .mark = mark,
                                           .panel = draw_panel};
    struct game_screen *game = stack_return_to(stack, &type.screen);

    if (game) {
        game->match = &stack->session->match;
        begin_turn(game);
        board_notify(&game->board, notice, false);
    }
    return game;
}

void game_open(struct stack *stack, const char *notice)
{
    open_screen(stack, notice);
}

void game_open_at(struct stack *stack, struct event start)
{
    struct game_screen *game = open_screen(stack, "");

    if (game)
        show_event(game, start);
}
