import type { IPAddress } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors, pathSegmentErrors } from "../../api/names.js";
import type { Strategy } from "../strategy.js";
import { canonicalIpErrors } from "../toolkit/hosts.js";

export const ipAddressStrategy: Strategy<IPAddress> = {
  nameRule: canonicalIpErrors,
  validate(address) {
    address
      .at("spec")
      .at("parentRef")
      .immutable()
      .required()
      .check((parent) => {
        parent.at("group").matches(dns1123SubdomainErrors);
        parent.at("resource").required().matches(pathSegmentErrors);
        parent.at("name").required().matches(pathSegmentErrors);
        parent.at("namespace").matches(pathSegmentErrors);
      });
  },
};
