escape code:
  means: A run of characters, beginning with `\x1b`, that a console treats as a command, such as to
    change the colour of the text.
  section: part-5-the-game
  search: [ansi, ansi colour, ansi escape code, coloured text, console colour]
