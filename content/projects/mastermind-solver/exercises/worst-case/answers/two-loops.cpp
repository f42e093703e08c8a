#include <algorithm>
#include <iostream>
#include <map>
#include "score.h"

int worstCase(vector<string> codes, const string& guess) {
  int worst = 0;
  for (auto& a : codes) {
    int alike = 0;
    for (auto& b : codes)
      alike += score(a, guess) == score(b, guess);
    if (alike > worst) worst = alike;
  }
  return worst;
}
