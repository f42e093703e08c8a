topics:
  spare-slots: Size and capacity
  how-many: Pass by value and pass by reference
  earlier: Comparing by two keys
  boundary: Lower bound
  generous: Marking a guess
  way-out: Freeing a block on every path
