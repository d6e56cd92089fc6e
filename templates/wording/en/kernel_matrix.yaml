entries: Apply the kernel to each pair
symmetric: The other entries follow from $K_(j i) = K_(i j)$.
unit_diagonal: $K_(j i) = K_(i j)$, and the diagonal is 1 since each point is at distance 0 from itself.
first_row: The other rows are found in the same way.
mercer: Is $bold(K)$ positive semi-definite?
positive_minors: Its leading principal minors {{ minors }} are all positive, so it is positive definite.
positive_pivots: Symmetric elimination gives only positive pivots, so it is positive definite.
by_theorem: This is a Mercer kernel, so its matrix is positive semi-definite on any points.
singular: Symmetric elimination leaves only zeros after its positive pivots, so it is semi-definite, of rank {{ rank }}.
negative_minor: The principal minor of {{ points }} is negative, so $bold(K)$ has a negative eigenvalue.
psd: $bold(K) = {{ matrix }}$, positive semi-definite.
not_psd: $bold(K) = {{ matrix }}$, not positive semi-definite, so this is no Mercer kernel.
