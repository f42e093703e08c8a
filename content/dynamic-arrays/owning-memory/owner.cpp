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

  ~Scores() {
    delete[] data;
  }
};

int main() {
  Scores quiz(3);
  quiz.data[0] = 70;
  cout << quiz.data[0] << endl;
}
