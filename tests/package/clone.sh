# A fresh clone builds and installs by the README's own commands.
. "$(dirname "$0")/common.sh"
skip_without git
git -C "$source_folder" rev-parse HEAD >/dev/null 2>&1 || exit 77
quietly git clone "$source_folder" clone
cd clone
./run --version | grep -q '^choreo ' || fail "./run did not start choreo"
run_scenes "$work/clone/build/choreo"

commands=$(grep '^cmake ' README.md) || fail "the README has no cmake commands"
HOME=$work/home
quietly sh -ec "$commands"
run_scenes "$HOME/.local/bin/choreo"
