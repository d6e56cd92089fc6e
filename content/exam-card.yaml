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
detail_of:
  conv_layer: answer
  tennis_ratio: answer
  tennis_gini: answer
  confusion_counts: answer
  kl_coins: answer
  coin: answer
  calls: answer
