#include <string>
#include "adding.h"
using namespace std;

string withCommas(int n) {
  string text = to_string(n);
  int length = text.size();
  for (int at = length - 3; at > 0; at -= 3) {
    text.insert(at, ",");
  }
  return text;
}

string adding(int extra, int pushes) {
  return withCommas(copiesAdding(extra, pushes));
}

string doubling(int pushes) {
  int copies = 0;
  for (int full = 1; full < pushes; full *= 2) {
    copies += full;
  }
  return withCommas(copies);
}
