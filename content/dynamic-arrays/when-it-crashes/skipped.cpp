#include <iostream>
#include <string>
using namespace std;

int main() {
  // #region main
  int age = 0;
  string name;
  cin >> age;
  getline(cin, name);
  cout << "[" << name << "] is " << age << endl;
  // #endregion
}
