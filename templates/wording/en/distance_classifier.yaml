means: Class means
covariances: Class covariances
euclidean: Squared Euclidean distances
mahalanobis: Squared Mahalanobis distances
boundary: Decision boundary
no_boundary: 'The two distances agree everywhere: there is no boundary.'
sides: The boundary is $g = 0$, and class {{ name }} has $g < 0$.
med: MED
micd: MICD
answer: '{{ rule }} puts ${{ query }}$ in class {{ name }}, at distance $d = {{ distance }}$.'
class_named: class {{ name }}
mean: mean
query: query
distance: distance
