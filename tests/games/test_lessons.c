/* The lessons as data: every legal move in every step, and what the texts claim. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "board/words.h"
#include "draw/text/spelling.h"
#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "support/exhaust.h"
#include "support/games.h"
#include "support/lessons.h"
#include "support/test.h"

/* A punishment that is said to win the game must end in that win. */
static void check_miss(struct exercise *run)
{
    const char *verdict = lessons_verdict(run);
    const bool is_said_to_lose = strstr(verdict, "wins the game") || strstr(verdict, "whatever") ||
                                 strstr(verdict, "the ban") || strstr(verdict, "White wins") ||
                                 strstr(verdict, "make five");

    CHECK_INT(run->phase, PHASE_MISSED);
    CHECK(*verdict && !strchr(verdict, '{'));
    exercise_settle(run);
    CHECK_INT(history_length(&run->history), run->asked_at + 1 + (size_t)run->script.length);
    CHECK_INT(history_outcome(&run->history).winner == side_opponent(run->learner),
              is_said_to_lose);
}

TEST_EACH(lesson_accepts, "tests/games/lesson_answers.txt")
{
    const char *fields[2];
    const char *place[3];
    const char *accepted = "";
    game_move moves[GAME_MAX_MOVES];

    CHECK(test_split(item, '|', fields, 2) == 2 && test_split(fields[0], ' ', place, 3) == 3);
    struct exercise *run =
        lessons_asking(kit_of(game_find(place[0]))->course, (int)strtol(place[1], NULL, 10),
                       (int)strtol(place[2], NULL, 10));
    const size_t count = history_legal_moves(&run->history, moves);
    size_t right = 0;

    for (size_t i = 0; i < count; i++) {
        test_note("%s", words_move(run->kit->game, moves[i]).text);
        lessons_play(run, moves[i]);
        right += run->phase == PHASE_SOLVED;
        if (run->phase == PHASE_SOLVED)
            accepted = test_format("%s %s", accepted, words_move(run->kit->game, moves[i]).text);
        else
            check_miss(run);
        exercise_retry(run);
        CHECK_INT(history_length(&run->history), run->asked_at);
    }
    CHECK_TEXT(*accepted ? accepted + 1 : "-", fields[1]);
    CHECK(2 * right <= count); /* the learner has something to decide */
}

static void check_text_pair(const struct text *text)
{
    CHECK(text);
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        CHECK(text->in[language] && *text->in[language]);
        for (const char *rest = text->in[language]; *rest;) {
            const uint32_t code = utf8_next(&rest);
            CHECK(code == '?' || spelling_of(CHARSET_ASCII, code).codes[0] != '?');
        }
    }
    CHECK(strcmp(text->in[LANGUAGE_ENGLISH], text->in[LANGUAGE_ITALIAN]) != 0);
}

static int count_words(const char *text)
{
    int count = 0;

    for (; text && *text; count++)
        phrase_take_word(&text);
    return count;
}

/* "board 7" is shown by a point at it or into it, or by being the one in which to play. */
static void check_named_boards(const struct exercise *run, const char *english, const char *named)
{
    const char *points = test_format(" %s", named ? named : "");

    for (const char *rest = english; (rest = strstr(rest, "oard")); rest++) {
        const char *number = rest + strlen("oard") + (rest[strlen("oard")] == 's');

        if (number[0] == ' ' && number[1] >= '1' && number[1] <= '9' &&
            nodino_forced(&history_position(&run->history)->nodino) != number[1] - '1')
            CHECK_HAS(points, test_format("%.2s", number));
    }
}

/* Every point makes a mark, and every cell that a text names in any language has one. */
static void check_points(const struct exercise *run, const struct text *text, const char *named)
{
    struct scene scene = scene_of(history_position(&run->history));
    int points = 0;

    exercise_mark(run, &scene);
    for (int i = 0; i < scene.mark_count; i++)
        points += scene.marks[i].kind == MARK_POINT || scene.marks[i].kind == MARK_POINT_BOARD;
    CHECK_INT(points, count_words(named));
    check_named_boards(run, text->in[LANGUAGE_ENGLISH], named);
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        for (const char *rest = text->in[language]; *rest;) {
            struct phrase word = phrase_take_word(&rest);
            game_move cell = 0;

            word.text[strcspn(word.text, ".,:?!")] = '\0';
            if (run->kit->game->parse(word.text, &cell) == REFUSAL_NONE)
                CHECK(games_is_marked(&scene, MARK_POINT, cell));
        }
}

static void check_step(struct exercise *run)
{
    const struct step *step = lessons_step(run);
    const struct game *game = run->kit->game;

    test_note("%s, step %d", lessons_lesson(run)->name, run->step + 1);
    if (step->setup && strchr(step->setup, '/'))
        CHECK_INT(game->read_position(step->setup, &(union position){0}), POSITION_OK);
    else if (step->setup)
        games_after(game, step->setup);
    CHECK_INT(run->script.length, count_words(step->lead));
    exercise_settle(run);
    check_text_pair(step->teach);
    check_text_pair(step->ask);
    check_text_pair(step->praise);
    check_text_pair(step->hint ? step->hint : lessons_lesson(run)->idea->advice);
    check_points(run, step->teach, step->points);
    check_points(run, step->ask, step->points);
    lessons_solve(run);
    CHECK_INT(run->script.length, count_words(step->sequel));
    check_points(run, step->praise, step->then_points);
}

TEST(every_lesson_is_legal_and_bilingual_and_points_at_the_cells_that_it_names)
{
    for (int c = 0; kit_at(c); c++)
        for (int i = 0; i < kit_at(c)->course->count; i++) {
            CHECK(kit_at(c)->course->lessons[i].steps[0].setup);

            struct exercise *run = lessons_start(kit_at(c)->course, i + 1);
            for (check_step(run); run->step + 1 < run->steps; check_step(run))
                exercise_go_on(run);
        }
}

TEST(no_two_lessons_of_a_course_share_a_title_or_a_name)
{
    for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
        text_set_language(language);
        for (int c = 0; kit_at(c); c++) {
            const struct lesson *lessons = kit_at(c)->course->lessons;

            for (int i = 0; i < kit_at(c)->course->count; i++)
                for (int earlier = 0; earlier < i; earlier++) {
                    test_note("%s", lessons[i].name);
                    CHECK(strcmp(lesson_title(&lessons[i]), lesson_title(&lessons[earlier])) != 0);
                    CHECK(strcmp(lessons[i].name, lessons[earlier].name) != 0);
                }
        }
    }
}

/* Whichever answer is chosen, a step that goes on from it is set for the learner and has one. */
static void check_every_path(const struct course *course, int lesson, int step)
{
    for (const char *rest = lessons_answers(lessons_asking(course, lesson, step)); *rest;) {
        struct exercise *run = lessons_asking(course, lesson, step);
        const enum side learner = run->learner;
        game_move move = 0;

        if (course->game->parse(phrase_take_word(&rest).text, &move) != REFUSAL_NONE)
            continue;
        lessons_play(run, move);
        exercise_go_on(run);
        test_note("%s after %s", lessons_lesson(run)->name, games_played(&run->history));
        CHECK_INT(run->script.length, count_words(lessons_step(run)->lead));
        exercise_settle(run);
        CHECK_INT(history_turn(&run->history), learner);
        exercise_ask_for_hint(run);
        lessons_play(run, run->answer);
        CHECK_INT(run->phase, PHASE_SOLVED);
    }
}

TEST(every_lesson_can_be_solved_on_every_path)
{
    for (int c = 0; kit_at(c); c++)
        for (int i = 0; i < kit_at(c)->course->count; i++) {
            const struct lesson *lesson = &kit_at(c)->course->lessons[i];

            for (int step = 1; step < lesson_step_count(lesson); step++)
                if (!lesson->steps[step].setup)
                    check_every_path(kit_at(c)->course, i + 1, step);
        }
}

TEST(the_first_nine_lessons_keep_their_names_and_an_old_progress_file_counts)
{
    const char *text = test_read_file("tests/store/format-1/progress.txt");
    const char *line = text;
    struct progress progress;

    progress_parse(&progress, text, strlen(text));
    for (int c = 0; kit_at(c); c++) {
        const struct course *course = kit_at(c)->course;

        for (int i = 0; i < 9; i++)
            CHECK((line = strstr(line, test_format("lesson: %s\n", course->lessons[i].name))));
        CHECK_INT(lessons_done(&progress, course), 9);
        CHECK_INT(course_next_lesson(&progress, course), course->starts[PART_TACTICS]);
    }
    progress_free(&progress);
}

static const char *saving_moves(const struct exercise *run, int turns)
{
    const struct game *game = run->kit->game;
    game_move moves[GAME_MAX_MOVES];
    const size_t count = history_legal_moves(&run->history, moves);
    const char *saving = "";

    for (size_t i = 0; i < count; i++) {
        union position next = *history_position(&run->history);
        game->play(&next, moves[i]);
        if (!exhaust_wins(game, &next, turns))
            saving = test_format("%s%s ", saving, words_move(game, moves[i]).text);
    }
    return saving;
}

static const union position *asked(const struct course *course, int lesson, int step)
{
    return history_position(&lessons_asking(course, lesson, step)->history);
}

TEST(lesson_claims_of_only_moves_are_proved)
{
    CHECK_TEXT(saving_moves(lessons_asking(&nodino_course, 8, 1), 1), "88 ");
    CHECK_TEXT(saving_moves(lessons_asking(&nodino_course, 9, 2), 1), "57 ");
    CHECK_TEXT(saving_moves(lessons_asking(&nodino_course, 9, 2), 2), "57 ");
    CHECK_TEXT(saving_moves(lessons_asking(&bollox_course, 7, 1), 1), "g5xf5 ");
    CHECK(!exhaust_wins(&bollox_game, lessons_solved(&bollox_course, 7, 1), 2));
    CHECK(!exhaust_wins(&bollox_game, asked(&bollox_course, 8, 1), 1));
    CHECK(exhaust_loses(&bollox_game, lessons_solved(&bollox_course, 8, 1), 1));
}

TEST(lesson_claims_about_nodino_hold)
{
    const struct nodino *drawn = &lessons_solved(&nodino_course, 6, 1)->nodino;
    const union position *last = lessons_solved(&nodino_course, 8, 1);

    CHECK_INT(nodino_playable(&asked(&nodino_course, 5, 1)->nodino), 0776);
    CHECK_INT(nodino_forced(&asked(&nodino_course, 7, 1)->nodino), NODINO_FREE);
    CHECK_INT(nodino_closed(drawn) & 0007, 0007);
    CHECK_INT(nodino_won(drawn, SIDE_FIRST) | nodino_won(drawn, SIDE_SECOND), 0005);
    CHECK_INT(nodino_outcome(drawn).ending, ENDING_NONE);
    CHECK_INT(nodino_lines(nodino_won(&lessons_solved(&nodino_course, 7, 1)->nodino, SIDE_FIRST)),
              0070);
    CHECK_INT(nodino_outcome(&last->nodino).ending, ENDING_CLOSED);
    CHECK_TEXT(nodino_kit.standing(last, SIDE_FIRST).text, "4 boards");
    CHECK_TEXT(nodino_kit.standing(last, SIDE_SECOND).text, "3 boards");
}

TEST(lesson_claims_about_bollox_hold)
{
    const struct bollox *between = &lessons_solved(&bollox_course, 6, 3)->bollox;
    struct bollox empty = asked(&bollox_course, 9, 1)->bollox;
    struct exercise *circle = lessons_asking(&bollox_course, 9, 2);

    CHECK(finding_of_position(kit_tutor_of(&bollox_game)->idea_table, asked(&bollox_course, 2, 2),
                              ROLE_THREAT)
              .fact->words == TEXT_FACT_FACES_OPEN_THREE);
    CHECK_INT(bollox_hand(&lessons_solved(&bollox_course, 3, 1)->bollox, SIDE_SECOND),
              bollox_hand(&asked(&bollox_course, 3, 1)->bollox, SIDE_SECOND) + 1);
    CHECK_INT(lessons_asking(&bollox_course, 4, 1)->learner, SIDE_SECOND);
    CHECK_INT(
        bollox_check(&lessons_solved(&bollox_course, 5, 2)->bollox, (game_move)bollox_cell(5, 5)),
        REFUSAL_NONE);
    CHECK_INT(bollox_stone(between, bollox_cell(5, 3)), SIDE_SECOND);
    CHECK_INT(bollox_stone(between, bollox_cell(5, 6)), SIDE_SECOND);
    CHECK_INT(bollox_hand(&asked(&bollox_course, 9, 1)->bollox, SIDE_SECOND), 0);
    bollox_play(&empty, (game_move)bollox_cell(6, 5));
    CHECK_INT(bollox_outcome(&empty).ending, ENDING_EMPTY_HAND);
    lessons_solve(circle);
    CHECK_INT(history_outcome(&circle->history).ending, ENDING_REPETITION);
}

/* What a wrong move is told, and after a bar the moves that punish it. */
static const char *answer_to(const struct course *course, int lesson, int step, const char *text)
{
    struct exercise *run = lessons_asking(course, lesson, step);
    struct phrase line = {""};
    game_move move = 0;

    CHECK_INT(course->game->parse(text, &move), REFUSAL_NONE);
    lessons_play(run, move);
    CHECK_INT(run->phase, PHASE_MISSED);
    for (int i = 0; i < run->script.length; i++)
        phrase_add(&line, " ", words_move(course->game, run->script.moves[i]).text);
    return test_format("%s | %s", lessons_verdict(run), *line.text ? line.text : "-");
}

TEST_EACH(lesson_tells_a_wrong_move, "tests/games/lesson_misses.txt")
{
    const char *fields[3];
    const char *place[4];

    CHECK(test_split(item, '|', fields, 3) == 3 && test_split(fields[0], ' ', place, 4) == 4);
    CHECK_TEXT(answer_to(kit_of(game_find(place[0]))->course, (int)strtol(place[1], NULL, 10),
                         (int)strtol(place[2], NULL, 10), place[3]),
               test_format("%s | %s", fields[1], fields[2]));
}
