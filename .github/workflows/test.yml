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
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", dependencies: oldest }
          - { python: "3.11", dependencies: newest }
          # The newest Python for which every dependency has a wheel. The newest libraries have left 3.11.
          - { python: "3.14", dependencies: newest }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run ${{ matrix.dependencies }}
