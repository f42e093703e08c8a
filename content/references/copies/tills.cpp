#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  // #region main
  vector<string> line;
  vector<vector<string>> tills(3, line);
  tills[0].push_back("Ann");
  cout << tills[0].size() << " ";
  cout << tills[1].size() << " ";
  cout << tills[2].size() << endl;
  // #endregion
}
