#include <fstream>
#include <string>
using namespace std;

string* loadWords(string filename, int& size) {
  ifstream file(filename);
  string* words = nullptr;
  size = 0;
  string word;
  while (file >> word) {
    words[size] = word;
    size++;
  }
  return words;
}
