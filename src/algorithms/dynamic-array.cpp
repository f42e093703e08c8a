#include <stdexcept>
#include <string>
using namespace std;

// An array that grows, like vector. Its fields are
// public so that you can look at them.
template <typename T>
class DynamicArray {
public:
  // #region fields
  int size;     // slots in use
  int capacity; // slots in the block
  T* data;

  DynamicArray(int slots = 1) {
    size = 0;
    capacity = slots;
    data = new T[capacity];
  }
  // #endregion

  // #region push
  void push(T value) {
    if (size == capacity) {
      resize(nextCapacity());
    }
    data[size] = value;
    size++;
  }
  // #endregion

  // #region next-capacity
  int nextCapacity() const {
    if (capacity == 0) return 1;
    return capacity * 2;
  }
  // #endregion

  // #region resize
  void resize(int slots) {
    T* fresh = new T[slots];
    for (int i = 0; i < size; i++) {
      fresh[i] = data[i];
    }
    delete[] data;
    data = fresh;
    capacity = slots;
  }
  // #endregion

  // #region pop
  T pop() {
    if (size == 0) {
      throw out_of_range("There is nothing to pop.");
    }
    size--;
    return data[size];
  }
  // #endregion

  // #region get-and-set
  T get(int index) const {
    check(index, size);
    return data[index];
  }

  void set(int index, T value) {
    check(index, size);
    data[index] = value;
  }
  // #endregion

  // #region insert
  void insert(int index, T value) {
    check(index, size + 1);
    if (size == capacity) {
      resize(nextCapacity());
    }
    for (int i = size; i > index; i--) {
      data[i] = data[i - 1];
    }
    data[index] = value;
    size++;
  }
  // #endregion

  // #region remove
  T remove(int index) {
    check(index, size);
    T value = data[index];
    for (int i = index; i < size - 1; i++) {
      data[i] = data[i + 1];
    }
    size--;
    return value;
  }
  // #endregion

  // #region reserve
  void reserve(int slots) {
    if (slots > capacity) {
      resize(slots);
    }
  }
  // #endregion

  // #region shrink
  void shrink() {
    if (size < capacity) {
      resize(size);
    }
  }
  // #endregion

  // #region rule-of-three
  // #region dispose
  // The destructor.
  ~DynamicArray() {
    delete[] data;
  }
  // #endregion

  // #region copy
  // The copy constructor.
  DynamicArray(const DynamicArray& other) {
    size = other.size;
    capacity = other.size;
    data = new T[capacity];
    for (int i = 0; i < size; i++) {
      data[i] = other.data[i];
    }
  }
  // #endregion

  // #region assign
  // The copy assignment operator.
  DynamicArray& operator=(const DynamicArray& other) {
    if (this != &other) {
      T* fresh = new T[other.size];
      for (int i = 0; i < other.size; i++) {
        fresh[i] = other.data[i];
      }
      delete[] data;
      data = fresh;
      size = other.size;
      capacity = other.size;
    }
    return *this;
  }
  // #endregion
  // #endregion

private:
  // #region check
  void check(int index, int end) const {
    if (index < 0 || index >= end) {
      throw out_of_range(
        "No index " + to_string(index) +
        ": the size is " + to_string(size) + ".");
    }
  }
  // #endregion
};
