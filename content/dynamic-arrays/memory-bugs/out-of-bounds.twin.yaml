fault: out-of-bounds
