void swap(int &first, int &second) {
  const int oldFirst = first, oldSecond = second;
  first = oldSecond;
  second = oldFirst;
}
