title: {zh: 决策树, en: Decision trees}
icon: 🌳
tags: [exam]
blocks:
  - title: {zh: 划分准则, en: Splitting criteria}
    audit: all
    where:  # A is feature 1, Outlook, and a set stands for its size.
      A: 1
      p: [9/14, 5/14]
      w_j: [5/14, 4/14, 5/14]
      cal(D): 14
      cal(D)_j: [5, 4, 5]
      H(cal(D)_j): [0.970951, 0, 0.970951]
      h: '{{ tennis.entropy }}'
      H(cal(D)): $h$
      H(cal(D) | A): '{{ tennis.conditional_entropy.Outlook }}'
      '"Gain"(A)': '{{ tennis.gain.Outlook }}'
      '"IV"(A)': '{{ tennis_ratio.intrinsic_value.Outlook }}'
      '"GainRatio"(A)': '{{ tennis_ratio.gain_ratio.Outlook }}'
      '"Gini"(cal(D)_j)': [12/25, 0, 12/25]
      '"Gini"(cal(D))': '{{ tennis_gini.gini }}'
      '"GiniIndex"(A)': '{{ tennis_gini.gini_index.Outlook }}'
    text:
      zh: |
        结点样本集 $cal(D)$ 中第 $k$ 类占比为 $p_k$；特征 $A$ 的第 $j$ 个取值对应子集 $cal(D)_j$，权重 $w_j = abs(cal(D)_j) \/ abs(cal(D))$。

        *信息熵、条件熵、信息增益*（ID3，取最大）：
        $ H(cal(D)) = -sum_k p_k log_2 p_k, quad H(cal(D) | A) = sum_j w_j H(cal(D)_j) $
        $ "Gain"(A) = H(cal(D)) - H(cal(D) | A) $
        *增益率*（C4.5，取最大），要求固有值 $"IV"(A) > 0$：
        $ "GainRatio"(A) = ("Gain"(A))/("IV"(A)), quad "IV"(A) = -sum_j w_j log_2 w_j $
        *基尼值、基尼指数*（CART，取最小）：
        $ "Gini"(cal(D)) = 1 - sum_k p_k^2, quad "GiniIndex"(A) = sum_j w_j "Gini"(cal(D)_j) $
        对每个子集递归；结点已纯或无特征可分时停止，叶结点取多数类。
      en: |
        Class $k$ has share $p_k$ of a node's samples $cal(D)$. Value $j$ of feature $A$ picks out the subset
        $cal(D)_j$, of weight $w_j = abs(cal(D)_j) \/ abs(cal(D))$.

        *Entropy, conditional entropy, information gain* (ID3, highest wins):
        $ H(cal(D)) = -sum_k p_k log_2 p_k, quad H(cal(D) | A) = sum_j w_j H(cal(D)_j) $
        $ "Gain"(A) = H(cal(D)) - H(cal(D) | A) $
        *Gain ratio* (C4.5, highest wins), for an intrinsic value (split information) $"IV"(A) > 0$:
        $ "GainRatio"(A) = ("Gain"(A))/("IV"(A)), quad "IV"(A) = -sum_j w_j log_2 w_j $
        *Gini impurity and Gini index* (CART, lowest wins):
        $ "Gini"(cal(D)) = 1 - sum_k p_k^2, quad "GiniIndex"(A) = sum_j w_j "Gini"(cal(D)_j) $
        Repeat on each subset until it is pure or no feature splits it; a leaf takes its majority class.

  # The data is from J. R. Quinlan, "Induction of Decision Trees", Machine Learning 1 (1986).
  - id: tennis
    title: {zh: PlayTennis：用信息增益建树, en: 'PlayTennis: a tree by information gain'}
    text:
      zh: 根据气象条件预测是否打网球。求各特征的信息增益，选出根结点，并建出整棵树。
      en: Predict Play from the weather. Find each feature's gain, choose the root, and finish the tree.
    table: {file: ../data/playtennis.csv}
    solver: decision_tree
    given: {data: {file: ../data/playtennis.csv}, target: Play, ignore: [Day], depth: 4}
    names: &names
      Day: {zh: 编号, en: Day}
      Outlook: {zh: 天气, en: Outlook}
      Temperature: {zh: 温度, en: Temperature}
      Humidity: {zh: 湿度, en: Humidity}
      Wind: {zh: 风力, en: Wind}
      Play: {zh: 打球, en: Play}
      Sunny: {zh: 晴, en: Sunny}
      Overcast: {zh: 阴, en: Overcast}
      Rain: {zh: 雨, en: Rain}
      Hot: {zh: 热, en: Hot}
      Mild: {zh: 温和, en: Mild}
      Cool: {zh: 凉, en: Cool}
      High: {zh: 高, en: High}
      Normal: {zh: 正常, en: Normal}
      Weak: {zh: 弱, en: Weak}
      Strong: {zh: 强, en: Strong}
      'Yes': {zh: 是, en: 'Yes'}
      'No': {zh: 否, en: 'No'}
    expect:
      entropy: 0.9403
      conditional_entropy: {Outlook: 0.6935, Temperature: 0.9111, Humidity: 0.7885, Wind: 0.8922}
      gain: {Outlook: 0.2467, Temperature: 0.0292, Humidity: 0.1518, Wind: 0.0481}
      best: Outlook
      tree:
        Outlook:
          Sunny: {Humidity: {High: 'No', Normal: 'Yes'}}
          Overcast: 'Yes'
          Rain: {Wind: {Weak: 'Yes', Strong: 'No'}}

  - id: tennis_ratio
    title: {zh: PlayTennis：增益率, en: 'PlayTennis: gain ratio'}
    text:
      zh: 数据同上，改用增益率选根结点。
      en: On the same data, choose the root by gain ratio.
    solver: decision_tree
    detail: brief
    given: {data: {file: ../data/playtennis.csv}, target: Play, ignore: [Day], criterion: gain_ratio}
    names: *names
    expect:
      intrinsic_value: {Outlook: 1.5774, Temperature: 1.5567, Humidity: 1, Wind: 0.9852}
      gain_ratio: {Outlook: 0.1564, Temperature: 0.0188, Humidity: 0.1518, Wind: 0.0488}
      best: Outlook

  - id: tennis_gini
    title: {zh: PlayTennis：基尼指数, en: 'PlayTennis: Gini index'}
    text:
      zh: 数据同上，改用基尼指数选根结点，每个取值一个分支。
      en: On the same data, choose the root by Gini index, with one branch per value.
    solver: decision_tree
    detail: brief
    given: {data: {file: ../data/playtennis.csv}, target: Play, ignore: [Day], criterion: gini}
    names: *names
    expect:
      gini: 45/98
      gini_index: {Outlook: 12/35, Temperature: 37/84, Humidity: 18/49, Wind: 3/7}
      best: Outlook

  - style: warning
    text:
      zh: |
        - 约定 $0 log_2 0 = 0$：纯结点的熵为 0。子集的熵要按样本数*加权*平均。
        - 信息增益偏好取值多的特征：按“编号”划分可得满额增益 ${{ tennis.entropy }}$，却毫无泛化能力。增益率偏好取值少的，故 C4.5 只在增益不低于平均的特征中比较。
        - CART 只做二分；连续特征在相邻取值的中点处二分，且可再次使用。
      en: |
        - Take $0 log_2 0 = 0$: a pure node has entropy 0. *Weight* the subsets by their sizes.
        - Gain favours many-valued features: Day gains the full ${{ tennis.entropy }}$ and predicts nothing. Gain ratio
          favours few values, so C4.5 compares only features of at least average gain.
        - CART itself splits in two. A continuous feature is cut at a midpoint of neighbouring values, and may be reused.
