title: My revision sheet
languages: [en]   # with [zh, en], any text can be {zh: ..., en: ...}
layout:
  paper: a4
  orientation: landscape
  columns: 2
  font_size: 10pt
  # max_pages: 2    # shrinks the type until the sheet fits
topics: [topics/*.yaml]
