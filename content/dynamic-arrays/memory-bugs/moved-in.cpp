#include <iostream>
using namespace std;

int main() {
  int* scores = new int[2];
  scores[0] = 70;
  scores[1] = 64;
  delete[] scores;

  int* pin = new int[2];
  pin[0] = 4821;
  pin[1] = 9035;
  cout << scores[0] << endl;
  delete[] pin;
}
