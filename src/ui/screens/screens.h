/* The screens: how each is opened, and what it remembers between events. */
#ifndef UI_SCREENS_SCREENS_H
#define UI_SCREENS_SCREENS_H

#include "coach/review.h"
#include "match/match.h"
#include "store/catalogue.h"
#include "term/event.h"
#include "ui/lessons/puzzle_run.h"
#include "ui/lessons/run.h"
#include "ui/widgets/picker.h"

struct app;

/* The screens that other code has to recognise. */
enum screen_id {
    SCREEN_OTHER,
    SCREEN_PLAY,
    SCREEN_COURSES,
    SCREEN_LESSON,
    SCREEN_REPLAY,
    SCREEN_PUZZLE,
};

/* Only `keys` and `draw` are required. */
struct screen {
    enum screen_id id;
    void (*enter)(struct app *app); /* whenever it comes on show */
    void (*keys)(const struct app *app, struct keymap *map);
    void (*key)(struct app *app, uint32_t key); /* for a key that no binding runs */
    void (*click)(struct app *app, struct target target);
    void (*tick)(struct app *app); /* before and after every event */
    milliseconds (*deadline)(const struct app *app);
    void (*draw)(const struct app *app, struct canvas *canvas);
};

/* A sentence that stays until the next key. */
struct notice {
    struct phrase text;
    bool is_alert;
};

struct menu_state {
    int selected;
    bool was_shown, is_newcomer;
    /* The latest unfinished game, if the first is not NULL. */
    const struct game *game_to_continue;
    struct phrase to_continue;
    union position position;
};

void menu_open(struct app *app);

struct play_state {
    struct picker picker;
    struct notice notice;
    size_t looking_back; /* by so many moves */
    milliseconds turn_start;
    bool was_paused; /* before the key that is being handled, since any key starts the clock */
};

void play_open_new(struct app *app, const struct game *game);

/* Shows the game that the match already holds. */
void play_open(struct app *app, const char *notice);

/* Open is on show, or under the screen that is. */
bool play_is_open(const struct app *app);
bool play_is_on_show(const struct app *app);

/* Whether it is the computer's turn, but the player is looking back or being asked something. */
bool play_holds_computer(const struct app *app);

void play_run_out_of_time(struct app *app);

struct courses_state {
    const struct course *course; /* NULL while one is being chosen */
    int selected;
};

/* With no course, the choice of one. A course not yet begun starts at once; else its list shows. */
void courses_open(struct app *app, const struct course *course);
void courses_open_at(struct app *app, const struct course *course, int selected);
void summary_open(struct app *app, const struct course *course);

struct lesson_state {
    struct lesson_run run;
    struct picker picker;
    game_move answer;
    milliseconds pause_end;
    bool is_unsaved;
};

/* Counting from 0. One past the last lesson is the summary. */
void lesson_open(struct app *app, const struct course *course, int lesson);
void lesson_draw(const struct app *app, struct canvas *canvas);

struct form_state {
    int selected; /* enum setting */
    bool is_typing;
    char typed[NAME_SIZE];
    struct phrase problem;
};

void settings_open(struct app *app, enum setting setting, bool types);

enum {
    MOST_SAVED_ROWS = 20,
};

struct saved_row {
    bool is_read;
    int index;
    const struct game *game; /* NULL if the file is damaged */
    struct names names;
    size_t plies;
    struct outcome outcome;
    struct phrase detail;
};

struct saved_state {
    struct catalogue catalogue;
    struct saved_row *rows; /* game N is at N modulo MOST_SAVED_ROWS */
    int selected, top;
    struct phrase problem;
};

void saved_open(struct app *app);

struct replay_state {
    struct record record;
    size_t ply;
    milliseconds next_move; /* NEVER unless it is playing by itself */
    enum text problem;
    bool is_reviewing; /* the review is begun, and its end has not been seen */
    struct review review;
};

/* Takes over the game's memory. */
void replay_open(struct app *app, struct loaded_game *loaded);

/* Shows a copy of a game, with its review under way. False without memory. */
bool replay_open_review(struct app *app, const struct record *record);
void replay_draw(const struct app *app, struct canvas *canvas);

struct practice_state {
    int selected;
    const struct game *game;
    enum side computer;
};

void practice_open(struct app *app);

struct puzzle_state {
    struct puzzle_run run;
    struct picker picker;
    struct phrase refusal;
    struct tip hint;
    milliseconds reply_at;
};

/* At the first that is not done. The game may be NULL. */
void puzzle_open(struct app *app, const struct game *game);

struct help_state {
    bool offers_tutorial;
    const struct view *view;
    struct keymap keys;
    int scroll;
};

/* Shows a game's rules, and the keys of the screen on show. */
void help_open(struct app *app, const struct view *view);

#endif
