fault: use-after-free
