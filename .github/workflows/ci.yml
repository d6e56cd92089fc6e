name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: pdfs
          path: |
            build/*.pdf
            build/latex/*.pdf
            build/examples/*/*.pdf
          if-no-files-found: error
