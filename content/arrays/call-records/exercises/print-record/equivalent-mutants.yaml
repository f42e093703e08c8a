- reason: A row needs no label, so a label may be blank or missing.
  changes:
    - from: const phoneNumbers = ["07700 900123", "07700 900456"];
      to: const phoneNumbers = ["", "07700 900456"];
    - from: const phoneNumbers = ["07700 900123", "07700 900456"];
      to: const phoneNumbers = ["07700 900123", ""];
    - from: print(phoneNumbers[row].padEnd(14));
      to: ""
- reason: The widths are free. A count has at most two digits, so a space still comes before each.
  changes:
    - from: print(phoneNumbers[row].padEnd(14));
      to: print(phoneNumbers[row].padEnd(15));
    - from: print(phoneNumbers[row].padEnd(14));
      to: print(phoneNumbers[row].padEnd(13));
    - from: print(String(record[row][day]).padStart(4));
      to: print(String(record[row][day]).padStart(5));
    - from: print(String(record[row][day]).padStart(4));
      to: print(String(record[row][day]).padStart(3));
    - from: cout << setw(4) << record[row][day];
      to: cout << setw(5) << record[row][day];
    - from: cout << setw(4) << record[row][day];
      to: cout << setw(3) << record[row][day];
