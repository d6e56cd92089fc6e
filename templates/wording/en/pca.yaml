beyond_rank: The covariance has rank {{ rank }}, so the later components carry no variance.
project: Variance kept, and projections
answer_one: The first component is $bold(v)_1 = {{ v }}$, with $lambda_1 = {{ value }}$ and ${{ share }}$ of the variance.
answer: The components are the rows of $bold(V)_k^T = {{ v }}$, with $bold(lambda) = {{ values }}$ and ${{ share }}$ of the variance.
points: points
projections: projections
