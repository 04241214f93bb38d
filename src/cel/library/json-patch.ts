import * as worst from "../estimate/formulas.js";
import { byName, scan } from "./cost.js";
import type { Library } from "./library.js";
import { func, STRING } from "./overload.js";

/** Only mutating policies have it. */
export const jsonPatch: Library = {
  name: "JSON Patch",
  overloads: () => [
    func("jsonpatch.escapeKey", [STRING], STRING, byName(scan, worst.rewrite()), (key) =>
      key.replaceAll("~", "~0").replaceAll("/", "~1"),
    ),
  ],
};
