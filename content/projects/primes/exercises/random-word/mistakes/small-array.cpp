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
  string words[50];
  int count = 0;
  string word;
  while (file >> word) {
    words[count] = word;
    count++;
  }
  return words[rand() % count];
}
