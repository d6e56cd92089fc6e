density: Density
