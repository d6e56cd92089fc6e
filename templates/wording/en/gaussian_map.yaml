answer: MAP predicts {{ best }}, with error $P(e | {{ x }}) = {{ error }}$. MED predicts {{ med }}; MICD predicts {{ micd }}.
boundaries: Decision boundaries
boundary: Boundaries
discriminants: Discriminants $g = -1/2 d_M^2 - 1/2 ln {{ size }} + ln P(C_k)$
distances: Squared distances to each mean, Euclidean ($d_E^2$) and Mahalanobis ($d_M^2$)
from_left: Classes, left to right
hyperplane: 'One covariance, so a linear boundary: {{ name }} where $bold(w)^T bold(x) + w_0 > 0$'
mean_error: Mean error of MAP, whose regions are $cal(R)_k$
none: none
query: Query
rule: Rule
rule_tie: '{{ rule }} ties between {{ names }}: the earliest is taken.'
