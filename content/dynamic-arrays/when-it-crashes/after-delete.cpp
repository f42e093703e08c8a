int main() {
  // #region main
  int* p = new int(5);
  delete p;
  if (p != nullptr) {
    delete p;
  }
  // #endregion
}
