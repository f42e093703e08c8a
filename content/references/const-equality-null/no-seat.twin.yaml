fault: exception
