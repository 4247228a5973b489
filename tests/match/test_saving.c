/* No game is ever lost. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/driver.h"
#include "support/games.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;

    signal(SIGXFSZ, SIG_IGN);
    CHECK(getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    CHECK(setrlimit(RLIMIT_FSIZE, &limit) == 0);
}

TEST(every_move_undo_and_result_is_saved_in_one_record)
{
    struct app *app = driver_game(&bollox_game, "<Up>u?<Escape>");

    CHECK_INT(saves_count(), 0);
    driver_keys(app, "e5 f5 ");
    CHECK_HAS(saves_text(), "[Result \"*\"]\n\n1. e5 f5\n");
    driver_keys(app, "u");
    CHECK_HAS(saves_text(), "1. e5\n");
    driver_keys(app, "u");
    CHECK_HAS(saves_text(), "[Undone \"1. e5 f5\"]\n[Result \"*\"]\n\n\n");
    driver_keys(app, BOLLOX_BLACK_WINS " ");
    CHECK_HAS(saves_text(), "[Result \"1-0\"]");
    CHECK_INT(saves_count(), 1);
    driver_keys(app, "na1 n<=New game>a2 ");
    CHECK_INT(saves_count(), 3);
}

TEST(continuing_restores_the_ban_the_hands_and_the_repetitions)
{
    struct app *first =
        driver_game(&bollox_game, BOLLOX_BEFORE_CYCLE BOLLOX_CYCLE BOLLOX_CYCLE " ");
    struct app *second = driver_menu("");

    CHECK_HAS(driver_panel(second), "▶ Continue");
    CHECK_HAS(driver_panel(second), "Bollox: Black v White, at move 15.");
    driver_keys(second, " ");
    driver_wait(first, 1000 / 3); /* the stone that it took fades */
    CHECK_TEXT(driver_screen(second), driver_screen(first));
    driver_keys(second, "b4xb3 ");
    CHECK_HAS(driver_panel(second), "Draw: the same position");
    CHECK_LACKS(driver_panel(driver_menu("")), "Continue");
    for (int i = 0; i < 28; i++)
        driver_keys(second, "u");
    CHECK_TEXT(driver_moves(second), "b1");
    CHECK_INT(saves_count(), 1);
}

TEST(continuing_takes_the_latest_unfinished_game_past_finished_and_damaged_ones)
{
    saves_add("z.txt", 1, "11");
    saves_add("a.txt", 2, "22");
    saves_add("won.txt", 3, BOLLOX_BLACK_WINS);
    saves_add("bad.txt", 4, "55 55");

    struct app *app = driver_menu("<=Continue>");
    CHECK_TEXT(driver_moves(app), "22");
    CHECK_HAS(driver_panel(app), "A later game is damaged");
}

TEST(two_instances_in_the_same_game_keep_both_their_moves)
{
    const char *path = saves_add("game.txt", 1, "e5");
    struct app *anna = driver_resume(path);
    struct app *luca = driver_resume(path);

    driver_keys(anna, "a1 ");
    driver_keys(luca, "k6 ");
    driver_keys(anna, "a2 ");
    driver_keys(luca, "k7 ");
    CHECK_INT(saves_count(), 2);
    CHECK_HAS(test_read_file(path), "1. e5 a1 2. a2\n");
    CHECK_HAS(saves_text(), "1. e5 k6 2. k7\n");
    CHECK_HAS(driver_panel(luca), "went on in a copy");
    CHECK_LACKS(driver_panel(anna), "copy");
}

TEST(undoing_everything_does_not_remove_another_instances_moves)
{
    const char *path = saves_add("game.txt", 1, "e5");
    struct app *late = driver_resume(path);

    driver_keys(driver_resume(path), "a1 ");
    driver_keys(late, "u");
    CHECK_HAS(test_read_file(path), "1. e5 a1\n");
}

static void race(const char *path, int number)
{
    struct game_file file = {.known = {strdup("start"), 5}, .game = "nodino", .is_ours = true};

    memcpy(file.path.text, path, strlen(path) + 1);
    for (int move = 1; move <= 20; move++)
        CHECK_INT(game_file_store(&file, test_format("<%d:%d>\n", number, move)), 0);
    free(file.known.bytes);
    exit(EXIT_SUCCESS);
}

TEST(processes_that_race_to_save_one_game_lose_nothing)
{
    const char *path = saves_add("game.txt", 1, "start");

    for (int number = 0; number < 8; number++)
        if (fork() == 0)
            race(path, number);
    for (int status = 0; wait(&status) > 0;)
        CHECK_INT(status, 0);
    CHECK_INT(saves_count(), 8);
    for (int number = 0; number < 8; number++)
        CHECK_HAS(saves_text(), test_format("<%d:20>", number));
}

TEST(a_lock_that_another_instance_holds_for_a_moment_forks_nothing)
{
    const char *path = saves_add("game.txt", 1, "e5");
    int locked[2];
    char note = 0;

    CHECK(pipe(locked) == 0);
    if (fork() == 0) {
        struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

        CHECK(fcntl(open(path, O_RDWR), F_SETLK, &lock) == 0 && write(locked[1], "", 1) == 1);
        nanosleep(&(struct timespec){0, 200 * 1000 * 1000}, NULL);
        _exit(EXIT_SUCCESS);
    }
    close(locked[1]);
    CHECK(read(locked[0], &note, 1) == 1);
    driver_keys(driver_resume(path), "a1 ");
    CHECK_HAS(test_read_file(path), "1. e5 a1\n");
    CHECK_INT(saves_count(), 1);
}

TEST(a_file_outside_our_folder_goes_on_in_a_copy_even_through_a_link)
{
    test_write_file(test_path("mine.txt"), "[Mood \"calm\"] e5 {!}");
    shell_ok("mkdir -p " SAVES_FOLDER "; ln -s \"$PWD/mine.txt\" " SAVES_FOLDER "/link.txt");
    driver_keys(driver_resume(test_path("mine.txt")), "f5 ");
    driver_keys(driver_resume(test_path(SAVES_FOLDER "/link.txt")), "g5 ");
    CHECK_TEXT(test_read_file(test_path("mine.txt")), "[Mood \"calm\"] e5 {!}");
    CHECK_HAS(saves_without(saves_text(), "Identity"),
              "[Mood \"calm\"]\n[Result \"*\"]\n\n1. e5 {!} f5\n");
    CHECK_INT(saves_count(), 3);
}

TEST(a_write_that_fails_half_way_warns_keeps_the_old_file_and_is_tried_again)
{
    struct app *app = driver_game(&bollox_game, "e5 ");
    const char *before = saves_text();

    limit_file_size(20);
    driver_keys(app, "f5 ");
    limit_file_size(0);
    CHECK_HAS(driver_panel(app), "Not saved: the file would be too large.");
    CHECK_TEXT(saves_text(), before);
    CHECK_INT(saves_count(), 1);
    driver_keys(app, "g5 ");
    CHECK_LACKS(driver_panel(app), "Not saved");
    CHECK_HAS(saves_text(), "1. e5 f5 2. g5\n");
}

TEST(unsaved_games_are_kept_through_the_menu_and_a_rematch)
{
    int error = 0;

    test_write_file(test_path(".local"), "in the way");
    struct app *app = driver_menu("<=Play Bollox><=Start>e5 qq<=Continue>f5 n<=New game>a1 ");
    CHECK_HAS(saver_unsaved(&app->session.saver, 0, &error), "1. a1\n");
    CHECK_HAS(saver_unsaved(&app->session.saver, 1, &error), "1. e5 f5\n");
    shell_ok("rm .local");
    driver_keys(app, "a2 ");
    CHECK(!saver_unsaved(&app->session.saver, 0, &error));
    CHECK_INT(saves_count(), 2);
}
