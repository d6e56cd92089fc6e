size: Output size
pad: Pad with zeros
flip: Turn the kernel by 180°
slide: Multiply each window by the kernel, entry by entry, and add
likewise: The other entries are found in the same way.
answer: $bold(Y) = {{ output }}$
