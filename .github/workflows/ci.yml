name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: pdfs
          path: |
            build/*.pdf
            build/latex/*.pdf
            build/examples/*/*.pdf
          if-no-files-found: error
