fault: uninitialized
