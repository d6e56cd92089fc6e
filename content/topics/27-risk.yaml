title: {zh: 决策风险与拒绝选项, en: Risk and rejection}
icon: 🎲
tags: [foundations]
blocks:
  - title: {zh: 最小风险贝叶斯决策, en: The minimum-risk rule}
    audit: all
    where:
      # At this posterior these losses have the risks of the 0-1 loss, so both formulas apply.
      lambda: [[1/10, 14/15], [7/10, 1/5]]
      P(C_j | bold(x)): [2/5, 3/5]
      R(a_i | bold(x)): [3/5, 2/5]
      # At another x the two actions tie: each has the risk 19/40.
      P(C_j): [1/4, 3/4]
      p(bold(x) | C_j): [11/20, 3/20]
    text:
      zh: |
        不同错误的代价不同。*损失* $lambda_(i j)$ 是真实类别为 $C_j$ 时采取决策 $a_i$ 的代价，*条件风险*是它对后验的期望：
        $ R(a_i | bold(x)) = sum_j lambda_(i j) P(C_j | bold(x)) $
        *贝叶斯分类器*对每个样本选风险最小的决策 $a(bold(x))$，于是*期望损失* $1/n sum_m R(a(bold(x)_m) | bold(x)_m)$ 也最小。0-1 损失下 $R(a_i | bold(x)) = 1 - P(C_i | bold(x))$，即 MAP。两类时（设 $lambda_21 > lambda_11$），左边较大则选 $a_1$：
        $ (p(bold(x) | C_1))/(p(bold(x) | C_2)) = (lambda_12 - lambda_22)/(lambda_21 - lambda_11) dot (P(C_2))/(P(C_1)) $
        高维的 $p(bold(x) | C_j)$ 难以估计；朴素贝叶斯为此假定：*类别已知时*，各特征相互独立。
      en: |
        Mistakes differ in cost. The *loss* $lambda_(i j)$ is the cost of action $a_i$ when the truth is $C_j$, and the
        *conditional risk* is its mean under the posterior:
        $ R(a_i | bold(x)) = sum_j lambda_(i j) P(C_j | bold(x)) $
        The *Bayes classifier* takes the action $a(bold(x))$ of least risk on each sample, which minimises the
        *expected loss* $1/n sum_m R(a(bold(x)_m) | bold(x)_m)$. Under 0-1 loss, $R(a_i | bold(x)) = 1 - P(C_i | bold(x))$: that is MAP.
        With two classes and $lambda_21 > lambda_11$, take $a_1$ above the ratio
        $ (p(bold(x) | C_1))/(p(bold(x) | C_2)) = (lambda_12 - lambda_22)/(lambda_21 - lambda_11) dot (P(C_2))/(P(C_1)) $
        In many dimensions $p(bold(x) | C_j)$ is hard to estimate; taking the features as independent
        *given the class* gives naive Bayes.

  - id: treatment
    title: {zh: 损失推翻 MAP, en: Losses overturn MAP}
    text:
      zh: |
        患病的后验概率为 {{ given.posterior.Ill }}。漏治的损失为 {{ given.loss.Wait.Ill }}，误治的损失为 {{ given.loss.Treat.Well }}，决策正确则无损失。是否治疗？
      en: |
        A patient is ill with posterior {{ given.posterior.Ill }}. A missed illness costs {{ given.loss.Wait.Ill }} and
        a needless treatment {{ given.loss.Treat.Well }}; a right decision costs nothing. Treat or wait?
    solver: bayes_risk
    given:
      posterior: {Ill: 0.2, Well: 0.8}
      loss:
        Treat: {Ill: 0, Well: 1}
        Wait: {Ill: 9, Well: 0}
    names:
      Ill: {zh: 患病, en: Ill}
      Well: {zh: 健康, en: Well}
      Treat: {zh: 治疗, en: Treat}
      Wait: {zh: 观察, en: Wait}
    expect:
      risks: {Treat: 0.8, Wait: 1.8}
      decision: Treat
      map: Well
      threshold: 0.1

  - style: warning
    text:
      zh: 风险取*最小*，后验取*最大*。这里损失矩阵的行是决策、列是真实类别，有的教材正好相反。
      en: |
        Take the *least* risk but the *largest* posterior. Here a loss matrix has actions in rows and the truth in
        columns; some books transpose it.

  - title: {zh: 拒绝选项, en: The reject option}
    audit: all
    where:
      # At the threshold, deciding and rejecting have one risk.
      tau: 2/7
      lambda_e: positive
      lambda_r: $(1 - tau) lambda_e$
    text:
      zh: |
        决策边界附近没有哪一类占明显优势，可以不作判决：$max_k P(C_k | bold(x)) <= tau$ 时*拒绝*。
        - $tau >= 1$：全部拒绝。
        - $tau < 1 \/ K$：从不拒绝，因为最大后验至少为 $1 \/ K$。
        - 若错判损失为 $lambda_e$、拒绝损失为 $lambda_r$，最小风险对应 $tau = 1 - lambda_r \/ lambda_e$。
      en: |
        Near a boundary no class is convincing, so decline to decide: *reject* when $max_k P(C_k | bold(x)) <= tau$.
        - $tau >= 1$ rejects everything.
        - $tau < 1 \/ K$ rejects nothing, since the largest posterior is at least $1 \/ K$.
        - If an error costs $lambda_e$ and a rejection $lambda_r$, the risk is least at $tau = 1 - lambda_r \/ lambda_e$.

  - id: abstain
    title: {zh: 判决还是拒绝, en: Decide or reject}
    text:
      zh: |
        A、B、C 三类的后验为 {{ given.posterior.A }}、{{ given.posterior.B }}、{{ given.posterior.C }}，阈值 $tau = {{ given.reject }}$。应判决还是拒绝？
      en: |
        Classes A, B and C have posteriors {{ given.posterior.A }}, {{ given.posterior.B }} and
        {{ given.posterior.C }}, and $tau = {{ given.reject }}$. Decide, or reject?
    solver: bayes_risk
    given:
      posterior: {A: 0.5, B: 0.4, C: 0.1}
      reject: 0.7
    expect:
      risks: {A: 0.5, B: 0.6, C: 0.9}
      decision: reject
      map: A
