// Two pods on a node cannot have the same host port and protocol, unless each has an address of its own.
import type { HostPort } from "../model.js";
import type { LocalFilter } from "./filter.js";

function clash(left: HostPort, right: HostPort): boolean {
  const shareAddress = left.address === right.address || left.address === "" || right.address === "";
  return left.port === right.port && left.protocol === right.protocol && shareAddress;
}

export const hostPorts: LocalFilter = ({ ports }, _node, { residents }) =>
  ports.length > 0 &&
  residents.some(({ footprint }) => footprint.ports.some((held) => ports.some((port) => clash(port, held))))
    ? "node(s) didn't have free ports for the requested pod ports"
    : undefined;
