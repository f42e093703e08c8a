// Runs before every npm script, so it must work on Node 20 with nothing installed. It writes only
// to stderr, which leaves stdout to commands that print JSON.
import { dependenciesAreCurrent, installDependencies } from "./setup/dependencies.mjs";
import { linkNode, suitableNode } from "./setup/node.mjs";

try {
  const node = suitableNode();
  if (!dependenciesAreCurrent()) installDependencies(node);
  linkNode(node);
} catch (error) {
  console.error(`Set-up failed. ${error.message}`);
  process.exit(1);
}
