#include <iostream>
#include <string>
using namespace std;

void readMember(int& age, string& name) {
  cin >> age >> name;
}
