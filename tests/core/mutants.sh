#!/bin/sh
# mutants.sh FOLDER [WORD]: makes each fault of mutants.txt in a copy of the project, and checks that
# its tests fail. With a word, only the faults whose tests have that word in their name.
set -eu

copy=$1
only=${2:-}
rm -rf "$copy"
mkdir -p "$copy"
cp -R Makefile .make include src tests docs "$copy"

build() {
    "${MAKE:-make}" -s -C "$copy" BUILD=build CFLAGS=-w test-programs >/dev/null </dev/null
}

passes() {
    (cd "$copy" && build/run-tests build "$1" >/dev/null </dev/null)
}

# Make may not see a change within the second, so the objects of the file's folder go too.
put() {
    cat >"$copy/src/$1"
    rm -rf "$copy/build/src/${1%/*}"
}

mutants=$(grep "^[^#;]*${only}[^#;]*;" tests/core/mutants.txt)
build
for tests in $(echo "$mutants" | cut -d';' -f1 | sort -u); do
    passes "$tests" || { echo "$tests: fails before anything is broken"; exit 1; }
done

survivors=0
while IFS=';' read -r tests file edit; do
    sed "$edit" "src/$file" | put "$file"
    build
    if passes "$tests"; then
        echo "$tests: NOT NOTICED: $edit"
        survivors=$((survivors + 1))
    else
        echo "$tests: noticed"
    fi
    put "$file" <"src/$file"
done <<END
$mutants
END
[ "$survivors" -eq 0 ]
