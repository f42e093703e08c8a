#include <bitset>
#include <climits>
#include <cmath>
#include <complex>
#include <iomanip>
#include <iostream>
#include <limits>
#include <memory>
#include <string_view>
using namespace std;

struct Early {
  Early() { cout << "before main\n"; }
  ~Early() { cout << "after main\n"; }
} early;

struct Point { int x, y; };
ostream& operator<<(ostream& out, const Point& p) { return out << '(' << p.x << ", " << p.y << ')'; }
ostream& tab(ostream& out) { return out << '\t'; }

int main() {
  cout << setw(6) << Point{1, 2} << tab << true << boolalpha << setw(7) << false << noboolalpha << endl;
  cout << hex << 255 << ' ' << -1 << ' ' << short(-1) << ' ' << -1L << showbase << ' ' << 255 << ' ' << 0;
  cout << uppercase << ' ' << 255 << oct << ' ' << 8 << nouppercase << noshowbase << setbase(10) << '\n';
  cout << showpos << 0 << ' ' << 5u << ' ' << 2.5 << ' ' << true << noshowpos << '\n';
  cout << setfill('.') << internal << setw(8) << -42 << setw(8) << "ab" << setw(8) << -1.5;
  cout << showbase << hex << setw(8) << 255 << oct << setw(8) << 8 << dec << noshowbase << '\n';
  cout << left << setw(4) << 'c' << setw(4) << string("str") << setw(2) << string_view("view") << right << setfill(' ') << '\n';
  cout << LLONG_MIN << ' ' << ULLONG_MAX << ' ' << (unsigned short)65535 << ' ' << (unsigned char)65 << '\n';
  for (double x : {0.0, -0.0, 100000.0, 999999.5, 1e-4, 1.5e-5, 2.5, 1e100, 4.9e-324}) {
    cout << defaultfloat << setprecision(6) << x << ' ' << showpoint << x << noshowpoint << ' ' << hexfloat << x;
    cout << ' ' << scientific << setprecision(2) << x << ' ' << fixed << setprecision(0) << x << '\n';
  }
  cout.unsetf(ios::floatfield);
  cout.precision(20);
  cout << 0.1f << ' ' << 0.1 << ' ' << 0.1L << ' ' << 1 / 3.0L << '\n';
  cout << resetiosflags(ios::adjustfield) << setiosflags(ios::fixed | ios::showpoint) << setprecision(2) << 3.0 << '\n';
  ios saved(nullptr);
  saved.copyfmt(cout);
  cout.flags(ios::dec);
  cout.width(5);
  cout << cout.width() << ' ' << cout.precision() << ' ' << cout.flags() << ' ' << saved.bad() << ' ' << 1234.5;
  cout.copyfmt(saved);
  cout << ' ' << 1234.5 << defaultfloat << noshowpoint << setprecision(6) << '\n';
  double zero = 0;
  cout << 1 / zero << ' ' << -1 / zero << ' ' << zero / zero << ' ' << sqrt(zero - 1) << ' ' << NAN << '\n';
  cout << numeric_limits<long double>::max() << ' ' << numeric_limits<long double>::epsilon() << '\n';
  cout << (void*)0 << ' ' << (void*)255 << ' ' << nullptr << ' ' << shared_ptr<int>() << ' ' << bitset<6>(10) << '\n';
  cout << setw(10) << complex<double>(1, -2.5) << ' ' << quoted("say \"hi\"") << '\n';
  cout.put('a').write("bcdef", 2).flush() << flush << '\n';
}
