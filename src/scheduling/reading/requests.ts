// What a pod asks of a node's resources, and what a node has.
import type { Json, JsonObject } from "../../api/json.js";
import { parseQuantity, quantityAsNumber, roundUpQuantity } from "../../api/quantity.js";
import { mapAt, mapsAt, refuse } from "../../manifest/fields.js";
import type { Release } from "../../releases/release.js";
import { NO_REQUESTS, type Requests, type Room, sumOf } from "../model.js";

const SCORED_CPU = 100;
const SCORED_MEMORY = 200 * 2 ** 20;
const NO_LIMIT = Number.POSITIVE_INFINITY;
const UNLIMITED: Room = { cpu: NO_LIMIT, memory: NO_LIMIT, pods: NO_LIMIT, others: undefined };

function largerOf(left: Requests, right: Requests): Requests {
  let { others } = left;
  if (right.others) {
    const larger = new Map(others);
    for (const [name, amount] of right.others) larger.set(name, Math.max(larger.get(name) ?? 0, amount));
    others = larger;
  }
  return {
    cpu: Math.max(left.cpu, right.cpu),
    memory: Math.max(left.memory, right.memory),
    others,
    scoredCpu: Math.max(left.scoredCpu, right.scoredCpu),
    scoredMemory: Math.max(left.scoredMemory, right.scoredMemory),
  };
}

export class ResourceReader {
  /** A snapshot spells the same few amounts many times over. */
  private readonly thousandths = new Map<Json, number>();

  constructor(private readonly release: Release) {}

  /** A node whose status does not say what it has is taken to have no limit. */
  room(status: JsonObject | undefined): Room {
    const field = status?.allocatable == null ? "capacity" : "allocatable";
    const path = `status.${field}`;
    const amounts = mapAt(status?.[field], path);
    if (amounts === undefined) return UNLIMITED;
    const { cpu, memory, others = new Map<string, number>() } = this.amounts(amounts, undefined, path);
    // A kubelet always reports `pods`. Someone who writes a Node by hand and leaves it out does not mean zero.
    return { cpu, memory, pods: others.get("pods") ?? NO_LIMIT, others };
  }

  /** `path` leads to `spec`. `status` is that of a running pod, which may hold more than it asks for while it is resized. */
  pod(spec: JsonObject, path: string, status?: JsonObject): Requests {
    const held = this.release.has("InPlacePodVerticalScaling") ? status : undefined;
    let running = NO_REQUESTS;
    let starting: Requests | undefined;
    // Init containers run one by one, beside the sidecars before them. Sidecars then stay.
    mapsAt(spec.initContainers, `${path}.initContainers`)?.forEach((container, i) => {
      const isSidecar = container.restartPolicy === "Always";
      const own = this.container(
        container,
        `${path}.initContainers.${i}`,
        isSidecar ? held?.initContainerStatuses : undefined,
      );
      const together = sumOf(running, own);
      if (isSidecar) running = together;
      starting = largerOf(starting ?? NO_REQUESTS, together);
    });
    mapsAt(spec.containers, `${path}.containers`)?.forEach((container, i) => {
      const own = this.container(container, `${path}.containers.${i}`, held?.containerStatuses);
      running = running === NO_REQUESTS ? own : sumOf(running, own);
    });
    let total = starting ? largerOf(running, starting) : running;
    if (spec.resources != null) total = this.withPodLevel(total, spec.resources, `${path}.resources`);
    if (spec.overhead == null) return total;
    const overhead = this.amounts(mapAt(spec.overhead, `${path}.overhead`), undefined, `${path}.overhead`);
    return sumOf(total, { ...overhead, scoredCpu: overhead.cpu, scoredMemory: overhead.memory });
  }

  /** Requests for the pod as a whole stand in for its containers'. */
  private withPodLevel(total: Requests, resources: Json, path: string): Requests {
    const requests = mapAt(mapAt(resources, path)?.requests, `${path}.requests`);
    const own = this.amounts(requests, undefined, `${path}.requests`);
    return {
      ...total,
      ...(requests?.cpu != null && { cpu: own.cpu, scoredCpu: own.cpu }),
      ...(requests?.memory != null && { memory: own.memory, scoredMemory: own.memory }),
      ...(own.others && { others: new Map([...(total.others ?? []), ...own.others]) }),
    };
  }

  private container(container: JsonObject, at: string, statuses: Json | undefined): Requests {
    const path = `${at}.resources`;
    const resources = mapAt(container.resources, path);
    const asked = this.amounts(
      mapAt(resources?.requests, `${path}.requests`),
      mapAt(resources?.limits, `${path}.limits`),
      path,
    );
    if (statuses == null) return asked;
    const where = "status.containerStatuses";
    const status = mapsAt(statuses, where)?.find(({ name }) => name === container.name);
    const actual = mapAt(mapAt(status?.resources, where)?.requests, where);
    return actual ? largerOf(asked, this.amounts(actual, undefined, where)) : asked;
  }

  /** A limit with no request is the request too. */
  private amounts(requests: JsonObject | undefined, limits: JsonObject | undefined, path: string): Requests {
    let cpu: number | undefined;
    let memory: number | undefined;
    let others: Map<string, number> | undefined;
    for (const amounts of [limits, requests]) {
      for (const name in amounts) {
        const value = amounts[name];
        if (value == null) continue;
        const thousandths =
          this.thousandths.get(value) ??
          this.parse(value) ??
          refuse(
            path,
            "a quantity",
            value,
            ...(path.endsWith("resources") ? [amounts === limits ? "limits" : "requests"] : []),
            { key: name },
          );
        if (name === "cpu") cpu = thousandths;
        else if (name === "memory") memory = Math.ceil(thousandths / 1000);
        else (others ??= new Map()).set(name, Math.ceil(thousandths / 1000));
      }
    }
    return {
      cpu: cpu ?? 0,
      memory: memory ?? 0,
      others,
      scoredCpu: cpu ?? SCORED_CPU,
      scoredMemory: memory ?? SCORED_MEMORY,
    };
  }

  private parse(value: Json): number | undefined {
    const quantity = typeof value === "object" ? "" : parseQuantity(String(value).trim());
    if (typeof quantity === "string") return undefined;
    const rounded = roundUpQuantity(quantity, -3);
    const thousandths = quantityAsNumber({ ...rounded, scale: rounded.scale + 3 });
    this.thousandths.set(value, thousandths);
    return thousandths;
  }
}
