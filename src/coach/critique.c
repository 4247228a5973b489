#include "coach/critique.h"

#include "board/words.h"

/* How much better the odds must be after another move, in percent, to blame a flaw for it. */
enum {
    MARGIN_IF_PUNISHED = 115,
    MARGIN_OTHERWISE = 160,
    MARGIN_OF_DOUBT = 60, /* from which a glance is not trusted to acquit */
    HOPELESS = 20,        /* a chance below which the search tells no move from another */
};

/* What is known while one move is judged. */
struct inquiry {
    struct coach *coach;
    const struct idea_table *ideas;
    const struct judged_move *judged;
    struct transition step;
    struct finding flaw; /* that is being looked into, which a better move must not have */
    bool needs_safety;   /* nor may it allow any short win */
    int margin;          /* by which that move must be better */
    struct defence moves[GAME_MAX_MOVES]; /* once they are needed */
    size_t count;
};

static bool wins_at_once(const struct game *game, const union position *position, game_move move)
{
    const union position after = transition_of(game, position, move).after;

    return game->outcome(&after).winner == game->turn(position);
}

static struct cells winning_cells(const struct game *game, const union position *position)
{
    game_move moves[GAME_MAX_MOVES];
    struct cells cells = {{0}};

    for (size_t i = game->moves(position, moves); i-- > 0;)
        if (wins_at_once(game, position, moves[i]))
            cells_add(&cells, game_move_cell(moves[i]));
    return cells;
}

static struct finding find(const struct inquiry *inquiry, game_move move, unsigned roles)
{
    return finding_of_move(inquiry->ideas, &inquiry->step.before, move, roles);
}

/* A defence of the very pieces that the flaw is about. */
static struct finding remedy_by(const struct inquiry *inquiry, game_move move)
{
    const struct finding remedy = find(inquiry, move, ROLE_DEFENCE);
    const bool fits = remedy.fact && remedy.fact->command && inquiry->flaw.fact &&
                      cells_meet(remedy.evidence.pieces, inquiry->flaw.evidence.pieces);

    return fits ? remedy : (struct finding){.move = move};
}

/* An attack that the opponent must answer first. */
static struct finding counterattack_by(const struct inquiry *inquiry, game_move move)
{
    const struct finding attack = find(inquiry, move, ROLE_WINNING);

    return attack.fact && attack.fact->command ? attack : (struct finding){.move = move};
}

/* How a move compares with the one played: above 0 if it holds out longer against a short win. */
static int outlasts(const struct inquiry *inquiry, struct defence other)
{
    const int played = inquiry->judged->after.turns;

    return (other.turns ? other.turns : SHORT_WIN + 1) - (played ? played : SHORT_WIN + 1);
}

static bool has_margin(int chance, int other, int margin)
{
    return 100 * chance * (CHANCE_CERTAIN - other) > margin * other * (CHANCE_CERTAIN - chance);
}

static bool is_better(const struct inquiry *inquiry, struct defence other, int chance)
{
    const int played = inquiry->judged->after.chance;

    if (outlasts(inquiry, other))
        return outlasts(inquiry, other) > 0;
    if (!inquiry->margin || other.turns)
        return false;
    if (inquiry->margin == MARGIN_IF_PUNISHED && played <= HOPELESS)
        return chance >= played;
    return has_margin(chance, played, inquiry->margin);
}

/* What a move is worth as the better one, or -1. To answer the flaw counts for most of a game. */
static int worth_as_better(const struct inquiry *inquiry, struct defence other)
{
    const struct fact *flaw = inquiry->flaw.fact;

    if (other.move == inquiry->step.move || outlasts(inquiry, other) < 0 ||
        (inquiry->needs_safety && other.turns) ||
        (flaw && find(inquiry, other.move, flaw->roles).fact))
        return -1;

    const int chance = other.turns ? 0 : appraisal_after(inquiry->coach, other.move).chance;
    const bool answers = remedy_by(inquiry, other.move).fact != NULL;
    if (!is_better(inquiry, other, chance))
        return -1;
    return 2 * CHANCE_CERTAIN * (outlasts(inquiry, other) + (chance > 0)) + chance +
           (answers ? CHANCE_CERTAIN / 2 : 0);
}

/* Of the coach's own move and those that answer the flaw; and failing those, of all. */
static bool choose_better(struct inquiry *inquiry, struct critique *critique)
{
    const struct appraisal before = inquiry->judged->before;
    int best_worth = -1;

    critique->better = script_of(before.best);
    critique->better_wins = before.turns > 0;
    if (critique->better_wins)
        return true;
    if (!inquiry->count)
        inquiry->count = foresee_defences(inquiry->coach, SHORT_WIN, inquiry->moves);
    for (int round = 0; round < 2 && best_worth < 0; round++)
        for (size_t i = 0; i < inquiry->count; i++) {
            const game_move move = inquiry->moves[i].move;
            const bool is_natural = move == before.best || remedy_by(inquiry, move).fact;
            const int worth =
                is_natural == !round ? worth_as_better(inquiry, inquiry->moves[i]) : -1;

            if (worth > best_worth) {
                best_worth = worth;
                critique->better = script_of(move);
            }
        }
    critique->remedy = remedy_by(inquiry, critique->better.moves[0]);
    return best_worth >= 0;
}

/* The reply that was played if it is in one of some cells, and else the coach's; or GAME_NO_CELL.
 */
static int reply_among(const struct judged_move *judged, struct cells cells)
{
    if (judged->reply != GAME_NO_CELL &&
        cells_have(cells, game_move_cell((game_move)judged->reply)))
        return judged->reply;
    return cells_have(cells, game_move_cell(judged->after.best)) ? judged->after.best
                                                                 : GAME_NO_CELL;
}

/* The move played, a reply, and the rest of the win if that reply forces one. */
static void follow_up(struct inquiry *inquiry, struct critique *critique, game_move reply)
{
    struct coach *coach = inquiry->coach;
    struct script rest = script_of(reply);

    critique->was_punished = reply == inquiry->judged->reply;
    if (inquiry->judged->after.turns &&
        history_play(&coach->history, inquiry->step.move) == REFUSAL_NONE) {
        critique->turns = foresee_win_with(coach, reply, SHORT_WIN);
        if (critique->turns)
            rest = foresee_winning_line(coach, reply, critique->turns);
        history_undo(&coach->history);
    }
    critique->played = script_of(inquiry->step.move);
    for (int i = 0; i < rest.length; i++)
        critique->played.moves[critique->played.length++] = rest.moves[i];
}

/* Of several threats or gifts, the words speak only of the one that the reply takes up. */
static struct finding flaw_met_by(const struct inquiry *inquiry, enum role role, game_move reply)
{
    struct transition step = inquiry->step;

    cells_add(&step.replies, game_move_cell(reply));
    return finding_of(inquiry->ideas, &step, role, NULL);
}

static struct cells keys_in_role(const struct inquiry *inquiry, enum role role)
{
    struct cells keys = {{0}};

    for (int i = 0; inquiry->ideas && i < inquiry->ideas->fact_count; i++) {
        const struct fact *fact = &inquiry->ideas->facts[i];
        struct evidence evidence;

        if (fact->roles & role && fact_holds(inquiry->ideas->game, fact, &inquiry->step, &evidence))
            keys = cells_or(keys, evidence.keys);
    }
    return keys;
}

static bool missed_win(struct inquiry *inquiry, struct critique *critique)
{
    const struct appraisal before = inquiry->judged->before;

    critique->turns = before.turns;
    critique->better_wins = true;
    critique->better = foresee_winning_line(inquiry->coach, before.best, before.turns);
    critique->finding = find(inquiry, before.best, ROLE_WINNING);
    critique->keys = winning_cells(inquiry->coach->engine->game, &inquiry->step.before);
    return true;
}

static bool missed_win_at_once(struct inquiry *inquiry, struct critique *critique)
{
    return inquiry->judged->before.turns == 1 && missed_win(inquiry, critique);
}

static bool missed_forced_win(struct inquiry *inquiry, struct critique *critique)
{
    return inquiry->judged->before.turns > 1 && missed_win(inquiry, critique);
}

static bool allowed_win_at_once(struct inquiry *inquiry, struct critique *critique)
{
    if (inquiry->judged->after.turns != 1)
        return false;
    critique->keys = winning_cells(inquiry->coach->engine->game, &inquiry->step.after);

    const game_move reply = (game_move)reply_among(inquiry->judged, critique->keys);
    inquiry->flaw = critique->finding = flaw_met_by(inquiry, ROLE_LOSS, reply);
    follow_up(inquiry, critique, reply);
    return choose_better(inquiry, critique);
}

static int chance_in_depth(struct coach *coach, game_move move)
{
    if (history_play(&coach->history, move) != REFUSAL_NONE)
        return 0;

    const struct appraisal theirs = appraisal_of(coach, coach->tutor->review_nodes / 2);
    history_undo(&coach->history);
    return CHANCE_CERTAIN - theirs.chance;
}

/* A flaw that was punished gets a second look: at a tip's move, or else at one that is close. */
static bool choose_better_in_depth(struct inquiry *inquiry, struct critique *critique,
                                   game_move tip)
{
    inquiry->margin = MARGIN_OF_DOUBT;
    if (!find(inquiry, tip, inquiry->flaw.fact->roles).fact) {
        critique->better = script_of(tip);
        critique->remedy = remedy_by(inquiry, tip);
    } else if (!choose_better(inquiry, critique)) {
        return false;
    }
    return has_margin(chance_in_depth(inquiry->coach, critique->better.moves[0]),
                      chance_in_depth(inquiry->coach, inquiry->step.move), MARGIN_IF_PUNISHED);
}

/* Where no short win is at stake, the flaw may be the price of the best move: a tip settles that.
 */
static bool is_needless(struct inquiry *inquiry, struct critique *critique, bool was_punished)
{
    const struct judged_move *judged = inquiry->judged;

    inquiry->margin = was_punished ? MARGIN_IF_PUNISHED : MARGIN_OTHERWISE;
    if (judged->before.turns || judged->after.turns)
        return choose_better(inquiry, critique);

    const bool is_clear = judged->move != judged->before.best && choose_better(inquiry, critique);
    if (!is_clear && !was_punished)
        return false;

    const game_move tip = foresee_best(inquiry->coach).best;
    return tip != judged->move && (is_clear || choose_better_in_depth(inquiry, critique, tip));
}

static bool has_flaw(struct inquiry *inquiry, struct critique *critique, enum role role)
{
    const int reply = reply_among(inquiry->judged, keys_in_role(inquiry, role));

    if (reply == GAME_NO_CELL)
        return false;
    inquiry->flaw = critique->finding = flaw_met_by(inquiry, role, (game_move)reply);
    critique->keys = critique->finding.evidence.keys;
    if (!critique->finding.fact || !is_needless(inquiry, critique, reply == inquiry->judged->reply))
        return false;
    follow_up(inquiry, critique, (game_move)reply);
    return true;
}

static bool ignored_threat(struct inquiry *inquiry, struct critique *critique)
{
    return has_flaw(inquiry, critique, ROLE_NEGLECT);
}

static bool gave_away(struct inquiry *inquiry, struct critique *critique)
{
    return has_flaw(inquiry, critique, ROLE_GIFT);
}

/* It is a fault only if another move leaves no short win at all. */
static bool allowed_forced_win(struct inquiry *inquiry, struct critique *critique)
{
    const struct judged_move *judged = inquiry->judged;

    inquiry->needs_safety = true;
    if (judged->after.turns < 2 || !choose_better(inquiry, critique))
        return false;
    if (judged->reply != GAME_NO_CELL)
        follow_up(inquiry, critique, (game_move)judged->reply);
    if (!critique->turns)
        follow_up(inquiry, critique, judged->after.best);
    cells_add(&critique->keys, game_move_cell(critique->played.moves[1]));
    critique->finding = finding_of_move(inquiry->ideas, &inquiry->step.after,
                                        critique->played.moves[1], ROLE_WINNING);
    return true;
}

/* A win in two or three is not missed while a short one is kept. */
static bool keeps_win(struct coach *coach, const struct judged_move *judged)
{
    const int turns = judged->before.turns;

    return turns && (judged->move == judged->before.best ||
                     foresee_win_with(coach, judged->move, turns == 1 ? 1 : SHORT_WIN + 1));
}

struct critique critique_of(struct coach *coach, const struct judged_move *judged)
{
    static bool (*const checks[FAULT_COUNT])(struct inquiry *, struct critique *) = {
        [FAULT_MISSED_WIN] = missed_win_at_once,
        [FAULT_ALLOWED_WIN] = allowed_win_at_once,
        [FAULT_IGNORED_THREAT] = ignored_threat,
        [FAULT_GIFT] = gave_away,
        [FAULT_MISSED_FORCED_WIN] = missed_forced_win,
        [FAULT_ALLOWED_FORCED_WIN] = allowed_forced_win,
    };
    struct inquiry inquiry = {
        coach, coach->tutor->idea_table, judged,
        .step =
            transition_of(coach->engine->game, history_position(&coach->history), judged->move)};
    const enum fault last = keeps_win(coach, judged) ? FAULT_NONE : FAULT_COUNT - 1;

    for (enum fault fault = FAULT_MISSED_WIN; fault <= last; fault++) {
        struct critique critique = {fault, .played = script_of(judged->move)};

        inquiry.flaw.fact = NULL;
        inquiry.margin = 0;
        if (!checks[fault](&inquiry, &critique))
            continue;
        if (!critique.better_wins && !critique.remedy.fact)
            critique.remedy = counterattack_by(&inquiry, critique.better.moves[0]);
        if (critique.better_wins && !critique_is_missed_win(&critique))
            critique.better =
                foresee_winning_line(coach, judged->before.best, judged->before.turns);
        return critique;
    }
    return (struct critique){FAULT_NONE, .played = script_of(judged->move)};
}

/* "f6 makes two threats at once", or "start with f6". */
static struct phrase winning_move(const struct game *game, const struct critique *critique,
                                  game_move move, const struct names *names)
{
    const struct phrase name = critique->fault == FAULT_MISSED_WIN
                                   ? cells_as_choice(game, critique->keys)
                                   : words_move_aloud(game, move);

    return SAY(critique->finding.fact ? TEXT_MOVE_DOES : TEXT_MOVE_BEGINS, name.text,
               finding_words(game, &critique->finding, names).text);
}

struct phrase critique_fault(const struct game *game, const struct critique *critique,
                             enum side side, const struct names *names)
{
    const struct phrase turns = phrase_number((size_t)critique->turns);
    const char *opponent = names->of[side_opponent(side)];

    if (critique_is_missed_win(critique))
        return SAY(critique->turns == 1 ? TEXT_MISSED_WIN : TEXT_MISSED_FORCED_WIN,
                   winning_move(game, critique, critique->better.moves[0], names).text, turns.text);
    if (critique->fault == FAULT_ALLOWED_FORCED_WIN)
        return SAY(TEXT_ALLOWED_FORCED_WIN, opponent, turns.text,
                   winning_move(game, critique, critique->played.moves[1], names).text);
    if (critique->fault == FAULT_ALLOWED_WIN && !critique->finding.fact)
        return SAY(TEXT_ALLOWED_WIN, opponent, cells_as_choice(game, critique->keys).text);
    return finding_words(game, &critique->finding, names);
}

struct phrase critique_reason(const struct game *game, const struct critique *critique,
                              enum side side, const struct names *names)
{
    const struct finding *remedy = &critique->remedy;
    struct phrase text = critique_fault(game, critique, side, names);
    const bool forestalls =
        critique->played.length > 1 && critique->better.moves[0] == critique->played.moves[1];

    if (remedy->fact)
        phrase_add(&text, " ", finding_say(game, remedy, remedy->fact->command, names).text);
    else if (forestalls && !critique->better_wins)
        phrase_add(
            &text, " ",
            SAY(TEXT_BETTER_THERE, words_move(game, game_move_cell(critique->better.moves[0])).text)
                .text);
    else if (!critique_is_missed_win(critique))
        phrase_add(&text, " ",
                   SAY(critique->better_wins ? TEXT_BETTER_WINS : TEXT_BETTER,
                       words_move_aloud(game, critique->better.moves[0]).text)
                       .text);
    return text;
}

struct phrase critique_of_computer(const struct game *game, const struct critique *critique)
{
    static const struct text *const texts[FAULT_COUNT] = {
        [FAULT_MISSED_WIN] = TEXT_COMPUTER_MISSED,
        [FAULT_ALLOWED_WIN] = TEXT_COMPUTER_ALLOWED,
        [FAULT_IGNORED_THREAT] = TEXT_COMPUTER_IGNORED,
        [FAULT_GIFT] = TEXT_COMPUTER_GAVE,
        [FAULT_MISSED_FORCED_WIN] = TEXT_COMPUTER_MISSED,
        [FAULT_ALLOWED_FORCED_WIN] = TEXT_COMPUTER_ALLOWED,
    };

    return SAY(texts[critique->fault],
               words_move_aloud(game, critique_is_missed_win(critique) ? critique->better.moves[0]
                                                                       : critique->played.moves[1])
                   .text);
}

void critique_point(struct scene *scene, const struct critique *critique)
{
    finding_point(scene, &critique->finding);
    if (!critique->finding.fact || critique->finding.fact->roles & ROLE_WINNING)
        for (int cell = 0; cell < GAME_CELL_LIMIT; cell++)
            if (cells_have(critique->keys, cell))
                scene_add(scene, MARK_POINT, (game_move)cell);
    scene_add(scene, MARK_MISTAKE, critique->played.moves[0]);
}
