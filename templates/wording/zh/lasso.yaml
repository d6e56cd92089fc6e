threshold: 逐个权重作软阈值
active: 求非零权重
guess: 取非零集 $cal(A)$ 为特征 {{ active }}，符号 $bold(s) = {{ signs }}$。
none_active: 所有 $abs(c_j) <= t$，故权重全为零。
optimal: 验证最优性：$w_j != 0$ 处末列大小为 $t$ 且与 $w_j$ 同号，其余不超出 $plus.minus t$。
not_unique: 特征 {{ features }} 线性相关且并列，可能另有权重给出相同的拟合与惩罚。
answer: $hat(y) = {{ model }}$，{{ features }} 个特征中保留 {{ kept }} 个。
