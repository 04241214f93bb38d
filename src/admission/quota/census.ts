// What the objects that exist before a run take of their namespace's quotas.
import { groupKindOf, type KubeObject, type Manifest } from "../../api/manifest.js";
import type { Holdings } from "../../cluster/holdings.js";
import { podOf } from "../../kinds/shared/workload-pod.js";
import type { UserInfo } from "../../api/request.js";
import type { Holding } from "./account.js";
import { type Charge, chargeOf } from "./charge.js";
import { claimsOf, LASTING_WORKLOADS, runningReplicasOf } from "./workloads.js";

/** An object as mutating admission would leave it: with a LimitRange's defaults, an overhead, a default class. */
export type Mutate = (manifest: Manifest, user?: UserInfo) => KubeObject | undefined;

export class Census {
  constructor(
    readonly existing: Holdings,
    private readonly mutate: Mutate,
  ) {}

  chargeOf(object: KubeObject | undefined): Charge[] {
    const resolved = object && this.existing.resolve(object);
    return object && resolved?.status === "served" ? [chargeOf(resolved.kind, object, this.existing.release)] : [];
  }

  /** The object of that kind and name that was there before, if any. */
  namesakeOf(object: KubeObject): KubeObject | undefined {
    return this.existing.get(groupKindOf(object), object.metadata.namespace ?? "", object.metadata.name ?? "");
  }

  /** A manifest has yet to get what admission adds. */
  holdingOf(object: KubeObject): Holding {
    const gains =
      !this.existing.wasStored(object) && (object.kind === "Pod" || object.kind === "PersistentVolumeClaim");
    const admitted = gains ? this.mutate(object) : undefined;
    return { each: this.chargeOf(admitted ? { ...admitted, status: object.status } : object), times: 1 };
  }

  claimsOf(workload: KubeObject): Charge[] {
    return claimsOf(workload, 0).flatMap((claim) => this.chargeOf(this.mutate(claim)));
  }

  replicasOf(workload: KubeObject, times: number = runningReplicasOf(workload)): Holding {
    const made = podOf(workload, this.existing.release);
    return { each: [...this.claimsOf(workload), ...this.chargeOf(made && this.mutate(made.pod, made.user))], times };
  }

  /** All that a namespace has of these kinds. A workload stands for its Pods and claims, whether they are given or not. */
  count(namespace: string, kinds: ReadonlySet<string>): Holding[] {
    const { existing } = this;
    const hasReplicas = kinds.has("Pod") || kinds.has("PersistentVolumeClaim");
    const workloads = hasReplicas ? LASTING_WORKLOADS.flatMap((kind) => existing.list(kind, namespace)) : [];
    const names = new Set(workloads.map(({ kind, metadata }) => `${kind} ${metadata.name}`));

    function isStoodFor({ kind, metadata: { name = "", ownerReferences } }: KubeObject): boolean {
      if (kind === "PersistentVolumeClaim") {
        const ordinal = Number(/\d+$/.exec(name)?.[0]);
        return workloads.some(
          (set) =>
            ordinal < runningReplicasOf(set) && claimsOf(set, ordinal).some((claim) => claim.metadata?.name === name),
        );
      }
      const owner = ownerReferences?.find(({ controller }) => controller);
      // A Deployment names its ReplicaSets after itself.
      const deployment = owner?.kind === "ReplicaSet" && `Deployment ${owner.name.replace(/-[^-]+$/, "")}`;
      return (
        owner !== undefined &&
        (names.has(`${owner.kind} ${owner.name}`) || (deployment !== false && names.has(deployment)))
      );
    }

    const objects = [...kinds].flatMap((kind) => existing.list(kind, namespace));
    const isReplica = (object: KubeObject) =>
      (object.kind === "Pod" || object.kind === "PersistentVolumeClaim") && isStoodFor(object);
    return [
      ...objects.filter((object) => !isReplica(object)).map((object) => this.holdingOf(object)),
      ...workloads.filter((workload) => !isStoodFor(workload)).map((workload) => this.replicasOf(workload)),
    ];
  }
}
