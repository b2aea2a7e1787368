# Sourced by each script, whose argument is a build folder that holds the default library.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
build=${1:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r "$root/tests/builds/consumer" "$scratch"
cd "$scratch"

sources=("$root"/src/*.c "$root"/src/*/*.c)
warnings=(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# usage: refuses MESSAGE COMMAND...
refuses() {
    local output
    if output=$("${@:2}" 2>&1); then fail "this should not build: ${*:2}"; fi
    [[ $output == *"$1"* ]] || fail "expected \"$1\" in: $output"
}

# usage: run_consumer FOLDER CMAKE_ARGUMENT...
run_consumer() {
    cmake -S consumer -B "$1" -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}" >/dev/null
    cmake --build "$1" -- --quiet
    "$1/consumer"
    if grep '"command".*consumer/main.c' "$1/compile_commands.json" | grep -E ' -(W|m|fno-(fast|math|lto)|ffp|std)'; then
        fail "the consumer inherited a flag"
    fi
}

only_exports_m4x() {
    if nm --defined-only --extern-only -A "$@" | grep -v ' m4x_'; then fail "foreign symbols"; fi
}
