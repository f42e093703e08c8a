- reason: The one further divisor that may be tried is less than n, so it never divides a prime.
  changes:
    - from: for (let d = 2; d * d <= n; d++) {
      to: for (let d = 2; d * d <= n + 1; d++) {
    - from: for (int d = 2; d * d <= n; d++) {
      to: for (int d = 2; d * d <= n + 1; d++) {
- reason: No number below 2 is a prime, so the list is the same.
  changes:
    - from: for (let n = 0; n <= value; n++) {
      to: for (let n = 1; n <= value; n++) {
    - from: for (let n = 0; n <= value; n++) {
      to: for (let n = -1; n <= value; n++) {
    - from: for (int n = 0; n <= value; n++) {
      to: for (int n = 1; n <= value; n++) {
    - from: for (int n = 0; n <= value; n++) {
      to: for (int n = -1; n <= value; n++) {
- reason: Only the line end after the program's last line is lost.
  changes:
    - from: print("\n");
      to: ""
    - from: print("\n");
      to: print("");
    - from: cout << endl;
      to: ""
- reason: The checks accept any exit code.
  changes:
    - from: exit(0);
      to: exit(1);
    - from: exit(0);
      to: exit(-1);
