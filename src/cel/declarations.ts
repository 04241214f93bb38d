import type { Release } from "../releases/release.js";
import type { Overload } from "./library/overload.js";
import type { Syntax } from "./parser/macros.js";
import type { SharedParts } from "./runtime/sharing.js";
import type { CelType } from "./types.js";

/** Everything that an expression may name, and how its release behaves. */
export interface Declarations extends Syntax {
  /** The release whose libraries and checks of literals apply. */
  readonly libraryRelease: Release;
  readonly strictCost: boolean;
  /** A list or map may hold values of different types. */
  readonly mixedLiterals?: boolean;
  readonly functions: ReadonlyMap<string, readonly Overload[]>;
  readonly variables: ReadonlyMap<string, CelType>;
  /** The types that have a name, such as `int` and `net.IP`. */
  readonly types: ReadonlyMap<string, CelType>;
  readonly structs: ((name: string) => CelType | undefined) | undefined;
  /** The first parts of the declared names that hold a dot. Other chains of fields need not be looked up. */
  readonly namespaces: ReadonlySet<string>;
  readonly shared: SharedParts | undefined;
}
