answer: ${{ symbol }} = {{ density }}$
bin: Bin
bins: Count the samples in each bin
distance: Distance
estimate: Estimate the density
home: The query's bin is {{ bin }}, with $k = {{ count }}$.
kernel_terms: Kernel at each offset ${{ u }}$
outside: The query lies in no bin, so its estimate is 0.
pole: The $k$ nearest samples sit on the query, so the estimate is infinite. A larger $k$ avoids this.
rank: Rank
sort: Sort by distance to the query
strays: 'Samples outside the bins: {{ count }}. They still count in $n$.'
tied_distance: A tie at $d_k$ puts {{ within }} samples in the ball; the earliest are taken, and $k$ stays {{ k }}.
vote: Let the neighbours vote
voted: ${{ symbol }} = {{ density }}$; the neighbours vote for {{ name }}.
tied_neighbours: 'Samples of {{ names }} tie at $d_k$: the earliest are taken, and others would vote differently.'
tied_bins: '(On an edge, a tie between bins: the upper one is taken.)'
