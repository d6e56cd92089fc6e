normalise: Divide by the evidence
predict: Predict {{ name }}, with posterior $P({{ name }} | bold(x)) = {{ p }}$.
scores: Score each class, $s(C_k) = P(C_k) product_j p(x_j | C_k)$
