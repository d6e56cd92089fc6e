shrink: Solve with the penalty
answer: $hat(y) = {{ model }}$.
