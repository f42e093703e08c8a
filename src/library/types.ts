/** A run of slots whose length is fixed, like the result of `new T[n]` in C++. */
export interface Block<T> {
  [index: number]: T;
  readonly length: number;
}

/** One cell that several parts of a program can share, like `int*` or `int&` in C++. */
export interface Ref<T> {
  value: T;
}
