fault: double-free
