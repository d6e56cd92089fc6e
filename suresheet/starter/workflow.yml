name: sheet
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt
      - run: suresheet build --strict
      - uses: actions/upload-artifact@v7
        with:
          name: sheets
          path: build/*.pdf
