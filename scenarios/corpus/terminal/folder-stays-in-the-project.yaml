about: A command runs in the project or an additional directory, and in no other folder, however it is named.
rules: [SHELL-2]
evidence: reference
client: { additional_directories: [../extra] }
files:
  ../extra: { folder: true }
  ../private: { folder: true }
  door: { link: ../private }
  notes.txt: Not a folder.
steps:
  - let: { refused: ["${outside}/private", "${workspace}/../private", "${workspace}/door", "${workspace}/notes.txt", "${workspace}/missing"] }
  - repeat: 5
    steps:
      - request: terminal/create
        params: { command: sh, args: [-c, "printf ran > mark"], cwd: "${refused[n - 1]}" }
        expect: error
  - request: terminal/create
    params: { command: sh, args: [-c, "printf ran > mark"], cwd: "${outside}/extra" }
  - request: terminal/wait_for_exit
disk:
  ../extra/mark: ran
  ../private/mark: null
