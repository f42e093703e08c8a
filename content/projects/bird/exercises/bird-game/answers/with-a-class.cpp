#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <limits>
#include <random>
#include <set>
#include <string>
#include <vector>
using std::cin;
using std::cout;
using std::string;

string* loadWords(const string& name, int& size);
void sortWords(string* words, int size);
std::vector<string> wordsOfLength(const string*, int, int);
string markGuess(string secret, string guess);

string* dictionary;
int total;

void quit() {
  delete[] dictionary;
  std::exit(1);
}

class Game {
  string secret, known;
  std::set<char> absent;
  int rounds = 0;

 public:
  Game(string word) : secret(word), known(word.size(), '_') {}
  void turn() {
    cout << "Played: " << rounds << "\nMissed:";
    for (char c : absent) cout << ' ' << c;
    cout << "\n\033[32m" << known << "\033[0m\nYour guess? ";
    string guess;
    while (getline(cin, guess) && guess != "" &&
           guess.size() != secret.size())
      cout << "Wrong length. Again? ";
    if (guess == "") quit();
    string marks = markGuess(secret, guess);
    for (unsigned i = 0; i < guess.size(); i++) {
      int code = marks[i] == '-' ? 0 : 33;
      printf("\033[%dm%c\033[0m", code, guess[i]);
      if (marks[i] == 'O') known[i] = guess[i];
      if (!count(secret.begin(), secret.end(), guess[i]))
        absent.insert(guess[i]);
    }
    cout << '\n' << marks << '\n';
    ++rounds;
    if (guess != secret) return;
    cout << "Got it in " << rounds << " guesses\n";
    quit();
  }
};

int main() {
  string name;
  cout << "Dictionary: ";
  cin >> name;
  dictionary = loadWords(name, total);
  sortWords(dictionary, total);
  std::set<int> lengths;
  for (int i = 0; i < total; i++)
    lengths.insert(dictionary[i].size());
  int length = 0;
  for (;;) {
    cout << "Length: ";
    bool whole = cin >> length && cin.peek() == '\n';
    cin.clear();
    cin.ignore(std::numeric_limits<int>::max(), '\n');
    if (whole && lengths.count(length)) break;
    for (int each : lengths) cout << each << ", ";
  }
  auto pool = wordsOfLength(dictionary, total, length);
  std::random_device device;
  std::mt19937 engine(device());
  std::shuffle(pool.begin(), pool.end(), engine);
  Game game(pool[0]);
  while (true) game.turn();
}

string* loadWords(const string& name, int& size) {
  std::ifstream in(name);
  std::vector<string> all;
  for (string word; in >> word;) all.push_back(word);
  size = all.size();
  string* words = new string[size];
  std::copy(all.begin(), all.end(), words);
  return words;
}

void sortWords(string* a, int size) {
  for (int i = 0; i < size; i++)
    for (int j = i + 1; j < size; j++)
      if (make_pair(a[j].size(), a[j]) <
          make_pair(a[i].size(), a[i]))
        a[i].swap(a[j]);
}

std::vector<string> wordsOfLength(const string* a, int size,
                                  int length) {
  std::vector<string> found;
  for (const string* p = a; p != a + size; ++p)
    if ((int)p->size() == length) found.push_back(*p);
  return found;
}

string markGuess(string secret, string guess) {
  string marks(guess.size(), '-');
  for (unsigned i = 0; i < guess.size(); i++)
    if (guess[i] == secret[i]) marks[i] = secret[i] = 'O';
  for (unsigned i = 0; i < guess.size(); i++)
    for (char& c : secret)
      if (marks[i] == '-' && c == guess[i]) marks[i] = c = 'X';
  return marks;
}
