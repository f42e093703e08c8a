import { alloc, free, type Block } from "stepbook";

/** An array that grows, like `std::vector` in C++. */
export class DynamicArray<T> {
  // #region fields
  size: number; // slots in use
  capacity: number; // slots in the block
  data: Block<T>;

  constructor(capacity: number = 1) {
    this.size = 0;
    this.capacity = capacity;
    this.data = alloc<T>(capacity);
  }
  // #endregion

  // #region push
  push(value: T): void {
    if (this.size === this.capacity) {
      this.resize(this.nextCapacity());
    }
    this.data[this.size] = value;
    this.size++;
  }
  // #endregion

  // #region next-capacity
  nextCapacity(): number {
    return Math.max(1, this.capacity * 2);
  }
  // #endregion

  // #region resize
  resize(capacity: number): void {
    const fresh = alloc<T>(capacity);
    for (let i = 0; i < this.size; i++) {
      fresh[i] = this.data[i];
    }
    free(this.data);
    this.data = fresh;
    this.capacity = capacity;
  }
  // #endregion

  // #region pop
  pop(): T {
    if (this.size === 0) {
      throw new RangeError("There is nothing to pop.");
    }
    this.size--;
    return this.data[this.size];
  }
  // #endregion

  // #region get-and-set
  get(index: number): T {
    this.check(index, this.size);
    return this.data[index];
  }

  set(index: number, value: T): void {
    this.check(index, this.size);
    this.data[index] = value;
  }
  // #endregion

  // #region insert
  insert(index: number, value: T): void {
    this.check(index, this.size + 1);
    if (this.size === this.capacity) {
      this.resize(this.nextCapacity());
    }
    for (let i = this.size; i > index; i--) {
      this.data[i] = this.data[i - 1];
    }
    this.data[index] = value;
    this.size++;
  }
  // #endregion

  // #region remove
  remove(index: number): T {
    this.check(index, this.size);
    const value = this.data[index];
    for (let i = index; i < this.size - 1; i++) {
      this.data[i] = this.data[i + 1];
    }
    this.size--;
    return value;
  }
  // #endregion

  // #region reserve
  reserve(capacity: number): void {
    if (capacity > this.capacity) {
      this.resize(capacity);
    }
  }
  // #endregion

  // #region shrink
  shrink(): void {
    if (this.size < this.capacity) {
      this.resize(this.size);
    }
  }
  // #endregion

  // #region copy
  copy(): DynamicArray<T> {
    const other = new DynamicArray<T>(this.size);
    for (let i = 0; i < this.size; i++) {
      other.push(this.data[i]);
    }
    return other;
  }
  // #endregion

  // #region dispose
  dispose(): void {
    free(this.data);
    this.size = 0;
    this.capacity = 0;
  }
  // #endregion

  // #region check
  check(index: number, end: number): void {
    const whole = Number.isInteger(index);
    if (!whole || index < 0 || index >= end) {
      throw new RangeError(
        `No index ${index}: the size is ${this.size}.`,
      );
    }
  }
  // #endregion
}
