answer: 后验分布 $mu tilde cal(N)({{ mean }}, {{ variance }})$；预测分布 $x tilde cal(N)({{ mean }}, {{ predictive }})$。
flat: 无信息先验下，权重全部归于样本：$w = 1$。
no_sample: 没有样本时，后验就是先验。
posterior: 均值的后验分布
posterior_curve: 后验
predictive: 预测方差
prior_curve: 先验
weigh: 样本均值（即 MLE）及其权重
