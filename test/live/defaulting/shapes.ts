// A short way to write arbitrary JSON: constants and arbitraries mix freely at any depth.
import fc from "fast-check";
import type { Json } from "../../../src/api/json.js";

export type Shape = fc.Arbitrary<Json> | string | number | boolean | null | Shape[] | Fields;
export type Fields = { [field: string]: Shape };

function arbitraryOf(shape: Shape): fc.Arbitrary<Json> {
  if (shape instanceof fc.Arbitrary) return shape;
  if (Array.isArray(shape)) return fc.tuple(...shape.map(arbitraryOf));
  return typeof shape === "object" && shape !== null ? record(shape) : fc.constant(shape);
}

const rarely = (arbitrary: fc.Arbitrary<Json>, oneIn: number): fc.Arbitrary<Json | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });

/** An object with every field of `always`, half of those of `often`, and a few of those of `seldom`. */
export function record(always: Fields, often: Fields = {}, seldom: Fields = {}): fc.Arbitrary<Json> {
  const fields = (shapes: Fields, oneIn: number) =>
    Object.entries(shapes).map(([name, shape]) => {
      const value = oneIn === 1 ? arbitraryOf(shape) : rarely(arbitraryOf(shape), oneIn);
      return value.map((each) => (each === undefined ? [] : [[name, each] as const]));
    });
  const entries = fc.tuple(...fields(always, 1), ...fields(often, 2), ...fields(seldom, 7));
  return entries.map((lists) => Object.fromEntries(lists.flat()));
}

export const some = (fields: Fields): fc.Arbitrary<Json> => record({}, fields);

export const one = (...shapes: Shape[]): fc.Arbitrary<Json> => fc.oneof(...shapes.map(arbitraryOf));

/** A list of about one in `oneIn` of the shapes. */
export const several = (shapes: Shape[], oneIn = 2): fc.Arbitrary<Json> =>
  fc
    .tuple(...shapes.map((shape) => rarely(arbitraryOf(shape), oneIn)))
    .map((all) => all.filter((each) => each !== undefined));

/** One object with the fields of all the shapes. */
export const merged = (...shapes: Shape[]): fc.Arbitrary<Json> =>
  fc.tuple(...shapes.map(arbitraryOf)).map((parts) => Object.assign({}, ...parts));

export const FLAG: Shape = fc.boolean();
export const SELECTOR: Shape = some({
  matchLabels: { app: "web" },
  matchExpressions: [{ key: "tier", operator: "In", values: ["a"] }],
});
export const NODE_LABEL: Shape = one(
  "kubernetes.io/hostname",
  "topology.kubernetes.io/zone",
  "beta.kubernetes.io/os",
  "failure-domain.beta.kubernetes.io/zone",
  "node-role.kubernetes.io/master",
);
export const NODE_LABELS: Shape = record(
  {},
  { pool: "a" },
  { "beta.kubernetes.io/arch": "amd64", "node-role.kubernetes.io/master": "" },
);
export const NODE_TERM: Shape = { matchExpressions: [{ key: NODE_LABEL, operator: "Exists" }] };
export const ADDRESS: Shape = one(
  "192.0.2.7",
  "192.0.2.8",
  "192.000.2.9",
  "::ffff:192.0.2.7",
  "2001:DB8:0::1",
  "2001:db8::2",
);
export const RANGE: Shape = one("192.0.2.0/24", "192.0.2.7/24", "192.000.2.0/24", "2001:DB8::/64", "2001:db8::1/64");
