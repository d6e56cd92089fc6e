above: 只要 $P({{ name }} | bold(x)) > p^*$，就选择“{{ action }}”。
action: 决策
answer: 选择“{{ action }}”，其风险最小，$R = {{ risk }}$。
break_even: 两种风险相等时的后验概率
loss_corner: 损失（列为真实类别）
map_alone: 不计损失的 MAP 判为“{{ names }}”。
reject_test: 与拒绝阈值比较
rejected: 拒绝判决：最大后验概率 {{ p }} 未超过 $tau = {{ tau }}$。
risks: 条件风险 $R(a_i | bold(x)) = sum_j lambda_(i j) P(C_j | bold(x))$
zero_one: 0-1 损失下，判为某类的风险等于 1 减去该类的后验概率。
tied_threshold: 与阈值并列（相等）时按拒绝处理。
