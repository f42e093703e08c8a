long long phoneNumbers[5];

int main() {
  for (int i = 0; i < 5; i++)
    phoneNumbers[i] = 447700900120 + i;
}
