#!/usr/bin/env bash
# Runs one of the checks that follow the tests in .ci/run: tools/lint.sh NAME
set -euo pipefail
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
source "$root/tools/setup.sh"
cd "$root"

# Lists the project's files that match, committed or not, for xargs -0.
files() {
    git -c safe.directory="$root" ls-files -z --cached --others --exclude-standard -- "$@"
}

check_format() {
    files '*.[ch]' | xargs -0 clang-format --dry-run --Werror
}

check_tidy() {
    build build -Dtests=true
    # The count of warnings is of those in system headers, which are not shown.
    files '*.c' | xargs -0 -n 1 -P "$(nproc)" clang-tidy -p build --quiet 2>&1 |
        sed '/^[0-9]* warnings\? generated\.$/d'
}

check_shell() {
    files play check .ci/run desktop/blast-open '*.sh' '*.bash' | xargs -0 shellcheck --external-sources
}

check_python() {
    files '*.py' | xargs -0 "$python" -m flake8
}

check_types() {
    CC=gcc build build-strict -Dwerror=true
    build_module build-strict-wasm -Dwerror=true
    files '*.py' ':!tests' | xargs -0 "$python" -m mypy --strict
}

check_layers() {
    "$python" tools/check_layers.py src
}

check_javascript() {
    # A Node that is not Debian's does not look there for the modules of Debian's eslint.
    files '*.js' | NODE_PATH=/usr/share/nodejs xargs -0 eslint -f unix --max-warnings 0
    tsc -p src/web/page
}

# Not optimised, since building would take far longer than running.
check_fuzz() {
    local program
    CC=clang build build-fuzz -Dfuzz=true -Dgtk=disabled -Dbuildtype=plain \
        -Db_sanitize=address,undefined -Db_lundef=false
    rm -rf build-fuzz/corpus
    for program in build-fuzz/tests/fuzz/fuzz-*; do
        [[ -f $program ]] || continue
        local runs=3000
        [[ $program != *_state && $program != *link && $program != *backup ]] || runs=300
        quietly tools/fuzz.sh "$program" "build-fuzz/corpus/${program##*/}" -seed=1 -runs=$runs
        say "${program##*/}: $runs runs"
    done
}

check_threads() {
    local tests=(pentamino-solver-cases blast-solver-limits blast-solver-parts ui-shell-job
        scenes-blast-assist-hints scenes-pentamino-assist-hints scenes-pentamino-assist-solutions
        scenes-editor-analysis-solving)
    build_targets=${tests[*]/#/tests/unit/} build build-threads -Dtests=true -Dgtk=disabled \
        -Dbuildtype=debug -Doptimization=1 -Db_sanitize=thread
    meson test -C build-threads --no-rebuild --print-errorlogs "${tests[@]}"
}

check_messages() {
    local output file status=0
    # Setting up again finds new sources and new names in data/.
    build build -Dtests=true
    rm -f po/pentablast.pot
    if ! output=$(ninja -C build pentablast-pot 2>&1) || [[ $output == *warning:* ]]; then
        say "$output"
        return 1
    fi
    for file in $(files 'src/*.[ch]' | xargs -0 grep -lE '\b[NP]?_\("'); do
        if ! grep -qF " $file:" po/pentablast.pot; then
            say "$file: its marked text was not extracted"
            status=1
        fi
    done
    for file in po/*.po; do
        # msgcmp fails on a message that is missing, untranslated or fuzzy.
        msgfmt --check -o /dev/null "$file" && msgcmp "$file" po/pentablast.pot || status=1
    done
    say "$(($(grep -c '^msgid ' po/pentablast.pot) - 1)) messages"
    return $status
}

check_desktop() {
    local output
    build build
    # It only hints at some faults, and still exits with 0.
    output=$(desktop-file-validate build/desktop/*.desktop 2>&1) || true
    if [[ -n $output ]]; then
        say "$output"
        return 1
    fi
    # AppStream 1 wants a home page, which the project lacks. Older versions refuse this override.
    local allowed=(--override url-homepage-missing=info)
    [[ $(appstreamcli --version) != *' 0.'* ]] || allowed=()
    quietly appstreamcli validate --no-net "${allowed[@]}" build/desktop/*.metainfo.xml
}

# Builds from a copy and removes it, so that a program that reads the checkout is found out.
check_package() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    mkdir "$scratch/copy"
    files | xargs -0 cp --parents --target-directory "$scratch/copy"
    DEB_BUILD_OPTIONS="noopt noautodbgsym" root=$scratch/copy build_package
    mv "$scratch"/copy/build/package/pentablast_*.deb "$scratch/pentablast.deb"
    rm -rf "$scratch/copy"
    lintian --allow-root --fail-on error,warning "$scratch/pentablast.deb"
    dpkg-deb --extract "$scratch/pentablast.deb" "$scratch"
    PENTABLAST_BUILD=$scratch/usr quietly "$python" -m pytest -q --tb=short tests/installed \
        tests/window/test_start.py tests/terminal/test_games.py::test_the_menu_leads_to_the_help \
        tests/terminal/test_terminal_languages.py
}

if [[ $# != 1 || $(type -t "check_$1") != function ]]; then
    say "Usage: tools/lint.sh $(compgen -A function check_ | sed s/check_// | paste -sd '|')"
    exit 2
fi
"check_$1"
