centre: Means and deviations
centred: From here on, $bold(X)$ and $bold(y)$ have their means subtracted.
products: Sums of products
samples: Samples
fit: Fit
residuals: Residuals
unpenalised: Least squares
