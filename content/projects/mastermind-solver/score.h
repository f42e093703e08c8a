#pragma once
#include <string>
#include <vector>
using namespace std;

// score("AB", "BC") is "1 and 0": both counts in one
// string, so that == can compare two scores. You wrote
// yours in Mastermind, so the attribute on the next line
// keeps the player from stepping into it.
[[gnu::artificial]]
inline string score(const string& code,
                    const string& guess) {
  const char* c = code.c_str();
  const char* g = guess.c_str();
  int spare[26] = {};
  int right = 0;
  int placed = 0;
  for (int i = 0; c[i]; i++) spare[c[i] - 'A']++;
  for (int i = 0; g[i]; i++) {
    if (spare[g[i] - 'A']-- > 0) right++;
    if (g[i] == c[i]) placed++;
  }
  string reply = "0 and 0";
  reply[0] += right;
  reply[6] += placed;
  return reply;
}

// Every code of up to 9 places, in alphabetical order.
[[gnu::artificial]]
inline vector<string> allCodes(int size, string letters) {
  if (size == 0) return {""};
  vector<string> rests = allCodes(size - 1, letters);
  vector<string> codes;
  for (char first : letters) {
    for (const string& rest : rests) {
      codes.push_back(first + rest);
    }
  }
  return codes;
}
