#include <iostream>
#include <string>
using namespace std;

int main() {
  string word = "lazy";
  int length = word.length();
  for (int i = 0; i < length; i++) {
    int code = word[i];
    cout << word[i] << " " << code << " ";
    cout << code - 97 << endl;
  }
}
