// A cordoned node takes only the pods that tolerate the cordon's taint.
import { CORDON } from "../model.js";
import type { LocalFilter } from "./filter.js";
import { tolerates } from "./taints.js";

export const cordon: LocalFilter = ({ nodes }, _node, { cordoned }) =>
  cordoned && !tolerates(nodes, CORDON) ? "node(s) were unschedulable" : undefined;
