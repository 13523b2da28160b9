# The manual's examples build against the installed libraries, which keep their promises.
. "$(dirname "$0")/common.sh"
quietly cmake --install "$build_folder" --prefix "$work/first"
mv first moved
cmp "$(find moved -name angels.orders)" "$source_folder/data/platformer/angels.orders" ||
    fail "angels.orders is not installed"
extract_examples
build_examples_with_cmake "find_package(choreo 0.1 REQUIRED)" -DCMAKE_PREFIX_PATH="$work/moved"

PKG_CONFIG_PATH=$(dirname "$(find "$work/moved" -name choreo.pc)")
export PKG_CONFIG_PATH
for example in example-*.c; do
    quietly cc -std=c11 -Wall -Wextra -Werror "$example" $(pkg-config --cflags --libs choreo) -o plain
    check_example ./plain "${example%.c}"
done

if command -v c++ >/dev/null; then
    for header in moved/include/choreo/*.h; do
        echo "#include <choreo/${header##*/}>" >alone.cpp
        quietly c++ -std=c++11 -Wall -Wextra -pedantic -Werror -Imoved/include -fsyntax-only alone.cpp
        cat alone.cpp >>all.cpp
    done
    # Taking the address of every function that the headers declare shows that each links from C++.
    c++ -E -P -Imoved/include all.cpp | grep -oE '\bch_[a-z_0-9]+\(' | sort -u | tr -d '(' |
        awk '{ print "void (*volatile use_" $1 ")() = reinterpret_cast<void (*)()>(" $1 ");" }' >uses
    { cat uses; echo 'int main() {}'; } >>all.cpp
    quietly c++ all.cpp $(pkg-config --cflags --libs choreo) -o from_cpp
fi

[ "$(uname)" = Linux ] || exit 0
libraries=$(find moved -name 'libchoreo_*.a')
nm -g --defined-only $libraries | awk 'NF == 3 && $3 !~ /^ch_/' | grep . &&
    fail "those names have no prefix"
nm -u $libraries | grep -E ' (SDL_.*|_*(v?f?printf|f?puts|putchar|f?open|exit|abort|rand|time)(_chk)?)$' &&
    fail "a library prints, exits or reaches outside"
objdump -t $libraries | grep -E ' O (\.bss|\.data|\.data\.rel|\.data\.rel\.local|\*COM\*)[[:space:]]' &&
    fail "those are global state"
exit 0
