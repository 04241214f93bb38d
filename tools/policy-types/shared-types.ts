import { type GroupModel, oneOf } from "./model.js";

export const meta: GroupModel = {
  group: "meta.k8s.io",
  module: "meta",
  versions: ["v1"],
  kinds: {},
  types: {
    LabelSelector: {
      doc: "Picks objects by their labels. Every part must hold, so an empty selector picks everything.",
      fields: {
        "matchExpressions?": ["LabelSelectorRequirement[]", "Tests on a label's presence or value."],
        "matchLabels?": ["Record<string, string>", "Labels that must have exactly these values."],
      },
    },
    LabelSelectorRequirement: {
      doc: "One test on one label.",
      fields: {
        key: ["string", "The label's name."],
        operator: [oneOf("In", "NotIn", "Exists", "DoesNotExist"), "The test. `NotIn` also passes a missing label."],
        "values?": ["string[]", "At least one value for `In` and `NotIn`, and none for the other two."],
      },
    },
    Condition: {
      doc: "One fact that a controller reports about an object.",
      fields: {
        lastTransitionTime: ["string", "When `status` last changed, in RFC 3339."],
        message: ["string", "An explanation for people."],
        "observedGeneration?": ["number", "The `metadata.generation` that the controller looked at."],
        reason: ["string", "An explanation for programs, as one CamelCase word."],
        status: [oneOf("True", "False", "Unknown"), "Whether the fact holds."],
        type: ["string", "Which fact this is, such as `DisruptionAllowed`."],
      },
    },
    ObjectMeta: {
      doc: "What identifies an object, and the bookkeeping that every kind shares.",
      fields: {
        "annotations?": ["Record<string, string>", "Free-form notes for tools. Selectors cannot see them."],
        "clusterName?": ["string", "Obsolete: no server keeps it, and 1.25 dropped the field."],
        "creationTimestamp?": ["string", "When the object was created. The server sets it."],
        "deletionGracePeriodSeconds?": ["number", "How long a deleted object may linger. The server sets it."],
        "deletionTimestamp?": ["string", "Present once deletion has been asked for. The server sets it."],
        "finalizers?": ["string[]", "Clean-up steps. A deleted object stays until this list is empty."],
        "generateName?": ["string", "A prefix for a random name. Server-side apply cannot use it."],
        "generation?": ["number", "Counts the changes to `spec`. The server sets it."],
        "labels?": ["Record<string, string>", "Tags that selectors match."],
        "managedFields?": ["ManagedFieldsEntry[]", "Which manager owns which fields. The server keeps it."],
        "name?": ["string", "Unique among objects of the kind in a namespace. A new name means a new object."],
        "namespace?": ["string", "Where a namespaced object lives. Cluster-wide kinds have none."],
        "ownerReferences?": ["OwnerReference[]", "Once all of these are gone, this object is collected too."],
        "resourceVersion?": ["string", "An opaque mark that changes with every write. The server sets it."],
        "selfLink?": ["string", "Obsolete: servers no longer fill it in."],
        "uid?": ["string", "Tells this object from any other that has had its name. The server sets it."],
      },
    },
    ManagedFieldsEntry: {
      doc: "The fields that one manager owns.",
      fields: {
        "apiVersion?": ["string", "The version in which the fields are named."],
        "fieldsType?": ["string", "The encoding of the field set, always `FieldsV1`."],
        "fieldsV1?": ["unknown", "The field set, as a tree."],
        "manager?": ["string", "The name that the client gave itself."],
        "operation?": [oneOf("Apply", "Update"), "Whether it wrote by server-side apply or in any other way."],
        "subresource?": ["string", "The subresource written through, such as `status`."],
        "time?": ["string", "When the manager last changed something."],
      },
    },
    OwnerReference: {
      doc: "Points at an owner, which is cluster-wide or in the same namespace.",
      fields: {
        apiVersion: ["string", "The owner's API group and version."],
        "blockOwnerDeletion?": ["boolean", "Makes a foreground delete of the owner wait for this object."],
        "controller?": ["boolean", "Marks the one owner that manages this object."],
        kind: ["string", "The owner's kind."],
        name: ["string", "The owner's name."],
        uid: ["string", "The owner's `metadata.uid`."],
      },
    },
  },
};

export const core: GroupModel = {
  group: "",
  module: "core",
  versions: ["v1"],
  kinds: {},
  types: {
    SELinuxOptions: {
      doc: "The four parts of an SELinux label.",
      fields: {
        "level?": ["string", "The sensitivity and categories, such as `s0:c123,c456`."],
        "role?": ["string", "The role, such as `system_r`."],
        "type?": ["string", "The type, such as `container_t`."],
        "user?": ["string", "The user, such as `system_u`."],
      },
    },
  },
};
