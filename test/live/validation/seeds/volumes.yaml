apiVersion: v1
kind: PersistentVolume
metadata: { name: csi }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOncePod]
  persistentVolumeReclaimPolicy: Delete
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeMode: Block
  mountOptions: [ro]
  claimRef: { namespace: default, name: data }
  csi:
    driver: csi.example.com
    volumeHandle: a
    controllerPublishSecretRef: { name: key, namespace: default }
    controllerExpandSecretRef: { name: key, namespace: default }
    nodeStageSecretRef: { name: key, namespace: default }
    nodePublishSecretRef: { name: key, namespace: default }
    nodeExpandSecretRef: { name: key, namespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: hostpath }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Recycle
  hostPath: { path: /data, type: Directory }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: nfs, annotations: { volume.beta.kubernetes.io/mount-options: ro } }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteMany, ReadOnlyMany]
  nfs: { server: nfs.example.com, path: /exports }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: beta.kubernetes.io/arch, operator: In, values: [amd64] }]
          matchFields: [{ key: metadata.name, operator: In, values: [node-a] }]
  local: { path: /mnt/disk }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: glusterfs }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  glusterfs: { endpoints: gluster, path: a, endpointsNamespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: rbd }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  rbd: { monitors: [a], image: a, secretRef: { name: key, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: iscsi }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  iscsi:
    targetPortal: "192.0.2.7:3260"
    iqn: "iqn.2001-04.com.example:a"
    lun: 1
    initiatorName: eui.0123456789ABCDEF
    chapAuthSession: true
    secretRef: { name: key, namespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cinder }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  cinder: { volumeID: a, secretRef: { name: key, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cephfs }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  cephfs: { monitors: [a], secretRef: { name: key, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: fc }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  fc: { targetWWNs: [a], lun: 1 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: flocker }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  flocker: { datasetName: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: flexvolume }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  flexVolume: { driver: example.com/a, options: { a: b } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azurefile }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  azureFile: { secretName: a, shareName: a, secretNamespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: vspherevolume }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  vsphereVolume: { volumePath: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: quobyte }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  quobyte: { registry: "a:1", volume: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azuredisk }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  azureDisk: { diskName: a, diskURI: "https://example.com/a.vhd" }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: photonpersistentdisk }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  photonPersistentDisk: { pdID: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: portworxvolume }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  portworxVolume: { volumeID: a }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: scaleio }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  scaleIO: { gateway: a, system: a, volumeName: a, secretRef: { name: key, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: storageos }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  storageos: { volumeName: a, volumeNamespace: a, secretRef: { name: key, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: gcepersistentdisk }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  gcePersistentDisk: { pdName: a, partition: 1 }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: awselasticblockstore }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  awsElasticBlockStore: { volumeID: a, partition: 1 }
