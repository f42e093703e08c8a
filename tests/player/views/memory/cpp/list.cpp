struct Node {
  int value;
  Node* next;
};

class List {
  Node* head;

 public:
  List() : head(nullptr) {}
  ~List() {
    while (head != nullptr) {
      Node* rest = head->next;
      delete head;
      head = rest;
    }
  }
  void push(int value) {
    Node* fresh = new Node;
    fresh->value = value;
    fresh->next = head;
    head = fresh;
  }
  void reverse() {
    Node* prev = nullptr;
    Node* cur = head;
    while (cur != nullptr) {
      Node* rest = cur->next;
      cur->next = prev;
      prev = cur;
      cur = rest;
    }
    head = prev;
  }
};

int main() {
  List list;
  for (int i = 4; i > 0; i--) list.push(10 * i);
  list.reverse();
  return 0;
}
