// The allocation of a Service's node ports, which comes before its validation and stops at the first fault.
import { type FieldError, invalid } from "../../../api/field-error.js";
import type { Service, ServiceSpec } from "../../../api/generated/built-in.js";
import { note } from "../../../api/notes/catalogue.js";
import { internalError, type Refusal } from "../../../api/refusal.js";
import type { PreparationContext, Surroundings } from "../../strategy.js";
import { allocatesNodePorts, hasHealthCheck, hasNodePorts } from "./traits.js";

/** The server's default. A dry run does not hold ports to it. */
const RANGE = [30_000, 32_767] as const;
/** Where a dry run starts to count. */
const FIRST_STAND_IN_PORT = 32_769;

/** Whether another Service holds the port or address. The server does not say which, so a note does. */
export function isHeldByOther(request: Surroundings, what: string, holds: (spec: ServiceSpec) => boolean): boolean {
  const holder = request
    .services()
    .find(
      ({ metadata, spec }) =>
        holds(spec) && (metadata.namespace !== request.namespace || metadata.name !== request.name),
    );
  if (!holder) return false;
  const { namespace, name } = holder.metadata;
  request.note(note("held-by-service", `The Service ${namespace}/${name} has ${what}.`));
  return true;
}

const nodePortsOf = (spec: ServiceSpec | undefined): number[] =>
  (spec?.ports ?? []).flatMap(({ nodePort }) => nodePort ?? []);

interface Allocator {
  /** Gives the reason if it cannot. */
  take(port: number): string | undefined;
  next(): number;
}

function createAllocator(
  spec: ServiceSpec,
  stored: ServiceSpec | undefined,
  request: Surroundings | undefined,
): Allocator {
  const heldBy = (each: ServiceSpec | undefined) => [...nodePortsOf(each), each?.healthCheckNodePort];
  const taken = new Set(heldBy(stored));
  const named = new Set(heldBy(spec));
  let candidate = FIRST_STAND_IN_PORT;
  return {
    take(port) {
      if (request && !request.dryRun && (port < RANGE[0] || port > RANGE[1])) {
        const message = `Node port ${port} was held to the default range. A cluster with another --service-node-port-range may take it.`;
        request.note(note("node-port-range-assumed", message));
        return `provided port is not in the valid range. The range of valid ports is ${RANGE.join("-")}`;
      }
      const isTaken =
        taken.has(port) ||
        (request && isHeldByOther(request, `node port ${port}`, (other) => heldBy(other).includes(port)));
      taken.add(port);
      return isTaken ? "provided port is already allocated" : undefined;
    },
    next() {
      while (taken.has(candidate) || named.has(candidate)) candidate++;
      return candidate++;
    },
  };
}

export function allocatePorts(
  spec: ServiceSpec,
  { oldObject, request }: PreparationContext<Service>,
): FieldError[] | Refusal | undefined {
  const stored = oldObject?.spec;
  if (!hasNodePorts(spec)) return undefined;
  const allocator = createAllocator(spec, stored, request);
  const refusal = stored ? renewPorts(spec, stored, allocator) : firstPorts(spec, allocator);
  if (refusal || !hasHealthCheck(spec)) return refusal;
  const kept = stored && hasHealthCheck(stored) ? stored.healthCheckNodePort : undefined;
  const asked = spec.healthCheckNodePort;
  spec.healthCheckNodePort ??= kept ?? allocator.next();
  const fault = asked && !kept && allocator.take(asked);
  return fault ? internalError(`failed to allocate requested HealthCheck NodePort ${asked}: ${fault}`) : undefined;
}

const portError = (index: number, port: number, fault: string): FieldError[] => [
  invalid(["spec", "ports", index, "nodePort"], port, fault),
];

/** Ports with the same number share a node port, unless they name different ones. */
function firstPorts(spec: ServiceSpec, allocator: Allocator): FieldError[] | undefined {
  const ports = spec.ports ?? [];
  const shared = new Map<number, number>();
  for (const [i, entry] of ports.entries()) {
    if (!entry.nodePort && !allocatesNodePorts(spec)) continue;
    const sibling = shared.get(entry.port);
    const asked = sibling
      ? entry.nodePort
      : ports.find(({ port, nodePort }) => port === entry.port && nodePort)?.nodePort;
    const fault = asked && asked !== sibling && allocator.take(asked);
    if (fault) return portError(i, asked, fault);
    entry.nodePort = asked ?? sibling ?? allocator.next();
    if (!sibling) shared.set(entry.port, entry.nodePort);
  }
  return undefined;
}

/** A port that leaves out its node port keeps that of the stored port of its name, unless another now names it. */
function renewPorts(spec: ServiceSpec, stored: ServiceSpec, allocator: Allocator): FieldError[] | Refusal | undefined {
  const named = nodePortsOf(spec);
  const held = new Set(nodePortsOf(stored));
  const uses = new Set<string>();
  for (const [i, entry] of (spec.ports ?? []).entries()) {
    if (!entry.nodePort && !allocatesNodePorts(spec)) continue;
    const kept = allocatesNodePorts(stored)
      ? stored.ports?.findLast(({ name }) => name === entry.name)?.nodePort
      : undefined;
    const asked = entry.nodePort ?? (kept && !named.includes(kept) ? kept : undefined);
    const fault = asked && !held.has(asked) && allocator.take(asked);
    if (fault) return portError(i, asked, fault);
    entry.nodePort = asked ?? allocator.next();
    held.add(entry.nodePort);
    const use = `{${entry.protocol} ${entry.nodePort}}`;
    // Kubernetes oddity: this slip of the user's is reported as a fault of the server's, with no reason.
    if (uses.has(use)) return { code: 500, reason: "", message: `duplicate nodePort: ${use}` };
    uses.add(use);
  }
  return undefined;
}
