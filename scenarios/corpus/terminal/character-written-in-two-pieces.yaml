about: A character that the command writes in two pieces comes out whole, and bytes that are no text do not lose the rest.
rules: [TERM-3]
evidence: spec
files:
  job.sh: printf 'a\342\202'; sleep 0.02; printf '\254b \377 end'
steps:
  - request: terminal/create
    params: { command: sh, args: ["${workspace}/job.sh"] }
  - request: terminal/wait_for_exit
  - request: terminal/output
    expect: { result: { output: { $regex: "a€b .* end" } } }
  - request: terminal/release
