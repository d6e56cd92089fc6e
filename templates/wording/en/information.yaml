marginals: Sum the rows and columns
entropies: Entropies, in {{ unit }}
chain_rule: Conditional entropies and mutual information
independent: Every cell is $P(x) P(y)$, so $X$ and $Y$ are independent.
check: Check by the other route
answer: $H(X) = {{ h_x }}$, $H(Y) = {{ h_y }}$, $H(X, Y) = {{ h_xy }}$, $I(X; Y) = {{ mutual }}$ ({{ unit }}).
