#include <iostream>
#include <string>
using namespace std;

void readMember(int& age, string& name) {
  cout << "Age? ";
  cin >> age;
  cout << "Name? ";
  getline(cin, name);
}

int main() {
  int age = 0;
  string name;
  readMember(age, name);
  cout << name << " is " << age << endl;
}
