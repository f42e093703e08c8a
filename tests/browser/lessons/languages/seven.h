const int SEVEN = 7;
