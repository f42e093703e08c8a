#pragma once

// #region node
struct ListNode {
  int value;
  ListNode* next;
};
// #endregion

// #region delete
void deleteList(ListNode* head) {
  while (head != nullptr) {
    ListNode* rest = head->next;
    delete head;
    head = rest;
  }
}
// #endregion
