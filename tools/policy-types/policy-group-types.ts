import { type Field, type GroupModel, listOf, oneOf } from "./model.js";

const VOLUME_TYPES = `* awsElasticBlockStore azureDisk azureFile cephFS cinder configMap csi downwardAPI emptyDir
  ephemeral fc flexVolume flocker gcePersistentDisk gitRepo glusterfs hostPath iscsi nfs persistentVolumeClaim
  photonPersistentDisk portworxVolume projected quobyte rbd scaleIO secret storageos vsphereVolume`.split(/\s+/);

const groupRule: Field = [
  oneOf("MustRunAs", "MayRunAs", "RunAsAny"),
  "`MustRunAs` demands an ID in range and fills one in, `MayRunAs` also lets it be unset, and `RunAsAny` allows all.",
];
const ranges: Field = ["IDRange[]", "The allowed IDs. `MustRunAs` fills in the lowest of the first range."];

export const policy: GroupModel = {
  group: "policy",
  module: "policy",
  versions: ["v1", "v1beta1"],
  kinds: {
    PodDisruptionBudget: {
      versions: ["v1", "v1beta1"],
      namespaced: true,
      doc: "Limits how many of a set of pods may be evicted at one time.",
    },
    PodSecurityPolicy: {
      versions: ["v1beta1"],
      doc: "What the pods of those who may `use` it can ask of a node. Served up to Kubernetes 1.24.",
    },
  },
  types: {
    PodDisruptionBudgetSpec: {
      doc: "Which pods a budget guards, and how many it can spare. Set only one of the two limits.",
      fields: {
        "maxUnavailable?": ["number | string", "How many may be down: a count, or a share such as `25%`, rounded up."],
        "minAvailable?": ["number | string", "How many must stay up: a count, or a share such as `75%`, rounded up."],
        "selector?": [
          "LabelSelector",
          "The pods to guard. An empty selector picks the whole namespace in v1, and nothing in v1beta1.",
        ],
        "unhealthyPodEvictionPolicy?": [
          oneOf("IfHealthyBudget", "AlwaysAllow"),
          "When a running pod that is not ready may go: by default only while the budget is met, or else always.",
          "v1",
        ],
      },
    },
    PodDisruptionBudgetStatus: {
      doc: "The disruption controller's latest count of a budget's pods.",
      fields: {
        "conditions?": ["Condition[]", "`DisruptionAllowed` says whether a pod may go, and why."],
        currentHealthy: ["number", "How many of the pods are ready."],
        desiredHealthy: ["number", "How many must be ready."],
        "disruptedPods?": [
          "Record<string, string>",
          "Pods that were evicted but are still there, with the time of each.",
        ],
        disruptionsAllowed: ["number", "How many may be evicted now."],
        expectedPods: ["number", "How many pods the budget counts on."],
        "observedGeneration?": [
          "number",
          "The `metadata.generation` counted for. While it lags, evictions are refused.",
        ],
      },
    },
    PodSecurityPolicySpec: {
      doc: "What a PodSecurityPolicy permits, and what it fills in.",
      fields: {
        "allowPrivilegeEscalation?": [
          "boolean",
          "Whether a process may gain more rights than its parent. True by default.",
        ],
        "allowedCSIDrivers?": ["AllowedCSIDriver[]", "The drivers that inline CSI volumes may use. Any, if empty."],
        "allowedCapabilities?": ["string[]", "Linux capabilities that a container may add. `*` allows all."],
        "allowedFlexVolumes?": ["AllowedFlexVolume[]", "The drivers that flex volumes may use. Any, if empty."],
        "allowedHostPaths?": ["AllowedHostPath[]", "The node's folders that may be mounted. Any, if empty."],
        "allowedProcMountTypes?": [
          listOf(oneOf("Default", "Unmasked")),
          "How `/proc` may be mounted. Only `Default`, if empty.",
        ],
        "allowedUnsafeSysctls?": [
          "string[]",
          "Sysctls to permit beyond the safe ones. A trailing `*` matches a prefix.",
        ],
        "defaultAddCapabilities?": ["string[]", "Capabilities given to every container that does not drop them."],
        "defaultAllowPrivilegeEscalation?": ["boolean", "Filled in where a container leaves that setting out."],
        "forbiddenSysctls?": ["string[]", "Sysctls to refuse, even safe ones. A trailing `*` matches a prefix."],
        fsGroup: ["FSGroupStrategyOptions", "Which group may own the pod's volumes."],
        "hostIPC?": ["boolean", "Whether a pod may share the node's IPC namespace."],
        "hostNetwork?": ["boolean", "Whether a pod may share the node's network."],
        "hostPID?": ["boolean", "Whether a pod may see the node's processes."],
        "hostPorts?": ["HostPortRange[]", "The node's ports that a pod may take. None, if empty."],
        "privileged?": ["boolean", "Whether a container may be privileged."],
        "readOnlyRootFilesystem?": ["boolean", "Demands a read-only root file system, and fills that setting in."],
        "requiredDropCapabilities?": ["string[]", "Capabilities taken from every container."],
        "runAsGroup?": ["RunAsGroupStrategyOptions", "Which primary group a container may have. Any, if absent."],
        runAsUser: ["RunAsUserStrategyOptions", "Which user a container may run as."],
        "runtimeClass?": ["RuntimeClassStrategyOptions", "Which RuntimeClass a pod may name. Any, if absent."],
        seLinux: ["SELinuxStrategyOptions", "Which SELinux label a pod may have."],
        supplementalGroups: ["SupplementalGroupsStrategyOptions", "Which extra groups a pod may have."],
        "volumes?": [listOf(oneOf(...VOLUME_TYPES)), "The types of volume that a pod may have. None, if empty."],
      },
    },
    AllowedCSIDriver: {
      doc: "A driver that inline CSI volumes may use.",
      fields: { name: ["string", "The name under which the driver registers."] },
    },
    AllowedFlexVolume: {
      doc: "A driver that flex volumes may use.",
      fields: { driver: ["string", "The driver's name, such as `example/lvm`."] },
    },
    AllowedHostPath: {
      doc: "A folder of the node that may be mounted, with all that is under it.",
      fields: {
        "pathPrefix?": ["string", "Matched by whole segments: `/var/log` covers `/var/log/app`, not `/var/logs`."],
        "readOnly?": ["boolean", "Demands that every mount of it is read-only."],
      },
    },
    HostPortRange: {
      doc: "A run of the node's ports.",
      fields: { max: ["number", "The last port allowed."], min: ["number", "The first port allowed."] },
    },
    IDRange: {
      doc: "A run of user or group IDs.",
      fields: { max: ["number", "The last ID allowed."], min: ["number", "The first ID allowed."] },
    },
    FSGroupStrategyOptions: { doc: "Limits a pod's `fsGroup`.", fields: { "ranges?": ranges, "rule?": groupRule } },
    RunAsGroupStrategyOptions: { doc: "Limits `runAsGroup`.", fields: { "ranges?": ranges, rule: groupRule } },
    RunAsUserStrategyOptions: {
      doc: "Limits `runAsUser`.",
      fields: {
        "ranges?": ranges,
        rule: [
          oneOf("MustRunAs", "MustRunAsNonRoot", "RunAsAny"),
          "`MustRunAs` demands an ID in range, `MustRunAsNonRoot` any but 0, and `RunAsAny` allows all.",
        ],
      },
    },
    RuntimeClassStrategyOptions: {
      doc: "Limits a pod's `runtimeClassName`.",
      fields: {
        allowedRuntimeClassNames: ["string[]", "The classes that a pod may name. `*` allows all."],
        "defaultRuntimeClassName?": ["string", "Filled in where a pod names none. It must be an allowed one."],
      },
    },
    SELinuxStrategyOptions: {
      doc: "Limits the SELinux label of a pod and its containers.",
      fields: {
        rule: [oneOf("MustRunAs", "RunAsAny"), "`MustRunAs` demands the label given here, and `RunAsAny` allows all."],
        "seLinuxOptions?": ["SELinuxOptions", "The label that `MustRunAs` demands and fills in."],
      },
    },
    SupplementalGroupsStrategyOptions: {
      doc: "Limits a pod's `supplementalGroups`.",
      fields: { "ranges?": ranges, "rule?": groupRule },
    },
  },
};
