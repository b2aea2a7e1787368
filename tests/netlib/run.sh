#!/bin/sh
# usage: run.sh TESTER ADAPTER
# The tester exits with 0 whatever happens, so this reads its report.
set -eu
folder=$(dirname "$1")

# Its stock input, but for dgemm alone, without error exits, and with sizes that reach more tiles.
report=$(sed -E -e '/^cblas_dgemm/! s/^(cblas_[a-z0-9]+ +)T/\1F/' -e '/TEST ERROR EXITS/s/^T/F/' \
    -e 's/^6( +NUMBER OF VALUES OF N)/9\1/' -e 's/^1 2 3 5 7 9 /0 1 3 4 5 9 16 33 65 /' \
    "$folder/din3" | LD_LIBRARY_PATH=$folder LD_PRELOAD=$2 "$1" 2>&1)
echo "$report"

echo "$report" | grep -q 'm4x_dgemm is in use'
test "$(echo "$report" | grep -c 'gemm  PASSED')" -eq 2 # column-major and row-major
