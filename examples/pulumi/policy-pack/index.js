const { admissionPolicyPack } = require("kadmit/pulumi/policy-pack");

admissionPolicyPack({ policies: ["policies.yaml"], kubeVersion: "1.34" });
