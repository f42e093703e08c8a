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

  ~Scores() {
    delete[] data;
  }
};

int main() {
  Scores quiz(2);
  quiz.data[0] = 70;
  Scores backup = quiz;
  quiz.data[0] = 0;
  cout << backup.data[0] << endl;
}
