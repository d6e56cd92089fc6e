"""Linear maps of the feature space: PCA, LDA and whitening."""
