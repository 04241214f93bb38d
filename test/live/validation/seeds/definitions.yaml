apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: racks.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { plural: racks, singular: rack, kind: Rack, listKind: RackList, shortNames: [rk], categories: [all] }
  conversion: { strategy: None }
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale: { specReplicasPath: .spec.size, statusReplicasPath: .status.size, labelSelectorPath: .status.selector }
      additionalPrinterColumns:
        - { name: Size, type: integer, format: int32, jsonPath: .spec.size, priority: 1 }
      selectableFields: [{ jsonPath: .spec.colour }]
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - { rule: self.size < 10, message: too large, reason: FieldValueForbidden, fieldPath: .size }
              properties:
                size: { type: integer, default: 1, minimum: 0 }
                colour: { type: string, maxLength: 10 }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: shelves.storage.sample.k8s.io
  annotations: { api-approved.kubernetes.io: "https://example.com/pull/1" }
spec:
  group: storage.sample.k8s.io
  scope: Cluster
  names: { plural: shelves, kind: Shelf }
  conversion:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1, v1beta1]
      clientConfig:
        service: { namespace: default, name: converter, path: /convert, port: 8443 }
  versions:
    - name: v1beta1
      served: true
      storage: false
      deprecated: true
      deprecationWarning: use v1
      additionalPrinterColumns: [{ name: Age, type: date, jsonPath: .metadata.creationTimestamp }]
      schema:
        openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true }
    - name: v1
      served: true
      storage: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          properties:
            slots:
              type: array
              x-kubernetes-list-type: map
              x-kubernetes-list-map-keys: [name]
              items: { type: object, required: [name], properties: { name: { type: string } } }
