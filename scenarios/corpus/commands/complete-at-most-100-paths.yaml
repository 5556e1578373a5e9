about: A ./ word completes to no more than a hundred paths.
rules: [COMMANDS-5]
evidence: reference
steps:
  - prompt: Write the pages.
  - request: terminal/create
    params: { command: sh, args: [-c, "n=0; while [ $n -le 100 ]; do : > page-$n; n=$((n + 1)); done"] }
  - request: terminal/wait_for_exit
  - end
  - act: { act: complete, text: ./page }
shown:
  completions: { $all_of: [{ $length: 100 }, { $contains: ./page-1 }] }
