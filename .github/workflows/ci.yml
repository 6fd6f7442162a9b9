name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: latest
      - run: echo "NODE_NEWEST=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: echo "NODE_22=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: |
          sudo add-apt-repository --yes ppa:git-core/ppa
          sudo apt-get install --yes git
          echo "GIT_NEWEST=$(command -v git)" >> "$GITHUB_ENV"
      - run: .ci/run
