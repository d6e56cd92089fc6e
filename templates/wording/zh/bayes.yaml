normalise: 除以证据因子
predict: 判为“{{ name }}”，后验概率 $P({{ name }} | bold(x)) = {{ p }}$。
scores: 各类得分 $s(C_k) = P(C_k) product_j p(x_j | C_k)$
