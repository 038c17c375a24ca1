# shellcheck shell=bash
# What .ci/run and .ci/full share. Each defines functions called stage_<name>, then calls run_stages.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

mkdir -p "${RIFFLE_BUILD_ROOT:=build-ci}"
build_root=$(realpath "$RIFFLE_BUILD_ROOT")
jobs=${RIFFLE_JOBS:-$(nproc)}

die() {
    echo "error: $*" >&2
    exit 1
}

# Installs those of the given Debian packages that are missing. Elsewhere, the tools must be there already.
need() {
    command -v dpkg-query >/dev/null || return 0
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        echo "Not root, so not installing: ${missing[*]}"
        return 0
    fi
    echo "Installing with apt-get: ${missing[*]}"
    apt-get update -qq </dev/null || true
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

need_build_tools() {
    need g++ cmake ninja-build lld git
}

need_libraries() {
    need libfmt-dev libboost-dev nlohmann-json3-dev libcli11-dev libutf8proc-dev libedlib-dev tao-pegtl-dev catch2 libbenchmark-dev
}

need_mpi() {
    [[ ! -d examples/mpi_batch ]] || need libopenmpi-dev openmpi-bin
}

# Runs the README's test command in the folder $1 of the build root, with warnings as errors and the other
# arguments. Where the card data is present, a skipped case is a failure.
run_tests() {
    local folder=$build_root/$1
    shift
    cmake -DWERROR=ON "-DBUILD_DIR=$folder" "-DJOBS=$jobs" "$@" -P cmake/test.cmake
    if [[ -d ${RIFFLE_CARD_DATA:-../shared/creatures/data} ]] && grep 'status="notrun"' "$folder/results.xml"; then
        die "the cases above were skipped, although the card data is present"
    fi
}

# Runs the stages named in the arguments, or else all of `stages`, and stops at the first that fails.
run_stages() {
    local stage start
    # shellcheck disable=SC2154
    (($#)) || set -- "${stages[@]}"
    for stage in "$@"; do
        if ! declare -F "stage_$stage" >/dev/null; then
            echo "usage: $0 [STAGE...], where a stage is one of: ${stages[*]}" >&2
            exit 2
        fi
    done
    for stage in "$@"; do
        echo "== $stage"
        start=$SECONDS
        "stage_$stage"
        echo "== $stage passed in $((SECONDS - start)) s"
    done
}
