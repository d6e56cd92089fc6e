title: {zh: EM 算法与高斯混合模型, en: EM and Gaussian mixtures}
icon: 🔄
tags: [exam]
blocks:
  - title: {zh: 模型与两步迭代, en: The model and its two steps}
    text:
      zh: |
        $i$ 为样本下标，$k$、$j$ 为分量下标；混合系数 $pi_k >= 0$，$sum_k pi_k = 1$。
        $ p(bold(x)) = sum_(k=1)^K pi_k cal(N)(bold(x) | bold(mu)_k, bold(Sigma)_k) $
        $ cal(N)(bold(x) | bold(mu), bold(Sigma)) = exp(-1/2 (bold(x) - bold(mu))^T bold(Sigma)^(-1) (bold(x) - bold(mu))) / sqrt((2 pi)^d abs(bold(Sigma))) $
        *E 步*：求*响应度*，即隐变量的后验 $P(z_i = k | bold(x)_i)$：
        $ gamma_(i k) = (pi_k cal(N)(bold(x)_i | bold(mu)_k, bold(Sigma)_k)) / (sum_j pi_j cal(N)(bold(x)_i | bold(mu)_j, bold(Sigma)_j)) $
        *M 步*：以 $gamma_(i k)$ 为权重重新估计，记 $N_k = sum_i gamma_(i k)$：
        $ pi_k = N_k / n, quad bold(mu)_k = 1/N_k sum_i gamma_(i k) bold(x)_i $
        $ bold(Sigma)_k = 1/N_k sum_i gamma_(i k) (bold(x)_i - bold(mu)_k) (bold(x)_i - bold(mu)_k)^T $
        K 均值是各分量*共用* $bold(Sigma)_k = epsilon bold(I)$ 且 $epsilon -> 0$ 的极限：软分配变为硬分配。
      en: |
        $i$ indexes points; $k$ and $j$ index components. The mixing weights have $pi_k >= 0$ and $sum_k pi_k = 1$.
        $ p(bold(x)) = sum_(k=1)^K pi_k cal(N)(bold(x) | bold(mu)_k, bold(Sigma)_k) $
        $ cal(N)(bold(x) | bold(mu), bold(Sigma)) = exp(-1/2 (bold(x) - bold(mu))^T bold(Sigma)^(-1) (bold(x) - bold(mu))) / sqrt((2 pi)^d abs(bold(Sigma))) $
        *E step*: find each *responsibility*, the posterior $P(z_i = k | bold(x)_i)$ of the hidden component:
        $ gamma_(i k) = (pi_k cal(N)(bold(x)_i | bold(mu)_k, bold(Sigma)_k)) / (sum_j pi_j cal(N)(bold(x)_i | bold(mu)_j, bold(Sigma)_j)) $
        *M step*: refit with weights $gamma_(i k)$, where $N_k = sum_i gamma_(i k)$:
        $ pi_k = N_k / n, quad bold(mu)_k = 1/N_k sum_i gamma_(i k) bold(x)_i $
        $ bold(Sigma)_k = 1/N_k sum_i gamma_(i k) (bold(x)_i - bold(mu)_k) (bold(x)_i - bold(mu)_k)^T $
        K-means is the limit of a *shared* $bold(Sigma)_k = epsilon bold(I)$ as $epsilon -> 0$: soft assignments turn hard.

  - id: em
    title: {zh: 一轮 EM, en: One round of EM}
    text:
      zh: 一维样本 {{ given.x }}；初值 $bold(pi) = {{ given.weights }}$，$bold(mu) = ({{ given.means }})$，$bold(sigma)^2 = ({{ given.covariances }})$。迭代一轮。
      en: Take one round on the values {{ given.x }}, from $bold(pi) = {{ given.weights }}$, $bold(mu) = ({{ given.means }})$ and $bold(sigma)^2 = ({{ given.covariances }})$.
    solver: gmm_em
    given: {x: [1, 2, 3, 6], weights: [0.5, 0.5], means: [1, 5], covariances: [2, 2]}
    expect:
      responsibilities: [[0.9820, 0.0180], [0.8808, 0.1192], [0.5000, 0.5000], [0.0025, 0.9975]]
      weights: [0.5913, 0.4087]
      means: [1.8004, 4.7357]
      covariances: [0.6035, 2.5961]
      history: [-8.4939, -7.3349]

  - style: warning
    text:
      zh: |
        - 更新 $bold(Sigma)_k$ 要用*新的* $bold(mu)_k$；代入密度时分清 $sigma$ 与 $sigma^2$。
        - 每轮似然不减，但不保证全局最优；分量塌缩到单个样本时 $sigma^2 -> 0$，似然无界。
      en: |
        - $bold(Sigma)_k$ uses the *new* $bold(mu)_k$. Do not confuse $sigma$ with $sigma^2$ in the density.
        - The likelihood never falls, but may miss the global optimum. It is unbounded if a component collapses onto one point, with $sigma^2 -> 0$.
