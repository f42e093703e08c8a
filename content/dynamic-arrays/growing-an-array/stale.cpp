#include <iostream>
#include "algorithms/dynamic-array.cpp"
using namespace std;

int main() {
  DynamicArray<int> list(2);
  list.push(10);
  int* slots = list.data;
  list.push(20);
  list.push(30);
  cout << slots[0] << endl;
}
