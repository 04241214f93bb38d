import type { CSINode } from "../../api/generated/built-in.js";
import { qualifiedNameErrors } from "../../api/names.js";
import { byteLength } from "../../api/text.js";
import { csiDriverName } from "../shared/volume-sources.js";
import type { Strategy } from "../strategy.js";

export const csiNodeStrategy: Strategy<CSINode> = {
  validate(node) {
    const names = new Set<string>();
    const drivers = node.at("spec").at("drivers");
    const mayChange = node.release.has("MutableCSINodeAllocatableCount") ? { allocatable: undefined } : {};
    drivers.each((driver) => {
      csiDriverName(driver.at("name").unique(names));
      driver
        .at("nodeID")
        .required()
        .must((id) => byteLength(id) <= 256, "must be 256 characters or less");
      driver.at("allocatable").at("count").atLeast(0);
      const keys = new Set<string>();
      // The server's errors name the driver, and not the key.
      driver.at("topologyKeys").each((key) => key.shownAs(driver).unique(keys).matches(qualifiedNameErrors).required());
      const before = drivers.stored?.find(({ name }) => name === driver.value.name);
      const shown = node.release.has("csi-node-errors-name-drivers")
        ? driver.renamed()
        : driver.shownAs("root", "CSINodeDriver");
      if (before) shown.holding({ ...driver.value, ...mayChange }, { ...before, ...mayChange }).immutable();
    });
  },
};
