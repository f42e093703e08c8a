#include <iostream>
#include <string>
using namespace std;

const string GREEN = "\x1b[32m";
const string YELLOW = "\x1b[33m";
const string PLAIN = "\x1b[0m";

int main() {
  string word = GREEN + "go" + PLAIN;
  cout << word << " ";
  cout << YELLOW << "wait" << PLAIN << " stop" << endl;
  cout << "The length of go is " << word.length() << endl;
}
