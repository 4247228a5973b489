#!/bin/sh
# distcheck.sh TARBALL: tests and installs from it alone, then uses what was installed without it.
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tar -xzf "$1" -C "$work"
cd "$work"
mv tavoliere-* source
make=${MAKE:-make}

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
