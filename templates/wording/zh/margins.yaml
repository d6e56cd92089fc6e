unused: 该核函数没有参数 {{ names }}，已忽略。
