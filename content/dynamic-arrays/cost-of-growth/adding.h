int copiesAdding(int extra, int pushes);
