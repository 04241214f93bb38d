import type { Feature, Release } from "../../releases/release.js";
import type { MacroForm } from "../parser/macros.js";
import type { CelType } from "../types.js";
import type { Overload } from "./overload.js";

export interface Library {
  readonly name: string;
  /** Its name in the release that brought it, if not every release has it. New expressions may use it one release later. */
  readonly since?: Feature;
  /** Takes the server's own release, since a newer cel-go changes some functions for every expression at once. */
  readonly overloads: (release: Release) => Overload[];
  readonly macros?: readonly MacroForm[];
  /** The types that an expression may name, as in `type(x) == int`. */
  readonly types?: readonly CelType[];
}
