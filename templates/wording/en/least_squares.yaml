slope: Slope and intercept
design: Form the normal equations (the first column of $bold(X)$ is all ones)
solve: Solve, intercept first
goodness: Residuals and goodness of fit
constant_y: $y$ is constant, so $R^2$ is undefined.
predict: Predict
answer: $hat(y) = {{ model }}$, with $"SSE" = {{ sse }}$.
answer_at: $hat(y) = {{ model }}$, with $"SSE" = {{ sse }}$. At ${{ query }}$, $hat(y) = {{ prediction }}$.
