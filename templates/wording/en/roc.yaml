sweep: Lower the threshold through the scores
rule: Call a sample positive if its score is $>= t$. Here $n_+ = {{ positives }}$, $n_- = {{ negatives }}$, and $P$ is the precision.
tied_scores: 'A positive and a negative with the same score cross together: a diagonal on the ROC curve.'
areas: 'Areas: trapezoids for ROC, steps for PR'
precision: Precision
recall: Recall
answer: $"AUC" = {{ auc }}$; average precision $"AP" = {{ ap }}$.
tied_pairs: A tie between a positive and a negative counts half in the AUC.
