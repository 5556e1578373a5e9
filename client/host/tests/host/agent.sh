# The words that the tests' agents are written in.

# Reads a request, and keeps its id.
take() { read -r line || exit 0; id=${line#*\"id\":}; id=${id%%[,\}]*}; }
answer() { printf '{"jsonrpc":"2.0","id":%s,"result":%s}\n' "$id" "$1"; }

connect() { take; answer '{"protocolVersion":1,"agentInfo":{"name":"script","version":"7"},"agentCapabilities":{"mcpCapabilities":{"http":true}}}'; }
open_session() { take; answer '{"sessionId":"s"}'; }
begin() { connect; open_session; take; }
end() { answer '{"stopReason":"end_turn"}'; }

chunk() { printf '{"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"s","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"%s"}}}}\n' "$1"; }

# Sends a request. `call` also waits for the response, and adds it to the file `responses`.
send() { n=$((n + 1)); printf '{"jsonrpc":"2.0","id":%s,"method":"%s","params":{"sessionId":"s",%s}}\n' "$n" "$1" "$2"; }
call() { send "$@"; read -r response; printf '%s\n' "$response" >> responses; }

create() { call terminal/create "$1"; terminal=${response#*\"terminalId\":\"}; terminal=${terminal%%\"*}; }
terminal() { call "terminal/$1" "\"terminalId\":\"$terminal\""; }

permission() {
    call session/request_permission '"toolCall":{"toolCallId":"t'"$n"'","kind":"execute","rawInput":{"command":"'"${1:-make}"'"}},"options":[{"optionId":"always","name":"Always","kind":"allow_always"},{"optionId":"no","name":"No","kind":"reject_once"},{"optionId":"once","name":"Once","kind":"allow_once"}]'
}
