threshold: Soft-threshold each weight
active: Solve for the non-zero weights
guess: Take the non-zero set $cal(A)$ to be features {{ active }}, with signs $bold(s) = {{ signs }}$.
none_active: Every $abs(c_j) <= t$, so all the weights are zero.
optimal: 'This is optimal: the last column is $t$ with the sign of $w_j$ where $w_j != 0$, and within $plus.minus t$ elsewhere.'
not_unique: Features {{ features }} are linearly dependent and tie, so other weights may give the same fit and penalty.
answer: '$hat(y) = {{ model }}$; features kept: {{ kept }} of {{ features }}.'
