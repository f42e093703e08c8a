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
  string words[1000];
  int count = 0;
  while (count < 1000 && file >> words[count]) {
    count++;
  }
  return words[rand() % count];
}
