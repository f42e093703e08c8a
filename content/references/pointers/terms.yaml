pointer:
  means: A variable that holds an address. `int* p` declares a pointer to an `int`.
  search: [ptr, int*, "*"]
  everywhere: true

address-of operator:
  means: The `&` in front of a variable. `&x` is the address of `x`.
  also: [address-of]

dereference:
  means: To follow a pointer to the thing that it points to. `*p` is the variable at the address in `p`.
  also: [dereferencing]
  search: [deref, dereference operator, indirection, "*p"]
  everywhere: true

arrow operator:
  means: "`p->age` dereferences `p`, and takes the field `age`. It is short for `(*p).age`."
  section: pointers-to-structs
  search: [->]

pointer arithmetic:
  means: Adding to a pointer moves it by whole elements, not bytes. `a[i]` means `*(a + i)`.
  section: pointers-into-arrays
  search: [pointer math]

array decay:
  means: An array's name, used as a value, turns into a pointer to its first element. So a function
    that is given an array does not know its length.
  section: an-array-parameter-is-a-pointer
  search: [array parameter, pass array to function, passing array to function, decay]

sizeof:
  means: Gives the size of a type or a variable, in bytes. For an array parameter, it gives only the
    size of a pointer.
  section: an-array-parameter-is-a-pointer
