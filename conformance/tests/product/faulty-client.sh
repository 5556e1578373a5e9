#!/bin/sh
# The reference client, with one fault planted in it. Usage: faulty-client.sh driver | command AGENT PROMPT
#
# ACTS, SHOWN, TO_AGENT and TO_CLIENT each hold a sed script for the lines of that stream, and AFTERWARDS a command that
# runs in the workspace when the client has finished.

# One sed for each line, since no portable sed is unbuffered.
edit() {
  [ -n "$1" ] || exec cat
  while IFS= read -r line || [ -n "$line" ]; do
    printf '%s\n' "$line" | sed -e "$1"
  done
}

role=$1
shift
case $role in
proxy)
  edit "${TO_AGENT-}" | "$@" | edit "${TO_CLIENT-}"
  exit
  ;;
driver)
  [ -z "${TO_AGENT-}${TO_CLIENT-}" ] || proxy="s|\"agent\":\\[|&\"/bin/sh\",\"$0\",\"proxy\",|"
  edit "${proxy-}${ACTS-}" | "$UNDERSTUDY" chat --json | edit "s/\"reference\":true/\"reference\":false/;${SHOWN-}"
  ;;
command)
  agent=$1
  [ -z "${TO_AGENT-}${TO_CLIENT-}" ] || agent="/bin/sh $0 proxy $1"
  "$UNDERSTUDY" chat --agent "$agent" --prompt "$2" --yes --no-journal 2>&1 | edit "${SHOWN-}"
  ;;
esac
eval "${AFTERWARDS-}"
