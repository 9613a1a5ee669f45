# shellcheck shell=bash
# Installing and building, for ./play, ./check and .ci/run. They set `root` to the checkout.
: "${root:?}"

has() {
    command -v "$1" >/dev/null
}

say() {
    printf '%s\n' "$*" >&2
}

is_debian() {
    has apt-get && has dpkg-query
}

# Debian's modules belong to Debian's Python, and another may come first on PATH.
python=python3
if is_debian; then
    python=/usr/bin/python3
fi

# Prints "package probe" for each entry of the named lists.
wanted_packages() {
    local list
    for list; do
        grep -v -e '^#' -e '^$' "$root/tools/packages/$list.txt"
    done
}

is_installed() {
    local package=$1 probe=$2
    if is_debian; then
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ \
            (^| )installed ]]
        return
    fi
    case $probe in
    command:*) has "${probe#*:}" ;;
    library:*) pkg-config --exists "${probe#*:}" 2>/dev/null ;;
    module:*) "$python" -c "import ${probe#*:}" 2>/dev/null ;;
    esac
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if [[ $(id -u) != 0 ]]; then
        has sudo || return
        apt=(sudo "${apt[@]}")
    fi
    say "Installing: $*"
    # One unreachable source fails the update, though the others may have all that we need.
    "${apt[@]}" update >&2 || say "Could not update every package list; trying those at hand."
    "${apt[@]}" install -y --no-install-recommends --no-remove "$@" >&2
}

# install_packages LIST...
install_packages() {
    local package probe missing=()
    while read -r package probe; do
        [[ " ${missing[*]} " != *" $package "* ]] || continue
        is_installed "$package" "$probe" || missing+=("$package")
    done < <(wanted_packages "$@")
    ((${#missing[@]})) || return 0
    if is_debian; then
        apt_install "${missing[@]}" && return
        say "Some packages are missing. Run this as root, then try again:"
        say "  apt-get install ${missing[*]}"
    else
        say "Install your system's equivalents of these Debian packages, then try again:"
        say "  ${missing[*]}"
    fi
    return 1
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    say "$output"
    return 1
}

# build FOLDER [MESON_OPTION...]: everything, or what `build_targets` lists.
build() {
    local folder=$root/$1
    local origin=$folder/checkout.txt
    shift
    # Meson can neither finish an interrupted set-up nor follow a checkout that has moved.
    if [[ -d $folder/meson-private && ! -f $folder/build.ninja ]] ||
        [[ -f $origin && $(<"$origin") != "$root" ]]; then
        rm -rf "$folder"
    fi
    if [[ ! -f $folder/build.ninja ]]; then
        say "Building in $folder"
        quietly meson setup "$folder" "$root" "$@" || return
    elif (($#)); then
        quietly meson setup --reconfigure "$folder" "$root" "$@" || return
    fi
    [[ -f $origin ]] || printf '%s\n' "$root" >"$origin"
    local wanted
    read -ra wanted <<<"${build_targets:-}"
    quietly ninja -C "$folder" "${wanted[@]}"
}

# build_module FOLDER [MESON_OPTION...]
build_module() {
    build "$1" --cross-file "$root/tools/wasm32-wasi.ini" "${@:2}"
}

# Puts the browser version in build/web.
build_web() {
    build_module build-wasm &&
        quietly "$root/tools/build_web.py" esbuild "$root/build-wasm/src/web/pentablast.wasm" \
            "$root/src/web/page" "$root/build/web" --address="${PENTABLAST_ADDRESS-}"
}

# Puts the Debian package in build/package. It is built from a copy, because dpkg-buildpackage
# writes both in the source's folder and beside it.
build_package() {
    local folder=$root/build/package
    rm -rf "$folder"
    mkdir -p "$folder/source"
    say "Building in $folder"
    tar -C "$root" --exclude=./.git --exclude='./build*' -cf - . |
        tar -C "$folder/source" --no-same-owner -xf - || return
    quietly env -C "$folder/source" dpkg-buildpackage --build=binary --no-sign || return
    rm -rf "$folder/source"
}
