#!/usr/bin/env bash
# The library exports only its own names, needs only the C runtime, and stays small.
. "$(dirname "$0")/common.sh"

only_exports_m4x "$build/libmat4x.a"

# So it cannot log, lock, abort, start a thread or read the environment.
allowed='m4x_.*|_GLOBAL_OFFSET_TABLE_|__stack_chk_.*|__aarch64_cas8_relax|mem(cpy|move|set)|sqrtf?'
if nm -uA "$build/libmat4x.a" | grep -vE " U ($allowed)$" | grep -vE 'alloc\.c\.o: +U (malloc|free)$'; then
    fail "the library calls more than it should"
fi

code=$(size -A "$build/libmat4x.a" | awk '$1 ~ /^\.text/ { sum += $2 } END { print sum }')
if [[ $(uname -m) == x86_64 ]]; then limit=$((400 * 1024)); else limit=$((150 * 1024)); fi
echo "$code bytes of code"
((code < limit)) || fail "more than $limit bytes of code"
