#include <iostream>
using namespace std;

int length(int a[]) {
  return sizeof(a) / sizeof(a[0]);
}

int main() {
  int marks[5] = {62, 48, 75, 90, 55};
  cout << sizeof(marks) / sizeof(marks[0]) << " ";
  cout << length(marks) << endl;
}
