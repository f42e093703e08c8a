#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <string>
using namespace std;

struct Record { char name[10]; double price; char grade; };

void show(const char* name) {
  ifstream in(name);
  cout << name << ' ' << in.is_open() << " [";
  for (char c; in.get(c);) cout << (c ? c : '0');
  cout << "]\n";
}

int main() {
  ofstream out("a.txt");
  out << "one\n";
  show("a.txt");
  out << "two" << endl;
  show("./a.txt");
  out.open("b.txt");
  cout << out.fail() << out.is_open();
  out.close();
  out.open("a.txt", ios::app);
  cout << out.good() << out.tellp() << '\n';
  out.seekp(0) << "three";
  out.close();
  out << "lost";
  cout << out.rdstate() << '\n';
  show("a.txt");

  for (auto mode : {ios::in | ios::out, ios::in | ios::trunc, ios::trunc | ios::app, ios::in | ios::app}) {
    fstream file("new.txt", mode);
    cout << file.is_open();
  }
  cout << ofstream("no/such/folder.txt").fail() << ofstream("").fail() << '\n';

  fstream both("a.txt");
  string word;
  both >> word;
  both.seekp(both.tellg()) << '-';
  both.seekp(2, ios::end) << '!';
  both.seekg(0);
  getline(both, word);
  cout << word << ' ' << char(both.putback('?').get()) << ' ' << both.seekg(-99, ios::cur).fail() << '\n';
  both.close();
  show("a.txt");

  fstream data("records.dat", ios::in | ios::out | ios::binary | ios::trunc);
  Record r;
  strcpy(r.name, "owl");
  r.grade = 'A';
  for (r.price = 1; r.price < 4; r.price++) data.write(reinterpret_cast<char*>(&r), sizeof r);
  Record back;
  data.seekg(sizeof r).read(reinterpret_cast<char*>(&back), sizeof back);
  cout << back.name << back.price << back.grade << ' ' << data.seekg(0, ios::end).tellg() << '\n';

  cout << rename("a.txt", "b.txt") << remove("a.txt") << ' ' << strerror(errno) << ' ' << (errno == ENOENT) << '\n';
  show("b.txt");

  ifstream strict;
  strict.exceptions(ios::failbit);
  try {
    strict.open("missing.txt");
  } catch (const ios::failure& e) {
    cout << e.what() << '\n';
  }
  try {
    int n;
    strict.open("b.txt");
    strict >> n;
  } catch (const exception&) {
    cout << "not a number\n";
  }

  FILE* file = fopen("c.txt", "w+");
  fprintf(file, "%d %s\n", 12, "owls");
  fputs("last", file);
  fputc('!', file);
  rewind(file);
  int n;
  char line[8];
  cout << fscanf(file, "%d", &n) << n << char(ungetc('_', file));
  while (fgets(line, 4, file)) cout << line << '|';
  cout << feof(file) << ftell(file) << fseek(file, -5, SEEK_END) << feof(file) << fread(line, 2, 4, file) << fgetc(file);
  cout << fclose(file) << (fopen("missing.txt", "r") == nullptr) << '\n';
  if (freopen("c.txt", "r", stdin)) cin >> n >> word;
  cout << n << word << '\n';
}
