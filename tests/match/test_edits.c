/* Nothing that was typed is lost: comments, trial lines and names. */
#include <string.h>
#include <unistd.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/pty.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define SETTINGS_FILE ".config/tavoliere/settings.txt"

static const char *add_won(const char *first, const char *second, int day)
{
    return saves_add(
        test_format("%d.txt", day), day,
        test_format("[First \"%s\"] [Second \"%s\"] " BOLLOX_BLACK_WINS, first, second));
}

static const char *standings(const char *arguments)
{
    return shell_ok(test_format("tavoliere standings %s | tr -s ' '", arguments));
}

static struct app *at_games(const char *keys)
{
    struct app *app = driver_menu("");

    driver_choose(app, "Games");
    driver_keys(app, keys);
    return app;
}

TEST(edits_no_word_answers_a_question)
{
    add_won("Ada", "Bob", 1);
    at_games("Alexis xsjsl msj ");
    CHECK_TEXT(standings(""), "Ada 1 1 0 0 1\nBob 1 0 0 1 0\n");

    struct app *app = driver_game(&bollox_game, "e5 nn mjj js mss s ");
    CHECK_TEXT(driver_moves(app), "e5");
    CHECK(!match_is_over(&app->session.match));
}

static const char *words_of(size_t bytes)
{
    char *text = test_allocate(bytes + 1);

    for (size_t i = 0; i < bytes; i++)
        text[i] = i % 6 == 5 ? ' ' : 'w';
    return text;
}

TEST(edits_a_long_comment_with_line_ends_is_kept_whole_and_can_be_edited)
{
    const char *path = add_won("Ada", "Bob", 1);
    const char *comment = test_format("First line.\n\n%s the end", words_of(200000));
    struct app *app = at_games("r.n");

    driver_paste(app, comment);
    driver_keys(app, " n! ");
    CHECK_HAS(driver_panel(app), "The comment is saved.");
    CHECK(strstr(test_read_file(path), test_format("{%s!}", comment)));
}

TEST(edits_a_comment_past_the_records_limit_is_refused_and_stays_open)
{
    const char *path = add_won("Ada", "Bob", 1);
    struct app *app = at_games("r.n");

    driver_paste(app, words_of(RECORD_MOST_BYTES - 50));
    driver_paste(app, words_of(100));
    CHECK_HAS(driver_panel(app), "too long, and was not pasted");
    driver_keys(app, " ");
    CHECK_HAS(driver_panel(app), "Too long");
    CHECK_LACKS(test_read_file(path), "{");
    driver_keys(app, "<C-u>Short ");
    CHECK_HAS(test_read_file(path), "{Short}");
}

TEST(edits_line_mode_keeps_a_long_comment_whole_or_refuses_it)
{
    const char *comment = words_of(100001);

    test_write_file(test_path("in"), test_format("e5\ncomment %s\nf5\ncomment %s\ng5\n", comment,
                                                 words_of(2 * (size_t)RECORD_MOST_BYTES)));
    CHECK(strstr(shell_ok("tavoliere bollox <in"), "Too long"));
    CHECK(strstr(saves_text(), test_format("1. e5 {%s} f5\n2. g5\n", comment)));
}

TEST(edits_words_added_to_the_coachs_comment_outlast_another_review)
{
    test_write_file(test_path("g.txt"), "a1 f3 a2 f4 a3 f5 a4 f6 k6 f7");
    shell_ok("tavoliere review --record g.txt | sed 's/\\(%idea four] [^}]*\\)}/\\1 Dad saw it.}/' "
             ">mine.txt");
    CHECK_HAS(test_read_file(test_path("mine.txt")), "Dad saw it.}");
    CHECK_TEXT(shell_ok("tavoliere review --record mine.txt | tr '\\n' ' '"),
               shell_ok("tr '\\n' ' ' <mine.txt"));
}

TEST(edits_comments_on_an_outside_file_gather_in_one_copy)
{
    test_write_file(test_path("sent.txt"), BOLLOX_BLACK_WINS);
    shell_typing("resume sent.txt", "comment_one");
    CHECK_HAS(shell_typing("resume sent.txt", "undo comment_two"), "one");
    CHECK_HAS(shell_typing("replay sent.txt", "quit"), "two");
    CHECK_INT(saves_count(), 1);
    CHECK_HAS(saves_text(), "k6 {two} 5. f7 {one}");
    CHECK_TEXT(test_read_file(test_path("sent.txt")), BOLLOX_BLACK_WINS);
}

TEST(edits_an_outside_file_that_was_played_on_still_opens_where_it_stands)
{
    test_write_file(test_path("sent.txt"), "e5");
    shell_typing("resume sent.txt", "f5");
    shell_typing("resume sent.txt", "g5");
    CHECK_HAS(saves_text(), "1. e5 f5\n");
    CHECK_HAS(saves_text(), "1. e5 g5\n");
}

TEST(edits_leaving_a_trial_line_asks_and_can_keep_it_as_a_variation)
{
    const char *path = add_won("Ada", "Bob", 1);
    struct app *app = at_games("r...k10 k9 qq");

    CHECK_HAS(driver_panel(app), "The moves that you tried are not saved.");
    driver_choose(app, "Save the line");
    CHECK_HAS(driver_panel(app), "Games");
    CHECK_HAS(test_read_file(path), "2. f4 a3 (2... k10 3. k9) 3. f5");
    driver_keys(app, "r.k10 q");
    driver_choose(app, "Let it go");
    CHECK_HAS(test_read_file(path), "1. f3 a1 2. f4");
    CHECK_INT(saves_count(), 1);
}

TEST(edits_a_trial_after_the_last_move_repeats_it_and_one_with_no_game_becomes_a_game)
{
    shell_typing("bollox --names Ada,Bob", "e5 resign study f5 g5 keep");
    CHECK_HAS(saves_text(), "1. e5 (1. e5 f5 2. g5)\n");
    CHECK_HAS(shell_typing("", "study_nodino keep 55 51 keep"), "no trial line to keep");
    CHECK_HAS(saves_text(), "[Result \"*\"]\n\n1. 55 51\n");
    CHECK_HAS(saves_text(), "[Counts \"no\"]");
    CHECK_TEXT(standings(""), "Ada 1 1 0 0 1\nBob 1 0 0 1 0\n");
}

TEST(edits_a_name_corrected_on_a_later_day_leaves_the_game_on_its_own)
{
    const char *path =
        saves_add("a.txt", 1,
                  "[Date \"2026-01-01\"] [First \"Ana\"] [Second \"Bob\"] f3 a1 f4 a3 f5 a5 f6 k6");
    struct app *app = driver_resume(path);

    driver_keys(app, "f7 ");
    CHECK_HAS(standings("--today"), "Ana 1");
    /* As if it had ended yesterday. */
    CHECK(record_set_tag(&app->session.match.record, "EndDate", "2026-01-02"));
    driver_keys(app, "m");
    driver_choose(app, "Correct a name");
    driver_keys(app, "<Left>n ");
    driver_choose(app, "In this game");
    CHECK_HAS(standings(""), "Anna 1");
    CHECK_TEXT(standings("--today"), "");
    add_won("Eva", "Dino", 3); /* with no date, its day is its file's */
    shell_typing("", "games resume_2 rename_Eva,_Eve");
    CHECK_HAS(standings(""), "Eve 1");
    CHECK_TEXT(standings("--today"), "");
}

TEST(edits_a_saved_games_name_is_corrected_in_that_game_or_in_all)
{
    static const char *const results[][2] = {
        {"In this game", "Anna 2 2 0 0 2\nAna 1 1 0 0 1\nBob 3 0 0 3 0\n"},
        {"In every game", "Anna 3 3 0 0 3\nBob 3 0 0 3 0\n"}};

    for (size_t i = 0; i < COUNT(results); i++) {
        add_won("Anna", "Bob", 1);
        add_won("Ana", "Bob", 2);
        add_won("ANA", "Bob", 3);

        struct app *app = at_games("m");
        driver_choose(app, "Correct a name");
        driver_keys(app, "<C-u>Anna ");
        driver_choose(app, results[i][0]);
        CHECK_HAS(driver_panel(app), "2026-01-03 Bollox          winner  ▶ Anna – Bob");
        CHECK_TEXT(standings(""), results[i][1]);
        CHECK_INT(saves_count(), 3);
        driver_stop(app);
    }
}

TEST(edits_two_who_have_met_cannot_become_one_person)
{
    add_won("Ana", "Bob", 1);
    add_won("Ana", "Anna", 2);
    add_won("Ana", "Eva", 3);

    const char *saved = saves_text();
    CHECK_HAS(shell_typing("", "rename_Ana,_anna,_all"), "Ana and Anna have played each other");
    CHECK_HAS(shell_typing("", "rename_Zoe,_Zoë,_all"), "Nobody is called Zoe");
    CHECK_TEXT(saves_text(), saved);
    CHECK_HAS(shell_typing("", "rename_Ana,_Anna,_1"), "Games corrected: 1.");
    CHECK_HAS(standings("--opponents"), "Anna – Eva");
}

TEST(edits_a_correction_reaches_the_settings_only_where_they_have_those_people)
{
    shell_typing("", "players_Ana,_Bob e5");
    shell_typing("bollox --names Carla,Dino", "e5 rename_Carla,_Clara");
    shell_typing("bollox --names Ana,Dino", "e5 rename_Dino,_Dario");
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "format: 1\nfirst: Ana\nsecond: Bob\n");
    shell_typing("bollox", "e5 rename_Bob,_Rob");
    shell_typing("--names Eva,Zoe", "rename_Ana,_Anna,_all");
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "format: 1\nfirst: Anna\nsecond: Rob\n");
}

TEST(edits_a_deleted_game_does_not_come_back_through_its_review)
{
    shell_typing("bollox",
                 "a1 f3 a2 f4 a3 f5 a4 f6 k6 f7 delete_1 accept better skip skip skip skip "
                 "skip skip review continue");
    CHECK_INT(saves_count(), 0);
}

TEST(edits_study_and_position_need_no_board_to_be_open)
{
    shell_ok("printf 'skip\\nstudy\\nposition\\n' | tavoliere tutorial nodino 19");
    shell_ok("printf 'skip\\nposition\\nstudy\\n' | tavoliere tutorial nodino 19");
    shell_ok("mkdir -p .local/state/tavoliere");
    test_write_file(test_path(".local/state/tavoliere/progress.txt"), "");

    struct progress progress = {.line_not_text = 0};
    const struct course *course = kit_of(&nodino_game)->course;
    for (int i = 0; i < course->count; i++)
        CHECK_INT(lesson_finish(&progress, &course->lessons[i], false), 0);
    progress_free(&progress);
    CHECK_HAS(shell_typing("tutorial nodino", "position study"), "Study: Nodino");
}

TEST(edits_a_comment_that_is_being_typed_survives_a_signal)
{
    struct app *app = driver_game(&bollox_game, BOLLOX_BLACK_WINS " snhalf");

    driver_stop(app);
    CHECK_HAS(saves_text(), "f7 {half}");
}

TEST(edits_line_mode_refuses_a_line_that_the_terminal_has_cut)
{
    char *const argv[] = {test_format("%s", test_program()), (char[]){"bollox"},
                          (char[]){"--plain"}, NULL};
    const char *typed = test_format("e5\ncomment %05000d\nquit\n", 7);
    static char seen[16384];
    size_t length = 0;
    struct pty pty;

    CHECK(pty_start(&pty, argv, 200, 24, true));
    CHECK(write(pty.master, typed, strlen(typed)) == (ssize_t)strlen(typed));
    for (ssize_t count = 0; count >= 0; length += (size_t)(count > 0 ? count : 0))
        count = pty_read(&pty, seen + length, sizeof seen - 1 - length, 100);
    CHECK_HAS(seen, "The terminal cut that line short");
    CHECK_LACKS(saves_text(), "{");
}
