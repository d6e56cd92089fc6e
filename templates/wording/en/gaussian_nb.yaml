densities: Density of each feature in each class
