answer: Posterior $mu tilde cal(N)({{ mean }}, {{ variance }})$; next observation $x tilde cal(N)({{ mean }}, {{ predictive }})$.
flat: 'A flat prior leaves all the weight on the sample: $w = 1$.'
no_sample: With no sample, the posterior is the prior.
posterior: Posterior of the mean
posterior_curve: Posterior
predictive: Predictive variance
prior_curve: Prior
weigh: Sample mean (the MLE) and its weight
