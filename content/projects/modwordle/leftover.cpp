#include <iostream>
#include <string>
using namespace std;

int main() {
  string filename;
  cin >> filename;
  string guess;
  getline(cin, guess);
  cout << "[" << guess << "]" << endl;
}
