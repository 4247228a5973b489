/* tavoliere engine: the Universal Game Interface. Programs read it, so nothing is translated. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "tavoliere/version.h"

#include "base/ascii.h"
#include "board/words.h"
#include "cli/commands.h"
#include "coach/coach.h"
#include "draw/text/print.h"

#define UGI_SPACES " \t\r"

enum {
    UGI_LINE_SIZE = 1 << 20,
    UGI_WAITING_SIZE = 4 << 20,
};

/* Standard input a line at a time, with a view of the lines that wait. It starts zeroed. */
struct ugi_input {
    char line[UGI_LINE_SIZE];
    bool is_too_long;
    bool has_ended;                     /* no more will come, though lines may still be waiting */
    char waiting[UGI_WAITING_SIZE + 1]; /* a NUL always ends it */
    size_t start, end;
};

/* Reads more input, for which there must be room. A last line gets the line end that it lacks. */
static void read_more(struct ugi_input *input)
{
    input->end -= input->start;
    memmove(input->waiting, input->waiting + input->start, input->end);
    input->start = 0;

    const ssize_t count =
        read(STDIN_FILENO, input->waiting + input->end, UGI_WAITING_SIZE - input->end);
    if (count > 0) {
        input->end += (size_t)count;
    } else if (count == 0 || errno != EINTR) {
        input->waiting[input->end++] = '\n';
        input->has_ended = true;
    }
}

/* Waits for the next line, and puts it in `line`. False if there is none. */
static bool ugi_input_next(struct ugi_input *input)
{
    size_t length = 0;

    for (;;) {
        while (input->start == input->end && !input->has_ended)
            read_more(input);
        if (input->start == input->end)
            return false;

        const char byte = input->waiting[input->start++];
        if (byte == '\n')
            break;
        if (length < UGI_LINE_SIZE - 1)
            input->line[length++] = byte;
    }
    input->line[length] = '\0';
    input->is_too_long = length == UGI_LINE_SIZE - 1;
    return true;
}

/* Takes in what has come, or comes within a millisecond. */
static void ugi_input_read_ahead(struct ugi_input *input)
{
    struct timeval millisecond = {0, 1000};
    fd_set readable;

    FD_ZERO(&readable);
    if (!input->has_ended && input->end - input->start < UGI_WAITING_SIZE)
        FD_SET(STDIN_FILENO, &readable);
    if (select(STDIN_FILENO + 1, &readable, NULL, NULL, &millisecond) > 0)
        read_more(input);
}

/* The first whole line from `line` on that is the command, or NULL. */
static char *find(const struct ugi_input *input, char *line, const char *command)
{
    const char *last = input->waiting + input->end;

    for (char *end; (end = memchr(line, '\n', (size_t)(last - line))); line = end + 1) {
        const char *word = line + strspn(line, UGI_SPACES);
        const size_t length = strcspn(word, UGI_SPACES "\n");

        if (length == strlen(command) && memcmp(word, command, length) == 0 &&
            end - line < UGI_LINE_SIZE - 1)
            return line;
    }
    return NULL;
}

/* Whether a waiting line is that command. */
static bool ugi_input_has(struct ugi_input *input, const char *command)
{
    return find(input, input->waiting + input->start, command) != NULL;
}

/* Removes the waiting lines that are that command, and returns their number. */
static size_t ugi_input_remove(struct ugi_input *input, const char *command)
{
    size_t count = 0;

    for (char *line = input->waiting + input->start; (line = find(input, line, command)); count++)
        memset(line, ' ', strcspn(line, "\n"));
    return count;
}

enum {
    PATIENCE = 100, /* milliseconds that a search may keep `stop`, `quit` or `isready` in line */
};

/* What `go` asked for. */
struct order {
    int64_t movetime, nodes, depth, times[2], increments[2], moves_to_go;
    bool is_infinite;
    int level;
};

struct ugi {
    struct history history;
    struct coach coach;
    struct order order;
    int level;
    bool is_stopping; /* a `stop` or `quit` has been seen further on */
    struct ugi_input *input;
    char *rest; /* of the line */
};

static const char *next_word(struct ugi *ugi)
{
    const char *word = strtok_r(NULL, UGI_SPACES, &ugi->rest);

    return word ? word : "";
}

static void complain(const char *pattern, const char *word)
{
    flockfile(stdout);
    fputs("info string ", stdout);
    print_text(stdout, CHARSET_ASCII, PHRASE_FILL(pattern, word).text, false);
    funlockfile(stdout);
}

static bool read_number(const char *word, int64_t *number)
{
    char *end = NULL;

    *number = strtoll(word, &end, 10);
    return ascii_is_digit(*word) && *end == '\0' && *number < INT64_C(1) << 48;
}

static void print_info(const struct search_result *result, int64_t time, const char *move)
{
    static const char *const proofs[] = {"", "win", "loss", "draw"};

    printf("info depth %d score cp %d time %" PRId64 " nodes %" PRIu64 " pv %s\n", result->depth,
           2 * result->chance - CHANCE_CERTAIN, time, result->nodes, move);
    if (result->proof != PROOF_NONE)
        printf("info string proved %s\n", proofs[result->proof]);
}

static void think(struct coach *coach, void *data)
{
    const struct order *order = data;
    const int64_t start = time_now();
    struct search_limits limits = coach_limits(coach, order->movetime);
    char move[GAME_MOVE_SIZE];

    limits.nodes = (uint64_t)order->nodes;
    limits.depth = (int)(order->depth < 1000 ? order->depth : 1000);

    const struct search_result result =
        engine_play(coach->engine, coach->memory, &coach->history, order->level, &limits);
    coach->engine->game->format(result.move, move);
    if (order->level == LEVEL_STRONGEST)
        print_info(&result, time_now() - start, move);
    while (order->is_infinite && !coach_is_cancelled(coach)) /* its move must wait for `stop` */
        nanosleep(&(struct timespec){0, 10 * 1000 * 1000}, NULL);
    printf("bestmove %s\n", move);
}

/*
 * Heeds `stop`, `quit` and `isready` while a search runs. A script that has ended cannot be waiting
 * for `readyok`, so it gets its answers in order.
 */
static void obey_out_of_turn(struct ugi *ugi)
{
    ugi->is_stopping = ugi_input_has(ugi->input, "stop") || ugi_input_has(ugi->input, "quit");
    if (!ugi->is_stopping && !ugi->input->has_ended)
        for (size_t count = ugi_input_remove(ugi->input, "isready"); count > 0; count--)
            puts("readyok");
}

/* A script may send its next command early, so a search that will end is waited for. */
static bool become_idle(struct ugi *ugi)
{
    int64_t next_look = time_now() + PATIENCE;

    if (coach_is_at(&ugi->coach, think) && ugi->order.is_infinite) {
        complain("a search is running: send stop first", "");
        return false;
    }
    while (coach_is_at(&ugi->coach, think) && !coach_collect(&ugi->coach, think)) {
        ugi_input_read_ahead(ugi->input);
        if (time_now() >= next_look) {
            obey_out_of_turn(ugi);
            next_look = time_now() + PATIENCE;
        }
        if (ugi->is_stopping)
            coach_cancel(&ugi->coach);
    }
    return true;
}

static bool read_limit(struct ugi *ugi, struct order *order, const char *name)
{
    const struct limit {
        const char *name;
        int64_t *value;
        int64_t least; /* 1 where 0 would be no limit */
        bool is_clock; /* which a match runner lets fall below zero */
    } limits[] = {
        {"movetime", &order->movetime, 1, false},  {"nodes", &order->nodes, 1, false},
        {"depth", &order->depth, 1, false},        {"movestogo", &order->moves_to_go, 0, false},
        {"p1time", &order->times[0], 1, true},     {"p2time", &order->times[1], 1, true},
        {"p1inc", &order->increments[0], 0, true}, {"p2inc", &order->increments[1], 0, true},
    };

    for (const struct limit *limit = limits; limit < limits + sizeof limits / sizeof *limits;
         limit++) {
        if (strcmp(name, limit->name) != 0)
            continue;

        const char *word = next_word(ugi);
        const bool is_negative = limit->is_clock && *word == '-';
        if (!read_number(word + is_negative, limit->value)) {
            complain("{1} needs a whole number", name);
            return false;
        }
        if (is_negative || *limit->value == 0)
            *limit->value = limit->least;
        return true;
    }
    complain("unknown limit: {1}", name);
    return false;
}

/* Whatever else was asked for, a move never takes more than half of the clock. */
static int64_t time_on_clock(const struct order *order, enum side side)
{
    const int64_t left = order->times[side], half = (left + 1) / 2;
    int64_t time = coach_time_for_move(left, order->increments[side]);

    if (order->movetime)
        time = order->movetime;
    else if (order->moves_to_go && left / order->moves_to_go > time)
        time = left / order->moves_to_go;
    return time < half ? time : half;
}

static bool read_order(struct ugi *ugi, struct order *order)
{
    const enum side side = history_turn(&ugi->history);

    for (const char *word; *(word = next_word(ugi));) {
        if (strcmp(word, "infinite") == 0)
            order->is_infinite = true;
        else if (!read_limit(ugi, order, word))
            return false;
    }
    if (order->times[side])
        order->movetime = time_on_clock(order, side);
    if (!order->is_infinite && !order->movetime && !order->nodes && !order->depth)
        order->movetime = 1000;
    return true;
}

static bool start_search(struct ugi *ugi)
{
    struct order order = {.level = ugi->level};
    const bool is_over = history_outcome(&ugi->history).ending != ENDING_NONE;
    const bool is_read = read_order(ugi, &order);

    if (!become_idle(ugi) || !is_read) /* a refusal waits too, to keep the answers in order */
        return false;
    ugi->order = order;
    if (!is_over && coach_start(&ugi->coach, &ugi->history, think, &ugi->order))
        return true;
    complain(is_over ? "the game is over" : "there is not enough memory", "");
    return false;
}

static void on_go(struct ugi *ugi)
{
    if (!start_search(ugi))
        puts("bestmove none");
}

static bool read_moves(struct ugi *ugi, struct history *history)
{
    for (const char *move; *(move = next_word(ugi));) {
        const enum refusal refusal = history_play_text(history, move);
        if (refusal != REFUSAL_NONE) {
            complain("illegal move {1}", words_refused(history, move, refusal).text);
            return false;
        }
    }
    return true;
}

/* The words up to `moves` or the line's end. */
static struct phrase take_start(struct ugi *ugi)
{
    struct phrase start = {""};

    for (const char *word; *(word = next_word(ugi)) && strcmp(word, "moves") != 0;)
        phrase_add(&start, " ", word);
    return start;
}

/* Moves the start of an empty history to where `position` says. */
static bool read_start(struct ugi *ugi, struct history *history)
{
    const struct phrase start = take_start(ugi);
    const char *text = start.text + strlen("fen ");
    const struct game *game = history_game(history);
    union position position;

    if (strcmp(start.text, "startpos") == 0 || strcmp(start.text, "fen startpos") == 0)
        return true;
    if (strncmp(start.text, "fen ", strlen("fen ")) != 0) {
        complain("expected: position startpos|fen TEXT [moves ...]", "");
        return false;
    }
    if (game_read_position(&game, text, &position) != POSITION_OK) {
        complain("illegal position: {1}", words_position_refused(game, text).text);
        return false;
    }
    history_init_from(history, game, &position);
    return true;
}

static void on_position(struct ugi *ugi)
{
    struct history history;

    history_init(&history, history_game(&ugi->history));
    if (read_start(ugi, &history) && read_moves(ugi, &history) && become_idle(ugi)) {
        const struct history old = ugi->history;
        ugi->history = history;
        history = old;
    }
    history_free(&history);
}

static void on_query(struct ugi *ugi)
{
    static const char *const results[] = {"p1win", "p2win", "draw"};
    const struct outcome outcome = history_outcome(&ugi->history);
    const bool is_first = history_turn(&ugi->history) == SIDE_FIRST;
    const char *question = next_word(ugi);

    if (strcmp(question, "gameover") == 0)
        printf("response %s\n", outcome.ending != ENDING_NONE ? "true" : "false");
    else if (strcmp(question, "p1turn") == 0)
        printf("response %s\n", is_first ? "true" : "false");
    else if (strcmp(question, "result") == 0)
        printf("response %s\n", outcome.ending != ENDING_NONE ? results[outcome.winner] : "none");
    else
        complain("unknown query: {1}", question);
}

static void on_setoption(struct ugi *ugi)
{
    const bool has_name = strcmp(next_word(ugi), "name") == 0;
    const char *name = next_word(ugi);
    const bool has_value = strcmp(next_word(ugi), "value") == 0;
    const char *text = next_word(ugi);
    int64_t value = 0;

    if (!has_name || !has_value ||
        !(read_number(text, &value) || level_parse(text) >= LEVEL_WEAKEST))
        complain("expected: setoption name NAME value NUMBER", "");
    else if (ascii_same(name, "level") && level_parse(text))
        ugi->level = level_parse(text);
    else if (!ascii_same(name, "seed") || !read_number(text, &value))
        complain("unknown option, or a value out of range: {1}", name);
    else if (become_idle(ugi))
        ugi->coach.seed = (uint64_t)value;
}

static void on_ugi(struct ugi *ugi)
{
    printf("id name Tavoliere " TAVOLIERE_VERSION "\nid author The Tavoliere authors\n"
           "option name level type spin default %s min 1 max 5\n"
           "option name seed type spin default 0 min 0 max 2147483647\nugiok\n",
           level_text(ugi->level).text);
}

static void on_isready(struct ugi *ugi)
{
    (void)ugi;
    puts("readyok");
}

static void on_new_game(struct ugi *ugi)
{
    if (!become_idle(ugi))
        return;
    history_free(&ugi->history);
    history_init(&ugi->history, history_game(&ugi->history));
    if (ugi->coach.memory)
        ugi->coach.engine->forget(ugi->coach.memory);
}

static void on_stop(struct ugi *ugi)
{
    coach_cancel(&ugi->coach);
    ugi->is_stopping = false;
}

static void obey(struct ugi *ugi, const char *name)
{
    static const struct {
        const char *name;
        void (*run)(struct ugi *ugi);
    } commands[] = {
        {"ugi", on_ugi},
        {"isready", on_isready},
        {"uginewgame", on_new_game},
        {"position", on_position},
        {"go", on_go},
        {"stop", on_stop},
        {"query", on_query},
        {"setoption", on_setoption},
    };

    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strcmp(name, commands[i].name) == 0) {
            commands[i].run(ugi);
            return;
        }
    complain("unknown command: {1}", name);
}

/* Returns false at `quit`. */
static bool obey_line(struct ugi *ugi)
{
    if (ugi->input->is_too_long) {
        complain("the line is too long", "");
        return true;
    }

    const char *name = strtok_r(ugi->input->line, UGI_SPACES, &ugi->rest);
    if (name && strcmp(name, "quit") == 0)
        return false;
    if (name)
        obey(ugi, name);
    return true;
}

enum status command_engine(const struct arguments *args)
{
    static struct ugi_input input;
    const struct game *game = arguments_find_game(args, args->words[0]);
    struct ugi ugi = {.input = &input,
                      .level = args->options[OPTION_LEVEL]
                                   ? max_of(args->settings.level, LEVEL_WEAKEST)
                                   : LEVEL_STRONGEST};

    if (!game)
        return STATUS_WRONG_CALL;
    if (!kit_tutor_of(game))
        return WRONG_CALL(args, TEXT_GAME_HAS_NO_ENGINE, game->title);
    text_set_language(LANGUAGE_ENGLISH);
    setvbuf(stdout, NULL, _IOLBF, 0);
    history_init(&ugi.history, game);
    coach_init(&ugi.coach, NULL);

    bool has_quit = false;
    while (!has_quit && ugi_input_next(&input))
        has_quit = !obey_line(&ugi);
    if (!has_quit && !ugi.order.is_infinite)
        coach_wait(&ugi.coach);
    coach_free(&ugi.coach);
    history_free(&ugi.history);
    return STATUS_DONE;
}
