#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string random_word(string filename) {
  // Your code here.
  return "";
}

int main() {
  srand(time(0));
  cout << random_word("Names.txt") << endl;
}
