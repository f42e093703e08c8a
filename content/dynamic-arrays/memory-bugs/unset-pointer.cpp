int main() {
  // #region main
  int* scores;
  if (scores != nullptr) {
    scores[0] = 70;
  }
  // #endregion
}
