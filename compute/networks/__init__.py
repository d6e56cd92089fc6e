"""Neural networks: backpropagation, and the arithmetic of convolutional layers."""
