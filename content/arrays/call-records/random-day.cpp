#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

int main() {
  srand(time(0));
  int number = rand();
  int day = number % 7;
  cout << "number " << number << endl;
  cout << "day    " << day << endl;
}
