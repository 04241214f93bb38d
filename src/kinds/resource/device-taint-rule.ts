import type { DeviceSelector, DeviceTaint } from "../../api/generated/built-in.js";
import type { KubeObject } from "../../api/manifest.js";
import { dns1123LabelErrors, dns1123SubdomainErrors } from "../../api/names.js";
import { STAND_IN_TIME } from "../../api/stand-ins.js";
import { csiDriverName } from "../shared/volume-sources.js";
import type { Strategy } from "../strategy.js";
import { deviceSelectors } from "./selectors.js";
import { deviceTaint, poolName } from "./slice-rules.js";

type Filter = {
  deviceClassName?: string;
  driver?: string;
  pool?: string;
  device?: string;
  selectors?: DeviceSelector[];
};
type TaintRule = KubeObject & { spec: { deviceSelector?: Filter; taint: DeviceTaint } };

export const deviceTaintRuleStrategy: Strategy<TaintRule> = {
  defaults({ spec }) {
    spec.taint.timeAdded ??= STAND_IN_TIME;
  },
  generation: ["spec"],
  validate(rule) {
    const filter = rule.at("spec").at("deviceSelector");
    filter.at("deviceClassName").matches(dns1123SubdomainErrors);
    filter.at("driver").check(csiDriverName);
    filter.at("pool").check(poolName);
    filter.at("device").matches(dns1123LabelErrors);
    deviceSelectors(filter.at("selectors"));
    deviceTaint(rule.at("spec").at("taint"));
  },
};
