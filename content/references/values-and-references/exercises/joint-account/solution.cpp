#include <iostream>
using namespace std;

struct Account {
  int balance;
};

Account ann = {100};
Account& ben = ann;
Account cal = {100};

int main() {
  ann.balance -= 30;
  cout << "Ann: " << ann.balance << endl;
  cout << "Ben: " << ben.balance << endl;
  cout << "Cal: " << cal.balance << endl;
}
