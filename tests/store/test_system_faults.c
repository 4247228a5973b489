/*
 * Saving and listing when the system's calls fail. Two of those calls are defined here, for all
 * of the test runner, since no file system fails on demand.
 */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "learn/puzzle_file.h"
#include "store/catalogue.h"
#include "store/file.h"
#include "support/shell.h"
#include "support/test.h"

#define GAMES ".local/share/tavoliere/games"

enum {
    NOBODY = 65534,
    INTERRUPTIONS = 20,
};

static int next_sync_error;
static bool is_listing_broken;

/* No test outlives a power cut, so nothing need reach the disk. */
int fsync(int descriptor) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    if (!next_sync_error)
        return fcntl(descriptor, F_GETFD) < 0 ? -1 : 0;
    errno = next_sync_error;
    next_sync_error = 0;
    return -1;
}

/* The real readdir fails on a descriptor that is no longer a folder's. */
DIR *opendir(const char *path) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY);
    DIR *folder = descriptor < 0 ? NULL : fdopendir(descriptor);

    if (is_listing_broken)
        CHECK(dup2(STDERR_FILENO, descriptor) == descriptor);
    return folder;
}

static int replace_despite(int sync_error, const char *text)
{
    struct path path;

    CHECK(folders_path(FOLDER_STATE, "file", &path) == 0 && folders_make(&path) == 0);
    next_sync_error = sync_error;

    const int error = file_replace(&path, text);
    CHECK_INT(next_sync_error, 0);
    return error;
}

TEST(system_fault_of_a_sync_stops_a_save_only_if_the_disk_failed)
{
    static const int harmless[] = {EINVAL, ENOSYS, ENOTSUP, EOPNOTSUPP, EINTR};

    for (size_t i = 0; i < COUNT(harmless); i++) {
        const char *text = test_format("text %zu", i);

        CHECK_INT(replace_despite(harmless[i], text), 0);
        CHECK_INT(replace_despite(EIO, "lost"), EIO);
        CHECK_TEXT(test_read_file(test_path(".local/state/tavoliere/file")), text);
    }
}

/* The store is built as for a system that has the request, and says when it makes it. */
TEST(a_file_is_synced_in_full_where_the_system_can)
{
    char root[4096];

    CHECK(getcwd(root, sizeof root));
    test_write_file(test_path("root"), root);
    test_write_file(test_path("full.c"),
                    "#include <fcntl.h>\n#undef F_FULLFSYNC\n"
                    "#define F_FULLFSYNC (puts(\"in full\"), F_GETFD)\n#include \"store/file.c\"\n"
                    "int main(void) { return file_replace(&(struct path){\"./a\"}, \"text\"); }\n");
    CHECK_TEXT(
        shell_ok("(cd \"$(cat root)\" && eval \"$(cat \"${TEST_PROGRAM%/*}/flags\")\" "
                 "'-O0 -o \"$TEST_SCRATCH/full\" \"$TEST_SCRATCH/full.c\"') && ./full && cat a"),
        "in full\ntext");
}

static struct engine starved_engine;

static void *no_memory(void)
{
    return NULL;
}

static const struct tutor *starved_tutor(const struct game *game)
{
    static struct tutor tutor;

    (void)game;
    starved_engine.create = no_memory;
    tutor.engine = &starved_engine;
    return &tutor;
}

static void count_complaint(void *count, struct bad_puzzle bad)
{
    (void)bad;
    ++*(int *)count;
}

TEST(system_fault_of_a_solver_without_memory_is_no_verdict_on_a_puzzle)
{
    char text[] = "bbbb1/6/7/8/9/10/9/8/7/6/5 b -\n";
    struct puzzle_file file;
    struct coach coach;
    int complaints = 0;

    coach_init(&coach, NULL);
    coach.find_tutor = starved_tutor;
    CHECK(!puzzle_file_read(&file, text, NULL, &coach, count_complaint, &complaints));
    CHECK_INT(complaints, 0);
    puzzle_file_free(&file);
    coach_free(&coach);
}

static void do_nothing(int number)
{
    (void)number;
}

static _Noreturn void interrupt_parent_and_write(int descriptor)
{
    for (int i = 0; i < INTERRUPTIONS; i++) {
        nanosleep(&(struct timespec){0, 1000 * 1000}, NULL);
        kill(getppid(), SIGUSR1);
    }
    _exit(write(descriptor, "late", 4) != 4);
}

TEST(system_fault_of_a_signal_does_not_end_a_reading)
{
    struct contents contents;
    int ends[2];

    CHECK(sigaction(SIGUSR1, &(struct sigaction){.sa_handler = do_nothing}, NULL) == 0);
    CHECK(pipe(ends) == 0);
    if (fork() == 0)
        interrupt_parent_and_write(ends[1]);
    close(ends[1]);
    CHECK_INT(file_read_open(ends[0], 100, &contents), 0);
    CHECK_TEXT(contents.bytes, "late");
    free(contents.bytes);
}

static int listing_error(size_t count)
{
    struct catalogue catalogue;
    const int error = catalogue_read(&catalogue);

    CHECK_INT(catalogue.count, count);
    catalogue_free(&catalogue);
    return error;
}

TEST(system_fault_in_a_listing_is_not_the_end_of_the_folder)
{
    shell_ok("mkdir -p " GAMES "; cd " GAMES "; touch a.txt; ln -s gone b.txt; ln -s c.txt c.txt");
    CHECK_INT(listing_error(1), 0);
    is_listing_broken = true;
    CHECK(listing_error(0) != 0);
}

/* A 32-bit program can examine it only if it was built for large files. It takes no space. */
TEST(a_listing_holds_a_file_of_three_gigabytes)
{
    shell_ok("mkdir -p " GAMES "; dd of=" GAMES "/a.txt bs=1048576 seek=3072 count=0");
    CHECK_INT(listing_error(1), 0);
}

TEST(system_fault_in_examining_the_games_is_reported)
{
    const uid_t user = geteuid();

    shell_ok("mkdir -p " GAMES "; touch " GAMES "/a.txt; chmod -R a+rx .; chmod 644 " GAMES);
    CHECK(user != 0 || seteuid(NOBODY) == 0); /* root may examine anything */

    const int error = listing_error(0);
    CHECK(seteuid(user) == 0 && chmod(test_path(GAMES), 0700) == 0);
    CHECK_INT(error, EACCES);
    CHECK_INT(listing_error(1), 0);
}
