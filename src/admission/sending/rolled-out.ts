// The Services of one rollout, which hold their node ports and addresses against those that come after them.
import type { Service } from "../../api/generated/built-in.js";
import type { Manifest } from "../../api/manifest.js";
import type { Holdings } from "../../cluster/holdings.js";

const keyOf = ({ metadata }: Service): string => `${metadata.namespace}/${metadata.name}`;

export class RolledOutServices {
  private readonly admitted = new Map<string, Service>();
  private readonly updated = new Set<string>();
  private earlierServices: readonly Service[] | undefined;

  /** `earlier` is what the run's input replaces. What is pruned goes last, and so holds on to what it has. */
  constructor(
    private readonly before: Holdings,
    private readonly earlier: readonly Manifest[],
  ) {}

  add(service: Service, isUpdate: boolean): void {
    this.admitted.set(keyOf(service), service);
    if (isUpdate) this.updated.add(keyOf(service));
  }

  /** All that exist by now, in a cluster that began with `stored`. */
  over(stored: readonly Service[]): Service[] {
    const manifests = () => this.earlier.filter(({ kind }) => kind === "Service");
    this.earlierServices ??= this.before.with("given", manifests()).table("Service").list() as readonly Service[];
    const known = new Set(stored.map(keyOf));
    const existing = [...stored, ...this.earlierServices.filter((each) => !known.has(keyOf(each)))];
    return [...existing.filter((each) => !this.updated.has(keyOf(each))), ...this.admitted.values()];
  }
}
