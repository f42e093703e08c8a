#include <bitset>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>
using namespace std;

void report(istream& in) {
  cout << " state " << in.rdstate();
  in.clear();
  cout << " next " << in.peek() << '\n';
}

template <class T>
void read(initializer_list<const char*> texts, ios_base& (*setting)(ios_base&) = dec) {
  for (const char* text : texts) {
    istringstream in(text);
    T value = T(77);
    in >> setting >> value;
    cout << '[' << text << "] " << value;
    report(in);
  }
}

ios_base& anyBase(ios_base& s) { return s.unsetf(ios::basefield), s; }

int main() {
  cout.precision(19);
  read<int>({"", "  ", "12", " +12 ", "-", "- 1", "x", "3.7", "007", "0x1f", "2147483648", "-99999999999999999999999 1"});
  read<short>({"32768", "-32768"});
  read<unsigned>({"-1", "4294967296", "-4294967296"});
  read<unsigned long>({"18446744073709551615", "18446744073709551616"});
  read<int>({"ff", "0XfFg", "0x", "0"}, hex);
  read<int>({"0x1f", "017", "019", "17"}, anyBase);
  read<int>({" 1"}, noskipws);
  read<double>({"1.5x", ".5", "5.", ".", "-.e1", "1e", "1e+", "1e3.2", "1.2.3", "1e999", "-1e999", "1e-999", "inf", "0x10"});
  read<float>({"0.1", "1e39", "16777217"});
  read<long double>({"0.1", "1e4000"});
  read<bool>({"0", "1", "2", "true"});
  read<bool>({"true", "false!", "tru", "1"}, boolalpha);
  read<char>({" ab", " "});
  read<bitset<4>>({"101", "110011", "2"});

  char word[4];
  string text = "kept", rest;
  istringstream words("abcdef ghijk \"a \\\"b\" ");
  words >> setw(sizeof word) >> word >> rest >> setw(2) >> text;
  cout << word << ' ' << rest << ' ' << text << ' ';
  words >> rest >> quoted(rest) >> text;
  cout << rest << ' ' << text;
  report(words);

  int n = 0;
  istringstream("42") >> n;
  istringstream numbers("1 2 3 x");
  copy(istream_iterator<int>(numbers), istream_iterator<int>(), ostream_iterator<int>(cout, ","));
  cout << (ostringstream() << n << '!').str();
  report(numbers);
}
