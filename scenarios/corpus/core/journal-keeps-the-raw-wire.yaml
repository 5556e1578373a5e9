about: The journal holds both sides' lines as they came, with time and source, even what the client does not understand.
rules: [JOURNAL-1]
evidence: reference
client: { journal: journal.jsonl }
steps:
  - prompt: Hello.
  - update: { sessionUpdate: _weather, sky: clear }
  - raw: "not JSON\n"
  - update: agent_message_chunk
    params: { content: { type: text, text: Hi. }, novelty: 7 }
disk:
  journal.jsonl:
    $all_of:
      - $regex: '(?m)^\{"ms":\d+,"from":"client",.*"text":"Hello\."'
      - $regex: '(?m)^\{"ms":\d+,"from":"agent",.*"sky":"clear"'
      - $regex: '(?m)^\{"ms":\d+,"from":"agent","text":"not JSON"'
      - $contains: '"novelty":7'
