answer: MAP 判为“{{ best }}”，误差 $P(e | {{ x }}) = {{ error }}$；MED 判为“{{ med }}”，MICD 判为“{{ micd }}”。
boundaries: 决策边界
boundary: 边界
discriminants: 判别函数 $g = -1/2 d_M^2 - 1/2 ln {{ size }} + ln P(C_k)$
distances: 到各类均值的欧氏距离平方 $d_E^2$ 与马氏距离平方 $d_M^2$
from_left: 类别（自左向右）
hyperplane: 协方差相同，边界为线性：$bold(w)^T bold(x) + w_0 > 0$ 时判为“{{ name }}”
mean_error: MAP 的平均误差（$cal(R)_k$ 为决策区域）
none: 无
query: 待测样本
rule: 分类器
rule_tie: '{{ rule }} 下 {{ names }} 并列，取最靠前者。'
