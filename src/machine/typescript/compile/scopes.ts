import { exportsOf, nameIn, type LinkedFile } from "./link.ts";
import { childrenOf, inferredName, isFunction, namesIn, type Node } from "./tree.ts";

export interface Binding {
  id: number;
  name: string;
  file: number;
  scope: Scope;
  isParameter: boolean;
  /** Named by a function other than its owner, and not at the top of a file. */
  captured: boolean;
  /** The function that it is declared as, or first set to. */
  routine?: Node;
  usedBy: Set<Routine>;
  /** For a `const`: its name, where it is declared. */
  constant?: Node;
}

/**
 * Code in a `detached` scope (a parameter's default, a field's initialiser) runs outside the frame
 * or before the cells that its text stands in, so only top-level variables are traced there.
 */
export interface Scope {
  id: number;
  kind: "file" | "function" | "block" | "detached";
  parent?: Scope;
  routine: Routine;
  /** A name without a binding is not traced, but still hides outer ones. */
  names: Map<string, Binding | undefined>;
}

/** A function, a static block, or the top level of all files. */
export interface Routine {
  id: number;
  name: string;
  node?: Node;
  parent?: Routine;
  captures: Set<Binding>;
}

/** Who declares and who uses each variable, across all files of a program. */
export class Scopes {
  readonly bindings: Binding[] = [];
  readonly scopes: Scope[] = [];
  readonly routines: Routine[] = [{ id: 0, name: "", captures: new Set() }];
  /** The scope that a node opens. */
  readonly opened = new Map<Node, Scope>();
  /** The binding that an identifier or `this` stands for. */
  readonly resolved = new Map<Node, Binding>();
  readonly parents = new Map<Node, Node>();
  /** Identifiers that nothing declares, such as `Math`. */
  readonly globals = new Set<Node>();
  private readonly uses: [Node, string, Scope][] = [];
  private file = 0;

  constructor(files: LinkedFile[]) {
    const tops = files.map(({ tree }, index) => {
      this.file = index;
      const top = this.open("file", undefined, tree);
      this.visitChildren(tree, top);
      return top;
    });
    files.forEach(({ tree, imports }, index) => {
      for (const node of tree.body) {
        if (node.type !== "ImportDeclaration") continue;
        const from = imports.get(String(node.source.value));
        for (const specifier of node.specifiers) {
          let binding: Binding | undefined;
          if (from !== undefined && specifier.type === "ImportSpecifier") {
            const local = exportsOf(files[from])?.get(nameIn(specifier.imported));
            binding = tops[from].names.get(local ?? "");
          }
          tops[index].names.set(specifier.local.name, binding);
        }
      }
    });
    for (const use of this.uses) this.resolve(...use);
  }

  private open(kind: Scope["kind"], parent?: Scope, node?: Node, routine?: Routine): Scope {
    routine ??= parent?.routine ?? this.routines[0];
    const scope: Scope = { id: this.scopes.length, kind, parent, routine, names: new Map() };
    this.scopes.push(scope);
    if (node) this.opened.set(node, scope);
    return scope;
  }

  private bind(scope: Scope, name: string, isParameter = false): Binding {
    let binding = scope.names.get(name);
    if (!binding) {
      const [id, file] = [this.bindings.length, this.file];
      binding = { id, name, file, scope, isParameter, captured: false, usedBy: new Set() };
      this.bindings.push(binding);
      scope.names.set(name, binding);
    }
    return binding;
  }

  private hiding(kind: Scope["kind"], parent: Scope, names: string[]): Scope {
    const scope = this.open(kind, parent);
    for (const name of names) scope.names.set(name, undefined);
    return scope;
  }

  /** Declares the variables of patterns whose values are recorded only once the body starts. */
  private bindLate(patterns: Node[], scope: Scope, outer: Scope, isParameter = false): void {
    const identifiers = patterns.flatMap(namesIn);
    const hidden = [...scope.names.keys(), ...identifiers.map(({ name }) => name)];
    const detached = this.hiding("detached", outer, hidden);
    for (const pattern of patterns) this.visit(pattern, detached);
    for (const node of identifiers) {
      this.resolved.set(node, this.bind(scope, node.name, isParameter));
    }
  }

  private visitChildren(node: Node, scope: Scope): void {
    for (const child of childrenOf(node)) this.parents.set(child, node);
    for (const child of childrenOf(node)) this.visit(child, scope);
  }

  private visitRoutine(node: Node, name: string, outer: Scope, body: Node[], params: Node[]): void {
    const id = this.routines.length;
    const routine: Routine = { id, name, node, parent: outer.routine, captures: new Set() };
    this.routines.push(routine);
    const scope = this.open("function", outer, node, routine);
    if (node.type !== "ArrowFunctionExpression") this.bind(scope, "this");
    this.bindLate(params, scope, outer, true);
    for (const statement of body) this.visit(statement, scope);
  }

  private functionName(node: Node): string {
    const parent = this.parents.get(node);
    if (parent?.type !== "MethodDefinition" || parent.kind !== "constructor") {
      const own = "id" in node && node.id?.type === "Identifier" ? node.id.name : undefined;
      return own ?? inferredName(node, parent) ?? "anonymous";
    }
    const owner = this.parents.get(this.parents.get(parent) ?? parent) ?? parent;
    return `new ${this.functionName(owner)}`;
  }

  private visit(node: Node, scope: Scope): void {
    switch (node.type) {
      case "Identifier":
        return void this.uses.push([node, node.name, scope]);
      case "ThisExpression":
        return void this.uses.push([node, "this", scope]);
      case "ImportDeclaration":
      case "ExportAllDeclaration":
      case "ExportSpecifier":
      case "MetaProperty":
      case "BreakStatement":
      case "ContinueStatement":
        return;
      case "LabeledStatement":
        return this.visit(node.body, scope);
      case "MemberExpression":
        if (node.computed) break;
        if (node.optional) this.parents.set(node.object, node);
        return this.visit(node.object, scope);
      case "Property":
      case "MethodDefinition":
      case "PropertyDefinition": {
        if (node.computed) this.visit(node.key, scope);
        if (!node.value) return;
        this.parents.set(node.value, node);
        const isField = node.type === "PropertyDefinition";
        return this.visit(node.value, isField ? this.hiding("detached", scope, ["this"]) : scope);
      }
      case "FunctionDeclaration":
      case "FunctionExpression":
      case "ArrowFunctionExpression": {
        if (node.id && node.type === "FunctionExpression") {
          scope = this.hiding("block", scope, [node.id.name]);
        } else if (node.id) this.bind(scope, node.id.name).routine = node;
        const body = node.body.type === "BlockStatement" ? node.body.body : [node.body];
        return this.visitRoutine(node, this.functionName(node), scope, body, node.params);
      }
      case "StaticBlock":
        return this.visitRoutine(node, "static", scope, node.body, []);
      case "ClassDeclaration":
        if (node.id) this.bind(scope, node.id.name);
        break;
      case "ClassExpression":
        if (node.id) scope = this.hiding("block", scope, [node.id.name]);
        break;
      case "VariableDeclaration":
        for (const { id, init } of node.declarations) {
          for (const named of namesIn(id)) {
            const binding = this.bind(node.kind === "var" ? hoisted(scope) : scope, named.name);
            if (node.kind === "const") binding.constant = named;
            if (isFunction(init)) binding.routine = init;
          }
        }
        break;
      case "BlockStatement":
      case "ForStatement":
        scope = this.open("block", scope, node);
        break;
      case "SwitchStatement": {
        this.visit(node.discriminant, scope);
        const inner = this.open("block", scope, node);
        return node.cases.forEach((clause) => this.visit(clause, inner));
      }
      case "ForOfStatement":
      case "ForInStatement": {
        this.visit(node.right, scope);
        const inner = this.open("block", scope, node);
        if (node.left.type === "VariableDeclaration" && node.left.kind !== "var") {
          const { id } = node.left.declarations[0];
          this.bindLate([id], inner, scope);
          if (node.left.kind === "const")
            for (const named of namesIn(id)) this.bind(inner, named.name).constant = named;
        } else this.visit(node.left, scope);
        return this.visit(node.body, inner);
      }
      case "CatchClause": {
        const inner = this.open("block", scope, node);
        this.bindLate(node.param ? [node.param] : [], inner, scope);
        return this.visit(node.body, inner);
      }
    }
    this.visitChildren(node, scope);
  }

  private resolve(node: Node, name: string, from: Scope): void {
    let scope: Scope | undefined = from;
    let isDetached = false;
    for (; scope && !scope.names.has(name); scope = scope.parent) {
      isDetached ||= scope.kind === "detached" && scope.routine === from.routine;
    }
    if (!scope) this.globals.add(node);
    const binding = scope?.names.get(name);
    if (!binding || (isDetached && binding.scope.kind !== "file")) return;
    this.resolved.set(node, binding);
    binding.usedBy.add(from.routine);
    if (binding.scope.kind === "file") return;
    for (let user: Routine | undefined = from.routine; user; user = user.parent) {
      if (user === binding.scope.routine) break;
      binding.captured = true;
      user.captures.add(binding);
    }
  }
}

function hoisted(scope: Scope): Scope {
  return scope.kind === "block" && scope.parent ? hoisted(scope.parent) : scope;
}
