- reason: The task says that the file may be trusted to exist.
  changes:
    - from: if (text === undefined) { console.log(`Unable to open ${filename} file.`); exit(); }
      to: ""
    - from: console.log(`Unable to open ${filename} file.`);
      to: ""
    - from: exit();
      to: ""
    - from: cout << "Unable to open " << filename << " file.\n";
      to: ""
    - from: exit(1);
      to: ""
    - from: exit(1);
      to: exit(2);
    - from: exit(1);
      to: exit(0);
- reason: The array still grows before it is too small.
  changes:
    - from: int capacity = 1;
      to: int capacity = 2;
    - from: capacity *= 2;
      to: capacity *= 3;
    - from: capacity *= 2;
      to: capacity += 2;
