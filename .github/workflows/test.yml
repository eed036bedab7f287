name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The scripts install Debian's browsers. Ubuntu has them only as snaps.
    container:
      image: golang:1.27-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*' # the checkout belongs to a user outside the container
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: scripts/test.sh
