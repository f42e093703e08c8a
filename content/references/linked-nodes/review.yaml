topics:
  wrong-order: Changing the links of a list
  delete-first: Deleting a linked list
