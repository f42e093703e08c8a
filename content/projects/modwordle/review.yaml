topics:
  overwrite: Changing a string
  no-room: Changing a string
  judges: continue in a for loop
  leftover: Reading a whole line
  landing: break in a loop
