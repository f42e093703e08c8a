#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string random_word(string filename) {
  ifstream file(filename);
  if (!file) {
    cout << "Unable to open " << filename << " file.\n";
    cout << "Terminating the program...\n";
    exit(0);
  }
  vector<string> words;
  string word;
  while (file >> word) {
    words.push_back(word);
  }
  srand(time(0));
  return words[rand() % words.size()];
}
