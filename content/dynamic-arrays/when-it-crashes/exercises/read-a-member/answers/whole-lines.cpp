#include <iostream>
#include <string>
using namespace std;

void readMember(int& age, string& name) {
  string line;
  getline(cin, line);
  age = stoi(line);
  getline(cin, name);
}
