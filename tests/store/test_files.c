/* Files that a release has stored, odd files, and the settings. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/bollox/kit.h"
#include "games/nodino/kit.h"
#include "store/readers.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/lessons.h"
#include "support/saves.h"
#include "support/shell.h"
#include "support/test.h"

#define FORMAT_1 "tests/store/format-1/"
#define SETTINGS_FILE ".config/tavoliere/settings.txt"
#define PROGRESS_FILE ".local/state/tavoliere/progress.txt"

static void install(const char *folder, const char *name, const char *text)
{
    shell_ok(test_format("mkdir -p %s", folder));
    test_write_file(test_path(test_format("%s/%s", folder, name)), text);
}

/* It gains an identity; and, coming from outside, a finished one does not count. */
static struct app *resumed(const char *path)
{
    struct app *app = driver_resume(path);
    char *written = record_write(&app->session.match.record);

    CHECK_TEXT(saves_without(saves_without(written, "Identity"), "Counts"), test_read_file(path));
    free(written);
    return app;
}

TEST(format_1_nodino_record_opens_whole)
{
    struct app *app = resumed(FORMAT_1 "nodino.txt");

    CHECK_TEXT(driver_moves(app), NODINO_FREE_MOVE);
    CHECK_TEXT(tags_name(&app->session.match.record, SIDE_SECOND), "Anna \"Ace\" [B]");
    CHECK_TEXT(record_comment(&app->session.match.record, 6), "O takes a board");
    CHECK_HAS(driver_panel(app), "0 boards  4:51");
    CHECK_HAS(driver_panel(app), "1 board  4:56");
    CHECK_LACKS(driver_panel(app), "2½"); /* two with names have the score of their saved games */
    driver_keys(app, "uu");
    CHECK_INT(app->session.match.clock.left[SIDE_FIRST], 295000);
    CHECK_INT(app->session.match.clock.left[SIDE_SECOND], 297500);
}

TEST(format_1_bollox_record_opens_whole)
{
    struct app *app = resumed(FORMAT_1 "bollox.txt");

    CHECK_TEXT(driver_moves(app), BOLLOX_CLASSIC " e5xe6");
    CHECK_HAS(driver_panel(app), "Anna wins: Luca resigned.");
}

TEST(format_1_record_with_undone_moves_opens_whole)
{
    struct app *app = driver_resume(FORMAT_1 "undone.txt");

    CHECK_TEXT(driver_moves(app), "e5");
    driver_keys(app, "rrr");
    CHECK_TEXT(driver_moves(app), "e5 f5 g5");
    CHECK_TEXT(record_comment(&app->session.match.record, 2), "a \"quiet\" reply");
    CHECK_HAS(driver_panel(app), "Black wins: White resigned.");
}

TEST(format_1_record_of_a_game_against_the_computer_opens_whole)
{
    const struct app *app = resumed(FORMAT_1 "computer.txt");

    CHECK_INT(app->session.match.computer, SIDE_FIRST);
    CHECK_INT(app->session.match.level, 30);
    CHECK_TEXT(driver_moves(app), "55");
}

TEST(format_1_progress_and_settings_open_whole)
{
    install(".local/state/tavoliere", "progress.txt", test_read_file(FORMAT_1 "progress.txt"));
    install(".config/tavoliere", "settings.txt", test_read_file(FORMAT_1 "settings.txt"));

    const struct app *app = driver_start();
    CHECK_INT(lessons_done(&app->session.progress, &nodino_course), 9);
    CHECK_INT(lessons_done(&app->session.progress, &bollox_course), 9);
    CHECK_TEXT(app->session.settings.language, "it");
    CHECK_INT(
        puzzle_credit(&app->session.progress, (struct puzzle_set){.book = &bollox_puzzles}, 11),
        CREDIT_SOLVED);
    CHECK(!app->session.settings.animation && !app->session.settings.tips &&
          app->session.settings.level == 40);
    CHECK_TEXT(app->session.settings.names[SIDE_FIRST], "Niccolò");
    CHECK_TEXT(app->session.settings.names[SIDE_SECOND], "Anna");
    CHECK(app->session.settings.clocks[SIDE_FIRST].allowance == 300000 &&
          app->session.settings.clocks[SIDE_FIRST].increment == 3000);
}

TEST_EACH(odd_file_is_survived, "tests/store/odd-files")
{
    struct contents contents;

    CHECK_INT(file_read(item, RECORD_MOST_BYTES, &contents), 0);
    CHECK(readers_try(contents.bytes, contents.size));
    free(contents.bytes);
}

TEST(a_bad_line_of_settings_is_reported_and_the_rest_applies)
{
    struct settings_report report;

    install(".config/tavoliere", "settings.txt",
            "# mine\r\n Language : IT \r\nclock: soon\r\nsize: 3\r\nanimation: off");
    const struct settings settings = settings_load(&report);
    CHECK_INT(report.bad_lines, 2);
    CHECK_INT(report.first_line, 3);
    CHECK_TEXT(report.first_text, "clock: soon");
    CHECK_TEXT(settings.language, "it");
    CHECK(!settings.animation && settings.clocks[SIDE_FIRST].allowance == 0);
}

TEST(storing_a_setting_keeps_every_other_line_and_a_link)
{
    struct settings settings = settings_parse("", 0, &(struct settings_report){.system = 0});

    install("dotfiles", "mine", "# mine\nclock: 1\nfuture: yes");
    shell_ok("mkdir -p .config/tavoliere; ln -s ../../dotfiles/mine " SETTINGS_FILE);
    CHECK(settings_set(&settings, SETTING_CLOCK, "0.5+2") &&
          settings_set(&settings, SETTING_FIRST_NAME, "Unsaved"));
    CHECK_INT(settings_store(&settings, SETTING_CLOCK), 0);
    CHECK_TEXT(test_read_file(test_path("dotfiles/mine")), "# mine\nclock: 0.5+2\nfuture: yes\n");
}

TEST(settings_take_a_comment_after_any_value_but_a_name)
{
    struct settings_report report;

    install(".config/tavoliere", "settings.txt",
            test_format("format: 1 # ours\nlevel: 3 # hard: very\nlanguage:it#x\ntips: off\t#\n"
                        "animation: off # %0999d\nclock: 5+3 # blitz\nfirst: Anna #1\nsecond: #2\n"
                        "  # level: 5\nlevel: # none\n",
                        0));
    const struct settings settings = settings_load(&report);
    CHECK_INT(report.bad_lines, 1);
    CHECK_TEXT(report.first_text, "level: # none");
    CHECK_INT(settings.level, 30);
    CHECK_TEXT(settings.language, "it");
    CHECK(!settings.tips && !settings.animation && settings.clocks[SIDE_FIRST].increment == 3000);
    CHECK_TEXT(settings.names[SIDE_FIRST], "Anna #1");
    CHECK_TEXT(settings.names[SIDE_SECOND], "#2");
}

static int store(enum setting setting, const char *value)
{
    struct settings settings = settings_parse("", 0, &(struct settings_report){.system = 0});

    CHECK(settings_set(&settings, setting, value));
    return settings_store(&settings, setting);
}

TEST(stored_settings_keep_their_places_and_comments)
{
    install(".config/tavoliere", "settings.txt",
            "# how hard\nLevel: 3   # for now\n# me\nfirst: Anna #1\ntips: # twice\ntips: on\n");
    CHECK_INT(store(SETTING_LEVEL, "4"), 0);
    CHECK_INT(store(SETTING_FIRST_NAME, "Luca"), 0);
    CHECK_INT(store(SETTING_TIPS, "off"), 0);
    CHECK_INT(store(SETTING_CLOCK, "5"), 0);
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)),
               "# how hard\nLevel: 4   # for now\n# me\nfirst: Luca\ntips: off # twice\n"
               "tips: off\nsecond: \nclock: 5\n");
}

static struct settings stored(void)
{
    return settings_load(test_allocate(sizeof(struct settings_report)));
}

TEST(settings_take_the_names_as_a_pair_from_an_older_instance)
{
    install(".config/tavoliere", "settings.txt", "first: Anna\nsecond: Luca\n");

    struct settings older = stored();
    shell_typing("", "set_first_Marco set_second_Eva");
    CHECK(settings_set(&older, SETTING_SECOND_NAME, "Marco"));
    CHECK_INT(settings_store(&older, SETTING_SECOND_NAME), 0);
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "first: Anna\nsecond: Marco\n");
}

/* Only this instance changes that setting, so it must find each value there that it stored. */
static bool keeps_changing(enum setting setting)
{
    for (int i = 0; i < 300; i++) {
        const char *value = settings_choices(setting)[i % 2];
        char found[NAME_SIZE];

        if (store(setting, value) != 0)
            return false;

        const struct settings settings = stored();
        settings_get(&settings, setting, found);
        if (strcmp(found, value) != 0)
            return false;
    }
    return true;
}

TEST(settings_that_two_instances_change_at_once_are_both_kept)
{
    const pid_t other = fork();
    int status = 0;

    if (other == 0)
        _exit(!keeps_changing(SETTING_BELL));
    CHECK(keeps_changing(SETTING_LEVEL));
    CHECK(waitpid(other, &status, 0) == other && status == 0);
    CHECK(!stored().bell && stored().level == LEVEL_WEAKEST);
}

TEST(settings_too_long_to_read_whole_are_left_alone)
{
    install(".config/tavoliere", "settings.txt", test_format("#%01048576d\nlevel: 2\n", 0));
    CHECK_INT(store(SETTING_LEVEL, "3"), EFBIG);
}

static unsigned mode_of_settings(void)
{
    struct stat info;

    CHECK(stat(test_path(SETTINGS_FILE), &info) == 0);
    return info.st_mode & 0777;
}

TEST(new_settings_get_the_usual_mode_and_old_ones_keep_theirs)
{
    umask(027);
    CHECK_INT(store(SETTING_LEVEL, "2"), 0);
    CHECK_INT(mode_of_settings(), 0640);
    shell_ok("chmod 664 " SETTINGS_FILE);
    CHECK_INT(store(SETTING_LEVEL, "3"), 0);
    CHECK_INT(mode_of_settings(), 0664);
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), "format: 1\nlevel: 3\n");
}

TEST(read_only_settings_are_left_alone)
{
    install(".config/tavoliere", "settings.txt", "level: 2\n");
    shell_ok("chmod 444 " SETTINGS_FILE);
    CHECK_INT(store(SETTING_LEVEL, "3"), EACCES);
    CHECK_TEXT(shell_ok("ls -A .config/tavoliere; cat " SETTINGS_FILE), "settings.txt\nlevel: 2\n");
}

TEST(settings_that_are_not_utf8_are_reported_and_never_changed)
{
    static const char text[] = "level: 3\r\nfirst: \xA3ukasz\r\nsecond: Anna\r\n";
    struct settings_report report;

    install(".config/tavoliere", "settings.txt", text);
    const struct settings settings = settings_load(&report);
    CHECK(settings.level == 30 && report.bad_lines == 0);
    CHECK_TEXT(settings.names[SIDE_FIRST], "");

    const struct output output = shell_run("echo set level 4 | tavoliere --plain");
    CHECK_HAS(output.err, "settings.txt:2: this is not UTF-8 text: save the file as UTF-8");
    CHECK_HAS(output.out, "the file is not UTF-8 text");
    CHECK_TEXT(test_read_file(test_path(SETTINGS_FILE)), text);
}

TEST(progress_that_is_not_utf8_is_reported_and_never_added_to)
{
    static const char *const texts[] = {"\\377\\376a\\000", "a\\000:\\000", "# \\350\\na: b\\n"};
    struct progress progress;

    shell_ok("mkdir -p .local/state/tavoliere");
    progress_load(&progress);
    for (size_t i = 0; i < COUNT(texts); i++) {
        shell_ok(test_format("printf '%s' | tee before >" PROGRESS_FILE, texts[i]));
        CHECK_INT(progress_finish(&progress, "puzzle", test_format("nodino/%zu", i), false),
                  EILSEQ);
        CHECK_HAS(shell_run("tavoliere --plain").err, "progress.txt:1: this is not UTF-8 text");
        shell_ok("cmp before " PROGRESS_FILE);
    }
    progress_free(&progress);
    progress_load(&progress);
    CHECK_INT(progress_credit(&progress, "a", "b"), CREDIT_SOLVED);
    progress_free(&progress);
}

TEST(stray_spaces_hide_no_progress)
{
    static const char text[] = "lesson: a/b  \n\tlesson :a/c\t\npuzzle:  a/12\xc2\xa0";
    struct progress progress;

    progress_parse(&progress, text, sizeof text - 1);
    CHECK_INT(progress_credit(&progress, "lesson", "a/b"), CREDIT_SOLVED);
    CHECK_INT(progress_credit(&progress, "lesson", "a/c"), CREDIT_SOLVED);
    CHECK_INT(progress_credit(&progress, "puzzle", "a/12"), CREDIT_SOLVED);
    CHECK_INT(progress_credit(&progress, "puzzle", "a/1"), CREDIT_NONE);
    progress_free(&progress);
}

TEST(clock_settings_are_read_strictly)
{
    static const char *const good[] = {"off", "10", "5+3", "0.5", "1.25+999", "0.05", "0+10"};
    static const char *const bad[] = {"",     "0",    "0+0", "-1",    "5+",  "+3",
                                      "5:00", "1000", "5.",  "1.234", "5+3s"};
    struct time_control control;
    char text[TIME_CONTROL_SIZE];

    for (size_t i = 0; i < COUNT(good); i++) {
        CHECK(time_control_parse(good[i], &control));
        time_control_format(control, text);
        CHECK_TEXT(text, good[i]);
    }
    for (size_t i = 0; i < COUNT(bad); i++)
        CHECK(!time_control_parse(bad[i], &control));
}

TEST(the_folders_follow_the_xdg_variables_but_not_relative_ones)
{
    struct path path;

    setenv("HOME", "/home/anna", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_STATE_HOME", "state", 1);
    CHECK_INT(folders_path(FOLDER_GAMES, "a.txt", &path), 0);
    CHECK_TEXT(path.text, "/data/tavoliere/games/a.txt");
    CHECK_INT(folders_path(FOLDER_STATE, "", &path), 0);
    CHECK_TEXT(path.text, "/home/anna/.local/state/tavoliere/");
    unsetenv("HOME");
    CHECK_INT(folders_path(FOLDER_CONFIG, "", &path), ERROR_NO_HOME);
}
