about: Reading a file that does not exist.
providers: all
steps:
  - read: gone.txt
  - say: It is gone.
