#!/bin/sh
# A command-line client with four faults. It dies on a line that is a number, and in another way on an update for a
# tool call that it has not seen. It never answers an unknown request, and it drops any chunk with "lost" in it.
# Usage: fragile-client.sh AGENT

fifo=$(dirname "$1")/to-agent
mkfifo "$fifo"
send() { printf '{"jsonrpc":"2.0",%s}\n' "$1" >&3; }
after() { rest=${line#*"$1"} && value=${rest%%"$2"*}; }

# shellcheck disable=SC2094 # It is a named pipe.
"$1" <"$fifo" | {
  send '"id":"hello","method":"initialize","params":{"protocolVersion":1,"clientInfo":{"name":"fragile","version":"1"}}'
  while IFS= read -r line; do
    case $line in
      [0-9]*) echo "TypeError: cannot index a number" >&2 && exit 1 ;;
      *'"id":"hello"'*) send '"id":"open","method":"session/new","params":{"cwd":"'"$PWD"'","mcpServers":[]}' ;;
      *'"id":"open"'*)
        after '"sessionId":"' '"'
        send '"id":"turn","method":"session/prompt","params":{"sessionId":"'"$value"'","prompt":[{"type":"text","text":"Go."}]}'
        ;;
      *'"id":"turn"'*) exit 0 ;;
      *session/request_permission*)
        after '"id":' ,
        send '"id":'"$value"',"result":{"outcome":{"outcome":"selected","optionId":"once"}}'
        ;;
      *'"tool_call"'*) has_call=yes ;;
      *'"tool_call_update"'*) [ "$has_call" ] || { echo "KeyError: no such call" >&2 && exit 1; } ;;
      *lost*) ;;
      *agent_message_chunk*) after '"text":"' '"}' && printf '%s' "$value" | tr -d "\\\\" ;;
    esac
  done
} 3>"$fifo"
