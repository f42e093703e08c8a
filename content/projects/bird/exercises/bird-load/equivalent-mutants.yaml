- reason: The task says that the file may be trusted to exist.
  changes:
    - from: if (text === undefined) { console.log(`Unable to open ${filename} file.`); exit(); }
      to: ""
    - from: console.log(`Unable to open ${filename} file.`);
      to: ""
    - from: exit();
      to: ""
