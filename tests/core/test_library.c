/* The archive, as a program that links it sees it. */
#include <string.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/test.h"

/* Builds and runs the released program, with the compiler and flags that built the archive. */
static const char *output_with(const char *other_sources)
{
    char root[4096];

    CHECK(getcwd(root, sizeof root));
    test_write_file(test_path("root"), root);
    return shell_ok(test_format(
        "cd \"$(cat root)\" && build=${TEST_PROGRAM%%/*} && eval \"$(cat \"$build/flags\")\" "
        "'-O0 -o \"$TEST_SCRATCH/program\" tests/core/released/program.c %s "
        "\"$build/libtavoliere.a\"' && \"$TEST_SCRATCH/program\"",
        other_sources));
}

TEST(a_program_for_the_released_library_prints_the_same)
{
    CHECK_TEXT(output_with(""), test_read_file("tests/core/released/output.txt"));
}

TEST(another_library_may_have_a_variable_named_history_length)
{
    test_write_file(test_path("readline.c"), "int history_length = 7;\n");
    CHECK_TEXT(output_with("\"$TEST_SCRATCH/readline.c\""),
               test_read_file("tests/core/released/output.txt"));
}

TEST(the_library_links_into_a_shared_object)
{
    char root[4096];

    CHECK(getcwd(root, sizeof root));
    test_write_file(test_path("root"), root);
    CHECK_HAS(
        shell_ok(
            "cd \"$(cat root)\" && build=${TEST_PROGRAM%/*} && eval \"$(cat \"$build/flags\")\" "
            "'-O0 -fPIC -shared -o \"$TEST_SCRATCH/rules.so\" tests/core/released/program.c "
            "\"$build/libtavoliere.a\"' && nm -g \"$TEST_SCRATCH/rules.so\""),
        "tavoliere_record_read");
}

/* Some systems put _ before every name, and names with __ are the compiler's own. */
TEST(every_symbol_in_the_library_has_the_prefix)
{
    const char *names[512];
    const size_t count =
        test_split(shell_ok("nm -gP \"${TEST_PROGRAM%/*}/libtavoliere.a\" | "
                            "awk 'NF > 2 && $2 != \"U\" && $1 !~ /^__|:$/ { print $1 }'"),
                   '\n', names, COUNT(names));

    CHECK(count > 80);
    for (size_t i = 0; i < count; i++) {
        test_note("%s", names[i]);
        CHECK(!*names[i] || strncmp(names[i] + (*names[i] == '_'), "tavoliere_", 10) == 0);
    }
}
