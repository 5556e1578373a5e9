about: The user refuses a command.
providers: all
client: { provider: generic } # A client that knows this agent would cancel the turn.
steps:
  - run: make clean
    choose: reject
  - say: Left alone.
