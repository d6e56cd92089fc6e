title: Card
languages: [en]
layout: {paper: {width: 3in, height: 2in}, columns: 1, margin: 3mm, font_size: 12pt, min_font_size: 4pt, max_pages: 1}
select: {tags: [card]}
detail: brief
detail_of: {fit: answer}
