#!/bin/sh
# distcheck.sh TARBALL: tests and installs from it alone, then uses what was installed without it.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1" "$work/given.tar.gz"
cd "$work"
tar -xzf given.tar.gz
mv tavoliere-* source
make=${MAKE:-make}

packs_the_same() {
    "$make" -s -C "$1" BUILD=build dist >/dev/null
    cmp "$1"/build/tavoliere-*.tar.gz given.tar.gz
}

# It is made again from itself, and from a checkout with other dates and modes and a stray file.
packs_the_same source
(umask 077 && cp -R source checkout)
git -C checkout init -q
git -C checkout add .
GIT_COMMITTER_DATE="@$(date -r source/Makefile +%s) +0000" git -C checkout \
    -c user.name=test -c user.email=test@example.org -c commit.gpgSign=false commit -qm test
echo private >checkout/docs/notes.txt
packs_the_same checkout
echo 'the same sources give the same tarball'

"$make" -s -C source BUILD=build check | tail -n 1 | grep ' 0 failed$' | sed 's/^/from the tarball, /' | grep .
"$make" -s -C source BUILD=build install DESTDIR="$work/staged here" PREFIX=/usr >/dev/null
test -f 'staged here/usr/share/man/man6/tavoliere.6'
"$make" -s -C source BUILD=build uninstall DESTDIR="$work/staged here" PREFIX=/usr
test -z "$(find 'staged here' -type f)"

"$make" -s -C source BUILD=build install PREFIX="$work/prefix" >/dev/null
cp source/docs/example.c source/tests/core/released/* .
rm -rf source

echo 3 | HOME=$work prefix/bin/tavoliere --lang it tutorial nodino | grep -q 'Giusto'
flags=$(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs tavoliere)
# shellcheck disable=SC2086 # a list of words
${CC:-cc} -std=c11 -Wall -Werror -o example example.c $flags
test "$(./example)" = 'e5xe6 e5xe7 e5xf5 e5xg5'

# As C++: each header compiles alone, and a program that calls every function links.
for header in prefix/include/tavoliere/*.h; do
    echo "#include \"$header\"" >header.cc
    ${CXX:-c++} -std=c++11 -Wall -Wextra -Wpedantic -Werror -Iprefix/include -c header.cc
done
cp program.c program.cc
# shellcheck disable=SC2086 # a list of words
${CXX:-c++} -std=c++11 -Wall -Werror -o program program.cc $flags
./program | cmp - output.txt
echo 'the installed program and library work on their own'
