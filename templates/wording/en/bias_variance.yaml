bias: Mean prediction and bias
variance: Variance and total error
answer: $"Bias"^2 = {{ bias }}$, $"Var" = {{ variance }}$ and $sigma^2 = {{ noise }}$, so $"MSE" = {{ mse }}$.
