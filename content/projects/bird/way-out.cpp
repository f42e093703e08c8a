#include <iostream>
#include <string>
using namespace std;

void takeOrder() {
  string* order = new string[2];
  order[0] = "tea";
  cout << "Cake too? ";
  string answer;
  getline(cin, answer);
  if (answer == "no") {
    return;
  }
  order[1] = "cake";
  delete[] order;
}

int main() {
  takeOrder();
}
