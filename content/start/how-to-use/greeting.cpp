#include <iostream>
#include <string>
using namespace std;

int main() {
  string name;
  cout << "What is your name? ";
  getline(cin, name);
  cout << "Hello, " << name << "." << endl;
  cout << "That has " << name.length();
  cout << " characters." << endl;
}
