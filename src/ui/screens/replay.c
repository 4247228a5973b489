/* Steps through a game that is not being played. */
#include <stdlib.h>
#include <string.h>

#include "ui/app.h"

enum {
    MOVE_TIME = 900,
    MODE_STILL = 1,
    MODE_RUNNING = 2,
    MODE_REVIEWING = 4,
    MODE_REVIEWED = 8,
};

static const struct history *history_of(const struct app *app)
{
    return &app->replay.record.history;
}

static bool is_at_end(const struct app *app)
{
    return app->replay.ply == history_length(history_of(app));
}

static void go_to(struct app *app, size_t ply)
{
    app->replay.ply = ply;
    app->replay.next_move = NEVER;
    app->replay.problem = TEXT_NONE;
}

static void run_or_stop(struct app *app)
{
    const bool was_running = app->replay.next_move != NEVER;

    go_to(app, is_at_end(app) ? 0 : app->replay.ply);
    if (!was_running && !is_at_end(app))
        app->replay.next_move = app->now + MOVE_TIME / 3;
}

static void end_review(struct app *app)
{
    coach_cancel(&app->coach);
    review_free(&app->replay.review);
    app->replay.is_reviewing = false;
}

static void begin_or_end_review(struct app *app)
{
    const bool had_one = app->replay.review.positions != NULL;

    end_review(app);
    go_to(app, app->replay.ply);
    app->replay.is_reviewing = !had_one && review_begin(&app->replay.review, history_of(app));
}

/* The first after the ply on show, going round. */
static void go_to_turning_point(struct app *app)
{
    size_t plies[MOST_TURNING_POINTS];
    const size_t count = review_is_complete(&app->replay.review)
                             ? review_turning_points(&app->replay.review, history_of(app), plies)
                             : 0;
    size_t next = 0;

    while (next < count && plies[next] <= app->replay.ply)
        next++;
    if (count)
        go_to(app, plies[next % count]);
}

static void attend_review(struct app *app)
{
    if (coach_collect(&app->coach, task_review)) {
        app->replay.is_reviewing = false;
        if (app->replay.ply == 0 || is_at_end(app)) /* else the viewer has a place in mind */
            go_to_turning_point(app);
    } else if (!coach_keep_at(&app->coach, history_of(app), task_review, &app->replay.review)) {
        end_review(app);
        app->replay.problem = TEXT_COACH_FAILED;
    }
}

static void back_out(struct app *app)
{
    if (app->replay.is_reviewing)
        end_review(app);
    else
        app_pop(app);
}

static void on_tick(struct app *app)
{
    if (app->replay.is_reviewing)
        attend_review(app);
    if (app->now < app->replay.next_move)
        return;
    app->replay.ply++;
    app->replay.next_move = is_at_end(app) ? NEVER : app->now + MOVE_TIME;
}

static milliseconds deadline(const struct app *app)
{
    return app->replay.next_move;
}

static void play_from_here(struct app *app)
{
    go_to(app, app->replay.ply);
    if (!match_start_from(&app->match, &app->replay.record, app->replay.ply, &app->settings)) {
        app->replay.problem = TEXT_NOTHING_TO_PLAY;
        return;
    }
    app_pop(app);
    play_open(app, text_of(TEXT_FROM_REPLAY));
}

static void on_key(struct app *app, uint32_t key)
{
    const struct point direction = keymap_direction(key, true);
    const size_t ply = app->replay.ply;

    if (direction.y)
        go_to(app, direction.y < 0 ? 0 : history_length(history_of(app)));
    else if (direction.x < 0 || key == ',')
        go_to(app, ply - (ply > 0));
    else if (direction.x > 0 || key == '.' || key == PRESS_ENTER)
        go_to(app, ply + !is_at_end(app));
}

static void open_help(struct app *app)
{
    go_to(app, app->replay.ply);
    help_open(app, view_of(history_game(history_of(app))));
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const struct binding keys[] = {
        {PRESS_DOWN, NULL, IN_EVERY_MODE, TEXT_WORD_ENDS, TEXT_DOES_ENDS, TEXT_CAP_UP_DOWN},
        {PRESS_RIGHT, NULL, IN_EVERY_MODE, TEXT_WORD_STEP, TEXT_DOES_STEP, TEXT_CAP_LEFT_RIGHT},
        {' ', run_or_stop, MODE_STILL, TEXT_WORD_RUN, TEXT_DOES_RUN, TEXT_CAP_SPACE},
        {' ', run_or_stop, MODE_RUNNING, TEXT_WORD_STOP, TEXT_NONE, TEXT_CAP_SPACE},
        {'v', begin_or_end_review, MODE_STILL, TEXT_WORD_REVIEW, TEXT_DOES_REVIEW, TEXT_NONE},
        {'t', go_to_turning_point, MODE_REVIEWED, TEXT_WORD_TURNING, TEXT_DOES_TURNING, TEXT_NONE},
        {.key = PRESS_TAB, .run = go_to_turning_point},
        {PRESS_ESCAPE, back_out, MODE_REVIEWING, TEXT_WORD_CANCEL, TEXT_NONE, TEXT_NONE},
        {'n', play_from_here, MODE_REVIEWED, TEXT_WORD_TRY, TEXT_NONE, TEXT_NONE},
        {'n', play_from_here, MODE_STILL | MODE_RUNNING, TEXT_WORD_FROM_HERE, TEXT_DOES_FROM_HERE,
         TEXT_NONE},
        {'?', open_help, 0, TEXT_NONE, TEXT_DOES_HELP, TEXT_NONE},
        {'q', app_pop, IN_EVERY_MODE, TEXT_WORD_LEAVE, TEXT_DOES_LEAVE, TEXT_NONE},
    };

    map->mode = app->replay.next_move == NEVER ? MODE_STILL : MODE_RUNNING;
    if (app->replay.review.positions)
        map->mode = app->replay.is_reviewing ? MODE_REVIEWING : MODE_REVIEWED;
    KEYMAP_ADD(map, keys);
}

void replay_open(struct app *app, struct loaded_game *loaded)
{
    static const struct screen screen = {.id = SCREEN_REPLAY,
                                         .keys = list_keys,
                                         .key = on_key,
                                         .tick = on_tick,
                                         .deadline = deadline,
                                         .draw = replay_draw};

    end_review(app);
    record_free(&app->replay.record);
    app->replay.record = loaded->record;
    record_init(&loaded->record, game_at(0));
    load_free(loaded);
    go_to(app, 0);
    app_push(app, &screen);
}

bool replay_open_review(struct app *app, const struct record *record)
{
    struct loaded_game copy = {.file.known = {record_write(record), 0}};
    const char *text = copy.file.known.bytes;
    struct record_error error;

    if (!text || !record_read(&copy.record, NULL, text, strlen(text), &error)) {
        free(copy.file.known.bytes);
        return false;
    }
    replay_open(app, &copy);
    go_to(app, history_length(history_of(app)));
    begin_or_end_review(app);
    return true;
}
