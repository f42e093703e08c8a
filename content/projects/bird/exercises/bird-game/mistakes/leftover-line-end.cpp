#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string* loadWords(string filename, int& size) {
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

void sortWords(string words[], int n) {
  for (int pass = 1; pass < n; pass++)
    for (int i = 0; i + 1 < n; i++) {
      string& x = words[i];
      string& y = words[i + 1];
      if (x.size() > y.size() ||
          (x.size() == y.size() && x.compare(y) > 0))
        swap(x, y);
    }
}

vector<string> wordsOfLength(string* words, int size,
                             int length) {
  vector<string> found;
  for (int i = 0; i < size; i++) {
    int letters = words[i].length();
    if (letters == length) found.push_back(words[i]);
  }
  return found;
}

string markGuess(const string& word, const string& guess) {
  int left[26] = {0};
  string marks;
  for (size_t i = 0; i < word.size(); i++)
    if (word[i] != guess[i]) left[word[i] - 'a']++;
  for (size_t i = 0; i < word.size(); i++)
    if (word[i] == guess[i]) marks += "O";
    else marks += left[guess[i] - 'a']-- > 0 ? "X" : "-";
  return marks;
}

void show(string letters) {
  for (char c : letters)
    cout << "\033[1;36m" << c << "\033[0m ";
  cout << "\n";
}

int main() {
  srand(time(NULL));
  string line, wrong;
  cout << "File? ";
  getline(cin, line);
  int n;
  string* words = loadWords(line, n);
  sortWords(words, n);
  vector<string> pool;
  while (pool.empty()) {
    cout << "Choose from";
    for (int i = 0; i < n; i++)
      cout << " " << words[i].size();
    cout << ": ";
    int length;
    cin >> length;
    pool = wordsOfLength(words, n, length);
  }
  string secret = pool[rand() % pool.size()];
  string known(secret.size(), '_');
  for (int round = 0; line != secret;) {
    cout << "Round " << round << ". No: " << wrong << "\n";
    show(known);
    cout << "> ";
    getline(cin, line);
    if (line.empty()) break;
    if (line.size() != secret.size()) continue;
    string marks = markGuess(secret, line);
    show(line);
    cout << marks << "\n";
    round++;
    for (size_t i = 0; i < line.size(); i++) {
      if (marks[i] == 'O') known[i] = line[i];
      if (secret.find(line[i]) == string::npos)
        wrong += line[i];
    }
    if (line == secret) cout << "Won in " << round << "\n";
  }
  delete[] words;
  return 0;
}
