// The objects of one kind that a cluster is known to have. Each renderer asks about them, so each index is built once.
import { groupBy } from "../../api/group-by.js";
import { mentions } from "../../api/json.js";
import type { Manifest } from "../../api/manifest.js";
import { remembered } from "../../api/memo.js";
import { nameOf, namespaceOf } from "./deployed.js";
import { STAND_IN } from "./unknown.js";

/** Gives something that is worked out from all the objects of a kind. It must be one function for the whole run. */
export type View<Result> = (objects: readonly Manifest[]) => Result;

const byName: View<Map<string, Manifest[]>> = (objects) => groupBy(objects, nameOf);

export class Stock {
  private readonly views = new Map<View<unknown>, unknown>();
  private readonly deployed: ReadonlySet<Manifest>;

  /** `own` are those that the repository deploys, and `given` those of `-p`. */
  constructor(
    private readonly own: readonly Manifest[],
    private readonly given: readonly Manifest[],
  ) {
    this.deployed = new Set(own);
  }

  view<Result>(of: View<Result>): Result {
    return remembered(this.views, of, () => of([...this.own, ...this.given])) as Result;
  }

  find(namespace: string, name: string): Manifest | undefined {
    const namesakes = this.view(byName).get(name) ?? [];
    const found = namesakes.filter((each) => [namespace, ""].includes(namespaceOf(each)));
    // The repository is the newer, unless it has the object only encrypted.
    return found.findLast((each) => this.deployed.has(each) && !mentions(each, STAND_IN)) ?? found.at(-1);
  }
}
