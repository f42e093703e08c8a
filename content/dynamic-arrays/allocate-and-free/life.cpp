#include <iostream>
using namespace std;

int main() {
  int count = 3;
  int* scores = new int[count];
  scores[0] = 70;
  scores[1] = 85;
  scores[2] = 64;
  cout << scores[0] + scores[1] + scores[2] << endl;
  delete[] scores;
}
