#include <string>
using namespace std;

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
