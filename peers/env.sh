# shellcheck shell=bash
# Sourced by the scripts that install or use the peers, from the repository's root.

PEERS=$PWD/target/peers

# from_conda NAME PACKAGE...: installs the packages in target/peers/conda/NAME, once.
from_conda() {
  local prefix=$PEERS/conda/$1
  shift
  [[ -f $prefix/installed && $(<"$prefix/installed") == "$*" ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "error: this needs $*. Install that, or install micromamba to have it fetched from conda-forge." >&2
    exit 2
  fi
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  echo "$*" >"$prefix/installed"
}
