#include <iostream>
#include <iterator>
#include <limits>
#include <sstream>
#include <string>
using namespace std;

template <class Step>
void each(const char* name, Step step) {
  for (const char* text : {"", "\n", "ab", "abc", "abc\nd", "abcde\n", "  x"}) {
    istringstream in(text);
    char buffer[8] = "#######";
    step(in, buffer);
    cout << name << " [" << buffer << "] " << in.gcount() << ' ' << in.rdstate();
    in.clear();
    cout << ' ' << in.tellg() << '\n';
  }
}

int main() {
  each("get", [](istream& in, char* b) { in.get(b[0]), cout << in.get(); });
  each("get into", [](istream& in, char* b) { in.get(b, 4); });
  each("getline", [](istream& in, char* b) { in.getline(b, 4); });
  each("failed", [](istream& in, char* b) { in.setstate(ios::failbit), in.getline(b, 4); });
  each("read", [](istream& in, char* b) { in.read(b, 3); });
  each("readsome", [](istream& in, char* b) { in.readsome(b, 3); });
  each("ignore", [](istream& in, char*) { in.ignore(3); });
  each("ignore to", [](istream& in, char*) { in.ignore(3, '\n'); });
  each("ignore all", [](istream& in, char*) { in.ignore(numeric_limits<streamsize>::max(), '\n'); });
  each("ws", [](istream& in, char*) { in >> ws; });
  each("unget", [](istream& in, char*) { in.ignore(2).unget(); });
  each("putback", [](istream& in, char*) { in.ignore().putback('a'); });
  each("seek", [](istream& in, char*) { in.ignore(3).seekg(-2, ios::end); });
  each("line", [](istream& in, char*) {
    string line = "old";
    getline(in, line), cout << line << '|';
    getline(in, line), cout << line << '|';
  });

  stringstream both("12345");
  int n;
  both << "ab";
  cout << both.str() << ' ' << both.tellp() << ' ' << both.tellg() << '\n';
  both.seekg(2) >> n;
  both << "lost";
  both.clear();
  both.seekp(0, ios::end) << "6";
  cout << n << ' ' << both.str() << '\n';
  ostringstream after("x", ios::ate);
  after << 1;
  ostringstream moved = std::move(after);
  moved << 2;
  streambuf* old = cout.rdbuf(moved.rdbuf());
  cout << "caught";
  cout.rdbuf(old);
  istringstream source(moved.str());
  cout << source.rdbuf() << '\n';
  source.seekg(1);
  cout << string(istreambuf_iterator<char>(source), {}) << ' ' << (dynamic_cast<ostringstream*>(&cout) == nullptr) << '\n';
  ostream alias(cout.rdbuf());
  alias << "shared\n";
}
