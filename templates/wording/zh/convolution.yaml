size: 输出尺寸
pad: 四周补零
flip: 卷积核旋转 180°
slide: 每个窗口与卷积核逐元素相乘再求和
likewise: 其余元素同理。
answer: $bold(Y) = {{ output }}$
