#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <vector>
using namespace std;

string random_word(const string& name);
string ask(int turn);

int main() {
  string name, shown;
  cout << "Enter the filename of the word database? ";
  cin >> name;
  cin.ignore(1000, '\n');
  const string word = random_word(name);
  cout << "Initiating modWordle\nWord: " + word << endl;
  int used = 0;
  do {
    shown = ask(++used);
    for (size_t i = 0; i < shown.size(); i++)
      if (shown[i] != word[i]) shown[i] = '*';
    cout << "Progress: " << shown << endl;
  } while (used < 5 && shown != word);
  if (shown != word) {
    cout << "No luck: " << word << endl;
    exit(0);
  }
  cout << "You win!! You guessed the word in " << used
       << " attempts.";
}

string ask(int turn) {
  string line;
  cout << "Guess " << turn << ": ";
  getline(cin, line);
  if (line.size() == 4) return line;
  cerr << "That is not four letters.\n";
  return ask(turn);
}

string random_word(const string& name) {
  ifstream in(name);
  if (!in) {
    cerr << "Unable to open " << name << " file.\n";
    cerr << "Terminating the program...\n";
    exit(1);
  }
  vector<string> words;
  for (string word; in >> word;) words.push_back(word);
  shuffle(words.begin(), words.end(), mt19937(time(0)));
  return words.front();
}
