above: Choose {{ action }} whenever $P({{ name }} | bold(x)) > p^*$.
action: Action
answer: Choose {{ action }}, with the least risk $R = {{ risk }}$.
break_even: The posterior at which the two risks are equal
loss_corner: Loss (truth in columns)
map_alone: MAP, which ignores the losses, would pick {{ names }}.
reject_test: Test against the reject threshold
rejected: 'Reject: the highest posterior, {{ p }}, does not exceed $tau = {{ tau }}$.'
risks: Conditional risks $R(a_i | bold(x)) = sum_j lambda_(i j) P(C_j | bold(x))$
zero_one: Under 0-1 loss, the risk of choosing a class is 1 minus its posterior.
tied_threshold: A tie with the threshold counts as a rejection.
