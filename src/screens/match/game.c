/* The game screen's keys become requests, and the match's events become notices. */
#include "screens/match/game.h"

#include "base/utf8.h"
#include "board/words.h"
#include "match/match_words.h"
#include "screens/widgets/panel.h"

static struct game_screen *game_of(struct screen *screen)
{
    return (struct game_screen *)screen;
}

unsigned game_mode(const struct game_screen *game)
{
    if (game->looking_back)
        return MODE_LOOKING;
    if (match_is_over(game->match))
        return MODE_OVER;
    return match_awaits_computer(game->match) ? MODE_WAITING : picker_mode(&game->turn.picker);
}

size_t game_ply(const struct game_screen *game)
{
    return history_length(match_history(game->match)) - game->looking_back;
}

struct names game_names(const struct game_screen *game)
{
    return players_names(&game->match->record, game->screen.stack->canvas.look.charset);
}

static void notify(struct game_screen *game, const char *text, bool is_alert)
{
    game->notice = phrase_of(text);
    game->is_alert = is_alert;
}

/* Nothing of the last turn survives into the next. */
static void begin_turn(struct game_screen *game)
{
    turn_begin(&game->turn, &game->screen, match_history(game->match));
    game->looking_back = 0;
    question_close(&game->screen.question);
    notify(game, "", false);
}

static void show_event(struct game_screen *game, struct event event)
{
    if (event.kind == EVENT_NONE)
        return;

    const struct names names = game_names(game);
    const struct phrase news = players_news(game->match, event, &names, TEXT_UNDONE);
    game->screen.stack->rings |= event.rings;
    if (event_begins_turn(event))
        begin_turn(game);
    if (event.kind == EVENT_DRAW_OFFERED)
        game_ask_about_draw(game, news.text);
    else
        notify(game, news.text, event_is_refusal(event));
}

static void request(struct game_screen *game, struct request request)
{
    show_event(game, match_request(game->match, request));
}

static void take_pick(struct game_screen *game, struct pick pick)
{
    notify(game, pick.text.text, pick.kind != PICK_TAKEN_BACK);
    if (pick.kind == PICK_MOVE)
        request(game, (struct request){.kind = REQUEST_MOVE, .move = pick.move});
}

static void on_key(struct screen *screen, uint32_t key)
{
    struct game_screen *game = game_of(screen);
    char name[UTF8_MOST_BYTES + 1] = "";

    if (!(game_mode(game) & MODES_OF_PICKER))
        return;

    const struct pick pick = picker_key(&game->turn.picker, key);
    if (pick.kind != PICK_IGNORED)
        take_pick(game, pick);
    else if (!utf8_is_control(key) && utf8_append(name, sizeof name, key))
        notify(game, SAY(TEXT_UNKNOWN_KEY, name).text, true);
}

static void look_back_by(struct game_screen *game, size_t moves)
{
    if (moves > history_length(match_history(game->match)))
        return;
    begin_turn(game);
    game->looking_back = moves;
}

static void on_click(struct screen *screen, struct target target)
{
    struct game_screen *game = game_of(screen);

    if (target.kind == TARGET_PLY)
        look_back_by(game, history_length(match_history(game->match)) - target.value);
    else if (target.kind == TARGET_CELL && game_mode(game) & MODES_OF_PICKER)
        take_pick(game, picker_click(&game->turn.picker, target.value));
}

/* A position takes the place of a blank game. Any other game stays, under a study of it. */
static void on_paste(struct screen *screen, const char *text)
{
    struct game_screen *game = game_of(screen);
    struct pasted pasted;
    const enum paste_kind kind = pasted_read(&pasted, match_history(game->match), text);

    if (kind == PASTE_POSITION && match_is_blank(game->match))
        request(game, (struct request){REQUEST_SET_UP, .moves = &pasted.history});
    else if (kind == PASTE_POSITION)
        study_open_history(screen->stack, &pasted.history);
    else if (kind == PASTE_REFUSED)
        notify(game, words_paste_refused(&pasted).text, true);
    else if (game_mode(game) & (MODE_LOOKING | MODE_WAITING))
        notify(game, SAY(TEXT_PASTE_REFUSED, text_of(TEXT_PASTE_NOT_NOW)).text, true);
    else
        request(game, (struct request){REQUEST_MOVES, .moves = &pasted.history});
    pasted_free(&pasted);
}

static void choose_players(struct screen *screen, struct lineup (*propose)(struct session *session))
{
    const struct lineup lineup = propose(screen->session);

    new_game_open(screen->stack, &lineup, true);
}

static void act(struct screen *screen, int action)
{
    struct game_screen *game = game_of(screen);

    switch (action) {
    case GAME_LOOK_BACK: look_back_by(game, game->looking_back + 1); break;
    case GAME_LOOK_FORWARD:
        if (game->looking_back)
            look_back_by(game, game->looking_back - 1);
        break;
    case GAME_RETURN: look_back_by(game, 0); break;
    case GAME_TAKE_BACK: take_pick(game, picker_take_back(&game->turn.picker)); break;
    case GAME_PAUSE:
        request(game, (struct request){.kind = game->was_paused ? REQUEST_WAKE : REQUEST_PAUSE});
        break;
    case GAME_REVIEW: replay_open_review(screen->stack); break;
    case GAME_STUDY: study_open(screen->stack, &game->match->record, game_ply(game)); break;
    case GAME_READ_COMMENT:
        comments_open(screen->stack, move_list_of(&game->match->record), game_ply(game));
        break;
    case GAME_SETTINGS: settings_open(screen->stack); break;
    case GAME_WINNER_STAYS: choose_players(screen, session_winner_stays); break;
    case GAME_NEW_PLAYERS: choose_players(screen, session_last_choices); break;
    case GAME_RENAME: rename_open(screen->stack); break;
    case GAME_STANDINGS: standings_open(screen->stack); break;
    case GAME_MENU:
    case GAME_ASK_WHO_RESIGNS:
    case GAME_ASK_WHOSE_PLACE:
    case GAME_ASK_NEW:
    case GAME_ASK_LEAVE: game_ask(game, (enum game_action)action); break;
    case GAME_FIRST_RESIGNS:
    case GAME_SECOND_RESIGNS:
        request(game,
                (struct request){.kind = REQUEST_RESIGN,
                                 .side = action == GAME_FIRST_RESIGNS ? SIDE_FIRST : SIDE_SECOND});
        break;
    case GAME_SEAT_FIRST:
    case GAME_SEAT_SECOND:
    case GAME_SEAT_NONE:
        request(game, (struct request){REQUEST_SEAT_COMPUTER,
                                       .side = (enum side)(action - GAME_SEAT_FIRST)});
        break;
    default: request(game, (struct request){.kind = (enum request_kind)(action - GAME_REQUEST)});
    }
}

static void list_keys(const struct screen *screen, struct keymap *map)
{
    enum {
        IN_PLAY = MODE_PICKING | MODE_OVER | MODE_WAITING,
        PAST = MODE_LOOKING | MODE_OVER
    };
    const struct game_screen *game = (const struct game_screen *)screen;
    const bool is_under_way = match_is_under_way(game->match);
    const bool is_over = match_is_over(game->match);
    const uint8_t if_tips = match_has_tips(game->match) ? MODE_PICKING : 0;
    const bool may_swap = match_may_swap(game->match);
    const bool can_stay = session_winner_can_stay(screen->session);
    const uint8_t if_clock = game_clock_is_on(&game->match->clock) ? MODE_PICKING : 0;
    const struct move_list list = move_list_of(&game->match->record);
    const struct binding keys[] = {
        {'t', ASKING(REQUEST_TIP), MODES_OF_PICKER, if_tips, TEXT_WORD_TIP, TEXT_DOES_TIP,
         TEXT_NONE},
        {'u', ASKING(REQUEST_UNDO), IN_PLAY, ALWAYS, TEXT_WORD_UNDO, TEXT_DOES_UNDO, TEXT_NONE},
        {'r', ASKING(REQUEST_REDO), IN_PLAY, 0, TEXT_NONE, TEXT_DOES_REDO, TEXT_NONE},
        {',', GAME_LOOK_BACK, ALWAYS, PAST, TEXT_WORD_EARLIER, TEXT_DOES_LOOK_BACK, TEXT_NONE},
        {'.', GAME_LOOK_FORWARD, ALWAYS, MODE_LOOKING, TEXT_WORD_LATER, TEXT_DOES_LOOK_FORWARD,
         TEXT_NONE},
        {PRESS_ESCAPE, GAME_RETURN, MODE_LOOKING, ALWAYS, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {'p', GAME_PAUSE, ALWAYS, if_clock, TEXT_WORD_PAUSE, TEXT_DOES_PAUSE, TEXT_NONE},
        {'s', ASKING(REQUEST_SWAP), may_swap ? MODE_PICKING : 0, ALWAYS, TEXT_WORD_SWAP,
         may_swap ? TEXT_DOES_SWAP : TEXT_NONE, TEXT_NONE},
        {'w', GAME_WINNER_STAYS, can_stay ? PAST : 0, 0, TEXT_NONE,
         can_stay ? TEXT_DOES_STAY : TEXT_NONE, TEXT_NONE},
        panel_read_key(&list, game_ply(game), GAME_READ_COMMENT, ALWAYS),
        {'m', GAME_MENU, ALWAYS, IN_PLAY, TEXT_WORD_MENU, TEXT_DOES_MENU, TEXT_NONE},
        {'v', GAME_REVIEW, is_over ? PAST : 0, MODE_OVER, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW,
         TEXT_NONE},
        {'s', GAME_STUDY, is_over ? PAST : 0, MODE_OVER, TEXT_WORD_STUDY,
         is_over ? TEXT_DOES_STUDY : TEXT_NONE, TEXT_NONE},
        {'n', is_under_way ? GAME_ASK_NEW : ASKING(REQUEST_NEW_GAME), ALWAYS, MODE_OVER,
         TEXT_WORD_REMATCH, TEXT_DOES_NEW, TEXT_NONE},
        {'q', is_under_way ? (int)GAME_ASK_LEAVE : ACTION_CLOSE, ALWAYS, ALWAYS, TEXT_WORD_LEAVE,
         TEXT_DOES_LEAVE, TEXT_NONE},
        HIDDEN_KEY('u', GAME_TAKE_BACK, MODE_CHOOSING),
        HIDDEN_KEY(PRESS_LEFT, GAME_LOOK_BACK, PAST),
        HIDDEN_KEY(PRESS_RIGHT, GAME_LOOK_FORWARD, MODE_LOOKING),
        HIDDEN_KEY(PRESS_ENTER, GAME_RETURN, MODE_LOOKING),
        HIDDEN_KEY(' ', GAME_RETURN, MODE_LOOKING),
    };

    map->mode = game_mode(game);
    picker_keys(&game->turn.picker, map);
    KEYMAP_ADD(map, keys);
}

static void on_touch(struct screen *screen)
{
    struct game_screen *game = game_of(screen);

    game->was_paused = match_clock_waits(game->match);
    match_ask(game->match, REQUEST_WAKE);
}

/* The second tick starts whatever the change of attention allows. */
static void on_tick(struct screen *screen)
{
    struct game_screen *game = game_of(screen);
    const struct tip_request *tip = &game->match->tip;

    show_event(game, match_tick(game->match, screen->stack->now));
    match_attend(game->match, game->looking_back || question_is_open(&screen->question)
                                  ? ATTENTION_ASIDE
                                  : ATTENTION_FULL);
    show_event(game, match_tick(game->match, screen->stack->now));
    game->turn.picker.suggestion = tip->state == TIP_READY ? tip->tip.move : GAME_NO_CELL;
    if (!tip->shows_line)
        game->line_start = screen->stack->now;
}

static milliseconds deadline(const struct screen *screen)
{
    const struct game_screen *game = (const struct game_screen *)screen;
    const milliseconds frame =
        game->looking_back ? NEVER
                           : turn_next_frame(&game->turn, screen, &game->turn.picker.kit->board);

    const milliseconds ghost = game_coach_mark(game, &(struct scene){.mark_count = 0});

    return earlier_of(earlier_of(frame, ghost), match_deadline(game->match));
}

static void on_hide(struct screen *screen)
{
    match_attend(game_of(screen)->match, ATTENTION_AWAY);
}

static void on_close(struct screen *screen)
{
    match_leave(game_of(screen)->match);
}

static const struct screen_type type = {.size = sizeof(struct game_screen),
                                        .show = on_tick,
                                        .hide = on_hide,
                                        .close = on_close,
                                        .keys = list_keys,
                                        .touch = on_touch,
                                        .act = act,
                                        .key = on_key,
                                        .click = on_click,
                                        .paste = on_paste,
                                        .tick = on_tick,
                                        .deadline = deadline,
                                        .draw = game_draw};

static struct game_screen *open_screen(struct stack *stack, const char *notice)
{
    struct game_screen *game = stack_return_to(stack, &type);

    if (game) {
        game->match = &stack->session->match;
        begin_turn(game);
        notify(game, notice, false);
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

void game_open_new(struct stack *stack, const struct kit *kit, const union position *start)
{
    game_open_at(stack, session_start_game(stack->session, kit->game, start));
}
