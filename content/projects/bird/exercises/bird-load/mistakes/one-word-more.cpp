#include <fstream>
#include <string>
using namespace std;

string* loadWords(string filename, int& size) {
  ifstream file(filename);
  int capacity = 1;
  string* words = new string[capacity];
  size = 0;
  string word;
  while (!file.eof()) {
    file >> word;
    if (size == capacity) {
      capacity *= 2;
      string* larger = new string[capacity];
      for (int i = 0; i < size; i++) {
        larger[i] = words[i];
      }
      delete[] words;
      words = larger;
    }
    words[size] = word;
    size++;
  }
  return words;
}
