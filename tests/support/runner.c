/* run-tests BUILD [[-]WORD]: runs every case, or those with or without WORD in their name. */
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

#undef TEST
#undef TEST_EACH
#define TEST(name) void test_##name(void);
#define TEST_EACH(name, path) void test_##name(const char *item);
#include "test_list.h"

struct test {
    const char *name;
    void (*run)(void);
    void (*run_item)(const char *item);
    const char *items;
};

#undef TEST
#undef TEST_EACH
#define TEST(name) {#name, test_##name, NULL, NULL},
#define TEST_EACH(name, path) {#name, NULL, test_##name, path},
static const struct test tests[] = {
#include "test_list.h"
};

enum {
    JOBS = 8,            /* more than the cores, since the terminal tests mostly wait */
    HANG_PATIENCES = 15, /* stops a case that hangs; no case is judged by its speed */
};

struct job {
    pid_t pid;
    const char *name;
    const char *scratch;
};

struct run {
    const char *word;
    struct job jobs[JOBS];
    int passed, failed;
};

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

/*
 * In memory where there is such a place, since thousands of saves each wait for the disk. Never
 * TMPDIR, which can be too long for the name of tmux's socket.
 */
static const char *make_scratch(void)
{
    const char *scratch = mkdtemp(test_format("/dev/shm/tavoliere-XXXXXX"));

    return scratch ? scratch : mkdtemp(test_format("/tmp/tavoliere-XXXXXX"));
}

static void isolate(const char *scratch)
{
    static const char *const inherited[] = {
        "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "LC_ALL",  "LC_CTYPE", "LC_MESSAGES",
        "NO_COLOR",      "ESCDELAY",       "LINES",           "COLUMNS", "TMUX",     "MAKEFLAGS",
    };
    /* Under nohup or in the background, the program would inherit these as ignored. */
    static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGPIPE, SIGTSTP, SIGTTIN, SIGTTOU};

    for (size_t i = 0; i < COUNT(signals); i++)
        signal(signals[i], SIG_DFL);
    for (size_t i = 0; i < COUNT(inherited); i++)
        unsetenv(inherited[i]);
    setenv("TEST_SCRATCH", scratch, 1);
    setenv("HOME", scratch, 1);
    setenv("LANG", setlocale(LC_CTYPE, NULL), 1);

    const int log = open(test_path("log"), O_WRONLY | O_CREAT | O_APPEND, 0600);
    CHECK(log >= 0 && dup2(log, STDOUT_FILENO) >= 0 && dup2(log, STDERR_FILENO) >= 0);
    close(log);
    alarm((unsigned)(HANG_PATIENCES * test_patience()));
}

/* Waits for a case to end and returns its free slot, or NULL if none was running. */
static struct job *finish_one(struct run *run)
{
    int status = 0;
    const pid_t pid = wait(&status);

    for (struct job *job = run->jobs; job < run->jobs + JOBS; job++) {
        if (job->pid != pid)
            continue;
        if (WIFEXITED(status) && WEXITSTATUS(status) == 0) {
            run->passed++;
        } else {
            run->failed++;
            printf("FAILED %s\n%s", job->name, test_read_file(test_format("%s/log", job->scratch)));
            if (WIFSIGNALED(status))
                printf("ended by signal %d\n", WTERMSIG(status));
        }
        nftw(job->scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
        job->pid = 0;
        return job;
    }
    return NULL;
}

static void start(struct run *run, const struct test *test, const char *name, const char *item)
{
    if (run->word[0] == '-' && strstr(name, run->word + 1)) {
        printf("left out: %s\n", name);
        return;
    }
    if (run->word[0] != '-' && !strstr(name, run->word))
        return;

    struct job *job = run->jobs;
    while (job < run->jobs + JOBS && job->pid)
        job++;
    if (job == run->jobs + JOBS)
        job = finish_one(run);
    CHECK(job);

    *job = (struct job){.name = name, .scratch = make_scratch()};
    CHECK(job->scratch);
    fflush(stdout);
    job->pid = fork();
    CHECK(job->pid >= 0);
    if (job->pid > 0)
        return;
    isolate(job->scratch);
    if (item)
        test->run_item(item);
    else
        test->run();
    exit(EXIT_SUCCESS);
}

static size_t start_each_file(struct run *run, const struct test *test)
{
    struct dirent **entries = NULL;
    const int total = scandir(test->items, &entries, NULL, alphasort);
    const char **paths = test_allocate(sizeof *paths * (size_t)(total + 1));
    size_t count = 0;

    for (int i = 0; i < total; i++) {
        if (entries[i]->d_name[0] != '.')
            paths[count++] = test_format("%s/%s", test->items, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    for (size_t i = 0; i < count; i++)
        start(run, test, test_format("%s %s", test->name, paths[i]), paths[i]);
    return count;
}

static size_t start_each_line(struct run *run, const struct test *test)
{
    const char *lines[512];
    const size_t total = test_split(test_read_file(test->items), '\n', lines, COUNT(lines));
    size_t count = 0;

    for (size_t i = 0; i < total; i++) {
        if (lines[i][0] == '#' || lines[i][0] == '\0')
            continue;
        start(run, test, test_format("%s %.60s", test->name, lines[i]), lines[i]);
        count++;
    }
    return count;
}

static void start_all(struct run *run, const struct test *test)
{
    struct stat info;

    if (!test->items) {
        start(run, test, test->name, NULL);
        return;
    }
    const bool is_folder = stat(test->items, &info) == 0 && S_ISDIR(info.st_mode);
    if ((is_folder ? start_each_file(run, test) : start_each_line(run, test)) == 0)
        test_fail(HERE, "%s holds no case", test->items);
}

int main(int argc, char **argv)
{
    struct run run = {.word = argc > 2 ? argv[2] : ""};
    char *build = argc > 1 ? realpath(argv[1], NULL) : NULL;

    if (!build)
        test_fail(HERE, "usage: run-tests BUILD [[-]WORD]");
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        test_fail(HERE, "the tests need the locale C.UTF-8 or en_US.UTF-8");
    setenv("TEST_PROGRAM", test_format("%s/tavoliere", build), 1);
    free(build);

    for (size_t i = 0; i < COUNT(tests); i++)
        start_all(&run, &tests[i]);
    while (finish_one(&run))
        continue;
    printf("%d passed, %d failed\n", run.passed, run.failed);
    return run.failed == 0 && run.passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
