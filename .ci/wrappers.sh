# shellcheck shell=bash
# Lints and tests the Python and JavaScript wrappers and the workbench, for .ci/run and .ci/full. It follows common.sh.

tools=$build_root/tools

# Installs the tools of .ci/tools, unless they are there as it lists them. micromamba must be on the PATH.
need_wrapper_tools() {
    ! diff -r .ci/tools "$tools/listed" >/dev/null 2>&1 || return 0
    command -v micromamba >/dev/null || die "the wrappers' tools come from conda-forge, which needs micromamba"
    rm -rf "$tools"
    micromamba create --yes --quiet --prefix "$tools/conda" --override-channels --channel conda-forge \
        --file .ci/tools/environment.yml
    cp .ci/tools/{package.json,package-lock.json,eslint.config.js} "$tools"
    with_tools npm ci --prefix "$tools" --ignore-scripts --no-audit --no-fund
    cp -r .ci/tools "$tools/listed"
}

# Runs a command with those tools. A native build must not see them, or it would take their libraries.
with_tools() {
    PATH=$tools/node_modules/.bin:$tools/conda/bin:$PATH PYTHONDONTWRITEBYTECODE=1 "$@"
}

# Builds the games in $2 (a CMake list, or nothing for all) as ES modules in $1/web, in the configuration $3.
build_modules() {
    EMCC_CORES=$jobs with_tools cmake "-DBUILD_DIR=$1" "-DGAMES=$2" "-DCONFIG=$3" "-DJOBS=$jobs" \
        -DOPTIONS=-DRIFFLE_WERROR=ON -P cmake/web.cmake
}

# $1 is the folder of the games' packages, lanes and quickstart among them, and $2 that of their programs.
check_python() {
    with_tools ruff format --no-cache --diff cmake examples benchmarks tests
    with_tools ruff check --no-cache cmake examples benchmarks tests
    local types=(mypy --strict "--cache-dir=$tools/mypy")
    MYPYPATH=$1 with_tools "${types[@]}" cmake/game/pack_wheel.py examples/embedding/*.py benchmarks/*.py "$1/lanes"
    PYTHONPATH=$1 RIFFLE_BIN=$2 OPENBLAS_NUM_THREADS=1 with_tools pytest -q -p no:cacheprovider tests/python
}

# $1 is the folder of the games' modules, lanes among them, and $2 that of their programs.
check_javascript() {
    with_tools eslint --config "$tools/eslint.config.js" cmake examples tests
    local types=(tsc --noEmit --strict --noUncheckedIndexedAccess --target es2022 --module nodenext
        --typeRoots "$tools/node_modules/@types" --types node)
    # The tests take the package as a user's project does.
    local project=$tools/project
    rm -rf "$project"
    mkdir -p "$project/node_modules"
    cp -r "$1/lanes" "$project/node_modules"
    cp tests/javascript/* "$project"
    with_tools "${types[@]}" --checkJs cmake/game/web/*.js cmake/game/*.mjs examples/embedding/*.mjs "$project"/*.mts
    RIFFLE_WEB=$1 RIFFLE_BIN=$2 with_tools node --test --test-concurrency="$jobs" "$project"/*_test.mjs
}

# $1 is the folder that build_modules has built every example in, and $2 that of their programs.
check_workbench() {
    need chromium
    with_tools prettier --print-width 120 --check examples/workbench tests/workbench
    # In this copy, the sources find both the tools and the page's libraries.
    local project=$tools/workbench
    rm -rf "$project"
    mkdir -p "$project"
    cp -r --parents cmake/game/web examples/workbench tests/workbench "$project"
    ln -s "$1/for-web/riffle_workbench/node_modules" "$project"
    with_tools tsc --project "$project/examples/workbench"
    with_tools tsc --project "$project/tests/workbench"
    RIFFLE_WEB=$1/web RIFFLE_BIN=$2 RIFFLE_CHROMIUM=${RIFFLE_CHROMIUM:-$(command -v chromium)} \
        with_tools node --test --test-concurrency="$jobs" "$project"/tests/workbench/*_test.mts
}
