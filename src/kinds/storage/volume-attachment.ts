import type { VolumeAttachment } from "../../api/generated/built-in.js";
import { dns1123SubdomainErrors } from "../../api/names.js";
import { inlineVolumeSpec } from "../core/persistent-volume/validate.js";
import { defaultVolumeSource } from "../core/pod/defaults.js";
import { roundResources } from "../shared/resource-list.js";
import { csiDriverName } from "../shared/volume-sources.js";
import type { Strategy } from "../strategy.js";
import { membersSet } from "../toolkit/members.js";

export const volumeAttachmentStrategy: Strategy<VolumeAttachment> = {
  defaults({ spec: { source } }) {
    if (!source.inlineVolumeSpec) return;
    roundResources(source.inlineVolumeSpec.capacity);
    defaultVolumeSource(source.inlineVolumeSpec);
  },
  newStatus: () => ({ attached: false }),
  validate(attachment) {
    const spec = attachment.at("spec").immutable();
    const source = spec.at("source");
    const ways = membersSet(source, ["inlineVolumeSpec", "persistentVolumeName"]).length;
    const rule = "must specify exactly one of inlineVolumeSpec and persistentVolumeName";
    spec.at("attacher").required();
    spec.at("nodeName").matches(dns1123SubdomainErrors);
    if (ways === 0) source.missing(rule);
    else if (ways > 1) source.forbidden(rule);
    else if (source.value.inlineVolumeSpec) source.at("inlineVolumeSpec").check(inlineVolumeSpec);
    else source.at("persistentVolumeName").required("must specify non empty persistentVolumeName");
    if (attachment.isUpdate) return;
    csiDriverName(spec.at("attacher"));
    source.at("persistentVolumeName").matches(dns1123SubdomainErrors);
  },
};
