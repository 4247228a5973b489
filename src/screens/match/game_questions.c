/* What the game screen asks before it does something final, and its menu. */
#include "screens/match/game.h"

static const struct button keep_playing = {.label = TEXT_KEEP_PLAYING};

/* A question that promises "it is saved" must be right about it. */
static struct question leaving(struct game_screen *game, const struct text *text,
                               struct button button)
{
    const struct text *fate = match_secure(game->match) ? TEXT_WILL_BE_PRINTED : TEXT_IS_SAVED;

    return (struct question){.text = SAY(text, text_of(fate)), .buttons = {keep_playing, button}};
}

static struct button resigning(enum side side)
{
    return (struct button){TEXT_PLAYER,
                           side == SIDE_FIRST ? GAME_FIRST_RESIGNS : GAME_SECOND_RESIGNS, 0, side};
}

/* Either person may resign at any time. The one to move is the likelier, and comes first. */
static struct question who_resigns(const struct game_screen *game)
{
    const enum side computer = game->match->computer;
    const enum side first =
        computer == SIDE_NONE ? match_turn(game->match) : side_opponent(computer);
    struct question question = {.text = phrase_of(text_of(TEXT_ASK_RESIGN)),
                                .buttons = {keep_playing, resigning(first)},
                                .names = game_names(game)};

    if (computer == SIDE_NONE)
        question.buttons[2] = resigning(side_opponent(first));
    return question;
}

static struct question whose_place(const struct game_screen *game)
{
    return (struct question){.text = phrase_of(text_of(TEXT_ASK_WHOSE_PLACE)),
                             .buttons = {keep_playing,
                                         {TEXT_PLAYER, GAME_SEAT_FIRST, .side = SIDE_FIRST},
                                         {TEXT_PLAYER, GAME_SEAT_SECOND, .side = SIDE_SECOND}},
                             .names = game_names(game)};
}

static const struct button new_players = {TEXT_NEW_PLAYERS, .action = GAME_NEW_PLAYERS};
static const struct button correct_name = {TEXT_CORRECT_NAME, .action = GAME_RENAME};
static const struct button settings = {TEXT_SETTINGS, .action = GAME_SETTINGS};

static struct question menu_after_result(const struct game_screen *game)
{
    struct question question = {.text = phrase_of(text_of(TEXT_GAME_MENU)),
                                .buttons = {{.label = TEXT_BACK_TO_BOARD},
                                            {TEXT_REMATCH, ASKING(REQUEST_NEW_GAME), .key = 'n'}}};
    struct button *next = &question.buttons[2];

    if (session_winner_can_stay(game->screen.session))
        *next++ = (struct button){TEXT_WINNER_STAYS, GAME_WINNER_STAYS, .key = 'w'};
    *next++ = new_players;
    *next++ = correct_name;
    *next++ = (struct button){TEXT_STANDINGS, .action = GAME_STANDINGS};
    *next = settings;
    return question;
}

static struct question game_menu(const struct game_screen *game)
{
    const struct button joins = {TEXT_COMPUTER_JOINS, .action = GAME_ASK_WHOSE_PLACE};
    const struct button leaves = {TEXT_COMPUTER_LEAVES, .action = GAME_SEAT_NONE};

    return (struct question){.text = phrase_of(text_of(TEXT_GAME_MENU)),
                             .buttons = {keep_playing,
                                         {TEXT_OFFER_DRAW, .action = ASKING(REQUEST_OFFER_DRAW)},
                                         {TEXT_RESIGN, .action = GAME_ASK_WHO_RESIGNS},
                                         game->match->computer == SIDE_NONE ? joins : leaves,
                                         new_players,
                                         correct_name,
                                         settings}};
}

void game_ask(struct game_screen *game, enum game_action action)
{
    struct question *question = &game->screen.question;

    if (action == GAME_ASK_NEW)
        *question = leaving(game, TEXT_ASK_NEW,
                            (struct button){TEXT_NEW_GAME, ASKING(REQUEST_NEW_GAME), .key = 'n'});
    else if (action == GAME_ASK_LEAVE)
        *question =
            leaving(game, TEXT_ASK_LEAVE, (struct button){TEXT_LEAVE, ACTION_CLOSE, .key = 'q'});
    else if (action == GAME_ASK_WHO_RESIGNS)
        *question = who_resigns(game);
    else if (action == GAME_ASK_WHOSE_PLACE)
        *question = whose_place(game);
    else
        *question = match_is_over(game->match) ? menu_after_result(game) : game_menu(game);
}

void game_ask_about_draw(struct game_screen *game, const char *offer)
{
    game->screen.question =
        (struct question){.text = phrase_of(offer),
                          .buttons = {{TEXT_DECLINE, .action = ASKING(REQUEST_DECLINE_DRAW)},
                                      {TEXT_ACCEPT, .action = ASKING(REQUEST_ACCEPT_DRAW)}}};
}
