# The .tar.gz and the .deb hold all that they should, and their program runs from another folder.
. "$(dirname "$0")/common.sh"

check_tree() {
    for file in share/applications/choreo.desktop share/icons/hicolor/scalable/apps/choreo.svg \
        share/man/man6/choreo.6 share/doc/choreo/LICENSE.fonts include/choreo/core.h; do
        [ -f "$1/$file" ] || fail "$1 has no $file"
    done
    run_scenes "$1/bin/choreo"
}

quietly cpack --config "$build_folder/CPackConfig.cmake" -B "$work" -G TGZ
mkdir archive
tar -xzf choreo-*.tar.gz -C archive --strip-components=1
check_tree "$work/archive"

command -v dpkg-shlibdeps >/dev/null && command -v file >/dev/null || exit 0
quietly cpack --config "$build_folder/CPackConfig.cmake" -B "$work" -G DEB
dpkg-deb --field choreo_*.deb Depends | grep -q libsdl2-ttf || fail "the .deb does not ask for SDL2_ttf"
dpkg-deb --extract choreo_*.deb debian
check_tree "$work/debian/usr"
