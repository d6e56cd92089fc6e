# The exam topics on one sheet of A4, both sides.
title: {zh: 模式识别与机器学习 · 考试卡, en: Pattern Recognition and Machine Learning · Exam card}
languages: [zh, en]
layout:
  columns: 6
  margin: 4mm
  font_size: 6.5pt
  min_font_size: 5pt
  max_pages: 2
select: {tags: [exam]}
detail: brief
detail_of: {tennis_ratio: answer, tennis_gini: answer, kl_coins: answer, calls: answer}
