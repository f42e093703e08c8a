#include <fstream>
#include <string>
using namespace std;

string* loadWords(string filename, int& size) {
  ifstream file(filename);
  string* words = new string[1000];
  size = 0;
  string word;
  while (file >> word) {
    words[size] = word;
    size++;
  }
  return words;
}
