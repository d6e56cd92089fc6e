title: {zh: 卷积神经网络的计算, en: CNN arithmetic}
icon: 🔲
tags: [exam]
blocks:
  - title: {zh: 输出尺寸与参数量, en: Output size and parameters}
    audit: all
    where:  # A 7 × 7 window with stride 2 and padding 3 halves each side. A filter is a dense unit on 147 inputs.
      {H': 32, W': 24, C': 8, H: 64, W: 48, C: 3, F: 7, S: 2, P: 3, n_"in": 147, n_"out": 8, N: 1184}
    conditions: [P = 0, S = F]
    text:
      zh: |
        输入 $(C, H, W)$（通道、高、宽），窗口 $F times F$，步长 $S$，每侧填充 $P$。卷积与池化（通常 $P = 0$，$S = F$）的输出尺寸都是
        $ H' = floor((H + 2 P - F)/S) + 1, quad W' = floor((W + 2 P - F)/S) + 1 $
      en: |
        Input $(C, H, W)$ (channels, height, width), window $F times F$, stride $S$, padding $P$ on each side. For convolution, and for pooling (usually $P = 0$, $S = F$):
        $ H' = floor((H + 2 P - F)/S) + 1, quad W' = floor((W + 2 P - F)/S) + 1 $
    table:
      columns: [{zh: 层, en: Layer}, {zh: 输出, en: Output}, {zh: 参数量, en: Parameters}]
      rows:
        - [{zh: "卷积（$C'$ 个核）", en: "Convolution, $C'$ filters"}, "$(C', H', W')$", "$N = (F^2 C + 1) C'$"]
        - [{zh: 池化, en: Pooling}, "$(C, H', W')$", '$0$']
        - [{zh: 全连接, en: Dense}, '$n_"out"$', '$N = (n_"in" + 1) n_"out"$']

  - id: conv_layer
    title: {zh: 一个卷积层, en: One convolutional layer}
    text:
      zh: 输入 {{ given.input }}，经 {{ given.layers[1].conv }} 个 ${{ given.layers[1].kernel }} times {{ given.layers[1].kernel }}$ 卷积核，步长 {{ given.layers[1].stride }}，填充 {{ given.layers[1].padding }}。求输出尺寸与参数量。
      en: An input of shape {{ given.input }} passes through {{ given.layers[1].conv }} filters of ${{ given.layers[1].kernel }} times {{ given.layers[1].kernel }}$, with stride {{ given.layers[1].stride }} and padding {{ given.layers[1].padding }}. Find the output shape and the number of parameters.
    solver: cnn_shapes
    given:
      input: [3, 224, 224]
      layers: [{conv: 64, kernel: 3, stride: 1, padding: 1}]
    expect: {shapes: [[64, 224, 224]], total: 1792}

  - id: small_cnn
    tags: [foundations]
    title: {zh: 卷积、池化与全连接, en: 'Convolution, pooling and a dense layer'}
    text:
      zh: 输入 {{ given.input }}，依次经过 {{ given.layers[1].conv }} 个卷积核（$F = {{ given.layers[1].kernel }}$，步长 1，无填充）、池化（$F = S = {{ given.layers[2].pool }}$）和 {{ given.layers[3].dense }} 个神经元的全连接层。求总参数量。
      en: An input of shape {{ given.input }} passes through {{ given.layers[1].conv }} filters ($F = {{ given.layers[1].kernel }}$, stride 1, no padding), pooling ($F = S = {{ given.layers[2].pool }}$) and a dense layer of {{ given.layers[3].dense }} units. Count the parameters.
    solver: cnn_shapes
    given:
      input: [1, 28, 28]
      layers: [{conv: 6, kernel: 5}, {pool: 2}, {dense: 10}]
    expect: {shapes: [[6, 24, 24], [6, 12, 12], [10]], parameters: [156, 0, 8650], total: 8806}

  - id: feature_map
    tags: [foundations]
    title: {zh: 手算特征图, en: A feature map by hand}
    text:
      zh: |
        求图像 $bold(X)$ 经卷积核 $bold(K)$ 的输出，步长 {{ given.stride }}，无填充。
        $ bold(X) = {{ given.image }}, quad bold(K) = {{ given.kernel }} $
      en: |
        Slide the kernel $bold(K)$ over the image $bold(X)$ with stride {{ given.stride }} and no padding.
        $ bold(X) = {{ given.image }}, quad bold(K) = {{ given.kernel }} $
    solver: convolution
    given:
      image: [[1, 2, 0], [0, 1, 3], [4, 1, 2]]
      kernel: [[1, 0], [2, -1]]
      stride: 1
    expect: {output: [[0, 1], [7, 1]]}

  - style: warning
    audit: all
    where: {F: 7, P: 3}
    conditions: [S = 1]
    text:
      zh: |
        - 每个卷积核贯穿*全部*输入通道，只带一个偏置；权值共享，故参数量与 $H$、$W$ 无关。
        - 除不尽时*向下*取整。$S = 1$ 且 $P = (F - 1) slash 2$ 时尺寸不变。
        - CNN 的卷积不翻转卷积核，严格说是互相关。
      en: |
        - A filter spans *all* input channels and has one bias. Its weights are shared, so their number does not depend on $H$ or $W$.
        - Round *down*. $S = 1$ with $P = (F - 1) slash 2$ keeps the size.
        - A CNN does not flip the kernel: strictly, it cross-correlates.
