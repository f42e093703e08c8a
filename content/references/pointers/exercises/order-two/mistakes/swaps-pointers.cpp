void orderTwo(int* low, int* high) {
  if (*low > *high) {
    int* saved = low;
    low = high;
    high = saved;
  }
}
