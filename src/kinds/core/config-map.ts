import type { ConfigMap } from "../../api/generated/built-in.js";
import { byteLength } from "../../api/text.js";
import { DATA_LIMIT, dataEntries, decodedLength, frozenData } from "../shared/stored-data.js";
import type { Strategy } from "../strategy.js";

export const configMapStrategy: Strategy<ConfigMap> = {
  validate(configMap) {
    const [data, binary] = [configMap.at("data"), configMap.at("binaryData")];
    // `data` is never absent, since it defaults to an empty map.
    frozenData(configMap, { data: false, binaryData: true });
    const size = dataEntries(data, byteLength) + dataEntries(binary, decodedLength);
    binary.entries((_, key) => {
      if (data.key(key).value !== undefined) data.key(key).invalid("duplicate of key present in binaryData", key);
    });
    // Kubernetes oddity: the path of this error is one empty step.
    if (size > DATA_LIMIT) data.shownAs("root", { key: "" }).tooLong(DATA_LIMIT);
  },
};
