# An example of the action, run on the reference client. In your own repository, name this one and a commit in `uses`.
name: Gate

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1/2, 2/2]
    steps:
      - uses: actions/checkout@v4
      # Build or install your client here.
      - uses: ./
        with:
          # Or `client: my-client --agent {agent} {prompt}`.
          driver: understudy chat --json
          # Or `baseline: understudy-baseline.yaml`, which pins the corpus too.
          corpus: 1
          shard: ${{ matrix.shard }}

  merge:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./
        with:
          merge: understudy-shard-*
