#include <any>
#include <array>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>
using namespace std;

#define SHOW(...) \
  try { cout << (__VA_ARGS__) << '\n'; } catch (const exception& e) { cout << e.what() << '\n'; }

struct Mine : runtime_error { Mine() : runtime_error(string("my ") + "error") {} };

int main() {
  string text = "abc";
  size_t used, huge = text.npos / 4;
  SHOW(vector<int>(2).at(5))
  SHOW(vector<int>(text.npos).size())
  SHOW(array<int, 2>().at(2))
  SHOW(deque<int>(1).at(-1))
  SHOW(map<int, int>().at(1))
  SHOW(text.at(3))
  SHOW(text.substr(4))
  SHOW(text.erase(4))
  SHOW(text.insert(4, 1, 'x'))
  SHOW(text.replace(4, 1, "x"))
  SHOW(stoi(" 42abc", &used) + used)
  SHOW(stoi("ff", nullptr, 16))
  SHOW(stoi("abc"))
  SHOW(stoi("3000000000"))
  SHOW(stoll("3000000000"))
  SHOW(stoul("-1"))
  SHOW(stod("1e999"))
  SHOW(stof("2.5x"))
  SHOW(to_string(-5) + to_string(2.5) + to_string(1e20f) + to_string(text.npos))
  SHOW(function<int()>()())
  SHOW(optional<int>().value())
  SHOW(get<int>(variant<int, char>('c')))
  SHOW(any_cast<int>(any('c')))
  SHOW(shared_ptr<int>(weak_ptr<int>()))
  SHOW(new char[huge])
  SHOW(new (nothrow) char[huge] == nullptr)
  SHOW((throw Mine(), 0))
  SHOW((throw exception(), 0))
}
