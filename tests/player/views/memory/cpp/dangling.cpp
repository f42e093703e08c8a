int* local() {
  int n = 3;
  return &n;
}

int main() {
  int* lost = new int(1);
  lost = nullptr;
  int* old = new int(2);
  delete old;
  int* fresh = new int(9);
  int* gone = local();
  return *old;
}
