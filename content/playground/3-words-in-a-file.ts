// Stepbook notebook, format 1: Words in a file

// %% [markdown]
// This notebook has a file attached, `birds.txt`. You can
// attach your own under **Files**.

// %%
import { readFile } from "stepbook";

const text = readFile("birds.txt") ?? "";
const birds = text.trim().split("\n");
birds.sort();
console.log(birds.join(" "));

// %% [markdown]
// Now that the words are in order, binary search can find
// one. Step through it, then try a bird that is not there.

// %% view=boxes
import { binarySearch } from "stepbook/algorithms/binary-search";

console.log(binarySearch(birds, "swift"));

// %% [file] birds.txt
// wren
// heron
// swift
// crow
// lark
// finch
// owl
// robin
// tern
//
