#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>
#include "algorithms/dynamic-array.cpp"
using namespace std;

bool comesBefore(const string& x, const string& y) {
  if (x.length() == y.length()) return x < y;
  return x.length() < y.length();
}

void mergeSort(string a[], int lo, int hi) {
  if (lo >= hi) return;
  int mid = (lo + hi) / 2;
  mergeSort(a, lo, mid);
  mergeSort(a, mid + 1, hi);
  vector<string> merged;
  int i = lo;
  int j = mid + 1;
  while (i <= mid && j <= hi) {
    if (comesBefore(a[j], a[i])) {
      merged.push_back(a[j]);
      j++;
    } else {
      merged.push_back(a[i]);
      i++;
    }
  }
  for (; i <= mid; i++) merged.push_back(a[i]);
  for (; j <= hi; j++) merged.push_back(a[j]);
  for (int k = 0; lo + k <= hi; k++) {
    a[lo + k] = merged[k];
  }
}

// The first index of a word that is at least so long.
int lowerBound(string a[], int n, size_t length) {
  int lo = 0;
  int hi = n;
  while (lo < hi) {
    int mid = (lo + hi) / 2;
    if (a[mid].length() < length) {
      lo = mid + 1;
    } else {
      hi = mid;
    }
  }
  return lo;
}

// A game, with the guessing left out.
string bird(string file, int length) {
  // 1. Put the words into a dynamic array.
  DynamicArray<string> words;
  istringstream in(file);
  string word;
  while (in >> word) words.push(word);

  // 2. Sort by length, then alphabetically.
  int n = words.size;
  mergeSort(words.data, 0, n - 1);

  // 3. Search for both ends of the run of words
  // of the right length.
  int first = lowerBound(words.data, n, length);
  int end = lowerBound(words.data, n, length + 1);

  // 4. Pick one at random. The destructor then
  // frees the array's block.
  int pick = first + rand() % (end - first);
  return words.get(pick);
}
