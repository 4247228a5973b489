/* The Makefile's own work. Nothing is really compiled but a mock of ncurses. */
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tavoliere/version.h"

#include "support/shell.h"
#include "support/test.h"

/* `make check` passes its own variables on, and these cases are about the defaults. */
static const char *make(const char *arguments)
{
    char root[4096];

    CHECK(getcwd(root, sizeof root));
    setenv("TEST_ROOT", root, 1);
    return shell_ok(test_format(
        "unset DESTDIR PREFIX BINDIR LIBDIR INCLUDEDIR DATADIR MANDIR CURSES_CFLAGS CURSES_LIBS;"
        "PATH=$HOME/mock:$PATH PKG_CONFIG=false "
        "\"${MAKE:-make}\" -s -C \"$TEST_ROOT\" BUILD=\"$HOME/build\" %s",
        arguments));
}

/* The quotes pass each ~ on as zsh and dash do. */
TEST(makefile_installs_to_paths_that_begin_with_a_tilde)
{
    static const struct {
        const char *paths, *library;
    } cases[] = {
        {"'PREFIX=~/to/a b~'", "to/a b~/lib"},
        {"'BINDIR=~/to/b' 'LIBDIR=~/to/l' 'INCLUDEDIR=~/to/i' 'DATADIR=~/to/d' 'MANDIR=~/to/m'",
         "to/l"},
    };

    shell_ok("mkdir build; touch build/tavoliere build/libtavoliere.a");
    make("-o all install 'DESTDIR=~/staged' PREFIX=/usr");

    const char *count = shell_ok("find staged/usr -type f | wc -l");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *library = test_path(cases[i].library);

        make(test_format("-o all install %s", cases[i].paths));
        CHECK_TEXT(shell_ok("find to -type f | wc -l"), count);
        CHECK_HAS(test_read_file(test_format("%s/pkgconfig/tavoliere.pc", library)),
                  test_format("libdir=%s\nincludedir=%s", library, test_path("to/")));
        make(test_format("uninstall %s", cases[i].paths));
        CHECK_TEXT(shell_ok("find to -type f"), "");
    }
}

/* The mock compiler notes each call, and leaves an empty file for its output. */
TEST(makefile_installs_what_was_built_with_any_flags_and_builds_nothing_again)
{
    shell_ok("mkdir mock; cd mock; echo ': >\"$2\"' >noar; echo 'echo \"$*\" >>\"$HOME/calls\"; "
             "while [ \"$1\" != -o ]; do shift; done; : >\"$2\"' >nocc; chmod +x nocc noar");
    make(
        "CC=nocc AR=noar 'CFLAGS=-O1  -DA=\"#b\"' \"LDFLAGS=-L'\\$\\$ORIGIN'\" CURSES_LIBS=-lmine");
    CHECK_HAS(shell_ok("cat calls; : >calls"), "-DA=#b -L$ORIGIN");
    unsetenv("MAKEFLAGS");
    make("install PREFIX=$HOME/to");
    CHECK_TEXT(shell_ok("cat calls; cat to/bin/tavoliere"), "");
    make("install PREFIX=$HOME/to CFLAGS=-Os");
    CHECK_HAS(shell_ok("cat calls"), "-Os -L$ORIGIN");
}

TEST(makefile_keeps_the_modes_of_folders_that_exist_and_opens_new_ones_to_all)
{
    shell_ok("mkdir -p build to/bin; chmod 770 to/bin; touch build/tavoliere build/libtavoliere.a");
    umask(077);
    make("-o all install PREFIX=$HOME/to");
    CHECK_TEXT(shell_ok("ls -ld to/bin to/lib to/lib/pkgconfig | cut -c1-10"),
               "drwxrwx---\ndrwxr-xr-x\ndrwxr-xr-x\n");
}

/* After `sudo make install` the old file is root's, and at a terminal a bare mv then asks first. */
TEST(makefile_replaces_its_own_files_without_asking)
{
    shell_ok("mkdir build mock; touch build/tavoliere build/libtavoliere.a build/tavoliere.pc;"
             "echo \"exec $(command -v mv) -i \\\"\\$@\\\"\" >mock/mv; chmod +x mock/mv");
    make("-o all install PREFIX=$HOME/to </dev/null");
    CHECK_HAS(test_read_file(test_path("to/lib/pkgconfig/tavoliere.pc")),
              "Version: " TAVOLIERE_VERSION "\n");
}

TEST(makefile_finds_a_separate_tinfo_with_neither_config_tool)
{
    shell_ok("mkdir mock; cd mock; echo 'exit 1' >ncursesw6-config; chmod +x ncursesw6-config");
    test_write_file(test_path("mock/curses.h"),
                    "#include <wchar.h>\nenum { TRUE = 1 };\nextern void *stdscr;\n"
                    "int keypad(void *, int), get_wch(wint_t *), in_tinfo(void);\n");
    test_write_file(test_path("mock/ncursesw.c"),
                    "#include \"curses.h\"\nint get_wch(wint_t *key) { return in_tinfo(); }\n");
    test_write_file(test_path("mock/tinfo.c"),
                    "void *stdscr = 0;\nint in_tinfo(void) { return 0; }\n"
                    "int keypad(void *window, int on) { return on; }\n");
    shell_ok("cd mock; for name in ncursesw tinfo; do "
             "${CC:-cc} -c $name.c && ar rcs lib$name.a $name.o || exit; done");
    make("CPPFLAGS=-I$HOME/mock LDFLAGS=-L$HOME/mock $HOME/build/curses-found");
    CHECK_HAS(test_read_file(test_path("build/flags")), " -lncursesw -ltinfo\n");
}
