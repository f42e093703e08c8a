#include <iostream>
using namespace std;

struct Account {
  int balance;
};

Account ann = {100};
Account ben = {100};
Account& cal = ben;

int main() {
  ann.balance -= 30;
  cout << "Ann: " << ann.balance << endl;
  cout << "Ben: " << ben.balance << endl;
  cout << "Cal: " << cal.balance << endl;
}
