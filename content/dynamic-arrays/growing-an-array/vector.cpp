#include <iostream>
using namespace std;

// #region class
class Vector {
public:
  int size = 0;
  int capacity = 1;
  int* data = new int[1];

  void push(int value) {
    if (size == capacity) {
      int* bigger = new int[2 * capacity];
      for (int i = 0; i < size; i++) {
        bigger[i] = data[i];
      }
      delete[] data;
      data = bigger;
      capacity *= 2;
    }
    data[size] = value;
    size++;
  }

  ~Vector() {
    delete[] data;
  }
};
// #endregion

int main() {
  Vector v;
  for (int i = 1; i <= 5; i++) {
    v.push(10 * i);
    cout << v.size << " " << v.capacity << endl;
  }
}
