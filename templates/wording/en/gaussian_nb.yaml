densities: Densities $p(x_j | C_k) = cal(N)(x_j | mu_(k j), sigma_(k j)^2)$
