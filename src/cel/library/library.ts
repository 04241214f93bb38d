import type { MacroForm } from "../parser/macros.js";
import type { CelType } from "../types.js";
import type { Overload } from "./overload.js";

export interface Library {
  readonly name: string;
  /** The minor release that brought it. New expressions may use it one release later. */
  readonly since: number;
  /** Takes the server's own release, since a newer cel-go changes some functions for every expression at once. */
  readonly overloads: (minor: number) => Overload[];
  readonly macros?: readonly MacroForm[];
  /** The types that an expression may name, as in `type(x) == int`. */
  readonly types?: readonly CelType[];
}
