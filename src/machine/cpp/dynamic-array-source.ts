import dynamicArray from "../../algorithms/dynamic-array.cpp?raw";
import { algorithmModules } from "../algorithm-modules.ts";

/** The `modules` of a request that has `#include "algorithms/dynamic-array.cpp"`. */
export const DYNAMIC_ARRAY = algorithmModules({ "dynamic-array.cpp": dynamicArray });
