topics:
  clear: Changing an array in a function
  first-try: Counting repeated letters
