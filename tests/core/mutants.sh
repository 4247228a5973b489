#!/bin/sh
# mutants.sh FOLDER: breaks each rule in a copy of the project, and checks that its test fails.
set -eu

copy=$1
rm -rf "$copy"
mkdir -p "$copy"
cp -R Makefile .make include src tests docs "$copy"

build() {
    "${MAKE:-make}" -s -C "$copy" BUILD=build CFLAGS=-w test-programs >/dev/null </dev/null
}

passes() {
    (cd "$copy" && build/run-tests build "rules_$1" >/dev/null)
}

build
passes '' || { echo "the rules fail their tests before any is broken"; exit 1; }

survivors=0
while IFS=';' read -r rule file edit; do
    case $rule in '#'*) continue ;; esac
    sed "$edit" "src/core/$file" >"$copy/src/core/$file"
    rm -rf "$copy/build/src/core"
    build
    if passes "$rule"; then
        echo "$rule: NOT NOTICED: $edit"
        survivors=$((survivors + 1))
    else
        echo "$rule: noticed"
    fi
    cp "src/core/$file" "$copy/src/core/$file"
done <tests/core/mutants.txt
[ "$survivors" -eq 0 ]
