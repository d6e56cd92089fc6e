channels_first: The input is read as $(C, H, W)$, with {{ channels }} channels.
conv_step: Convolution with $C' = {{ filters }}$, $F = {{ F }}$, $S = {{ S }}$, $P = {{ P }}$
pool_step: Pooling with $F = {{ F }}$, $S = {{ S }}$, $P = {{ P }}$; no parameters
dense_step: Dense layer with $n_"out" = {{ units }}$
summary: Add up the layers
layer: Layer
shape: Output shape
parameters: Parameters
conv: convolution
pool: pooling
dense: dense
answer: Output shape ${{ shape }}$; {{ total }} parameters.
