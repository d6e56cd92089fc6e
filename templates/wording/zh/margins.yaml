unused: 该核函数没有参数 {{ names }}，已忽略。
zero_label: 以下将标签 $0$ 记作 $-1$。
