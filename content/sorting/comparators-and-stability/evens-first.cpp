#include <algorithm>
#include <iostream>
using namespace std;

const int SIZE = 16;

bool evensFirst(int x, int y) {
  return x % 2 < y % 2;
}

int main() {
  int numbers[SIZE];
  for (int i = 0; i < SIZE; i++) {
    numbers[i] = i + 1;
  }
  sort(numbers, numbers + SIZE, evensFirst);
  for (int number : numbers) {
    cout << number << " ";
  }
  cout << endl;
}
