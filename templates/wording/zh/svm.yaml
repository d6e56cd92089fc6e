support: 支持向量 {{ points }} 的核矩阵
support_linear: 支持向量 {{ points }} 的内积
equations: 对各支持向量联立 $sum_i alpha_i y_i K_(i s) + b = y_s$ 与 $sum_i alpha_i y_i = 0$
solution: 解得 $bold(alpha) = {{ alpha }}$，$b = {{ b }}$。
weights: 求法向量
bias: 由支持向量求偏置
kkt: 验证 $y_i f(bold(x)_i) >= 1$，且 $alpha_i > 0$ 处取等号
idle: '{{ points }} 在间隔边界上，但 $alpha = 0$。'
not_unique: 间隔边界上的点多于确定它所需的个数，$bold(alpha)$ 可能不唯一，但决策边界唯一。
rounded: KKT 条件仅近似成立（乘子经过舍入时即如此）。
not_optimal: 所给 $bold(alpha)$ 与 $b$ 不满足硬间隔 KKT 条件，此处按原值使用。
margin: 求间隔宽度
predict: 计算 $bold(x) = {{ x }}$ 的决策值
plane: $bold(w) = {{ w }}$，$b = {{ b }}$；超平面为 ${{ plane }} = 0$，间隔 $2 slash norm(bold(w)) = {{ margin }}$。
model: $bold(alpha) = {{ alpha }}$，$b = {{ b }}$；特征空间中的间隔 $2 slash norm(bold(w)) = {{ margin }}$。
model_without_margin: $bold(alpha) = {{ alpha }}$，$b = {{ b }}$；间隔无定义。
positive: $f(bold(x)) = {{ score }}$，为正，判为 $+1$ 类。
negative: $f(bold(x)) = {{ score }}$，为负，判为 $-1$ 类。
on_boundary: $f(bold(x)) = {{ score }}$，该点恰在决策边界上，两类并列，无法判定类别。
model_and_prediction: '{{ model }}{{ verdict }}'
support_vector: 支持向量
query: 新样本
tied_multipliers: 间隔边界上的点并列，其他 $bold(alpha)$ 也可能给出同一决策边界。
