/** Whole C++ programs, as textbooks and beginners write them. */

const HEAD =
  "#include <iostream>\n#include <string>\n#include <utility>\n#include <vector>\nusing namespace std;\n";
const OWN_SWAP = "void exchange2(int& x, int& y) {\n  int t = x;\n  x = y;\n  y = t;\n}\n";

const onArray = (functions: string, call: string, values = "5, 9, 2, 7, 3, 8, 1"): string =>
  `${HEAD}${functions}
int main() {
  int data[] = {${values}};
  int n = sizeof(data) / sizeof(data[0]);
  ${call};
  for (int i = 0; i < n; i++) cout << data[i] << " ";
}`;

const onVector = (functions: string, call: string, values = "5, 9, 2, 7, 3, 8, 1"): string =>
  `${HEAD}${functions}
int main() {
  vector<int> data = {${values}};
  ${call};
  for (int x : data) cout << x << " ";
}`;

export const SETTLING = {
  "bubble sort with std::swap": onArray(
    `void bubble(int a[], int n) {
  for (int i = 0; i < n - 1; i++)
    for (int j = 0; j < n - i - 1; j++)
      if (a[j] > a[j + 1])
        swap(a[j], a[j + 1]);
}`,
    "bubble(data, n)",
  ),
  "selection sort with its own swap": onVector(
    `${OWN_SWAP}void selection(vector<int>& v) {
  for (size_t i = 0; i + 1 < v.size(); i++) {
    size_t least = i;
    for (size_t j = i + 1; j < v.size(); j++)
      if (v[j] < v[least])
        least = j;
    exchange2(v[i], v[least]);
  }
}`,
    "selection(data)",
  ),
  "bubble sort in a roomy array, with pointers to swap": `${HEAD}void trade(int* x, int* y) {
  int t = *x;
  *x = *y;
  *y = t;
}
int main() {
  int a[100] = {5, 9, 2, 7, 3, 8, 1};
  int n = 7;
  for (int i = n - 1; i > 0; i--)
    for (int j = 0; j < i; j++)
      if (a[j] > a[j + 1])
        trade(&a[j], &a[j + 1]);
}`,
};

export const INSERTION = onArray(
  `void insertion(int arr[], int n) {
  for (int i = 1; i < n; i++) {
    int key = arr[i];
    int j = i - 1;
    while (j >= 0 && arr[j] > key) {
      arr[j + 1] = arr[j];
      j--;
    }
    arr[j + 1] = key;
  }
}`,
  "insertion(data, n)",
);

export const DIVIDING = {
  "merge sort with L and R": onArray(
    `void join(int arr[], int l, int m, int r) {
  int n1 = m - l + 1, n2 = r - m;
  int L[n1], R[n2];
  for (int i = 0; i < n1; i++) L[i] = arr[l + i];
  for (int j = 0; j < n2; j++) R[j] = arr[m + 1 + j];
  int i = 0, j = 0, k = l;
  while (i < n1 && j < n2) {
    if (L[i] <= R[j]) arr[k++] = L[i++];
    else arr[k++] = R[j++];
  }
  while (i < n1) arr[k++] = L[i++];
  while (j < n2) arr[k++] = R[j++];
}
void mergeSort(int arr[], int l, int r) {
  if (l >= r) return;
  int m = l + (r - l) / 2;
  mergeSort(arr, l, m);
  mergeSort(arr, m + 1, r);
  join(arr, l, m, r);
}`,
    "mergeSort(data, 0, n - 1)",
  ),
  "merge sort by new vectors": onVector(
    `void mergeSort(vector<int>& v) {
  if (v.size() < 2) return;
  vector<int> x(v.begin(), v.begin() + v.size() / 2);
  vector<int> y(v.begin() + v.size() / 2, v.end());
  mergeSort(x);
  mergeSort(y);
  size_t i = 0, j = 0;
  for (size_t k = 0; k < v.size(); k++) {
    if (j == y.size() || (i < x.size() && x[i] <= y[j])) v[k] = x[i++];
    else v[k] = y[j++];
  }
}`,
    "mergeSort(data)",
  ),
  quicksort: onVector(
    `int divide(vector<int>& v, int low, int high) {
  int p = v[high];
  int i = low - 1;
  for (int j = low; j < high; j++) {
    if (v[j] < p) {
      i++;
      swap(v[i], v[j]);
    }
  }
  swap(v[i + 1], v[high]);
  return i + 1;
}
void quick(vector<int>& v, int low, int high) {
  if (low < high) {
    int pi = divide(v, low, high);
    quick(v, low, pi - 1);
    quick(v, pi + 1, high);
  }
}`,
    "quick(data, 0, data.size() - 1)",
  ),
};

export const BY_VALUE = onVector(
  `vector<int> quick(vector<int> v) {
  if (v.size() < 2) return v;
  int p = v[0];
  vector<int> low, high;
  for (size_t i = 1; i < v.size(); i++) {
    if (v[i] < p) low.push_back(v[i]);
    else high.push_back(v[i]);
  }
  low = quick(low);
  low.push_back(p);
  for (int x : quick(high)) low.push_back(x);
  return low;
}`,
  "data = quick(data)",
  "4, 1, 5, 3, 2",
);

export const BINARY_SEARCH = onArray(
  `int find(const int a[], int size, int value) {
  int first = 0, last = size - 1;
  while (first <= last) {
    int middle = (first + last) / 2;
    if (a[middle] == value) return middle;
    if (a[middle] > value) last = middle - 1;
    else first = middle + 1;
  }
  return -1;
}`,
  "cout << find(data, n, 9)",
  "1, 3, 5, 7, 9, 11, 13",
);

export const REMOVE_DUPLICATES = onArray(
  `int distinct(int a[], int n) {
  int k = 1;
  for (int i = 1; i < n; i++)
    if (a[i] != a[k - 1]) a[k++] = a[i];
  return k;
}`,
  "n = distinct(data, n)",
  "1, 1, 2, 3, 3, 3, 7",
);

export const GRID = `${HEAD}int total(int table[][3], int rows) {
  int sum = 0;
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < 3; c++)
      sum += table[r][c];
  return sum;
}
int main() {
  int sales[2][3] = {{1, 2, 3}, {4, 5, 6}};
  cout << total(sales, 2);
}`;

export const STRINGS = `${HEAD}string progress(const string& secret, string guess) {
  string shown = "****";
  for (size_t i = 0; i < secret.length(); i++) {
    if (guess[i] == secret.at(i))
      shown[i] = secret[i];
  }
  return shown;
}
int main() {
  string word = "four";
  cout << progress(word, "fear");
}`;

export const CHAR_ARRAY = `${HEAD}int main() {
  char word[80] = "level";
  int i = 0, j = 4;
  while (i < j && word[i] == word[j]) {
    i++;
    j--;
  }
  cout << (i >= j);
}`;
