fault: leak
