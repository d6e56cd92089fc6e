sweep: Lower the threshold through the scores
rule: Call a sample positive if its score is $>= t$. Here $n_+ = {{ positives }}$ and $n_- = {{ negatives }}$.
tied_scores: Where a positive and a negative have the same score they cross together, and the ROC curve runs diagonally.
areas: 'Areas: trapezoids for ROC, steps for PR'
precision: Precision
recall: Recall
answer: $"AUC" = {{ auc }}$; average precision $"AP" = {{ ap }}$.
