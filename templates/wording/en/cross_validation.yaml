hold_out: Hold out each fold and fit the rest
leave_one_out: Hold out each sample and fit the rest
held_out: Rows held out
model: Fit $hat(y)$
error: Held-out MSE $E_j$
average: Average over the folds
unequal: The folds differ in size. Weighting each by its size gives $"MSE" = {{ pooled }}$.
train: Training
test: Held out
sample: Sample
fold: Fold
answer: The {{ folds }}-fold cross-validation error is $"CV" = {{ score }}$.
