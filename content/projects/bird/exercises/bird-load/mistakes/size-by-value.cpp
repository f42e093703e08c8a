#include <fstream>
#include <string>
using namespace std;

string* loadWords(string filename, int size) {
  ifstream file(filename);
  string word;
  size = 0;
  while (file >> word) size++;
  string* words = new string[size];
  file.clear();
  file.seekg(0);
  for (int i = 0; i < size; i++) file >> words[i];
  return words;
}
