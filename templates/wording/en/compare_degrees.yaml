fit_each: Fit each degree $m$ to the training set
errors: Mean squared error on each set
degree: Degree $m$
degree_axis: Degree m
train: train
test: test
train_error: Training error
test_error: Test error
best: best
underfits: underfits
overfits: overfits
answer: 'Degree {{ best }} generalises best: test $"MSE" = {{ error }}$.'
