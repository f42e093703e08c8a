#include "score.h"

// #region narrow
vector<string> narrow(const vector<string>& possible,
                      string guess, string reply) {
  vector<string> kept;
  for (size_t i = 0; i < possible.size(); i++) {
    if (score(possible[i], guess) == reply) {
      kept.push_back(possible[i]);
    }
  }
  return kept;
}
// #endregion
