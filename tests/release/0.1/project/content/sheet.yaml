title: {zh: 统计笔记, en: Statistics notes}
author: A student
languages: [zh, en]
layout: {paper: a3, orientation: portrait, columns: 2, font_size: 8pt, margin: {x: 7mm, y: 6mm}}
log_base: 2
topics: [topics/*.yaml]
