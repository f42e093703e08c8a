int main() {
  // #region main
  int* marks = new int[2];
  marks[0] = 62;
  marks[1] = 48;
  delete marks;
  // #endregion
}
