normalise: Divide the counts by their totals
direction: Average the log ratio under {{ weights }}
infinite: Outcome {{ i }} is possible under {{ a }} but not under {{ b }}.
answer: $D_"KL" (P || Q) = {{ forward }}$, $D_"KL" (Q || P) = {{ reverse }}$ ({{ unit }}).
