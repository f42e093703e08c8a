#include <iostream>
using namespace std;

void pay(int& from, int& to) {
  from -= 10;
  to += 10;
}

int main() {
  int purse = 30;
  int till = 0;
  pay(purse, till);
  cout << purse << " " << till << endl;
}
