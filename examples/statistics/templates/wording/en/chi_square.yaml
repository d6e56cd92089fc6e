expected: Compare observed and expected counts
add: Add the terms
reject: $chi^2_{{ freedom }} = {{ statistic }} > {{ critical }}$, so the ratio is rejected.
keep: $chi^2_{{ freedom }} = {{ statistic }} <= {{ critical }}$, so the ratio is not rejected.
