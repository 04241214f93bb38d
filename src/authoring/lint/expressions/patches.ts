// Holds what a mutation writes against the schema of the object that it is written into.
import { closest } from "../../../api/suggest.js";
import type { Node, StructLiteral } from "../../../cel/ast.js";
import { formatType } from "../../../cel/types.js";
import type { Expression } from "../../../policy/expression.js";
import { fieldSchema, type Schema } from "../../../schema/schema.js";
import { didYouMean, type Remark } from "../diagnostic.js";
import { textOf } from "./access.js";
import type { Knowledge } from "./guards.js";
import { isScalar } from "./operands.js";
import type { Sightings } from "./reads.js";
import { classOf, describeType, shapeOfSchema } from "./shape.js";

/** Where a part of a patch lands. The server finds atomic values only along named fields. */
interface Slot {
  readonly schema: Schema;
  /** As a literal's type names it: `Object.spec.containers`. */
  readonly name: string;
  readonly refusesAtomic: boolean;
  readonly offset: number;
}

export function checkPatch(expression: Expression, root: Schema, known: Knowledge, sightings: Sightings): void {
  const merges = expression.role === "applyConfiguration";
  const report = (node: Node, remark: Omit<Remark, "path">): void =>
    sightings.found(node, { ...remark, path: expression.path });

  /** The nodes whose value `node` may give, through choices and sums of lists. */
  function sourcesOf(node: Node): Node[] {
    if (node.kind !== "call") return [node];
    if (node.name === "_+_" && classOf(known.shapeOf(node)) === "list") return node.args.flatMap(sourcesOf);
    if (node.name !== "_?_:_") return [node];
    const [test, ...branches] = node.args as [Node, Node, Node];
    return branches.filter((_, i) => known.truthOf(test) !== (i === 1)).flatMap(sourcesOf);
  }

  function itemsOf(node: Node): Node[] {
    if (node.kind === "list") return node.items.map(({ value }) => value);
    const isReached = node.kind === "macro" && !known.shapeOf(node.target).absent;
    return isReached && node.type.kind === "list" && node.transform ? [node.transform] : [];
  }

  function undefinedField(node: Node, owner: Schema, name: string, offset: number): void {
    const help = didYouMean(closest(name, owner.properties?.keys() ?? []));
    report(node, { code: "undefined-field", message: `undefined field '${name}'`, help, offset });
  }

  function checkField(value: Node, name: string, owner: Slot, offset: number): void {
    if (owner.schema.type !== "object") return;
    const schema = fieldSchema(owner.schema, name);
    if (!schema) return undefinedField(value, owner.schema, name, offset);
    const refusesAtomic = owner.refusesAtomic && owner.schema.properties?.has(name) === true;
    checkValue(value, { schema, name: `${owner.name}.${name}`, refusesAtomic, offset });
  }

  function checkValue(value: Node, slot: Slot): void {
    const { schema, offset } = slot;
    if (slot.refusesAtomic && (schema.atomic || schema.listType === "atomic")) {
      const message = `${slot.name.replace("Object.", "")} is atomic, and an ApplyConfiguration that sets it always fails`;
      return report(value, { code: "atomic-field", message, help: "use a JSONPatch", offset });
    }
    for (const node of sourcesOf(value)) {
      checkType(node, slot);
      if (node.kind === "struct") checkStruct(node, slot);
      for (const { key, value: entry } of node.kind === "map" ? node.entries : []) {
        const name = textOf(key);
        if (name !== undefined) checkField(entry, name, slot, key.start);
      }
      for (const item of itemsOf(node))
        if (schema.items) checkValue(item, { ...slot, schema: schema.items, offset: item.start });
    }
  }

  function checkType(node: Node, { schema }: Slot): void {
    const [wanted, given] = [shapeOfSchema(schema, undefined), known.shapeOf(node)];
    const written = node.kind === "struct" ? "map" : classOf(given);
    const isKnown = written === "map" || written === "list" || isScalar(given);
    const isNumber = schema.format === "quantity" || schema.type === "integer";
    if (!isKnown || [written, "dyn"].includes(classOf(wanted)) || (isNumber && /int|double/.test(written))) return;
    const message = `expected type '${describeType(wanted)}' but found '${node.kind === "struct" ? formatType(node.type) : describeType(given)}'`;
    report(node, { code: "type-mismatch", message, offset: node.start });
  }

  function checkStruct(node: StructLiteral, slot: Slot): void {
    if (merges && node.typeName !== slot.name) {
      const message = `this literal must be named after its place, as ${slot.name}`;
      report(node, { code: "wrong-type-name", message, offset: node.start });
    }
    for (const { name, value, at } of node.fields) checkField(value, name, slot, at - name.length);
  }

  /** The steps of a pointer that are written out, up to the first that is computed. */
  function writtenSteps(pointer: Node): string[] {
    const whole = textOf(pointer);
    if (whole !== undefined) return whole.split("/").slice(1);
    if (pointer.kind !== "call" || pointer.name !== "_+_") return [];
    const [head] = pointer.args as [Node];
    return textOf(head) === undefined ? writtenSteps(head) : writtenSteps(head).slice(0, -1);
  }

  function checkOperation({ fields }: StructLiteral): void {
    const [op, pointer, value] = ["op", "path", "value"].map(
      (name) => fields.find((each) => each.name === name)?.value,
    );
    if (!pointer || textOf(op) === "test") return;
    let schema: Schema | undefined = root;
    for (const step of writtenSteps(pointer)) {
      const owner: Schema | undefined = schema;
      schema = owner && (owner.items ?? fieldSchema(owner, step));
      if (owner?.type === "object" && !schema) return undefinedField(pointer, owner, step, pointer.start);
    }
    if (!schema || !value || textOf(pointer) === undefined) return;
    checkValue(value, { schema, name: "Object", refusesAtomic: false, offset: value.start });
  }

  const ast = expression.program?.ast;
  if (ast && merges) checkValue(ast, { schema: root, name: "Object", refusesAtomic: true, offset: 0 });
  for (const node of ast && !merges ? sourcesOf(ast).flatMap(itemsOf).flatMap(sourcesOf) : []) {
    if (node.kind === "struct") checkOperation(node);
  }
}
