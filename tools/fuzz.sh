#!/usr/bin/env bash
# Runs a libFuzzer target on its seeds: tools/fuzz.sh PROGRAM CORPUS [LIBFUZZER_OPTION...]
# New inputs go into the folder CORPUS, and one that fails goes beside it.
set -euo pipefail
data=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")/tests/data

if (($# < 2)); then
    echo "Usage: tools/fuzz.sh build-fuzz/tests/fuzz/fuzz-NAME CORPUS [LIBFUZZER_OPTION...]" >&2
    exit 2
fi
program=$1 corpus=${2%/}
shift 2

case $program in
*pmn) seeds=("$data/samples/pentamino") ;;
*figure_text) seeds=("$data/samples/pentamino" "$data/samples/typed" "$data/fuzz/figure_text") ;;
*lvl) seeds=("$data/samples/blast") ;;
*level_text) seeds=("$data/samples/blast" "$data/samples/typed") ;;
*_state) seeds=("$data/state" "$data/fuzz/state") ;;
*backup) seeds=("$data/backup") ;;
*link) seeds=("$data/samples/pentamino" "$data/samples/blast") ;;
*) seeds=() ;;
esac

mkdir -p "$corpus"
export UBSAN_OPTIONS=print_stacktrace=1
exec "$program" -max_len=8192 -print_final_stats=1 -artifact_prefix="$corpus-" "$@" \
    "$corpus" "${seeds[@]}"
