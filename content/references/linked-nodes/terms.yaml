linked list:
  means: A list made of nodes, each of which leads to the next. Inserting moves no values, but you
    must walk from the head to reach a place.
  search: [singly linked list]

node:
  means: One object of a linked list. It holds a value, and a reference to the next node.
  cpp:
    means: One struct of a linked list. It holds a value, and a pointer to the next node.

head:
  means: The reference to the first node of a linked list. It is `null` if the list is empty.
  cpp:
    means: The pointer to the first node of a linked list. It is `nullptr` if the list is empty.
