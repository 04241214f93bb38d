import type { PersistentVolume } from "../../api/generated/built-in.js";
import type { KubeObject } from "../../api/manifest.js";
import { defaultVolumeSource } from "../core/pod/defaults.js";
import { roundResources } from "../shared/resource-list.js";
import type { Strategy } from "../strategy.js";

type VolumeAttachment = KubeObject & { spec: { source: { inlineVolumeSpec?: PersistentVolume["spec"] } } };

export const volumeAttachmentStrategy: Strategy<VolumeAttachment> = {
  defaults({ spec: { source } }) {
    if (!source.inlineVolumeSpec) return;
    roundResources(source.inlineVolumeSpec.capacity);
    defaultVolumeSource(source.inlineVolumeSpec);
  },
  newStatus: () => ({ attached: false }),
};
