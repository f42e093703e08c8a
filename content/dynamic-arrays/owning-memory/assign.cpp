#include <iostream>
using namespace std;

class Scores {
 public:
  int* data;
  int size;

  Scores(int n) {
    size = n;
    data = new int[n]();
  }

  Scores(const Scores& other) {
    size = other.size;
    data = new int[size];
    for (int i = 0; i < size; i++) {
      data[i] = other.data[i];
    }
  }

  // #region assign
  Scores& operator=(const Scores& other) {
    int* fresh = new int[other.size];
    for (int i = 0; i < other.size; i++) {
      fresh[i] = other.data[i];
    }
    delete[] data;
    data = fresh;
    size = other.size;
    return *this;
  }
  // #endregion

  ~Scores() {
    delete[] data;
  }
};

int main() {
  Scores a(2);
  Scores b(3);
  a.data[0] = 70;
  b = a;
  cout << b.data[0] << endl;
}
