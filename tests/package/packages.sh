# The .tar.gz and the .deb hold all that they should, and their program runs from another folder.
. "$(dirname "$0")/common.sh"

has() {
    command -v "$1" >/dev/null
}

# Looks in the tree $1 for what both packages hold, and for the other arguments.
check_tree() {
    tree=$1
    shift
    for file in share/applications/choreo.desktop share/icons/hicolor/scalable/apps/choreo.svg \
        share/mime/packages/choreo.xml share/doc/choreo/LICENSE.fonts include/choreo/core.h "$@"; do
        [ -f "$tree/$file" ] || fail "$tree has no $file"
    done
    run_scenes "$tree/bin/choreo"
}

# The man page in the tree $1 names each option and each extension that --help does.
check_man_page() {
    for word in $("$1/bin/choreo" --help | grep -oE '^  --[a-z-]+| \.[a-z]+'); do
        sed 's/\\-/-/g' "$1/share/man/man6/choreo.6" | grep -qF -e "$word" ||
            fail "the man page lacks $word"
    done
}

# A desktop with the tree $1 offers choreo for just those files that its window opens.
check_file_types() {
    quietly env XDG_DATA_HOME="$1/share" update-mime-database "$1/share/mime"
    cp -R "$source_folder/tests/released/format-1" samples
    quietly "$1/bin/choreo" convert samples/4-4-2.tactic samples/MINE.TAC
    printf 'type octile\nheight 2\nwidth 2\nmap\n..\n@@\n' >samples/grid.map
    echo 'Linker script and memory map' >samples/linker.map
    echo '{}' | tee samples/cave.tmj >samples/cave.ldtkl
    for file in marches.realm marches.campaign 4-4-2.tactic MINE.TAC cup.match mill.level \
        mill.lesson keep.tmx cave.tmj world.ldtk cave.ldtkl grid.map; do
        is_offered "$1" $file || fail "choreo is not offered for $file, which is $type"
    done
    for file in menagerie.orders import.vocabulary linker.map; do
        ! is_offered "$1" $file || fail "choreo is offered for $file, which is $type"
    done
}

is_offered() {
    type=$(XDG_DATA_HOME="$1/share" gio info -a standard::content-type "samples/$2" |
        sed -n 's/.*content-type: //p')
    grep '^MimeType=' "$1/share/applications/choreo.desktop" | grep -q "[=;]$type;"
}

quietly cpack --config "$build_folder/CPackConfig.cmake" -B "$work" -G TGZ
mkdir archive
tar -xzf choreo-*.tar.gz -C archive --strip-components=1
check_tree "$work/archive" share/man/man6/choreo.6
check_man_page "$work/archive"
if has desktop-file-validate; then
    quietly desktop-file-validate archive/share/applications/choreo.desktop
fi
if has update-mime-database && has gio; then
    check_file_types "$work/archive"
fi

has dpkg-shlibdeps && has file || exit 0
quietly cpack --config "$build_folder/CPackConfig.cmake" -B "$work" -G DEB \
    -D CPACK_PACKAGE_CONTACT="The packager"
dpkg-deb --field choreo_*.deb Depends | grep -q libsdl2-ttf || fail "the .deb does not ask for SDL2_ttf"
[ "$(dpkg-deb --field choreo_*.deb Maintainer)" = "The packager" ] || fail "the maintainer is not set"
dpkg-deb --extract choreo_*.deb debian
check_tree "$work/debian/usr" share/man/man6/choreo.6.gz share/doc/choreo/changelog.gz
for holder in "The choreo contributors" "Bigelow & Holmes"; do
    grep -q "Copyright.*$holder" debian/usr/share/doc/choreo/copyright || fail "no copyright of $holder"
done

# The maintainer's address is the packager's to give.
if has lintian; then
    quietly lintian --no-cfg --fail-on error --suppress-tags malformed-contact choreo_*.deb
fi
