- reason: The table depends only on how many phone numbers there are, and there are still five.
  changes:
    - from: '"07700 900123",'
      to: '"",'
    - from: '"07700 900456",'
      to: '"",'
    - from: '"020 7946 0958",'
      to: '"",'
    - from: '"0113 496 0721",'
      to: '"",'
    - from: '"0161 496 0304",'
      to: '"",'
- reason: The task asks for no output.
  changes:
    - from: cout << record[1][2] << endl;
      to: ""
    - from: cout << record[1][2] << endl;
      to: cout << record[2][2] << endl;
    - from: cout << record[1][2] << endl;
      to: cout << record[0][2] << endl;
    - from: cout << record[1][2] << endl;
      to: cout << record[1][3] << endl;
    - from: cout << record[1][2] << endl;
      to: cout << record[1][1] << endl;
