#include <ctime>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <locale>
#include <memory>
#include <sstream>
using namespace std;

struct Log : ostringstream {
  ~Log() { cout << "log: " << str() << endl; }
};

struct Money { long cents; };
istream& operator>>(istream& in, Money& money) {
  istream::sentry ready(in);
  double amount;
  if (ready && in.get() == '$' && in >> amount) money.cents = amount * 100;
  else in.setstate(ios::failbit);
  return in;
}

void state(const ios& stream) { cout << stream.good() << stream.eof() << stream.fail() << ' '; }

ifstream opened(const string& name) {
  ifstream in(name.c_str(), ifstream::in | ios_base::binary);
  return in;
}

int main() {
  ios_base::sync_with_stdio(false);
  cin.tie(nullptr);
  cout.imbue(locale::classic());
  Log() << 1 << ' ' << toupper('a', locale());

  unique_ptr<ostream> out(new ofstream("prices.txt"));
  *out << " $1.50 $2 3";
  out.reset();
  ifstream in = opened("prices.txt"), other;
  in.seekg(0, in.end);
  streampos size = in.tellg();
  in.seekg(size - streamoff(10));
  swap(in, other);
  for (Money money; other >> money;) cout << money.cents << ' ';
  state(in), state(other), state(cout);
  other = opened("prices.txt");
  cout << size << ' ' << size / sizeof(int) << ' ' << other.peek() << '\n';

  stringstream both;
  iostream& either = both;
  either << hex << 255 << " \xc3" << "\xa9";
  int n;
  either >> n;
  cout << n << both.rdbuf();
  both.str("");
  state(both);
  cout << '\xc3' << '\xa9' << '\n';

  time_t moment = 86400 * 365;
  cout << put_time(gmtime(&moment), "%F %T") << '\n';
}
