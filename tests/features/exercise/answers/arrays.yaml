- exercise: randomize-list
  name: one row takes every call
  passes: false
  source: |
    function randomizeList(record, calls) {
      const r = Math.floor(Math.random() * record.length);
      for (let i = 0; i < calls; i++) record[r][Math.floor(Math.random() * 7)]++;
    }
    const week = [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]];
    randomizeList(week, 300);
- exercise: randomize-list
  name: one day takes every call
  passes: false
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      const day = below(7);
      for (let i = 0; i < calls; i++) record[below(record.length)][day]++;
    }
    const week = [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]];
    randomizeList(week, 300);
- exercise: randomize-list
  name: deals the days out in turn
  passes: false
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) record[below(record.length)][i % 7]++;
    }
- exercise: randomize-list
  name: deals the rows out in turn, from a count at the top level
  passes: false
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    let next = below(100);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) record[next++ % record.length][below(7)]++;
    }
- exercise: randomize-list
  name: picks among the first ten rows
  passes: false
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) record[below(10) % record.length][below(7)]++;
    }
- exercise: randomize-list
  name: gives Monday most of the calls
  passes: false
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) record[below(record.length)][below(4) ? 0 : below(7)]++;
    }
- exercise: randomize-list
  name: makes one call a day at the top level
  passes: true
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) record[below(record.length)][below(7)]++;
    }
    const week = [[0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0]];
    for (let day = 0; day < 7; day++) randomizeList(week, 1);
- exercise: randomize-list
  name: lists every box for each call
  passes: true
  source: |
    const below = (n) => Math.floor(Math.random() * n);
    function randomizeList(record, calls) {
      for (let i = 0; i < calls; i++) {
        const boxes = [];
        for (const row of record) for (let day = 0; day < 7; day++) boxes.push([row, day]);
        const [row, day] = boxes[below(boxes.length)];
        row[day]++;
      }
    }
- exercise: print-record
  name: stops at the first zero
  passes: false
  source: |
    import { print } from "stepbook";
    function printArray(record) {
      for (const row of record) {
        for (let d = 0; row[d]; d++) print(row[d], " ");
        print("\n");
      }
    }
- exercise: print-record
  name: leaves out zeros
  passes: false
  source: |
    function printArray(record) {
      for (const row of record) console.log(row.filter(Boolean).join(" "));
    }
- exercise: print-record
  name: leaves out a quiet telephone
  passes: false
  source: |
    function printArray(record) {
      for (const row of record) if (row.some(Boolean)) console.log(row.join(" "));
    }
- exercise: print-record
  name: prints an eighth day
  passes: false
  source: |
    function printArray(record) {
      for (const row of record) {
        let line = "";
        for (let day = 0; day <= 7; day++) line += String(row[day]).padStart(4);
        console.log(line);
      }
    }
- exercise: print-record
  name: leaves out repeated counts
  passes: false
  source: |
    function printArray(record) {
      for (const row of record) console.log([...new Set(row)].join(" "));
    }
- exercise: phone-numbers
  name: dashes, which subtract
  passes: false
  source: |
    const phoneNumbers = [555-142, 555-143, 555-144, 555-145, 555-146];
- exercise: phone-numbers
  name: one dash, with spaces round it
  passes: false
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 555 - 103, 5550191];
- exercise: phone-numbers
  name: an area code in brackets
  passes: false
  source: |
    const phoneNumbers = [(914)-555-142, 5550117, 5550168, 5550103, 5550191];
- exercise: phone-numbers
  name: dashes only in a comment
  passes: true
  source: |
    // Ann is on 555-142.
    const phoneNumbers = [555142, 555117, 555168, 555103, 555191];
    console.log(phoneNumbers[5 - 1]);
- exercise: print-array
  name: numbered lines with no space
  passes: true
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 5550103, 5550191];
    function printArray(numbers) {
      for (let i = 0; i < numbers.length; i++) console.log(i + 1 + "." + numbers[i]);
    }
    printArray(phoneNumbers);
- exercise: print-array
  name: stops at a zero
  passes: false
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 5550103, 5550191];
    function printArray(numbers) {
      for (let i = 0; numbers[i]; i++) console.log(numbers[i]);
    }
    printArray(phoneNumbers);
- exercise: print-array
  name: prints only positive numbers
  passes: false
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 5550103, 5550191];
    function printArray(numbers) {
      for (const n of numbers) if (n > 0) console.log(n);
    }
    printArray(phoneNumbers);
- exercise: print-array
  name: prints the array without the function
  passes: false
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 5550103, 5550191];
    function printArray(numbers) {
      for (const n of numbers) console.log(n);
    }
    console.log(phoneNumbers);
- exercise: print-array
  name: passes a copy that is typed out
  passes: false
  source: |
    const phoneNumbers = [5550142, 5550117, 5550168, 5550103, 5550191];
    function printArray(numbers) {
      for (const n of numbers) console.log(n);
    }
    printArray([5550142, 5550117, 5550168, 5550103, 5550191]);
- exercise: count-calls
  name: cuts the total to 32 bits
  passes: false
  source: |
    function countCalls(record, day) {
      return record.reduce((total, row) => (total + row[day]) | 0, 0);
    }
