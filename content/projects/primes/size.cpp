#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  cout << "Which file? ";
  string filename;
  getline(cin, filename);
  ifstream file(filename);
  if (!file) {
    cout << "There is no such file." << endl;
    return 0;
  }
  vector<string> words;
  string word;
  while (file >> word) {
    words.push_back(word);
  }
  cout << words.size() << " words" << endl;
  cout << "The first is " << words[0] << endl;
}
