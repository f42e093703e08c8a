#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int LETTERS = 6;

char randomChar() {
  return 65 + rand() % LETTERS;
}

int main() {
  srand(time(0));
  cout << randomChar() << endl;
}
