/* The saved games. Only those in view are read, so a long list opens as fast as a short one. */
#include "ui/screens/saved.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "ui/text/faults.h"
#include "ui/views/players.h"
#include "ui/views/words.h"
#include "ui/widgets/list.h"

enum {
    MODE_UNFINISHED = 1,
    MODE_FINISHED = 2,
    MODE_DAMAGED = 4,
    MODE_EMPTY = 8,
};

const struct saved_row *saved_row_at(const struct saved_state *saved, int index)
{
    return &saved->rows[index % MOST_SAVED_ROWS];
}

static bool load(const struct saved_state *saved, int index, struct loaded_game *loaded,
                 struct phrase *problem)
{
    struct load_error error;

    if (match_load(catalogue_path(&saved->catalogue, (size_t)index).text, NULL, loaded, &error))
        return true;
    *problem = faults_of_load(saved->catalogue.entries[index].name, &error);
    return false;
}

static void read_row(struct app *app, int index)
{
    struct saved_row *row = &app->saved.rows[index % MOST_SAVED_ROWS];
    struct loaded_game loaded;

    if (row->is_read && row->index == index)
        return;
    *row = (struct saved_row){.is_read = true, .index = index};
    if (!load(&app->saved, index, &loaded, &row->detail))
        return;

    const struct history *history = &loaded.record.history;
    row->game = history_game(history);
    row->names = players_names(&loaded.record, app->canvas.look.charset);
    row->plies = history_length(history);
    row->outcome = history_outcome(history);
    row->detail = words_result(history, &row->names);
    phrase_add(&row->detail, "\n", app->saved.catalogue.entries[index].name);
    load_free(&loaded);
}

/* Scrolls the selection into view, and reads what is then in view. */
static void bring_into_view(struct app *app)
{
    struct saved_state *saved = &app->saved;
    const int count = (int)saved->catalogue.count;
    const int rows = saved_rows_in(app->canvas.size);

    saved->selected = max_of(min_of(saved->selected, count - 1), 0);
    saved->top = max_of(min_of(saved->top, saved->selected), saved->selected - rows + 1);
    saved->top = max_of(min_of(saved->top, count - rows), 0);
    for (int index = saved->top; saved->rows && index < min_of(saved->top + rows, count); index++)
        read_row(app, index);
}

static void on_enter(struct app *app)
{
    struct saved_state *saved = &app->saved;

    saver_flush(app->match.saver);
    catalogue_free(&saved->catalogue);
    free(saved->rows);
    saved->rows = calloc(MOST_SAVED_ROWS, sizeof *saved->rows);

    const int error = saved->rows ? catalogue_read(&saved->catalogue) : ENOMEM;
    saved->problem = error ? SAY(TEXT_CANNOT_LIST, faults_of_system(error)) : phrase_of("");
    bring_into_view(app);
}

static unsigned mode_of(const struct saved_state *saved)
{
    if (saved->catalogue.count == 0)
        return MODE_EMPTY;

    const struct saved_row *row = saved_row_at(saved, saved->selected);
    if (!row->game)
        return MODE_DAMAGED;
    return row->outcome.ending == ENDING_NONE ? MODE_UNFINISHED : MODE_FINISHED;
}

static bool load_selected(struct saved_state *saved, struct loaded_game *loaded)
{
    return saved->catalogue.count && load(saved, saved->selected, loaded, &saved->problem);
}

static void replay(struct app *app)
{
    struct loaded_game loaded;

    if (load_selected(&app->saved, &loaded))
        replay_open(app, &loaded);
}

static void resume_or_replay(struct app *app)
{
    struct loaded_game loaded;

    if (mode_of(&app->saved) != MODE_UNFINISHED) {
        replay(app);
    } else if (load_selected(&app->saved, &loaded)) {
        match_resume(&app->match, &loaded);
        app_pop(app);
        play_open(app, "");
    }
}

static void delete_selected(struct app *app)
{
    if (remove(catalogue_path(&app->saved.catalogue, (size_t)app->saved.selected).text) == 0 ||
        errno == ENOENT)
        on_enter(app);
    else
        app->saved.problem = SAY(TEXT_CANNOT_DELETE, faults_of_system(errno));
}

static void ask_to_delete(struct app *app)
{
    if (app->saved.catalogue.count)
        app->question =
            (struct question){.text = phrase_of(text_of(TEXT_ASK_DELETE)),
                              .buttons = {{TEXT_KEEP, NULL, 0}, {TEXT_DELETE, delete_selected, 0}}};
}

static void on_key(struct app *app, uint32_t key)
{
    if (list_move(&app->saved.selected, (int)app->saved.catalogue.count, key) &&
        app->saved.catalogue.count)
        app->saved.problem = phrase_of("");
    bring_into_view(app);
}

static void on_click(struct app *app, struct target target)
{
    const int index = app->saved.top + target.value;

    if (index == app->saved.selected)
        resume_or_replay(app);
    app->saved.selected = index;
}

static void list_keys(const struct app *app, struct keymap *map)
{
    static const uint8_t any_game = MODE_UNFINISHED | MODE_FINISHED | MODE_DAMAGED;
    const struct binding keys[] = {
        {PRESS_DOWN, NULL, any_game, TEXT_WORD_CHOOSE, TEXT_NONE, TEXT_CAP_UP_DOWN},
        {PRESS_ENTER, resume_or_replay, MODE_UNFINISHED, TEXT_WORD_RESUME, TEXT_NONE, TEXT_NONE},
        {PRESS_ENTER, resume_or_replay, MODE_FINISHED, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'r', replay, MODE_UNFINISHED, TEXT_WORD_REPLAY, TEXT_NONE, TEXT_NONE},
        {'x', ask_to_delete, any_game, TEXT_WORD_DELETE, TEXT_NONE, TEXT_NONE},
        {PRESS_ESCAPE, app_pop, IN_EVERY_MODE, TEXT_WORD_RETURN, TEXT_NONE, TEXT_NONE},
        {.key = ' ', .run = resume_or_replay},
        {.key = PRESS_DELETE, .run = ask_to_delete},
        {.key = 'q', .run = app_pop},
    };

    map->mode = mode_of(&app->saved);
    KEYMAP_ADD(map, keys);
}

void saved_open(struct app *app)
{
    static const struct screen screen = {.enter = on_enter,
                                         .keys = list_keys,
                                         .key = on_key,
                                         .click = on_click,
                                         .tick = bring_into_view,
                                         .draw = saved_draw};

    app->saved.selected = 0;
    app_push(app, &screen);
}
