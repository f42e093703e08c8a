#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int LETTERS = 6;

char randomChar() {
  // Your code goes here.
  return 'A';
}

int main() {
  srand(time(0));
  cout << randomChar() << endl;
}
