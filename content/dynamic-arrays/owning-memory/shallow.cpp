class Scores {
 public:
  int* data;
  int size;

  Scores(int n) {
    size = n;
    data = new int[n]();
  }

  ~Scores() {
    delete[] data;
  }
};

// #region main
int main() {
  Scores quiz(3);
  Scores backup = quiz;
}
// #endregion
