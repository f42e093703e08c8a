#include <iostream>
using namespace std;

int* makeMarks() {
  int marks[2] = {70, 85};
  int* first = marks;
  return first;
}

int main() {
  int* p = makeMarks();
  cout << p[0] << endl;
}
