---
apiVersion: kadmit/v1
kind: ClusterSnapshot
metadata:
  name: cluster
spec:
  kubeVersion: v1.34.3
  featureGates:
    APIResponseCompression: true
    APIServerIdentity: true
    APIServerTracing: true
    APIServingWithRoutine: false
    AggregatedDiscoveryRemoveBetaType: true
    AllAlpha: false
    AllBeta: false
    AllowDNSOnlyNodeCSR: false
    AllowInsecureKubeletCertificateSigningRequests: false
    AllowOverwriteTerminationGracePeriodSeconds: false
    AllowParsingUserUIDFromCertAuth: true
    AllowServiceLBStatusOnNonLB: false
    AllowUnsafeMalformedObjectDeletion: false
    AnonymousAuthConfigurableEndpoints: true
    AnyVolumeDataSource: true
    AuthorizeNodeWithSelectors: true
    AuthorizeWithSelectors: true
    BtreeWatchCache: true
    CBORServingAndStorage: false
    CPUManagerPolicyAlphaOptions: false
    CPUManagerPolicyBetaOptions: true
    CPUManagerPolicyOptions: true
    CRDValidationRatcheting: true
    CSIMigrationPortworx: true
    CSIVolumeHealth: false
    ClearingNominatedNodeNameAfterBinding: false
    ClientsAllowCBOR: false
    ClientsPreferCBOR: false
    CloudControllerManagerWebhook: false
    ClusterTrustBundle: false
    ClusterTrustBundleProjection: false
    ComponentFlagz: false
    ComponentSLIs: true
    ComponentStatusz: false
    ConcurrentWatchObjectDecode: false
    ConsistentListFromCache: true
    ContainerCheckpoint: true
    ContainerRestartRules: false
    ContainerStopSignals: false
    ContextualLogging: true
    CoordinatedLeaderElection: false
    CronJobsScheduledAnnotation: true
    CrossNamespaceVolumeDataSource: false
    CustomCPUCFSQuotaPeriod: false
    CustomResourceFieldSelectors: true
    DRAAdminAccess: true
    DRAConsumableCapacity: false
    DRADeviceBindingConditions: false
    DRADeviceTaints: false
    DRAExtendedResource: false
    DRAPartitionableDevices: false
    DRAPrioritizedList: true
    DRAResourceClaimDeviceStatus: true
    DRASchedulerFilterTimeout: true
    DeclarativeValidation: true
    DeclarativeValidationTakeover: false
    DeploymentReplicaSetTerminatingReplicas: false
    DetectCacheInconsistency: true
    DisableAllocatorDualWrite: true
    DisableCPUQuotaWithExclusiveCPUs: true
    DisableNodeKubeProxyVersion: true
    DynamicResourceAllocation: true
    EnvFiles: false
    EventedPLEG: false
    ExecProbeTimeout: true
    ExternalServiceAccountTokenSigner: true
    GitRepoVolumeDriver: false
    GracefulNodeShutdown: true
    GracefulNodeShutdownBasedOnPodPriority: true
    HPAConfigurableTolerance: false
    HPAScaleToZero: false
    HonorPVReclaimPolicy: true
    HostnameOverride: false
    ImageMaximumGCAge: true
    ImageVolume: false
    InOrderInformers: true
    InPlacePodVerticalScaling: true
    InPlacePodVerticalScalingAllocatedStatus: false
    InPlacePodVerticalScalingExclusiveCPUs: false
    InPlacePodVerticalScalingExclusiveMemory: false
    InTreePluginPortworxUnregister: false
    InformerResourceVersion: false
    JobBackoffLimitPerIndex: true
    JobManagedBy: true
    JobPodReplacementPolicy: true
    JobSuccessPolicy: true
    KMSv1: false
    KubeletCgroupDriverFromCRI: true
    KubeletCrashLoopBackOffMax: false
    KubeletEnsureSecretPulledImages: false
    KubeletFineGrainedAuthz: true
    KubeletInUserNamespace: false
    KubeletPSI: true
    KubeletPodResourcesDynamicResources: true
    KubeletPodResourcesGet: true
    KubeletPodResourcesListUseActivePods: true
    KubeletRegistrationGetOnExistsOnly: false
    KubeletSeparateDiskGC: true
    KubeletServiceAccountTokenForCredentialProviders: true
    KubeletTracing: true
    ListFromCacheSnapshot: true
    LoadBalancerIPMode: true
    LocalStorageCapacityIsolationFSQuotaMonitoring: false
    LogarithmicScaleDown: true
    LoggingAlphaOptions: false
    LoggingBetaOptions: true
    MatchLabelKeysInPodAffinity: true
    MatchLabelKeysInPodTopologySpread: true
    MatchLabelKeysInPodTopologySpreadSelectorMerge: true
    MaxUnavailableStatefulSet: false
    MemoryManager: true
    MemoryQoS: false
    MultiCIDRServiceAllocator: true
    MutableCSINodeAllocatableCount: false
    MutatingAdmissionPolicy: true
    NFTablesProxyMode: true
    NodeInclusionPolicyInPodTopologySpread: true
    NodeLogQuery: false
    NodeSwap: true
    NominatedNodeNameForExpectation: false
    OpenAPIEnums: true
    OrderedNamespaceDeletion: true
    PodAndContainerStatsFromCRI: false
    PodCertificateRequest: false
    PodDeletionCost: true
    PodIndexLabel: true
    PodLevelResources: true
    PodLifecycleSleepAction: true
    PodLifecycleSleepActionAllowZero: true
    PodLogsQuerySplitStreams: false
    PodObservedGenerationTracking: true
    PodReadyToStartContainersCondition: true
    PodSchedulingReadiness: true
    PodTopologyLabelsAdmission: false
    PortForwardWebsockets: true
    PreferSameTrafficDistribution: true
    PreventStaticPodAPIReferences: true
    ProbeHostPodSecurityStandards: true
    ProcMountType: true
    QOSReserved: false
    RecoverVolumeExpansionFailure: true
    RecursiveReadOnlyMounts: true
    ReduceDefaultCrashLoopBackOffDecay: false
    RelaxedDNSSearchValidation: true
    RelaxedEnvironmentVariableValidation: true
    RelaxedServiceNameValidation: false
    ReloadKubeletServerCertificateFile: true
    RemoteRequestHeaderUID: true
    ResilientWatchCacheInitialization: true
    ResourceHealthStatus: false
    RetryGenerateName: true
    RotateKubeletServerCertificate: true
    RuntimeClassInImageCriApi: false
    SELinuxChangePolicy: true
    SELinuxMount: false
    SELinuxMountReadWriteOncePod: true
    SchedulerAsyncAPICalls: false
    SchedulerAsyncPreemption: true
    SchedulerPopFromBackoffQ: true
    SchedulerQueueingHints: true
    SeparateCacheWatchRPC: false
    SeparateTaintEvictionController: true
    ServiceAccountNodeAudienceRestriction: true
    ServiceAccountTokenJTI: true
    ServiceAccountTokenNodeBinding: true
    ServiceAccountTokenNodeBindingValidation: true
    ServiceAccountTokenPodNodeInfo: true
    ServiceTrafficDistribution: true
    SidecarContainers: true
    SizeBasedListCostEstimate: true
    SizeMemoryBackedVolumes: true
    StatefulSetAutoDeletePVC: true
    StatefulSetSemanticRevisionComparison: true
    StorageCapacityScoring: false
    StorageNamespaceIndex: true
    StorageVersionAPI: false
    StorageVersionHash: true
    StorageVersionMigrator: false
    StreamingCollectionEncodingToJSON: true
    StreamingCollectionEncodingToProtobuf: true
    StrictCostEnforcementForVAP: true
    StrictCostEnforcementForWebhooks: true
    StrictIPCIDRValidation: false
    StructuredAuthenticationConfiguration: true
    StructuredAuthenticationConfigurationEgressSelector: true
    StructuredAuthorizationConfiguration: true
    SupplementalGroupsPolicy: true
    SystemdWatchdog: true
    TokenRequestServiceAccountUIDValidation: true
    TopologyAwareHints: true
    TopologyManagerPolicyAlphaOptions: false
    TopologyManagerPolicyBetaOptions: true
    TopologyManagerPolicyOptions: true
    TranslateStreamCloseWebsocketRequests: true
    UnauthenticatedHTTP2DOSMitigation: true
    UnknownVersionInteroperabilityProxy: false
    UserNamespacesPodSecurityStandards: false
    UserNamespacesSupport: true
    VolumeAttributesClass: true
    WatchCacheInitializationPostStartHook: false
    WatchFromStorageWithoutResourceVersion: false
    WatchList: true
    WatchListClient: false
    WinDSR: true
    WinOverlay: true
    WindowsCPUAndMemoryAffinity: false
    WindowsGracefulNodeShutdown: true
    WindowsHostNetwork: false
  apis:
  - apiVersion: v1
    kinds:
    - kind: Binding
      resource: bindings
      namespaced: true
      listable: false
      gaps:
      - cause: no snapshot holds this kind
    - kind: ComponentStatus
      resource: componentstatuses
      namespaced: false
      listable: true
      gaps:
      - cause: no snapshot holds this kind
    - kind: ConfigMap
      resource: configmaps
      namespaced: true
      listable: true
    - kind: Endpoints
      resource: endpoints
      namespaced: true
      listable: true
    - kind: Event
      resource: events
      namespaced: true
      listable: true
      gaps:
      - cause: no snapshot holds this kind
    - kind: LimitRange
      resource: limitranges
      namespaced: true
      listable: true
    - kind: Namespace
      resource: namespaces
      namespaced: false
      listable: true
    - kind: Node
      resource: nodes
      namespaced: false
      listable: true
    - kind: PersistentVolume
      resource: persistentvolumes
      namespaced: false
      listable: true
    - kind: PersistentVolumeClaim
      resource: persistentvolumeclaims
      namespaced: true
      listable: true
    - kind: Pod
      resource: pods
      namespaced: true
      listable: true
    - kind: PodTemplate
      resource: podtemplates
      namespaced: true
      listable: true
    - kind: ReplicationController
      resource: replicationcontrollers
      namespaced: true
      listable: true
    - kind: ResourceQuota
      resource: resourcequotas
      namespaced: true
      listable: true
    - kind: Secret
      resource: secrets
      namespaced: true
      listable: true
    - kind: Service
      resource: services
      namespaced: true
      listable: true
    - kind: ServiceAccount
      resource: serviceaccounts
      namespaced: true
      listable: true
  - apiVersion: admissionregistration.k8s.io/v1
    kinds:
    - kind: MutatingWebhookConfiguration
      resource: mutatingwebhookconfigurations
      namespaced: false
      listable: true
    - kind: ValidatingAdmissionPolicy
      resource: validatingadmissionpolicies
      namespaced: false
      listable: true
    - kind: ValidatingAdmissionPolicyBinding
      resource: validatingadmissionpolicybindings
      namespaced: false
      listable: true
    - kind: ValidatingWebhookConfiguration
      resource: validatingwebhookconfigurations
      namespaced: false
      listable: true
  - apiVersion: admissionregistration.k8s.io/v1beta1
    kinds:
    - kind: MutatingAdmissionPolicy
      resource: mutatingadmissionpolicies
      namespaced: false
      listable: true
    - kind: MutatingAdmissionPolicyBinding
      resource: mutatingadmissionpolicybindings
      namespaced: false
      listable: true
  - apiVersion: admissionregistration.k8s.io/v1alpha1
    kinds:
    - kind: MutatingAdmissionPolicy
      resource: mutatingadmissionpolicies
      namespaced: false
      listable: true
    - kind: MutatingAdmissionPolicyBinding
      resource: mutatingadmissionpolicybindings
      namespaced: false
      listable: true
  - apiVersion: apiextensions.k8s.io/v1
    kinds:
    - kind: CustomResourceDefinition
      resource: customresourcedefinitions
      namespaced: false
      listable: true
  - apiVersion: apiregistration.k8s.io/v1
    kinds:
    - kind: APIService
      resource: apiservices
      namespaced: false
      listable: true
      gaps:
      - cause: it was taken with --omit
  - apiVersion: apps/v1
    kinds:
    - kind: ControllerRevision
      resource: controllerrevisions
      namespaced: true
      listable: true
    - kind: DaemonSet
      resource: daemonsets
      namespaced: true
      listable: true
    - kind: Deployment
      resource: deployments
      namespaced: true
      listable: true
    - kind: ReplicaSet
      resource: replicasets
      namespaced: true
      listable: true
    - kind: StatefulSet
      resource: statefulsets
      namespaced: true
      listable: true
  - apiVersion: authentication.k8s.io/v1
    kinds:
    - kind: SelfSubjectReview
      resource: selfsubjectreviews
      namespaced: false
      listable: false
      gaps:
      - cause: no snapshot holds this kind
    - kind: TokenReview
      resource: tokenreviews
      namespaced: false
      listable: false
      gaps:
      - cause: no snapshot holds this kind
  - apiVersion: authorization.k8s.io/v1
    kinds:
    - kind: LocalSubjectAccessReview
      resource: localsubjectaccessreviews
      namespaced: true
      listable: false
      gaps:
      - cause: no snapshot holds this kind
    - kind: SelfSubjectAccessReview
      resource: selfsubjectaccessreviews
      namespaced: false
      listable: false
      gaps:
      - cause: no snapshot holds this kind
    - kind: SelfSubjectRulesReview
      resource: selfsubjectrulesreviews
      namespaced: false
      listable: false
      gaps:
      - cause: no snapshot holds this kind
    - kind: SubjectAccessReview
      resource: subjectaccessreviews
      namespaced: false
      listable: false
      gaps:
      - cause: no snapshot holds this kind
  - apiVersion: autoscaling/v2
    kinds:
    - kind: HorizontalPodAutoscaler
      resource: horizontalpodautoscalers
      namespaced: true
      listable: true
  - apiVersion: autoscaling/v1
    kinds:
    - kind: HorizontalPodAutoscaler
      resource: horizontalpodautoscalers
      namespaced: true
      listable: true
  - apiVersion: batch/v1
    kinds:
    - kind: CronJob
      resource: cronjobs
      namespaced: true
      listable: true
    - kind: Job
      resource: jobs
      namespaced: true
      listable: true
  - apiVersion: certificates.k8s.io/v1
    kinds:
    - kind: CertificateSigningRequest
      resource: certificatesigningrequests
      namespaced: false
      listable: true
  - apiVersion: coordination.k8s.io/v1
    kinds:
    - kind: Lease
      resource: leases
      namespaced: true
      listable: true
  - apiVersion: discovery.k8s.io/v1
    kinds:
    - kind: EndpointSlice
      resource: endpointslices
      namespaced: true
      listable: true
  - apiVersion: down.example.com/v1
    unreadable: "https://127.0.0.1:38711 answered GET /apis/down.example.com/v1 with 503: service unavailable"
  - apiVersion: events.k8s.io/v1
    kinds:
    - kind: Event
      resource: events
      namespaced: true
      listable: true
      gaps:
      - cause: no snapshot holds this kind
  - apiVersion: flowcontrol.apiserver.k8s.io/v1
    kinds:
    - kind: FlowSchema
      resource: flowschemas
      namespaced: false
      listable: true
      gaps:
      - cause: it was taken with --omit
    - kind: PriorityLevelConfiguration
      resource: prioritylevelconfigurations
      namespaced: false
      listable: true
  - apiVersion: networking.k8s.io/v1
    kinds:
    - kind: IPAddress
      resource: ipaddresses
      namespaced: false
      listable: true
    - kind: Ingress
      resource: ingresses
      namespaced: true
      listable: true
    - kind: IngressClass
      resource: ingressclasses
      namespaced: false
      listable: true
    - kind: NetworkPolicy
      resource: networkpolicies
      namespaced: true
      listable: true
    - kind: ServiceCIDR
      resource: servicecidrs
      namespaced: false
      listable: true
  - apiVersion: node.k8s.io/v1
    kinds:
    - kind: RuntimeClass
      resource: runtimeclasses
      namespaced: false
      listable: true
  - apiVersion: policy/v1
    kinds:
    - kind: PodDisruptionBudget
      resource: poddisruptionbudgets
      namespaced: true
      listable: true
  - apiVersion: rbac.authorization.k8s.io/v1
    kinds:
    - kind: ClusterRole
      resource: clusterroles
      namespaced: false
      listable: true
      gaps:
      - cause: it was taken with --omit
    - kind: ClusterRoleBinding
      resource: clusterrolebindings
      namespaced: false
      listable: true
    - kind: Role
      resource: roles
      namespaced: true
      listable: true
    - kind: RoleBinding
      resource: rolebindings
      namespaced: true
      listable: true
  - apiVersion: resource.k8s.io/v1
    kinds:
    - kind: DeviceClass
      resource: deviceclasses
      namespaced: false
      listable: true
    - kind: ResourceClaim
      resource: resourceclaims
      namespaced: true
      listable: true
    - kind: ResourceClaimTemplate
      resource: resourceclaimtemplates
      namespaced: true
      listable: true
    - kind: ResourceSlice
      resource: resourceslices
      namespaced: false
      listable: true
  - apiVersion: scheduling.k8s.io/v1
    kinds:
    - kind: PriorityClass
      resource: priorityclasses
      namespaced: false
      listable: true
  - apiVersion: storage.k8s.io/v1
    kinds:
    - kind: CSIDriver
      resource: csidrivers
      namespaced: false
      listable: true
    - kind: CSINode
      resource: csinodes
      namespaced: false
      listable: true
    - kind: CSIStorageCapacity
      resource: csistoragecapacities
      namespaced: true
      listable: true
    - kind: StorageClass
      resource: storageclasses
      namespaced: false
      listable: true
    - kind: VolumeAttachment
      resource: volumeattachments
      namespaced: false
      listable: true
    - kind: VolumeAttributesClass
      resource: volumeattributesclasses
      namespaced: false
      listable: true
---
apiVersion: kadmit/v1
kind: ClusterSnapshotSchemas
metadata:
  name: cluster
spec:
  paths:
    v1:
      /api/v1/componentstatuses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ComponentStatus\"}}}"
      /api/v1/componentstatuses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ComponentStatus\"}}}"
      /api/v1/configmaps: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ConfigMap\"}}}"
      /api/v1/endpoints: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Endpoints\"}}}"
      /api/v1/events: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
      /api/v1/limitranges: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"LimitRange\"}}}"
      /api/v1/namespaces: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Namespace\"}}}"
      /api/v1/namespaces/{namespace}/bindings: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Binding\"}}}"
      /api/v1/namespaces/{namespace}/configmaps: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ConfigMap\"}}}"
      /api/v1/namespaces/{namespace}/configmaps/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ConfigMap\"}}}"
      /api/v1/namespaces/{namespace}/endpoints: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Endpoints\"}}}"
      /api/v1/namespaces/{namespace}/endpoints/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Endpoints\"}}}"
      /api/v1/namespaces/{namespace}/events: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
      /api/v1/namespaces/{namespace}/events/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
      /api/v1/namespaces/{namespace}/limitranges: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"LimitRange\"}}}"
      /api/v1/namespaces/{namespace}/limitranges/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"LimitRange\"}}}"
      /api/v1/namespaces/{namespace}/persistentvolumeclaims: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolumeClaim\"}}}"
      /api/v1/namespaces/{namespace}/persistentvolumeclaims/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolumeClaim\"}}}"
      /api/v1/namespaces/{namespace}/persistentvolumeclaims/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolumeClaim\"}}}"
      /api/v1/namespaces/{namespace}/pods: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/attach: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodAttachOptions\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/binding: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Binding\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/ephemeralcontainers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/eviction: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"policy\",\"version\":\"v1\",\"kind\":\"Eviction\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/exec: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodExecOptions\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/log: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/portforward: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodPortForwardOptions\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/proxy: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodProxyOptions\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/proxy/{path}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodProxyOptions\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/resize: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/pods/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/namespaces/{namespace}/podtemplates: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodTemplate\"}}}"
      /api/v1/namespaces/{namespace}/podtemplates/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodTemplate\"}}}"
      /api/v1/namespaces/{namespace}/replicationcontrollers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ReplicationController\"}}}"
      /api/v1/namespaces/{namespace}/replicationcontrollers/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ReplicationController\"}}}"
      /api/v1/namespaces/{namespace}/replicationcontrollers/{name}/scale: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"Scale\"}}}"
      /api/v1/namespaces/{namespace}/replicationcontrollers/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ReplicationController\"}}}"
      /api/v1/namespaces/{namespace}/resourcequotas: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ResourceQuota\"}}}"
      /api/v1/namespaces/{namespace}/resourcequotas/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ResourceQuota\"}}}"
      /api/v1/namespaces/{namespace}/resourcequotas/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ResourceQuota\"}}}"
      /api/v1/namespaces/{namespace}/secrets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Secret\"}}}"
      /api/v1/namespaces/{namespace}/secrets/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Secret\"}}}"
      /api/v1/namespaces/{namespace}/serviceaccounts: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ServiceAccount\"}}}"
      /api/v1/namespaces/{namespace}/serviceaccounts/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ServiceAccount\"}}}"
      /api/v1/namespaces/{namespace}/serviceaccounts/{name}/token: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authentication.k8s.io\",\"version\":\"v1\",\"kind\":\"TokenRequest\"}}}"
      /api/v1/namespaces/{namespace}/services: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Service\"}}}"
      /api/v1/namespaces/{namespace}/services/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Service\"}}}"
      /api/v1/namespaces/{namespace}/services/{name}/proxy: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ServiceProxyOptions\"}}}"
      /api/v1/namespaces/{namespace}/services/{name}/proxy/{path}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ServiceProxyOptions\"}}}"
      /api/v1/namespaces/{namespace}/services/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Service\"}}}"
      /api/v1/namespaces/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Namespace\"}}}"
      /api/v1/namespaces/{name}/finalize: "{\"put\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Namespace\"}}}"
      /api/v1/namespaces/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Namespace\"}}}"
      /api/v1/nodes: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Node\"}}}"
      /api/v1/nodes/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Node\"}}}"
      /api/v1/nodes/{name}/proxy: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"NodeProxyOptions\"}}}"
      /api/v1/nodes/{name}/proxy/{path}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"NodeProxyOptions\"}}}"
      /api/v1/nodes/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Node\"}}}"
      /api/v1/persistentvolumeclaims: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolumeClaim\"}}}"
      /api/v1/persistentvolumes: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolume\"}}}"
      /api/v1/persistentvolumes/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolume\"}}}"
      /api/v1/persistentvolumes/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PersistentVolume\"}}}"
      /api/v1/pods: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Pod\"}}}"
      /api/v1/podtemplates: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"PodTemplate\"}}}"
      /api/v1/replicationcontrollers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ReplicationController\"}}}"
      /api/v1/resourcequotas: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ResourceQuota\"}}}"
      /api/v1/secrets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Secret\"}}}"
      /api/v1/serviceaccounts: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"ServiceAccount\"}}}"
      /api/v1/services: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"\",\"version\":\"v1\",\"kind\":\"Service\"}}}"
    admissionregistration.k8s.io/v1:
      /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"MutatingWebhookConfiguration\"}}}"
      /apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"MutatingWebhookConfiguration\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingAdmissionPolicyBinding\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingAdmissionPolicyBinding\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingWebhookConfiguration\"}}}"
      /apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"ValidatingWebhookConfiguration\"}}}"
    admissionregistration.k8s.io/v1beta1:
      /apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1beta1\",\"kind\":\"MutatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1beta1\",\"kind\":\"MutatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicybindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1beta1\",\"kind\":\"MutatingAdmissionPolicyBinding\"}}}"
      /apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicybindings/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1beta1\",\"kind\":\"MutatingAdmissionPolicyBinding\"}}}"
    admissionregistration.k8s.io/v1alpha1:
      /apis/admissionregistration.k8s.io/v1alpha1/mutatingadmissionpolicies: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1alpha1\",\"kind\":\"MutatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1alpha1/mutatingadmissionpolicies/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1alpha1\",\"kind\":\"MutatingAdmissionPolicy\"}}}"
      /apis/admissionregistration.k8s.io/v1alpha1/mutatingadmissionpolicybindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1alpha1\",\"kind\":\"MutatingAdmissionPolicyBinding\"}}}"
      /apis/admissionregistration.k8s.io/v1alpha1/mutatingadmissionpolicybindings/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"admissionregistration.k8s.io\",\"version\":\"v1alpha1\",\"kind\":\"MutatingAdmissionPolicyBinding\"}}}"
    apiextensions.k8s.io/v1:
      /apis/apiextensions.k8s.io/v1/customresourcedefinitions: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiextensions.k8s.io\",\"version\":\"v1\",\"kind\":\"CustomResourceDefinition\"}}}"
      /apis/apiextensions.k8s.io/v1/customresourcedefinitions/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiextensions.k8s.io\",\"version\":\"v1\",\"kind\":\"CustomResourceDefinition\"}}}"
      /apis/apiextensions.k8s.io/v1/customresourcedefinitions/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiextensions.k8s.io\",\"version\":\"v1\",\"kind\":\"CustomResourceDefinition\"}}}"
    apiregistration.k8s.io/v1:
      /apis/apiregistration.k8s.io/v1/apiservices: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"APIService\"}}}"
      /apis/apiregistration.k8s.io/v1/apiservices/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"APIService\"}}}"
      /apis/apiregistration.k8s.io/v1/apiservices/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apiregistration.k8s.io\",\"version\":\"v1\",\"kind\":\"APIService\"}}}"
    apps/v1:
      /apis/apps/v1/controllerrevisions: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ControllerRevision\"}}}"
      /apis/apps/v1/daemonsets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"DaemonSet\"}}}"
      /apis/apps/v1/deployments: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"Deployment\"}}}"
      /apis/apps/v1/namespaces/{namespace}/controllerrevisions: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ControllerRevision\"}}}"
      /apis/apps/v1/namespaces/{namespace}/controllerrevisions/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ControllerRevision\"}}}"
      /apis/apps/v1/namespaces/{namespace}/daemonsets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"DaemonSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/daemonsets/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"DaemonSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/daemonsets/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"DaemonSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/deployments: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"Deployment\"}}}"
      /apis/apps/v1/namespaces/{namespace}/deployments/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"Deployment\"}}}"
      /apis/apps/v1/namespaces/{namespace}/deployments/{name}/scale: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"Scale\"}}}"
      /apis/apps/v1/namespaces/{namespace}/deployments/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"Deployment\"}}}"
      /apis/apps/v1/namespaces/{namespace}/replicasets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ReplicaSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/replicasets/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ReplicaSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/replicasets/{name}/scale: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"Scale\"}}}"
      /apis/apps/v1/namespaces/{namespace}/replicasets/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ReplicaSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/statefulsets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"StatefulSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/statefulsets/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"StatefulSet\"}}}"
      /apis/apps/v1/namespaces/{namespace}/statefulsets/{name}/scale: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"Scale\"}}}"
      /apis/apps/v1/namespaces/{namespace}/statefulsets/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"StatefulSet\"}}}"
      /apis/apps/v1/replicasets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"ReplicaSet\"}}}"
      /apis/apps/v1/statefulsets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"apps\",\"version\":\"v1\",\"kind\":\"StatefulSet\"}}}"
    authentication.k8s.io/v1:
      /apis/authentication.k8s.io/v1/selfsubjectreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authentication.k8s.io\",\"version\":\"v1\",\"kind\":\"SelfSubjectReview\"}}}"
      /apis/authentication.k8s.io/v1/tokenreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authentication.k8s.io\",\"version\":\"v1\",\"kind\":\"TokenReview\"}}}"
    authorization.k8s.io/v1:
      /apis/authorization.k8s.io/v1/namespaces/{namespace}/localsubjectaccessreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"LocalSubjectAccessReview\"}}}"
      /apis/authorization.k8s.io/v1/selfsubjectaccessreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"SelfSubjectAccessReview\"}}}"
      /apis/authorization.k8s.io/v1/selfsubjectrulesreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"SelfSubjectRulesReview\"}}}"
      /apis/authorization.k8s.io/v1/subjectaccessreviews: "{\"post\":{\"x-kubernetes-group-version-kind\":{\"group\":\"authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"SubjectAccessReview\"}}}"
    autoscaling/v2:
      /apis/autoscaling/v2/horizontalpodautoscalers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v2\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v2\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v2\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v2/namespaces/{namespace}/horizontalpodautoscalers/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v2\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
    autoscaling/v1:
      /apis/autoscaling/v1/horizontalpodautoscalers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v1/namespaces/{namespace}/horizontalpodautoscalers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v1/namespaces/{namespace}/horizontalpodautoscalers/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
      /apis/autoscaling/v1/namespaces/{namespace}/horizontalpodautoscalers/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"autoscaling\",\"version\":\"v1\",\"kind\":\"HorizontalPodAutoscaler\"}}}"
    batch/v1:
      /apis/batch/v1/cronjobs: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"CronJob\"}}}"
      /apis/batch/v1/jobs: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"Job\"}}}"
      /apis/batch/v1/namespaces/{namespace}/cronjobs: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"CronJob\"}}}"
      /apis/batch/v1/namespaces/{namespace}/cronjobs/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"CronJob\"}}}"
      /apis/batch/v1/namespaces/{namespace}/cronjobs/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"CronJob\"}}}"
      /apis/batch/v1/namespaces/{namespace}/jobs: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"Job\"}}}"
      /apis/batch/v1/namespaces/{namespace}/jobs/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"Job\"}}}"
      /apis/batch/v1/namespaces/{namespace}/jobs/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"batch\",\"version\":\"v1\",\"kind\":\"Job\"}}}"
    certificates.k8s.io/v1:
      /apis/certificates.k8s.io/v1/certificatesigningrequests: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"certificates.k8s.io\",\"version\":\"v1\",\"kind\":\"CertificateSigningRequest\"}}}"
      /apis/certificates.k8s.io/v1/certificatesigningrequests/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"certificates.k8s.io\",\"version\":\"v1\",\"kind\":\"CertificateSigningRequest\"}}}"
      /apis/certificates.k8s.io/v1/certificatesigningrequests/{name}/approval: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"certificates.k8s.io\",\"version\":\"v1\",\"kind\":\"CertificateSigningRequest\"}}}"
      /apis/certificates.k8s.io/v1/certificatesigningrequests/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"certificates.k8s.io\",\"version\":\"v1\",\"kind\":\"CertificateSigningRequest\"}}}"
    coordination.k8s.io/v1:
      /apis/coordination.k8s.io/v1/leases: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"coordination.k8s.io\",\"version\":\"v1\",\"kind\":\"Lease\"}}}"
      /apis/coordination.k8s.io/v1/namespaces/{namespace}/leases: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"coordination.k8s.io\",\"version\":\"v1\",\"kind\":\"Lease\"}}}"
      /apis/coordination.k8s.io/v1/namespaces/{namespace}/leases/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"coordination.k8s.io\",\"version\":\"v1\",\"kind\":\"Lease\"}}}"
    discovery.k8s.io/v1:
      /apis/discovery.k8s.io/v1/endpointslices: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"discovery.k8s.io\",\"version\":\"v1\",\"kind\":\"EndpointSlice\"}}}"
      /apis/discovery.k8s.io/v1/namespaces/{namespace}/endpointslices: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"discovery.k8s.io\",\"version\":\"v1\",\"kind\":\"EndpointSlice\"}}}"
      /apis/discovery.k8s.io/v1/namespaces/{namespace}/endpointslices/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"discovery.k8s.io\",\"version\":\"v1\",\"kind\":\"EndpointSlice\"}}}"
    events.k8s.io/v1:
      /apis/events.k8s.io/v1/events: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"events.k8s.io\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
      /apis/events.k8s.io/v1/namespaces/{namespace}/events: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"events.k8s.io\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
      /apis/events.k8s.io/v1/namespaces/{namespace}/events/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"events.k8s.io\",\"version\":\"v1\",\"kind\":\"Event\"}}}"
    flowcontrol.apiserver.k8s.io/v1:
      /apis/flowcontrol.apiserver.k8s.io/v1/flowschemas: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"FlowSchema\"}}}"
      /apis/flowcontrol.apiserver.k8s.io/v1/flowschemas/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"FlowSchema\"}}}"
      /apis/flowcontrol.apiserver.k8s.io/v1/flowschemas/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"FlowSchema\"}}}"
      /apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"PriorityLevelConfiguration\"}}}"
      /apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"PriorityLevelConfiguration\"}}}"
      /apis/flowcontrol.apiserver.k8s.io/v1/prioritylevelconfigurations/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"flowcontrol.apiserver.k8s.io\",\"version\":\"v1\",\"kind\":\"PriorityLevelConfiguration\"}}}"
    networking.k8s.io/v1:
      /apis/networking.k8s.io/v1/ingressclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"IngressClass\"}}}"
      /apis/networking.k8s.io/v1/ingressclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"IngressClass\"}}}"
      /apis/networking.k8s.io/v1/ingresses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"Ingress\"}}}"
      /apis/networking.k8s.io/v1/ipaddresses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"IPAddress\"}}}"
      /apis/networking.k8s.io/v1/ipaddresses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"IPAddress\"}}}"
      /apis/networking.k8s.io/v1/namespaces/{namespace}/ingresses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"Ingress\"}}}"
      /apis/networking.k8s.io/v1/namespaces/{namespace}/ingresses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"Ingress\"}}}"
      /apis/networking.k8s.io/v1/namespaces/{namespace}/ingresses/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"Ingress\"}}}"
      /apis/networking.k8s.io/v1/namespaces/{namespace}/networkpolicies: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"NetworkPolicy\"}}}"
      /apis/networking.k8s.io/v1/namespaces/{namespace}/networkpolicies/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"NetworkPolicy\"}}}"
      /apis/networking.k8s.io/v1/networkpolicies: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"NetworkPolicy\"}}}"
      /apis/networking.k8s.io/v1/servicecidrs: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"ServiceCIDR\"}}}"
      /apis/networking.k8s.io/v1/servicecidrs/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"ServiceCIDR\"}}}"
      /apis/networking.k8s.io/v1/servicecidrs/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"networking.k8s.io\",\"version\":\"v1\",\"kind\":\"ServiceCIDR\"}}}"
    node.k8s.io/v1:
      /apis/node.k8s.io/v1/runtimeclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"node.k8s.io\",\"version\":\"v1\",\"kind\":\"RuntimeClass\"}}}"
      /apis/node.k8s.io/v1/runtimeclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"node.k8s.io\",\"version\":\"v1\",\"kind\":\"RuntimeClass\"}}}"
    policy/v1:
      /apis/policy/v1/namespaces/{namespace}/poddisruptionbudgets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"policy\",\"version\":\"v1\",\"kind\":\"PodDisruptionBudget\"}}}"
      /apis/policy/v1/namespaces/{namespace}/poddisruptionbudgets/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"policy\",\"version\":\"v1\",\"kind\":\"PodDisruptionBudget\"}}}"
      /apis/policy/v1/namespaces/{namespace}/poddisruptionbudgets/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"policy\",\"version\":\"v1\",\"kind\":\"PodDisruptionBudget\"}}}"
      /apis/policy/v1/poddisruptionbudgets: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"policy\",\"version\":\"v1\",\"kind\":\"PodDisruptionBudget\"}}}"
    rbac.authorization.k8s.io/v1:
      /apis/rbac.authorization.k8s.io/v1/clusterrolebindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"ClusterRoleBinding\"}}}"
      /apis/rbac.authorization.k8s.io/v1/clusterrolebindings/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"ClusterRoleBinding\"}}}"
      /apis/rbac.authorization.k8s.io/v1/clusterroles: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"ClusterRole\"}}}"
      /apis/rbac.authorization.k8s.io/v1/clusterroles/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"ClusterRole\"}}}"
      /apis/rbac.authorization.k8s.io/v1/namespaces/{namespace}/rolebindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"RoleBinding\"}}}"
      /apis/rbac.authorization.k8s.io/v1/namespaces/{namespace}/rolebindings/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"RoleBinding\"}}}"
      /apis/rbac.authorization.k8s.io/v1/namespaces/{namespace}/roles: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"Role\"}}}"
      /apis/rbac.authorization.k8s.io/v1/namespaces/{namespace}/roles/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"Role\"}}}"
      /apis/rbac.authorization.k8s.io/v1/rolebindings: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"RoleBinding\"}}}"
      /apis/rbac.authorization.k8s.io/v1/roles: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"rbac.authorization.k8s.io\",\"version\":\"v1\",\"kind\":\"Role\"}}}"
    resource.k8s.io/v1:
      /apis/resource.k8s.io/v1/deviceclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"DeviceClass\"}}}"
      /apis/resource.k8s.io/v1/deviceclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"DeviceClass\"}}}"
      /apis/resource.k8s.io/v1/namespaces/{namespace}/resourceclaims: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaim\"}}}"
      /apis/resource.k8s.io/v1/namespaces/{namespace}/resourceclaims/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaim\"}}}"
      /apis/resource.k8s.io/v1/namespaces/{namespace}/resourceclaims/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaim\"}}}"
      /apis/resource.k8s.io/v1/namespaces/{namespace}/resourceclaimtemplates: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaimTemplate\"}}}"
      /apis/resource.k8s.io/v1/namespaces/{namespace}/resourceclaimtemplates/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaimTemplate\"}}}"
      /apis/resource.k8s.io/v1/resourceclaims: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaim\"}}}"
      /apis/resource.k8s.io/v1/resourceclaimtemplates: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceClaimTemplate\"}}}"
      /apis/resource.k8s.io/v1/resourceslices: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceSlice\"}}}"
      /apis/resource.k8s.io/v1/resourceslices/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"resource.k8s.io\",\"version\":\"v1\",\"kind\":\"ResourceSlice\"}}}"
    scheduling.k8s.io/v1:
      /apis/scheduling.k8s.io/v1/priorityclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"scheduling.k8s.io\",\"version\":\"v1\",\"kind\":\"PriorityClass\"}}}"
      /apis/scheduling.k8s.io/v1/priorityclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"scheduling.k8s.io\",\"version\":\"v1\",\"kind\":\"PriorityClass\"}}}"
    storage.k8s.io/v1:
      /apis/storage.k8s.io/v1/csidrivers: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSIDriver\"}}}"
      /apis/storage.k8s.io/v1/csidrivers/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSIDriver\"}}}"
      /apis/storage.k8s.io/v1/csinodes: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSINode\"}}}"
      /apis/storage.k8s.io/v1/csinodes/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSINode\"}}}"
      /apis/storage.k8s.io/v1/csistoragecapacities: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSIStorageCapacity\"}}}"
      /apis/storage.k8s.io/v1/namespaces/{namespace}/csistoragecapacities: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSIStorageCapacity\"}}}"
      /apis/storage.k8s.io/v1/namespaces/{namespace}/csistoragecapacities/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"CSIStorageCapacity\"}}}"
      /apis/storage.k8s.io/v1/storageclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"StorageClass\"}}}"
      /apis/storage.k8s.io/v1/storageclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"StorageClass\"}}}"
      /apis/storage.k8s.io/v1/volumeattachments: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"VolumeAttachment\"}}}"
      /apis/storage.k8s.io/v1/volumeattachments/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"VolumeAttachment\"}}}"
      /apis/storage.k8s.io/v1/volumeattachments/{name}/status: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"VolumeAttachment\"}}}"
      /apis/storage.k8s.io/v1/volumeattributesclasses: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"VolumeAttributesClass\"}}}"
      /apis/storage.k8s.io/v1/volumeattributesclasses/{name}: "{\"get\":{\"x-kubernetes-group-version-kind\":{\"group\":\"storage.k8s.io\",\"version\":\"v1\",\"kind\":\"VolumeAttributesClass\"}}}"
  types:
    io.k8s.api.authentication.v1.BoundObjectReference: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"uid\":{\"type\":\"string\"}}}"
    io.k8s.api.authentication.v1.TokenRequest: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.TokenRequestSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.TokenRequestStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authentication.k8s.io\",\"kind\":\"TokenRequest\",\"version\":\"v1\"}]}"
    io.k8s.api.authentication.v1.TokenRequestSpec: "{\"type\":\"object\",\"required\":[\"audiences\"],\"properties\":{\"audiences\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"boundObjectRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.BoundObjectReference\"}]},\"expirationSeconds\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.authentication.v1.TokenRequestStatus: "{\"type\":\"object\",\"required\":[\"token\",\"expirationTimestamp\"],\"properties\":{\"expirationTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"token\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v1.Scale: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.ScaleSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.ScaleStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"autoscaling\",\"kind\":\"Scale\",\"version\":\"v1\"}]}"
    io.k8s.api.autoscaling.v1.ScaleSpec: "{\"type\":\"object\",\"properties\":{\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.autoscaling.v1.ScaleStatus: "{\"type\":\"object\",\"required\":[\"replicas\"],\"properties\":{\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"selector\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource: "{\"type\":\"object\",\"required\":[\"volumeID\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"partition\":{\"type\":\"integer\",\"format\":\"int32\"},\"readOnly\":{\"type\":\"boolean\"},\"volumeID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.Affinity: "{\"type\":\"object\",\"properties\":{\"nodeAffinity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeAffinity\"}]},\"podAffinity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodAffinity\"}]},\"podAntiAffinity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodAntiAffinity\"}]}}}"
    io.k8s.api.core.v1.AppArmorProfile: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"localhostProfile\":{\"type\":\"string\"},\"type\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"Localhost\",\"RuntimeDefault\",\"Unconfined\"]}},\"x-kubernetes-unions\":[{\"discriminator\":\"type\",\"fields-to-discriminateBy\":{\"localhostProfile\":\"LocalhostProfile\"}}]}"
    io.k8s.api.core.v1.AttachedVolume: "{\"type\":\"object\",\"required\":[\"name\",\"devicePath\"],\"properties\":{\"devicePath\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.AzureDiskVolumeSource: "{\"type\":\"object\",\"required\":[\"diskName\",\"diskURI\"],\"properties\":{\"cachingMode\":{\"type\":\"string\",\"default\":\"ReadWrite\",\"enum\":[\"None\",\"ReadOnly\",\"ReadWrite\"]},\"diskName\":{\"type\":\"string\",\"default\":\"\"},\"diskURI\":{\"type\":\"string\",\"default\":\"\"},\"fsType\":{\"type\":\"string\",\"default\":\"ext4\"},\"kind\":{\"type\":\"string\",\"default\":\"Shared\",\"enum\":[\"Dedicated\",\"Managed\",\"Shared\"]},\"readOnly\":{\"type\":\"boolean\",\"default\":false}}}"
    io.k8s.api.core.v1.AzureFilePersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"secretName\",\"shareName\"],\"properties\":{\"readOnly\":{\"type\":\"boolean\"},\"secretName\":{\"type\":\"string\",\"default\":\"\"},\"secretNamespace\":{\"type\":\"string\"},\"shareName\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.AzureFileVolumeSource: "{\"type\":\"object\",\"required\":[\"secretName\",\"shareName\"],\"properties\":{\"readOnly\":{\"type\":\"boolean\"},\"secretName\":{\"type\":\"string\",\"default\":\"\"},\"shareName\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.Binding: "{\"type\":\"object\",\"required\":[\"target\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Binding\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.CSIPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"driver\",\"volumeHandle\"],\"properties\":{\"controllerExpandSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"controllerPublishSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"driver\":{\"type\":\"string\",\"default\":\"\"},\"fsType\":{\"type\":\"string\"},\"nodeExpandSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"nodePublishSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"nodeStageSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"readOnly\":{\"type\":\"boolean\"},\"volumeAttributes\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"volumeHandle\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.CSIVolumeSource: "{\"type\":\"object\",\"required\":[\"driver\"],\"properties\":{\"driver\":{\"type\":\"string\",\"default\":\"\"},\"fsType\":{\"type\":\"string\"},\"nodePublishSecretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"readOnly\":{\"type\":\"boolean\"},\"volumeAttributes\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}}}}"
    io.k8s.api.core.v1.Capabilities: "{\"type\":\"object\",\"properties\":{\"add\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"drop\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.CephFSPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"monitors\"],\"properties\":{\"monitors\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"path\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretFile\":{\"type\":\"string\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"user\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.CephFSVolumeSource: "{\"type\":\"object\",\"required\":[\"monitors\"],\"properties\":{\"monitors\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"path\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretFile\":{\"type\":\"string\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"user\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.CinderPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"volumeID\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"volumeID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.CinderVolumeSource: "{\"type\":\"object\",\"required\":[\"volumeID\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"volumeID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ClientIPConfig: "{\"type\":\"object\",\"properties\":{\"timeoutSeconds\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.core.v1.ClusterTrustBundleProjection: "{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"labelSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"name\":{\"type\":\"string\"},\"optional\":{\"type\":\"boolean\"},\"path\":{\"type\":\"string\",\"default\":\"\"},\"signerName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ComponentCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"error\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ComponentStatus: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ComponentCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ComponentStatus\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ComponentStatusList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ComponentStatus\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ComponentStatusList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ConfigMap: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"binaryData\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"format\":\"byte\"}},\"data\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"immutable\":{\"type\":\"boolean\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ConfigMap\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ConfigMapEnvSource: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.ConfigMapKeySelector: "{\"type\":\"object\",\"required\":[\"key\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.ConfigMapList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMap\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ConfigMapList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ConfigMapNodeConfigSource: "{\"type\":\"object\",\"required\":[\"namespace\",\"name\",\"kubeletConfigKey\"],\"properties\":{\"kubeletConfigKey\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\",\"default\":\"\"},\"resourceVersion\":{\"type\":\"string\"},\"uid\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ConfigMapProjection: "{\"type\":\"object\",\"properties\":{\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.KeyToPath\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.ConfigMapVolumeSource: "{\"type\":\"object\",\"properties\":{\"defaultMode\":{\"type\":\"integer\",\"format\":\"int32\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.KeyToPath\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.Container: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"args\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"command\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"env\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EnvVar\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"envFrom\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EnvFromSource\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"image\":{\"type\":\"string\"},\"imagePullPolicy\":{\"type\":\"string\",\"enum\":[\"Always\",\"IfNotPresent\",\"Never\"]},\"lifecycle\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Lifecycle\"}]},\"livenessProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerPort\"}]},\"x-kubernetes-list-map-keys\":[\"containerPort\",\"protocol\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"containerPort\",\"x-kubernetes-patch-strategy\":\"merge\"},\"readinessProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"resizePolicy\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerResizePolicy\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceRequirements\"}]},\"restartPolicy\":{\"type\":\"string\"},\"restartPolicyRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerRestartRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"securityContext\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecurityContext\"}]},\"startupProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"stdin\":{\"type\":\"boolean\"},\"stdinOnce\":{\"type\":\"boolean\"},\"terminationMessagePath\":{\"type\":\"string\"},\"terminationMessagePolicy\":{\"type\":\"string\",\"enum\":[\"FallbackToLogsOnError\",\"File\"]},\"tty\":{\"type\":\"boolean\"},\"volumeDevices\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeDevice\"}]},\"x-kubernetes-list-map-keys\":[\"devicePath\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"devicePath\",\"x-kubernetes-patch-strategy\":\"merge\"},\"volumeMounts\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeMount\"}]},\"x-kubernetes-list-map-keys\":[\"mountPath\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"mountPath\",\"x-kubernetes-patch-strategy\":\"merge\"},\"workingDir\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ContainerExtendedResourceRequest: "{\"type\":\"object\",\"required\":[\"containerName\",\"resourceName\",\"requestName\"],\"properties\":{\"containerName\":{\"type\":\"string\",\"default\":\"\"},\"requestName\":{\"type\":\"string\",\"default\":\"\"},\"resourceName\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ContainerImage: "{\"type\":\"object\",\"properties\":{\"names\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"sizeBytes\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.core.v1.ContainerPort: "{\"type\":\"object\",\"required\":[\"containerPort\"],\"properties\":{\"containerPort\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"hostIP\":{\"type\":\"string\"},\"hostPort\":{\"type\":\"integer\",\"format\":\"int32\"},\"name\":{\"type\":\"string\"},\"protocol\":{\"type\":\"string\",\"default\":\"TCP\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}}}"
    io.k8s.api.core.v1.ContainerResizePolicy: "{\"type\":\"object\",\"required\":[\"resourceName\",\"restartPolicy\"],\"properties\":{\"resourceName\":{\"type\":\"string\",\"default\":\"\"},\"restartPolicy\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ContainerRestartRule: "{\"type\":\"object\",\"required\":[\"action\"],\"properties\":{\"action\":{\"type\":\"string\"},\"exitCodes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes\"}]}}}"
    io.k8s.api.core.v1.ContainerRestartRuleOnExitCodes: "{\"type\":\"object\",\"required\":[\"operator\"],\"properties\":{\"operator\":{\"type\":\"string\"},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.core.v1.ContainerState: "{\"type\":\"object\",\"properties\":{\"running\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStateRunning\"}]},\"terminated\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStateTerminated\"}]},\"waiting\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStateWaiting\"}]}}}"
    io.k8s.api.core.v1.ContainerStateRunning: "{\"type\":\"object\",\"properties\":{\"startedAt\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.api.core.v1.ContainerStateTerminated: "{\"type\":\"object\",\"required\":[\"exitCode\"],\"properties\":{\"containerID\":{\"type\":\"string\"},\"exitCode\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"finishedAt\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"signal\":{\"type\":\"integer\",\"format\":\"int32\"},\"startedAt\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.api.core.v1.ContainerStateWaiting: "{\"type\":\"object\",\"properties\":{\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ContainerStatus: "{\"type\":\"object\",\"required\":[\"name\",\"ready\",\"restartCount\",\"image\",\"imageID\"],\"properties\":{\"allocatedResources\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"allocatedResourcesStatus\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceStatus\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"containerID\":{\"type\":\"string\"},\"image\":{\"type\":\"string\",\"default\":\"\"},\"imageID\":{\"type\":\"string\",\"default\":\"\"},\"lastState\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerState\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"ready\":{\"type\":\"boolean\",\"default\":false},\"resources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceRequirements\"}]},\"restartCount\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"started\":{\"type\":\"boolean\"},\"state\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerState\"}]},\"stopSignal\":{\"type\":\"string\",\"enum\":[\"SIGABRT\",\"SIGALRM\",\"SIGBUS\",\"SIGCHLD\",\"SIGCLD\",\"SIGCONT\",\"SIGFPE\",\"SIGHUP\",\"SIGILL\",\"SIGINT\",\"SIGIO\",\"SIGIOT\",\"SIGKILL\",\"SIGPIPE\",\"SIGPOLL\",\"SIGPROF\",\"SIGPWR\",\"SIGQUIT\",\"SIGRTMAX\",\"SIGRTMAX-1\",\"SIGRTMAX-10\",\"SIGRTMAX-11\",\"SIGRTMAX-12\",\"SIGRTMAX-13\",\"SIGRTMAX-14\",\"SIGRTMAX-2\",\"SIGRTMAX-3\",\"SIGRTMAX-4\",\"SIGRTMAX-5\",\"SIGRTMAX-6\",\"SIGRTMAX-7\",\"SIGRTMAX-8\",\"SIGRTMAX-9\",\"SIGRTMIN\",\"SIGRTMIN+1\",\"SIGRTMIN+10\",\"SIGRTMIN+11\",\"SIGRTMIN+12\",\"SIGRTMIN+13\",\"SIGRTMIN+14\",\"SIGRTMIN+15\",\"SIGRTMIN+2\",\"SIGRTMIN+3\",\"SIGRTMIN+4\",\"SIGRTMIN+5\",\"SIGRTMIN+6\",\"SIGRTMIN+7\",\"SIGRTMIN+8\",\"SIGRTMIN+9\",\"SIGSEGV\",\"SIGSTKFLT\",\"SIGSTOP\",\"SIGSYS\",\"SIGTERM\",\"SIGTRAP\",\"SIGTSTP\",\"SIGTTIN\",\"SIGTTOU\",\"SIGURG\",\"SIGUSR1\",\"SIGUSR2\",\"SIGVTALRM\",\"SIGWINCH\",\"SIGXCPU\",\"SIGXFSZ\"]},\"user\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerUser\"}]},\"volumeMounts\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeMountStatus\"}]},\"x-kubernetes-list-map-keys\":[\"mountPath\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"mountPath\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.core.v1.ContainerUser: "{\"type\":\"object\",\"properties\":{\"linux\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LinuxContainerUser\"}]}}}"
    io.k8s.api.core.v1.DaemonEndpoint: "{\"type\":\"object\",\"required\":[\"Port\"],\"properties\":{\"Port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.core.v1.DownwardAPIProjection: "{\"type\":\"object\",\"properties\":{\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeFile\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.DownwardAPIVolumeFile: "{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"fieldRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectFieldSelector\"}]},\"mode\":{\"type\":\"integer\",\"format\":\"int32\"},\"path\":{\"type\":\"string\",\"default\":\"\"},\"resourceFieldRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceFieldSelector\"}]}}}"
    io.k8s.api.core.v1.DownwardAPIVolumeSource: "{\"type\":\"object\",\"properties\":{\"defaultMode\":{\"type\":\"integer\",\"format\":\"int32\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeFile\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.EmptyDirVolumeSource: "{\"type\":\"object\",\"properties\":{\"medium\":{\"type\":\"string\"},\"sizeLimit\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.core.v1.EndpointAddress: "{\"type\":\"object\",\"required\":[\"ip\"],\"properties\":{\"hostname\":{\"type\":\"string\"},\"ip\":{\"type\":\"string\",\"default\":\"\"},\"nodeName\":{\"type\":\"string\"},\"targetRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.EndpointPort: "{\"type\":\"object\",\"required\":[\"port\"],\"properties\":{\"appProtocol\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"protocol\":{\"type\":\"string\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.EndpointSubset: "{\"type\":\"object\",\"properties\":{\"addresses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EndpointAddress\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"notReadyAddresses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EndpointAddress\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EndpointPort\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.Endpoints: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"subsets\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EndpointSubset\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Endpoints\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.EndpointsList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Endpoints\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"EndpointsList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.EnvFromSource: "{\"type\":\"object\",\"properties\":{\"configMapRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMapEnvSource\"}]},\"prefix\":{\"type\":\"string\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretEnvSource\"}]}}}"
    io.k8s.api.core.v1.EnvVar: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"value\":{\"type\":\"string\"},\"valueFrom\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EnvVarSource\"}]}}}"
    io.k8s.api.core.v1.EnvVarSource: "{\"type\":\"object\",\"properties\":{\"configMapKeyRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMapKeySelector\"}]},\"fieldRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectFieldSelector\"}]},\"fileKeyRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FileKeySelector\"}]},\"resourceFieldRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceFieldSelector\"}]},\"secretKeyRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretKeySelector\"}]}}}"
    io.k8s.api.core.v1.EphemeralContainer: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"args\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"command\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"env\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EnvVar\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"envFrom\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EnvFromSource\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"image\":{\"type\":\"string\"},\"imagePullPolicy\":{\"type\":\"string\",\"enum\":[\"Always\",\"IfNotPresent\",\"Never\"]},\"lifecycle\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Lifecycle\"}]},\"livenessProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerPort\"}]},\"x-kubernetes-list-map-keys\":[\"containerPort\",\"protocol\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"containerPort\",\"x-kubernetes-patch-strategy\":\"merge\"},\"readinessProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"resizePolicy\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerResizePolicy\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceRequirements\"}]},\"restartPolicy\":{\"type\":\"string\"},\"restartPolicyRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerRestartRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"securityContext\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecurityContext\"}]},\"startupProbe\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Probe\"}]},\"stdin\":{\"type\":\"boolean\"},\"stdinOnce\":{\"type\":\"boolean\"},\"targetContainerName\":{\"type\":\"string\"},\"terminationMessagePath\":{\"type\":\"string\"},\"terminationMessagePolicy\":{\"type\":\"string\",\"enum\":[\"FallbackToLogsOnError\",\"File\"]},\"tty\":{\"type\":\"boolean\"},\"volumeDevices\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeDevice\"}]},\"x-kubernetes-list-map-keys\":[\"devicePath\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"devicePath\",\"x-kubernetes-patch-strategy\":\"merge\"},\"volumeMounts\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeMount\"}]},\"x-kubernetes-list-map-keys\":[\"mountPath\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"mountPath\",\"x-kubernetes-patch-strategy\":\"merge\"},\"workingDir\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.EphemeralVolumeSource: "{\"type\":\"object\",\"properties\":{\"volumeClaimTemplate\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimTemplate\"}]}}}"
    io.k8s.api.core.v1.Event: "{\"type\":\"object\",\"required\":[\"metadata\",\"involvedObject\"],\"properties\":{\"action\":{\"type\":\"string\"},\"apiVersion\":{\"type\":\"string\"},\"count\":{\"type\":\"integer\",\"format\":\"int32\"},\"eventTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]},\"firstTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"involvedObject\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"kind\":{\"type\":\"string\"},\"lastTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"reason\":{\"type\":\"string\"},\"related\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"reportingComponent\":{\"type\":\"string\",\"default\":\"\"},\"reportingInstance\":{\"type\":\"string\",\"default\":\"\"},\"series\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EventSeries\"}]},\"source\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EventSource\"}]},\"type\":{\"type\":\"string\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Event\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.EventList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Event\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"EventList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.EventSeries: "{\"type\":\"object\",\"properties\":{\"count\":{\"type\":\"integer\",\"format\":\"int32\"},\"lastObservedTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]}}}"
    io.k8s.api.core.v1.EventSource: "{\"type\":\"object\",\"properties\":{\"component\":{\"type\":\"string\"},\"host\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ExecAction: "{\"type\":\"object\",\"properties\":{\"command\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.FCVolumeSource: "{\"type\":\"object\",\"properties\":{\"fsType\":{\"type\":\"string\"},\"lun\":{\"type\":\"integer\",\"format\":\"int32\"},\"readOnly\":{\"type\":\"boolean\"},\"targetWWNs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"wwids\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.FileKeySelector: "{\"type\":\"object\",\"required\":[\"volumeName\",\"path\",\"key\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\",\"default\":false},\"path\":{\"type\":\"string\",\"default\":\"\"},\"volumeName\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.FlexPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"driver\"],\"properties\":{\"driver\":{\"type\":\"string\",\"default\":\"\"},\"fsType\":{\"type\":\"string\"},\"options\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]}}}"
    io.k8s.api.core.v1.FlexVolumeSource: "{\"type\":\"object\",\"required\":[\"driver\"],\"properties\":{\"driver\":{\"type\":\"string\",\"default\":\"\"},\"fsType\":{\"type\":\"string\"},\"options\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]}}}"
    io.k8s.api.core.v1.FlockerVolumeSource: "{\"type\":\"object\",\"properties\":{\"datasetName\":{\"type\":\"string\"},\"datasetUUID\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.GCEPersistentDiskVolumeSource: "{\"type\":\"object\",\"required\":[\"pdName\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"partition\":{\"type\":\"integer\",\"format\":\"int32\"},\"pdName\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.GRPCAction: "{\"type\":\"object\",\"required\":[\"port\"],\"properties\":{\"port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"service\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.GitRepoVolumeSource: "{\"type\":\"object\",\"required\":[\"repository\"],\"properties\":{\"directory\":{\"type\":\"string\"},\"repository\":{\"type\":\"string\",\"default\":\"\"},\"revision\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.GlusterfsPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"endpoints\",\"path\"],\"properties\":{\"endpoints\":{\"type\":\"string\",\"default\":\"\"},\"endpointsNamespace\":{\"type\":\"string\"},\"path\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.GlusterfsVolumeSource: "{\"type\":\"object\",\"required\":[\"endpoints\",\"path\"],\"properties\":{\"endpoints\":{\"type\":\"string\",\"default\":\"\"},\"path\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.HTTPGetAction: "{\"type\":\"object\",\"required\":[\"port\"],\"properties\":{\"host\":{\"type\":\"string\"},\"httpHeaders\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HTTPHeader\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"path\":{\"type\":\"string\"},\"port\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"scheme\":{\"type\":\"string\",\"enum\":[\"HTTP\",\"HTTPS\"]}}}"
    io.k8s.api.core.v1.HTTPHeader: "{\"type\":\"object\",\"required\":[\"name\",\"value\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"value\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.HostAlias: "{\"type\":\"object\",\"required\":[\"ip\"],\"properties\":{\"hostnames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"ip\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.HostIP: "{\"type\":\"object\",\"required\":[\"ip\"],\"properties\":{\"ip\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.HostPathVolumeSource: "{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"path\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"enum\":[\"\",\"BlockDevice\",\"CharDevice\",\"Directory\",\"DirectoryOrCreate\",\"File\",\"FileOrCreate\",\"Socket\"]}}}"
    io.k8s.api.core.v1.ISCSIPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"targetPortal\",\"iqn\",\"lun\"],\"properties\":{\"chapAuthDiscovery\":{\"type\":\"boolean\"},\"chapAuthSession\":{\"type\":\"boolean\"},\"fsType\":{\"type\":\"string\"},\"initiatorName\":{\"type\":\"string\"},\"iqn\":{\"type\":\"string\",\"default\":\"\"},\"iscsiInterface\":{\"type\":\"string\",\"default\":\"default\"},\"lun\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"portals\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"targetPortal\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ISCSIVolumeSource: "{\"type\":\"object\",\"required\":[\"targetPortal\",\"iqn\",\"lun\"],\"properties\":{\"chapAuthDiscovery\":{\"type\":\"boolean\"},\"chapAuthSession\":{\"type\":\"boolean\"},\"fsType\":{\"type\":\"string\"},\"initiatorName\":{\"type\":\"string\"},\"iqn\":{\"type\":\"string\",\"default\":\"\"},\"iscsiInterface\":{\"type\":\"string\",\"default\":\"default\"},\"lun\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"portals\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"targetPortal\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ImageVolumeSource: "{\"type\":\"object\",\"properties\":{\"pullPolicy\":{\"type\":\"string\",\"enum\":[\"Always\",\"IfNotPresent\",\"Never\"]},\"reference\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.KeyToPath: "{\"type\":\"object\",\"required\":[\"key\",\"path\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"mode\":{\"type\":\"integer\",\"format\":\"int32\"},\"path\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.Lifecycle: "{\"type\":\"object\",\"properties\":{\"postStart\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LifecycleHandler\"}]},\"preStop\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LifecycleHandler\"}]},\"stopSignal\":{\"type\":\"string\",\"enum\":[\"SIGABRT\",\"SIGALRM\",\"SIGBUS\",\"SIGCHLD\",\"SIGCLD\",\"SIGCONT\",\"SIGFPE\",\"SIGHUP\",\"SIGILL\",\"SIGINT\",\"SIGIO\",\"SIGIOT\",\"SIGKILL\",\"SIGPIPE\",\"SIGPOLL\",\"SIGPROF\",\"SIGPWR\",\"SIGQUIT\",\"SIGRTMAX\",\"SIGRTMAX-1\",\"SIGRTMAX-10\",\"SIGRTMAX-11\",\"SIGRTMAX-12\",\"SIGRTMAX-13\",\"SIGRTMAX-14\",\"SIGRTMAX-2\",\"SIGRTMAX-3\",\"SIGRTMAX-4\",\"SIGRTMAX-5\",\"SIGRTMAX-6\",\"SIGRTMAX-7\",\"SIGRTMAX-8\",\"SIGRTMAX-9\",\"SIGRTMIN\",\"SIGRTMIN+1\",\"SIGRTMIN+10\",\"SIGRTMIN+11\",\"SIGRTMIN+12\",\"SIGRTMIN+13\",\"SIGRTMIN+14\",\"SIGRTMIN+15\",\"SIGRTMIN+2\",\"SIGRTMIN+3\",\"SIGRTMIN+4\",\"SIGRTMIN+5\",\"SIGRTMIN+6\",\"SIGRTMIN+7\",\"SIGRTMIN+8\",\"SIGRTMIN+9\",\"SIGSEGV\",\"SIGSTKFLT\",\"SIGSTOP\",\"SIGSYS\",\"SIGTERM\",\"SIGTRAP\",\"SIGTSTP\",\"SIGTTIN\",\"SIGTTOU\",\"SIGURG\",\"SIGUSR1\",\"SIGUSR2\",\"SIGVTALRM\",\"SIGWINCH\",\"SIGXCPU\",\"SIGXFSZ\"]}}}"
    io.k8s.api.core.v1.LifecycleHandler: "{\"type\":\"object\",\"properties\":{\"exec\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ExecAction\"}]},\"httpGet\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HTTPGetAction\"}]},\"sleep\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SleepAction\"}]},\"tcpSocket\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TCPSocketAction\"}]}}}"
    io.k8s.api.core.v1.LimitRange: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LimitRangeSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"LimitRange\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.LimitRangeItem: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"default\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"defaultRequest\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"max\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"maxLimitRequestRatio\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"min\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.LimitRangeList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LimitRange\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"LimitRangeList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.LimitRangeSpec: "{\"type\":\"object\",\"required\":[\"limits\"],\"properties\":{\"limits\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LimitRangeItem\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.LinuxContainerUser: "{\"type\":\"object\",\"required\":[\"uid\",\"gid\"],\"properties\":{\"gid\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0},\"supplementalGroups\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0},\"x-kubernetes-list-type\":\"atomic\"},\"uid\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0}}}"
    io.k8s.api.core.v1.LoadBalancerIngress: "{\"type\":\"object\",\"properties\":{\"hostname\":{\"type\":\"string\"},\"ip\":{\"type\":\"string\"},\"ipMode\":{\"type\":\"string\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PortStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.LoadBalancerStatus: "{\"type\":\"object\",\"properties\":{\"ingress\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LoadBalancerIngress\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.LocalObjectReference: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.LocalVolumeSource: "{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"path\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ModifyVolumeStatus: "{\"type\":\"object\",\"required\":[\"status\"],\"properties\":{\"status\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"InProgress\",\"Infeasible\",\"Pending\"]},\"targetVolumeAttributesClassName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.NFSVolumeSource: "{\"type\":\"object\",\"required\":[\"server\",\"path\"],\"properties\":{\"path\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"},\"server\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.Namespace: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NamespaceSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NamespaceStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Namespace\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.NamespaceCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.NamespaceList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Namespace\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"NamespaceList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.NamespaceSpec: "{\"type\":\"object\",\"properties\":{\"finalizers\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.NamespaceStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NamespaceCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"phase\":{\"type\":\"string\",\"enum\":[\"Active\",\"Terminating\"]}}}"
    io.k8s.api.core.v1.Node: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Node\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.NodeAddress: "{\"type\":\"object\",\"required\":[\"type\",\"address\"],\"properties\":{\"address\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.NodeAffinity: "{\"type\":\"object\",\"properties\":{\"preferredDuringSchedulingIgnoredDuringExecution\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PreferredSchedulingTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"requiredDuringSchedulingIgnoredDuringExecution\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelector\"}]}}}"
    io.k8s.api.core.v1.NodeCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastHeartbeatTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.NodeConfigSource: "{\"type\":\"object\",\"properties\":{\"configMap\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMapNodeConfigSource\"}]}}}"
    io.k8s.api.core.v1.NodeConfigStatus: "{\"type\":\"object\",\"properties\":{\"active\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeConfigSource\"}]},\"assigned\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeConfigSource\"}]},\"error\":{\"type\":\"string\"},\"lastKnownGood\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeConfigSource\"}]}}}"
    io.k8s.api.core.v1.NodeDaemonEndpoints: "{\"type\":\"object\",\"properties\":{\"kubeletEndpoint\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.DaemonEndpoint\"}]}}}"
    io.k8s.api.core.v1.NodeFeatures: "{\"type\":\"object\",\"properties\":{\"supplementalGroupsPolicy\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.NodeList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Node\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"NodeList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.NodeRuntimeHandler: "{\"type\":\"object\",\"properties\":{\"features\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeRuntimeHandlerFeatures\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.NodeRuntimeHandlerFeatures: "{\"type\":\"object\",\"properties\":{\"recursiveReadOnlyMounts\":{\"type\":\"boolean\"},\"userNamespaces\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.NodeSelector: "{\"type\":\"object\",\"required\":[\"nodeSelectorTerms\"],\"properties\":{\"nodeSelectorTerms\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelectorTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.NodeSelectorRequirement: "{\"type\":\"object\",\"required\":[\"key\",\"operator\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"operator\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"DoesNotExist\",\"Exists\",\"Gt\",\"In\",\"Lt\",\"NotIn\"]},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.NodeSelectorTerm: "{\"type\":\"object\",\"properties\":{\"matchExpressions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"matchFields\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.NodeSpec: "{\"type\":\"object\",\"properties\":{\"configSource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeConfigSource\"}]},\"externalID\":{\"type\":\"string\"},\"podCIDR\":{\"type\":\"string\"},\"podCIDRs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\",\"x-kubernetes-patch-strategy\":\"merge\"},\"providerID\":{\"type\":\"string\"},\"taints\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Taint\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"unschedulable\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.NodeStatus: "{\"type\":\"object\",\"properties\":{\"addresses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeAddress\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"allocatable\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"capacity\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"config\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeConfigStatus\"}]},\"daemonEndpoints\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeDaemonEndpoints\"}]},\"features\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeFeatures\"}]},\"images\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerImage\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"nodeInfo\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSystemInfo\"}]},\"phase\":{\"type\":\"string\",\"enum\":[\"Pending\",\"Running\",\"Terminated\"]},\"runtimeHandlers\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeRuntimeHandler\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"volumesAttached\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AttachedVolume\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"volumesInUse\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.NodeSwapStatus: "{\"type\":\"object\",\"properties\":{\"capacity\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.core.v1.NodeSystemInfo: "{\"type\":\"object\",\"required\":[\"machineID\",\"systemUUID\",\"bootID\",\"kernelVersion\",\"osImage\",\"containerRuntimeVersion\",\"kubeletVersion\",\"kubeProxyVersion\",\"operatingSystem\",\"architecture\"],\"properties\":{\"architecture\":{\"type\":\"string\",\"default\":\"\"},\"bootID\":{\"type\":\"string\",\"default\":\"\"},\"containerRuntimeVersion\":{\"type\":\"string\",\"default\":\"\"},\"kernelVersion\":{\"type\":\"string\",\"default\":\"\"},\"kubeProxyVersion\":{\"type\":\"string\",\"default\":\"\"},\"kubeletVersion\":{\"type\":\"string\",\"default\":\"\"},\"machineID\":{\"type\":\"string\",\"default\":\"\"},\"operatingSystem\":{\"type\":\"string\",\"default\":\"\"},\"osImage\":{\"type\":\"string\",\"default\":\"\"},\"swap\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSwapStatus\"}]},\"systemUUID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ObjectFieldSelector: "{\"type\":\"object\",\"required\":[\"fieldPath\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"fieldPath\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.ObjectReference: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"fieldPath\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"resourceVersion\":{\"type\":\"string\"},\"uid\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.PersistentVolume: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PersistentVolume\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PersistentVolumeClaim: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PersistentVolumeClaim\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PersistentVolumeClaimCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastProbeTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PersistentVolumeClaimList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaim\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PersistentVolumeClaimList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PersistentVolumeClaimSpec: "{\"type\":\"object\",\"properties\":{\"accessModes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ReadOnlyMany\",\"ReadWriteMany\",\"ReadWriteOnce\",\"ReadWriteOncePod\"]},\"x-kubernetes-list-type\":\"atomic\"},\"dataSource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TypedLocalObjectReference\"}]},\"dataSourceRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TypedObjectReference\"}]},\"resources\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeResourceRequirements\"}]},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"storageClassName\":{\"type\":\"string\"},\"volumeAttributesClassName\":{\"type\":\"string\"},\"volumeMode\":{\"type\":\"string\",\"enum\":[\"Block\",\"Filesystem\"]},\"volumeName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PersistentVolumeClaimStatus: "{\"type\":\"object\",\"properties\":{\"accessModes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ReadOnlyMany\",\"ReadWriteMany\",\"ReadWriteOnce\",\"ReadWriteOncePod\"]},\"x-kubernetes-list-type\":\"atomic\"},\"allocatedResourceStatuses\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ControllerResizeInProgress\",\"ControllerResizeInfeasible\",\"NodeResizeInProgress\",\"NodeResizeInfeasible\",\"NodeResizePending\"]},\"x-kubernetes-map-type\":\"granular\"},\"allocatedResources\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"capacity\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"currentVolumeAttributesClassName\":{\"type\":\"string\"},\"modifyVolumeStatus\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ModifyVolumeStatus\"}]},\"phase\":{\"type\":\"string\",\"enum\":[\"Bound\",\"Lost\",\"Pending\"]}}}"
    io.k8s.api.core.v1.PersistentVolumeClaimTemplate: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimSpec\"}]}}}"
    io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource: "{\"type\":\"object\",\"required\":[\"claimName\"],\"properties\":{\"claimName\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.PersistentVolumeList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolume\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PersistentVolumeList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PersistentVolumeSpec: "{\"type\":\"object\",\"properties\":{\"accessModes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ReadOnlyMany\",\"ReadWriteMany\",\"ReadWriteOnce\",\"ReadWriteOncePod\"]},\"x-kubernetes-list-type\":\"atomic\"},\"awsElasticBlockStore\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource\"}]},\"azureDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AzureDiskVolumeSource\"}]},\"azureFile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AzureFilePersistentVolumeSource\"}]},\"capacity\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"cephfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CephFSPersistentVolumeSource\"}]},\"cinder\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CinderPersistentVolumeSource\"}]},\"claimRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}],\"x-kubernetes-map-type\":\"granular\"},\"csi\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CSIPersistentVolumeSource\"}]},\"fc\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FCVolumeSource\"}]},\"flexVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FlexPersistentVolumeSource\"}]},\"flocker\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FlockerVolumeSource\"}]},\"gcePersistentDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GCEPersistentDiskVolumeSource\"}]},\"glusterfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GlusterfsPersistentVolumeSource\"}]},\"hostPath\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HostPathVolumeSource\"}]},\"iscsi\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ISCSIPersistentVolumeSource\"}]},\"local\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalVolumeSource\"}]},\"mountOptions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"nfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NFSVolumeSource\"}]},\"nodeAffinity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeNodeAffinity\"}]},\"persistentVolumeReclaimPolicy\":{\"type\":\"string\",\"enum\":[\"Delete\",\"Recycle\",\"Retain\"]},\"photonPersistentDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource\"}]},\"portworxVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PortworxVolumeSource\"}]},\"quobyte\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.QuobyteVolumeSource\"}]},\"rbd\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.RBDPersistentVolumeSource\"}]},\"scaleIO\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ScaleIOPersistentVolumeSource\"}]},\"storageClassName\":{\"type\":\"string\"},\"storageos\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.StorageOSPersistentVolumeSource\"}]},\"volumeAttributesClassName\":{\"type\":\"string\"},\"volumeMode\":{\"type\":\"string\",\"enum\":[\"Block\",\"Filesystem\"]},\"vsphereVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource\"}]}}}"
    io.k8s.api.core.v1.PersistentVolumeStatus: "{\"type\":\"object\",\"properties\":{\"lastPhaseTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"phase\":{\"type\":\"string\",\"enum\":[\"Available\",\"Bound\",\"Failed\",\"Pending\",\"Released\"]},\"reason\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource: "{\"type\":\"object\",\"required\":[\"pdID\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"pdID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.Pod: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Pod\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PodAffinity: "{\"type\":\"object\",\"properties\":{\"preferredDuringSchedulingIgnoredDuringExecution\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.WeightedPodAffinityTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"requiredDuringSchedulingIgnoredDuringExecution\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.PodAffinityTerm: "{\"type\":\"object\",\"required\":[\"topologyKey\"],\"properties\":{\"labelSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"matchLabelKeys\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"mismatchLabelKeys\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"namespaces\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"topologyKey\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodAntiAffinity: "{\"type\":\"object\",\"properties\":{\"preferredDuringSchedulingIgnoredDuringExecution\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.WeightedPodAffinityTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"requiredDuringSchedulingIgnoredDuringExecution\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.PodCertificateProjection: "{\"type\":\"object\",\"required\":[\"signerName\",\"keyType\"],\"properties\":{\"certificateChainPath\":{\"type\":\"string\"},\"credentialBundlePath\":{\"type\":\"string\"},\"keyPath\":{\"type\":\"string\"},\"keyType\":{\"type\":\"string\"},\"maxExpirationSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"signerName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PodCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastProbeTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodDNSConfig: "{\"type\":\"object\",\"properties\":{\"nameservers\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"options\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodDNSConfigOption\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"searches\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.PodDNSConfigOption: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"value\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PodExtendedResourceClaimStatus: "{\"type\":\"object\",\"required\":[\"requestMappings\",\"resourceClaimName\"],\"properties\":{\"requestMappings\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerExtendedResourceRequest\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceClaimName\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodIP: "{\"type\":\"object\",\"required\":[\"ip\"],\"properties\":{\"ip\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Pod\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PodList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PodOS: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodReadinessGate: "{\"type\":\"object\",\"required\":[\"conditionType\"],\"properties\":{\"conditionType\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodResourceClaim: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"resourceClaimName\":{\"type\":\"string\"},\"resourceClaimTemplateName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PodResourceClaimStatus: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"resourceClaimName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.PodSchedulingGate: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PodSecurityContext: "{\"type\":\"object\",\"properties\":{\"appArmorProfile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AppArmorProfile\"}]},\"fsGroup\":{\"type\":\"integer\",\"format\":\"int64\"},\"fsGroupChangePolicy\":{\"type\":\"string\",\"enum\":[\"Always\",\"OnRootMismatch\"]},\"runAsGroup\":{\"type\":\"integer\",\"format\":\"int64\"},\"runAsNonRoot\":{\"type\":\"boolean\"},\"runAsUser\":{\"type\":\"integer\",\"format\":\"int64\"},\"seLinuxChangePolicy\":{\"type\":\"string\"},\"seLinuxOptions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SELinuxOptions\"}]},\"seccompProfile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SeccompProfile\"}]},\"supplementalGroups\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0},\"x-kubernetes-list-type\":\"atomic\"},\"supplementalGroupsPolicy\":{\"type\":\"string\",\"enum\":[\"Merge\",\"Strict\"]},\"sysctls\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Sysctl\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"windowsOptions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.WindowsSecurityContextOptions\"}]}}}"
    io.k8s.api.core.v1.PodSpec: "{\"type\":\"object\",\"required\":[\"containers\"],\"properties\":{\"activeDeadlineSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"affinity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Affinity\"}]},\"automountServiceAccountToken\":{\"type\":\"boolean\"},\"containers\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Container\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"dnsConfig\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodDNSConfig\"}]},\"dnsPolicy\":{\"type\":\"string\",\"enum\":[\"ClusterFirst\",\"ClusterFirstWithHostNet\",\"Default\",\"None\"]},\"enableServiceLinks\":{\"type\":\"boolean\"},\"ephemeralContainers\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EphemeralContainer\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"hostAliases\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HostAlias\"}]},\"x-kubernetes-list-map-keys\":[\"ip\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"ip\",\"x-kubernetes-patch-strategy\":\"merge\"},\"hostIPC\":{\"type\":\"boolean\"},\"hostNetwork\":{\"type\":\"boolean\"},\"hostPID\":{\"type\":\"boolean\"},\"hostUsers\":{\"type\":\"boolean\"},\"hostname\":{\"type\":\"string\"},\"hostnameOverride\":{\"type\":\"string\"},\"imagePullSecrets\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"initContainers\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Container\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"nodeName\":{\"type\":\"string\"},\"nodeSelector\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-map-type\":\"atomic\"},\"os\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodOS\"}]},\"overhead\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"preemptionPolicy\":{\"type\":\"string\",\"enum\":[\"Never\",\"PreemptLowerPriority\"]},\"priority\":{\"type\":\"integer\",\"format\":\"int32\"},\"priorityClassName\":{\"type\":\"string\"},\"readinessGates\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodReadinessGate\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceClaims\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodResourceClaim\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge,retainKeys\"},\"resources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceRequirements\"}]},\"restartPolicy\":{\"type\":\"string\",\"enum\":[\"Always\",\"Never\",\"OnFailure\"]},\"runtimeClassName\":{\"type\":\"string\"},\"schedulerName\":{\"type\":\"string\"},\"schedulingGates\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodSchedulingGate\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"securityContext\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodSecurityContext\"}]},\"serviceAccount\":{\"type\":\"string\"},\"serviceAccountName\":{\"type\":\"string\"},\"setHostnameAsFQDN\":{\"type\":\"boolean\"},\"shareProcessNamespace\":{\"type\":\"boolean\"},\"subdomain\":{\"type\":\"string\"},\"terminationGracePeriodSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"tolerations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Toleration\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"topologySpreadConstraints\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TopologySpreadConstraint\"}]},\"x-kubernetes-list-map-keys\":[\"topologyKey\",\"whenUnsatisfiable\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"topologyKey\",\"x-kubernetes-patch-strategy\":\"merge\"},\"volumes\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Volume\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge,retainKeys\"}}}"
    io.k8s.api.core.v1.PodStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"containerStatuses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"ephemeralContainerStatuses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"extendedResourceClaimStatus\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodExtendedResourceClaimStatus\"}]},\"hostIP\":{\"type\":\"string\"},\"hostIPs\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HostIP\"}]},\"x-kubernetes-list-type\":\"atomic\",\"x-kubernetes-patch-merge-key\":\"ip\",\"x-kubernetes-patch-strategy\":\"merge\"},\"initContainerStatuses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ContainerStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"message\":{\"type\":\"string\"},\"nominatedNodeName\":{\"type\":\"string\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"phase\":{\"type\":\"string\",\"enum\":[\"Failed\",\"Pending\",\"Running\",\"Succeeded\",\"Unknown\"]},\"podIP\":{\"type\":\"string\"},\"podIPs\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodIP\"}]},\"x-kubernetes-list-map-keys\":[\"ip\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"ip\",\"x-kubernetes-patch-strategy\":\"merge\"},\"qosClass\":{\"type\":\"string\",\"enum\":[\"BestEffort\",\"Burstable\",\"Guaranteed\"]},\"reason\":{\"type\":\"string\"},\"resize\":{\"type\":\"string\"},\"resourceClaimStatuses\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodResourceClaimStatus\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge,retainKeys\"},\"startTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.api.core.v1.PodTemplate: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PodTemplate\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PodTemplateList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplate\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"PodTemplateList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.PodTemplateSpec: "{\"type\":\"object\",\"properties\":{\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodSpec\"}]}}}"
    io.k8s.api.core.v1.PortStatus: "{\"type\":\"object\",\"required\":[\"port\",\"protocol\"],\"properties\":{\"error\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"protocol\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}}}"
    io.k8s.api.core.v1.PortworxVolumeSource: "{\"type\":\"object\",\"required\":[\"volumeID\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"volumeID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.PreferredSchedulingTerm: "{\"type\":\"object\",\"required\":[\"weight\",\"preference\"],\"properties\":{\"preference\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelectorTerm\"}]},\"weight\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.core.v1.Probe: "{\"type\":\"object\",\"properties\":{\"exec\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ExecAction\"}]},\"failureThreshold\":{\"type\":\"integer\",\"format\":\"int32\"},\"grpc\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GRPCAction\"}]},\"httpGet\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HTTPGetAction\"}]},\"initialDelaySeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"periodSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"successThreshold\":{\"type\":\"integer\",\"format\":\"int32\"},\"tcpSocket\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TCPSocketAction\"}]},\"terminationGracePeriodSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"timeoutSeconds\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.core.v1.ProjectedVolumeSource: "{\"type\":\"object\",\"properties\":{\"defaultMode\":{\"type\":\"integer\",\"format\":\"int32\"},\"sources\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VolumeProjection\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.QuobyteVolumeSource: "{\"type\":\"object\",\"required\":[\"registry\",\"volume\"],\"properties\":{\"group\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"registry\":{\"type\":\"string\",\"default\":\"\"},\"tenant\":{\"type\":\"string\"},\"user\":{\"type\":\"string\"},\"volume\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.RBDPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"monitors\",\"image\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"image\":{\"type\":\"string\",\"default\":\"\"},\"keyring\":{\"type\":\"string\",\"default\":\"/etc/ceph/keyring\"},\"monitors\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"pool\":{\"type\":\"string\",\"default\":\"rbd\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"user\":{\"type\":\"string\",\"default\":\"admin\"}}}"
    io.k8s.api.core.v1.RBDVolumeSource: "{\"type\":\"object\",\"required\":[\"monitors\",\"image\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"image\":{\"type\":\"string\",\"default\":\"\"},\"keyring\":{\"type\":\"string\",\"default\":\"/etc/ceph/keyring\"},\"monitors\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"pool\":{\"type\":\"string\",\"default\":\"rbd\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"user\":{\"type\":\"string\",\"default\":\"admin\"}}}"
    io.k8s.api.core.v1.ReplicationController: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ReplicationControllerSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ReplicationControllerStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ReplicationController\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ReplicationControllerCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ReplicationControllerList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ReplicationController\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ReplicationControllerList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ReplicationControllerSpec: "{\"type\":\"object\",\"properties\":{\"minReadySeconds\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":1},\"selector\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-map-type\":\"atomic\"},\"template\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]}}}"
    io.k8s.api.core.v1.ReplicationControllerStatus: "{\"type\":\"object\",\"required\":[\"replicas\"],\"properties\":{\"availableReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ReplicationControllerCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"fullyLabeledReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"readyReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.core.v1.ResourceClaim: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"request\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ResourceFieldSelector: "{\"type\":\"object\",\"required\":[\"resource\"],\"properties\":{\"containerName\":{\"type\":\"string\"},\"divisor\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"resource\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.ResourceHealth: "{\"type\":\"object\",\"required\":[\"resourceID\"],\"properties\":{\"health\":{\"type\":\"string\"},\"resourceID\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ResourceQuota: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceQuotaSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceQuotaStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ResourceQuota\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ResourceQuotaList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceQuota\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ResourceQuotaList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ResourceQuotaSpec: "{\"type\":\"object\",\"properties\":{\"hard\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"scopeSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ScopeSelector\"}]},\"scopes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"BestEffort\",\"CrossNamespacePodAffinity\",\"NotBestEffort\",\"NotTerminating\",\"PriorityClass\",\"Terminating\",\"VolumeAttributesClass\"]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.ResourceQuotaStatus: "{\"type\":\"object\",\"properties\":{\"hard\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"used\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}}}}"
    io.k8s.api.core.v1.ResourceRequirements: "{\"type\":\"object\",\"properties\":{\"claims\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceClaim\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\"},\"limits\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"requests\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}}}}"
    io.k8s.api.core.v1.ResourceStatus: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"resources\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ResourceHealth\"}]},\"x-kubernetes-list-map-keys\":[\"resourceID\"],\"x-kubernetes-list-type\":\"map\"}}}"
    io.k8s.api.core.v1.SELinuxOptions: "{\"type\":\"object\",\"properties\":{\"level\":{\"type\":\"string\"},\"role\":{\"type\":\"string\"},\"type\":{\"type\":\"string\"},\"user\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ScaleIOPersistentVolumeSource: "{\"type\":\"object\",\"required\":[\"gateway\",\"system\",\"secretRef\"],\"properties\":{\"fsType\":{\"type\":\"string\",\"default\":\"xfs\"},\"gateway\":{\"type\":\"string\",\"default\":\"\"},\"protectionDomain\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretReference\"}]},\"sslEnabled\":{\"type\":\"boolean\"},\"storageMode\":{\"type\":\"string\",\"default\":\"ThinProvisioned\"},\"storagePool\":{\"type\":\"string\"},\"system\":{\"type\":\"string\",\"default\":\"\"},\"volumeName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ScaleIOVolumeSource: "{\"type\":\"object\",\"required\":[\"gateway\",\"system\",\"secretRef\"],\"properties\":{\"fsType\":{\"type\":\"string\",\"default\":\"xfs\"},\"gateway\":{\"type\":\"string\",\"default\":\"\"},\"protectionDomain\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"sslEnabled\":{\"type\":\"boolean\"},\"storageMode\":{\"type\":\"string\",\"default\":\"ThinProvisioned\"},\"storagePool\":{\"type\":\"string\"},\"system\":{\"type\":\"string\",\"default\":\"\"},\"volumeName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.ScopeSelector: "{\"type\":\"object\",\"properties\":{\"matchExpressions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ScopedResourceSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.ScopedResourceSelectorRequirement: "{\"type\":\"object\",\"required\":[\"scopeName\",\"operator\"],\"properties\":{\"operator\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"DoesNotExist\",\"Exists\",\"In\",\"NotIn\"]},\"scopeName\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"BestEffort\",\"CrossNamespacePodAffinity\",\"NotBestEffort\",\"NotTerminating\",\"PriorityClass\",\"Terminating\",\"VolumeAttributesClass\"]},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.SeccompProfile: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"localhostProfile\":{\"type\":\"string\"},\"type\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"Localhost\",\"RuntimeDefault\",\"Unconfined\"]}},\"x-kubernetes-unions\":[{\"discriminator\":\"type\",\"fields-to-discriminateBy\":{\"localhostProfile\":\"LocalhostProfile\"}}]}"
    io.k8s.api.core.v1.Secret: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"data\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"format\":\"byte\"}},\"immutable\":{\"type\":\"boolean\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"stringData\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"type\":{\"type\":\"string\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Secret\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.SecretEnvSource: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.SecretKeySelector: "{\"type\":\"object\",\"required\":[\"key\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.SecretList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Secret\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"SecretList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.SecretProjection: "{\"type\":\"object\",\"properties\":{\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.KeyToPath\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"optional\":{\"type\":\"boolean\"}}}"
    io.k8s.api.core.v1.SecretReference: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.SecretVolumeSource: "{\"type\":\"object\",\"properties\":{\"defaultMode\":{\"type\":\"integer\",\"format\":\"int32\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.KeyToPath\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"optional\":{\"type\":\"boolean\"},\"secretName\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.SecurityContext: "{\"type\":\"object\",\"properties\":{\"allowPrivilegeEscalation\":{\"type\":\"boolean\"},\"appArmorProfile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AppArmorProfile\"}]},\"capabilities\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Capabilities\"}]},\"privileged\":{\"type\":\"boolean\"},\"procMount\":{\"type\":\"string\",\"enum\":[\"Default\",\"Unmasked\"]},\"readOnlyRootFilesystem\":{\"type\":\"boolean\"},\"runAsGroup\":{\"type\":\"integer\",\"format\":\"int64\"},\"runAsNonRoot\":{\"type\":\"boolean\"},\"runAsUser\":{\"type\":\"integer\",\"format\":\"int64\"},\"seLinuxOptions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SELinuxOptions\"}]},\"seccompProfile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SeccompProfile\"}]},\"windowsOptions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.WindowsSecurityContextOptions\"}]}}}"
    io.k8s.api.core.v1.Service: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ServiceSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ServiceStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Service\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ServiceAccount: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"automountServiceAccountToken\":{\"type\":\"boolean\"},\"imagePullSecrets\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"secrets\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ServiceAccount\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ServiceAccountList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ServiceAccount\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ServiceAccountList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ServiceAccountTokenProjection: "{\"type\":\"object\",\"required\":[\"path\"],\"properties\":{\"audience\":{\"type\":\"string\"},\"expirationSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"path\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.ServiceList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Service\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"ServiceList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.ServicePort: "{\"type\":\"object\",\"required\":[\"port\"],\"properties\":{\"appProtocol\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"nodePort\":{\"type\":\"integer\",\"format\":\"int32\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"protocol\":{\"type\":\"string\",\"default\":\"TCP\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]},\"targetPort\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]}}}"
    io.k8s.api.core.v1.ServiceSpec: "{\"type\":\"object\",\"properties\":{\"allocateLoadBalancerNodePorts\":{\"type\":\"boolean\"},\"clusterIP\":{\"type\":\"string\"},\"clusterIPs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"externalIPs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"externalName\":{\"type\":\"string\"},\"externalTrafficPolicy\":{\"type\":\"string\",\"enum\":[\"Cluster\",\"Local\"]},\"healthCheckNodePort\":{\"type\":\"integer\",\"format\":\"int32\"},\"internalTrafficPolicy\":{\"type\":\"string\",\"enum\":[\"Cluster\",\"Local\"]},\"ipFamilies\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"\",\"IPv4\",\"IPv6\"]},\"x-kubernetes-list-type\":\"atomic\"},\"ipFamilyPolicy\":{\"type\":\"string\",\"enum\":[\"PreferDualStack\",\"RequireDualStack\",\"SingleStack\"]},\"loadBalancerClass\":{\"type\":\"string\"},\"loadBalancerIP\":{\"type\":\"string\"},\"loadBalancerSourceRanges\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ServicePort\"}]},\"x-kubernetes-list-map-keys\":[\"port\",\"protocol\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"port\",\"x-kubernetes-patch-strategy\":\"merge\"},\"publishNotReadyAddresses\":{\"type\":\"boolean\"},\"selector\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-map-type\":\"atomic\"},\"sessionAffinity\":{\"type\":\"string\",\"enum\":[\"ClientIP\",\"None\"]},\"sessionAffinityConfig\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SessionAffinityConfig\"}]},\"trafficDistribution\":{\"type\":\"string\"},\"type\":{\"type\":\"string\",\"enum\":[\"ClusterIP\",\"ExternalName\",\"LoadBalancer\",\"NodePort\"]}}}"
    io.k8s.api.core.v1.ServiceStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"loadBalancer\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LoadBalancerStatus\"}]}}}"
    io.k8s.api.core.v1.SessionAffinityConfig: "{\"type\":\"object\",\"properties\":{\"clientIP\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ClientIPConfig\"}]}}}"
    io.k8s.api.core.v1.SleepAction: "{\"type\":\"object\",\"required\":[\"seconds\"],\"properties\":{\"seconds\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0}}}"
    io.k8s.api.core.v1.StorageOSPersistentVolumeSource: "{\"type\":\"object\",\"properties\":{\"fsType\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"volumeName\":{\"type\":\"string\"},\"volumeNamespace\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.StorageOSVolumeSource: "{\"type\":\"object\",\"properties\":{\"fsType\":{\"type\":\"string\"},\"readOnly\":{\"type\":\"boolean\"},\"secretRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.LocalObjectReference\"}]},\"volumeName\":{\"type\":\"string\"},\"volumeNamespace\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.Sysctl: "{\"type\":\"object\",\"required\":[\"name\",\"value\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"value\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.TCPSocketAction: "{\"type\":\"object\",\"required\":[\"port\"],\"properties\":{\"host\":{\"type\":\"string\"},\"port\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]}}}"
    io.k8s.api.core.v1.Taint: "{\"type\":\"object\",\"required\":[\"key\",\"effect\"],\"properties\":{\"effect\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"NoExecute\",\"NoSchedule\",\"PreferNoSchedule\"]},\"key\":{\"type\":\"string\",\"default\":\"\"},\"timeAdded\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"value\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.Toleration: "{\"type\":\"object\",\"properties\":{\"effect\":{\"type\":\"string\",\"enum\":[\"NoExecute\",\"NoSchedule\",\"PreferNoSchedule\"]},\"key\":{\"type\":\"string\"},\"operator\":{\"type\":\"string\",\"enum\":[\"Equal\",\"Exists\"]},\"tolerationSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"value\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.TopologySpreadConstraint: "{\"type\":\"object\",\"required\":[\"maxSkew\",\"topologyKey\",\"whenUnsatisfiable\"],\"properties\":{\"labelSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"matchLabelKeys\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"maxSkew\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"minDomains\":{\"type\":\"integer\",\"format\":\"int32\"},\"nodeAffinityPolicy\":{\"type\":\"string\",\"enum\":[\"Honor\",\"Ignore\"]},\"nodeTaintsPolicy\":{\"type\":\"string\",\"enum\":[\"Honor\",\"Ignore\"]},\"topologyKey\":{\"type\":\"string\",\"default\":\"\"},\"whenUnsatisfiable\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"DoNotSchedule\",\"ScheduleAnyway\"]}}}"
    io.k8s.api.core.v1.TypedLocalObjectReference: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiGroup\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.core.v1.TypedObjectReference: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiGroup\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.Volume: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"awsElasticBlockStore\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AWSElasticBlockStoreVolumeSource\"}]},\"azureDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AzureDiskVolumeSource\"}]},\"azureFile\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.AzureFileVolumeSource\"}]},\"cephfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CephFSVolumeSource\"}]},\"cinder\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CinderVolumeSource\"}]},\"configMap\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMapVolumeSource\"}]},\"csi\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.CSIVolumeSource\"}]},\"downwardAPI\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.DownwardAPIVolumeSource\"}]},\"emptyDir\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EmptyDirVolumeSource\"}]},\"ephemeral\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EphemeralVolumeSource\"}]},\"fc\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FCVolumeSource\"}]},\"flexVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FlexVolumeSource\"}]},\"flocker\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.FlockerVolumeSource\"}]},\"gcePersistentDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GCEPersistentDiskVolumeSource\"}]},\"gitRepo\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GitRepoVolumeSource\"}]},\"glusterfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.GlusterfsVolumeSource\"}]},\"hostPath\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.HostPathVolumeSource\"}]},\"image\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ImageVolumeSource\"}]},\"iscsi\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ISCSIVolumeSource\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"nfs\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NFSVolumeSource\"}]},\"persistentVolumeClaim\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaimVolumeSource\"}]},\"photonPersistentDisk\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PhotonPersistentDiskVolumeSource\"}]},\"portworxVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PortworxVolumeSource\"}]},\"projected\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ProjectedVolumeSource\"}]},\"quobyte\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.QuobyteVolumeSource\"}]},\"rbd\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.RBDVolumeSource\"}]},\"scaleIO\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ScaleIOVolumeSource\"}]},\"secret\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretVolumeSource\"}]},\"storageos\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.StorageOSVolumeSource\"}]},\"vsphereVolume\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource\"}]}}}"
    io.k8s.api.core.v1.VolumeDevice: "{\"type\":\"object\",\"required\":[\"name\",\"devicePath\"],\"properties\":{\"devicePath\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.VolumeMount: "{\"type\":\"object\",\"required\":[\"name\",\"mountPath\"],\"properties\":{\"mountPath\":{\"type\":\"string\",\"default\":\"\"},\"mountPropagation\":{\"type\":\"string\",\"enum\":[\"Bidirectional\",\"HostToContainer\",\"None\"]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"},\"recursiveReadOnly\":{\"type\":\"string\"},\"subPath\":{\"type\":\"string\"},\"subPathExpr\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.VolumeMountStatus: "{\"type\":\"object\",\"required\":[\"name\",\"mountPath\"],\"properties\":{\"mountPath\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"readOnly\":{\"type\":\"boolean\"},\"recursiveReadOnly\":{\"type\":\"string\"}}}"
    io.k8s.api.core.v1.VolumeNodeAffinity: "{\"type\":\"object\",\"properties\":{\"required\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelector\"}]}}}"
    io.k8s.api.core.v1.VolumeProjection: "{\"type\":\"object\",\"properties\":{\"clusterTrustBundle\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ClusterTrustBundleProjection\"}]},\"configMap\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ConfigMapProjection\"}]},\"downwardAPI\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.DownwardAPIProjection\"}]},\"podCertificate\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodCertificateProjection\"}]},\"secret\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.SecretProjection\"}]},\"serviceAccountToken\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ServiceAccountTokenProjection\"}]}}}"
    io.k8s.api.core.v1.VolumeResourceRequirements: "{\"type\":\"object\",\"properties\":{\"limits\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"requests\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}}}}"
    io.k8s.api.core.v1.VsphereVirtualDiskVolumeSource: "{\"type\":\"object\",\"required\":[\"volumePath\"],\"properties\":{\"fsType\":{\"type\":\"string\"},\"storagePolicyID\":{\"type\":\"string\"},\"storagePolicyName\":{\"type\":\"string\"},\"volumePath\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.core.v1.WeightedPodAffinityTerm: "{\"type\":\"object\",\"required\":[\"weight\",\"podAffinityTerm\"],\"properties\":{\"podAffinityTerm\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodAffinityTerm\"}]},\"weight\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.core.v1.WindowsSecurityContextOptions: "{\"type\":\"object\",\"properties\":{\"gmsaCredentialSpec\":{\"type\":\"string\"},\"gmsaCredentialSpecName\":{\"type\":\"string\"},\"hostProcess\":{\"type\":\"boolean\"},\"runAsUserName\":{\"type\":\"string\"}}}"
    io.k8s.api.policy.v1.Eviction: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"deleteOptions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions\"}]},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"policy\",\"kind\":\"Eviction\",\"version\":\"v1\"}]}"
    io.k8s.apimachinery.pkg.api.resource.Quantity: "{\"oneOf\":[{\"type\":\"string\"},{\"type\":\"number\"}]}"
    io.k8s.apimachinery.pkg.apis.meta.v1.APIResource: "{\"type\":\"object\",\"required\":[\"name\",\"singularName\",\"namespaced\",\"kind\",\"verbs\"],\"properties\":{\"categories\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespaced\":{\"type\":\"boolean\",\"default\":false},\"shortNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"singularName\":{\"type\":\"string\",\"default\":\"\"},\"storageVersionHash\":{\"type\":\"string\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"}},\"version\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.APIResourceList: "{\"type\":\"object\",\"required\":[\"groupVersion\",\"resources\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"groupVersion\":{\"type\":\"string\",\"default\":\"\"},\"kind\":{\"type\":\"string\"},\"resources\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.APIResource\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"APIResourceList\",\"version\":\"v1\"}]}"
    io.k8s.apimachinery.pkg.apis.meta.v1.Condition: "{\"type\":\"object\",\"required\":[\"type\",\"status\",\"lastTransitionTime\",\"reason\",\"message\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\",\"default\":\"\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"reason\":{\"type\":\"string\",\"default\":\"\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.DeleteOptions: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"dryRun\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"gracePeriodSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"ignoreStoreReadErrorWithClusterBreakingPotential\":{\"type\":\"boolean\"},\"kind\":{\"type\":\"string\"},\"orphanDependents\":{\"type\":\"boolean\"},\"preconditions\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Preconditions\"}]},\"propagationPolicy\":{\"type\":\"string\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"admission.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"admission.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"apiextensions.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"apiextensions.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"apiregistration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"apiregistration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"apps\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"apps\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"apps\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta2\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"authorization.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"authorization.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"autoscaling\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"autoscaling\",\"kind\":\"DeleteOptions\",\"version\":\"v2\"},{\"group\":\"autoscaling\",\"kind\":\"DeleteOptions\",\"version\":\"v2beta1\"},{\"group\":\"autoscaling\",\"kind\":\"DeleteOptions\",\"version\":\"v2beta2\"},{\"group\":\"batch\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"batch\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha2\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"discovery.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"discovery.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"events.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"events.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"extensions\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta2\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta3\"},{\"group\":\"imagepolicy.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"internal.apiserver.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"networking.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"networking.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"node.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"node.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"node.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"policy\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"policy\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha3\"},{\"group\":\"resource.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta2\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1beta1\"},{\"group\":\"storagemigration.k8s.io\",\"kind\":\"DeleteOptions\",\"version\":\"v1alpha1\"}]}"
    io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1: "{\"type\":\"object\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector: "{\"type\":\"object\",\"properties\":{\"matchExpressions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"matchLabels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement: "{\"type\":\"object\",\"required\":[\"key\",\"operator\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"operator\":{\"type\":\"string\",\"default\":\"\"},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta: "{\"type\":\"object\",\"properties\":{\"continue\":{\"type\":\"string\"},\"remainingItemCount\":{\"type\":\"integer\",\"format\":\"int64\"},\"resourceVersion\":{\"type\":\"string\"},\"selfLink\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"fieldsType\":{\"type\":\"string\"},\"fieldsV1\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.FieldsV1\"}]},\"manager\":{\"type\":\"string\"},\"operation\":{\"type\":\"string\"},\"subresource\":{\"type\":\"string\"},\"time\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime: "{\"type\":\"string\",\"format\":\"date-time\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta: "{\"type\":\"object\",\"properties\":{\"annotations\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"creationTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"deletionGracePeriodSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"deletionTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"finalizers\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\",\"x-kubernetes-patch-strategy\":\"merge\"},\"generateName\":{\"type\":\"string\"},\"generation\":{\"type\":\"integer\",\"format\":\"int64\"},\"labels\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"managedFields\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ManagedFieldsEntry\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"ownerReferences\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference\"}]},\"x-kubernetes-list-map-keys\":[\"uid\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"uid\",\"x-kubernetes-patch-strategy\":\"merge\"},\"resourceVersion\":{\"type\":\"string\"},\"selfLink\":{\"type\":\"string\"},\"uid\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.OwnerReference: "{\"type\":\"object\",\"required\":[\"apiVersion\",\"kind\",\"name\",\"uid\"],\"properties\":{\"apiVersion\":{\"type\":\"string\",\"default\":\"\"},\"blockOwnerDeletion\":{\"type\":\"boolean\"},\"controller\":{\"type\":\"boolean\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"uid\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.Patch: "{\"type\":\"object\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.Preconditions: "{\"type\":\"object\",\"properties\":{\"resourceVersion\":{\"type\":\"string\"},\"uid\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.Status: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"code\":{\"type\":\"integer\",\"format\":\"int32\"},\"details\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.StatusDetails\"}],\"x-kubernetes-list-type\":\"atomic\"},\"kind\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"Status\",\"version\":\"v1\"}]}"
    io.k8s.apimachinery.pkg.apis.meta.v1.StatusCause: "{\"type\":\"object\",\"properties\":{\"field\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.StatusDetails: "{\"type\":\"object\",\"properties\":{\"causes\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.StatusCause\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"group\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"retryAfterSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"uid\":{\"type\":\"string\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.Time: "{\"type\":\"string\",\"format\":\"date-time\"}"
    io.k8s.apimachinery.pkg.apis.meta.v1.WatchEvent: "{\"type\":\"object\",\"required\":[\"type\",\"object\"],\"properties\":{\"object\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"admission.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"admission.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"apiextensions.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"apiextensions.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"apiregistration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"apiregistration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"apps\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"apps\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"apps\",\"kind\":\"WatchEvent\",\"version\":\"v1beta2\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"authentication.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"authorization.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"authorization.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"autoscaling\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"autoscaling\",\"kind\":\"WatchEvent\",\"version\":\"v2\"},{\"group\":\"autoscaling\",\"kind\":\"WatchEvent\",\"version\":\"v2beta1\"},{\"group\":\"autoscaling\",\"kind\":\"WatchEvent\",\"version\":\"v2beta2\"},{\"group\":\"batch\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"batch\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"certificates.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha2\"},{\"group\":\"coordination.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"discovery.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"discovery.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"events.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"events.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"extensions\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta2\"},{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta3\"},{\"group\":\"imagepolicy.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"internal.apiserver.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"networking.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"networking.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"node.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"node.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"node.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"policy\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"policy\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha3\"},{\"group\":\"resource.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"resource.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta2\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"scheduling.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"},{\"group\":\"storage.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1beta1\"},{\"group\":\"storagemigration.k8s.io\",\"kind\":\"WatchEvent\",\"version\":\"v1alpha1\"}]}"
    io.k8s.apimachinery.pkg.runtime.RawExtension: "{\"type\":\"object\"}"
    io.k8s.apimachinery.pkg.util.intstr.IntOrString: "{\"format\":\"int-or-string\",\"oneOf\":[{\"type\":\"integer\"},{\"type\":\"string\"}]}"
    io.k8s.api.admissionregistration.v1.AuditAnnotation: "{\"type\":\"object\",\"required\":[\"key\",\"valueExpression\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"valueExpression\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.admissionregistration.v1.ExpressionWarning: "{\"type\":\"object\",\"required\":[\"fieldRef\",\"warning\"],\"properties\":{\"fieldRef\":{\"type\":\"string\",\"default\":\"\"},\"warning\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.admissionregistration.v1.MatchCondition: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.admissionregistration.v1.MatchResources: "{\"type\":\"object\",\"properties\":{\"excludeResourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"matchPolicy\":{\"type\":\"string\",\"enum\":[\"Equivalent\",\"Exact\"]},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"objectSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"resourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1.MutatingWebhook: "{\"type\":\"object\",\"required\":[\"name\",\"clientConfig\",\"sideEffects\",\"admissionReviewVersions\"],\"properties\":{\"admissionReviewVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"clientConfig\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.WebhookClientConfig\"}]},\"failurePolicy\":{\"type\":\"string\",\"enum\":[\"Fail\",\"Ignore\"]},\"matchConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"matchPolicy\":{\"type\":\"string\",\"enum\":[\"Equivalent\",\"Exact\"]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"objectSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"reinvocationPolicy\":{\"type\":\"string\"},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.RuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"sideEffects\":{\"type\":\"string\",\"enum\":[\"None\",\"NoneOnDryRun\",\"Some\",\"Unknown\"]},\"timeoutSeconds\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.admissionregistration.v1.MutatingWebhookConfiguration: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"webhooks\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MutatingWebhook\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingWebhookConfiguration\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.MutatingWebhookConfigurationList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MutatingWebhookConfiguration\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingWebhookConfigurationList\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.NamedRuleWithOperations: "{\"type\":\"object\",\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"apiVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"operations\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"*\",\"CONNECT\",\"CREATE\",\"DELETE\",\"UPDATE\"]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"scope\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1.ParamKind: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1.ParamRef: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"parameterNotFoundAction\":{\"type\":\"string\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1.RuleWithOperations: "{\"type\":\"object\",\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"apiVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"operations\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"*\",\"CONNECT\",\"CREATE\",\"DELETE\",\"UPDATE\"]},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"scope\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1.ServiceReference: "{\"type\":\"object\",\"required\":[\"namespace\",\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\",\"default\":\"\"},\"path\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.admissionregistration.v1.TypeChecking: "{\"type\":\"object\",\"properties\":{\"expressionWarnings\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ExpressionWarning\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicy: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingAdmissionPolicy\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBinding: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingAdmissionPolicyBinding\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBinding\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingAdmissionPolicyBindingList\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec: "{\"type\":\"object\",\"properties\":{\"matchResources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources\"}]},\"paramRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ParamRef\"}]},\"policyName\":{\"type\":\"string\"},\"validationActions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"Audit\",\"Deny\",\"Warn\"]},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicy\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingAdmissionPolicyList\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicySpec: "{\"type\":\"object\",\"properties\":{\"auditAnnotations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.AuditAnnotation\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"failurePolicy\":{\"type\":\"string\",\"enum\":[\"Fail\",\"Ignore\"]},\"matchConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"matchConstraints\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MatchResources\"}]},\"paramKind\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ParamKind\"}]},\"validations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.Validation\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"variables\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.Variable\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.admissionregistration.v1.ValidatingAdmissionPolicyStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"typeChecking\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.TypeChecking\"}]}}}"
    io.k8s.api.admissionregistration.v1.ValidatingWebhook: "{\"type\":\"object\",\"required\":[\"name\",\"clientConfig\",\"sideEffects\",\"admissionReviewVersions\"],\"properties\":{\"admissionReviewVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"clientConfig\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.WebhookClientConfig\"}]},\"failurePolicy\":{\"type\":\"string\",\"enum\":[\"Fail\",\"Ignore\"]},\"matchConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.MatchCondition\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"matchPolicy\":{\"type\":\"string\",\"enum\":[\"Equivalent\",\"Exact\"]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"objectSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.RuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"sideEffects\":{\"type\":\"string\",\"enum\":[\"None\",\"NoneOnDryRun\",\"Some\",\"Unknown\"]},\"timeoutSeconds\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.admissionregistration.v1.ValidatingWebhookConfiguration: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"webhooks\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingWebhook\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingWebhookConfiguration\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.ValidatingWebhookConfigurationList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ValidatingWebhookConfiguration\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"ValidatingWebhookConfigurationList\",\"version\":\"v1\"}]}"
    io.k8s.api.admissionregistration.v1.Validation: "{\"type\":\"object\",\"required\":[\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"message\":{\"type\":\"string\"},\"messageExpression\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1.Variable: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1.WebhookClientConfig: "{\"type\":\"object\",\"properties\":{\"caBundle\":{\"type\":\"string\",\"format\":\"byte\"},\"service\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1.ServiceReference\"}]},\"url\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1beta1.ApplyConfiguration: "{\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1beta1.JSONPatch: "{\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1beta1.MatchCondition: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.admissionregistration.v1beta1.MatchResources: "{\"type\":\"object\",\"properties\":{\"excludeResourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"matchPolicy\":{\"type\":\"string\"},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"objectSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"resourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicy: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicySpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicy\",\"version\":\"v1beta1\"}]}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyBinding\",\"version\":\"v1beta1\"}]}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBinding\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyBindingList\",\"version\":\"v1beta1\"}]}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyBindingSpec: "{\"type\":\"object\",\"properties\":{\"matchResources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchResources\"}]},\"paramRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ParamRef\"}]},\"policyName\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicyList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicy\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyList\",\"version\":\"v1beta1\"}]}"
    io.k8s.api.admissionregistration.v1beta1.MutatingAdmissionPolicySpec: "{\"type\":\"object\",\"properties\":{\"failurePolicy\":{\"type\":\"string\"},\"matchConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchCondition\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"matchConstraints\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.MatchResources\"}]},\"mutations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.Mutation\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"paramKind\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ParamKind\"}]},\"reinvocationPolicy\":{\"type\":\"string\"},\"variables\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.Variable\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.admissionregistration.v1beta1.Mutation: "{\"type\":\"object\",\"required\":[\"patchType\"],\"properties\":{\"applyConfiguration\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.ApplyConfiguration\"}]},\"jsonPatch\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1beta1.JSONPatch\"}]},\"patchType\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ApplyConfiguration\",\"JSONPatch\"]}}}"
    io.k8s.api.admissionregistration.v1beta1.NamedRuleWithOperations: "{\"type\":\"object\",\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"apiVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"operations\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"*\",\"CONNECT\",\"CREATE\",\"DELETE\",\"UPDATE\"]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"scope\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1beta1.ParamKind: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1beta1.ParamRef: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"parameterNotFoundAction\":{\"type\":\"string\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1beta1.Variable: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1alpha1.ApplyConfiguration: "{\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1alpha1.JSONPatch: "{\"type\":\"object\",\"properties\":{\"expression\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1alpha1.MatchCondition: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.admissionregistration.v1alpha1.MatchResources: "{\"type\":\"object\",\"properties\":{\"excludeResourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"matchPolicy\":{\"type\":\"string\",\"enum\":[\"Equivalent\",\"Exact\"]},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"objectSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"resourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.NamedRuleWithOperations\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicy: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicySpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicy\",\"version\":\"v1alpha1\"}]}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyBinding: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyBinding\",\"version\":\"v1alpha1\"}]}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyBinding\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyBindingList\",\"version\":\"v1alpha1\"}]}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyBindingSpec: "{\"type\":\"object\",\"properties\":{\"matchResources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MatchResources\"}]},\"paramRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.ParamRef\"}]},\"policyName\":{\"type\":\"string\"}}}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicyList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicy\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"admissionregistration.k8s.io\",\"kind\":\"MutatingAdmissionPolicyList\",\"version\":\"v1alpha1\"}]}"
    io.k8s.api.admissionregistration.v1alpha1.MutatingAdmissionPolicySpec: "{\"type\":\"object\",\"properties\":{\"failurePolicy\":{\"type\":\"string\",\"enum\":[\"Fail\",\"Ignore\"]},\"matchConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MatchCondition\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"},\"matchConstraints\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.MatchResources\"}]},\"mutations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.Mutation\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"paramKind\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.ParamKind\"}]},\"reinvocationPolicy\":{\"type\":\"string\"},\"variables\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.Variable\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.admissionregistration.v1alpha1.Mutation: "{\"type\":\"object\",\"required\":[\"patchType\"],\"properties\":{\"applyConfiguration\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.ApplyConfiguration\"}]},\"jsonPatch\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.admissionregistration.v1alpha1.JSONPatch\"}]},\"patchType\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"ApplyConfiguration\",\"JSONPatch\"]}}}"
    io.k8s.api.admissionregistration.v1alpha1.NamedRuleWithOperations: "{\"type\":\"object\",\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"apiVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"operations\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"*\",\"CONNECT\",\"CREATE\",\"DELETE\",\"UPDATE\"]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"scope\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1alpha1.ParamKind: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1alpha1.ParamRef: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"parameterNotFoundAction\":{\"type\":\"string\",\"enum\":[\"Allow\",\"Deny\"]},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.admissionregistration.v1alpha1.Variable: "{\"type\":\"object\",\"required\":[\"name\",\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition: "{\"type\":\"object\",\"required\":[\"name\",\"type\",\"jsonPath\"],\"properties\":{\"description\":{\"type\":\"string\"},\"format\":{\"type\":\"string\"},\"jsonPath\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"priority\":{\"type\":\"integer\",\"format\":\"int32\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceConversion: "{\"type\":\"object\",\"required\":[\"strategy\"],\"properties\":{\"strategy\":{\"type\":\"string\",\"default\":\"\"},\"webhook\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookConversion\"}]}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinition: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apiextensions.k8s.io\",\"kind\":\"CustomResourceDefinition\",\"version\":\"v1\"}]}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinition\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apiextensions.k8s.io\",\"kind\":\"CustomResourceDefinitionList\",\"version\":\"v1\"}]}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames: "{\"type\":\"object\",\"required\":[\"plural\",\"kind\"],\"properties\":{\"categories\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"listKind\":{\"type\":\"string\"},\"plural\":{\"type\":\"string\",\"default\":\"\"},\"shortNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"singular\":{\"type\":\"string\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionSpec: "{\"type\":\"object\",\"required\":[\"group\",\"names\",\"scope\",\"versions\"],\"properties\":{\"conversion\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceConversion\"}]},\"group\":{\"type\":\"string\",\"default\":\"\"},\"names\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames\"}]},\"preserveUnknownFields\":{\"type\":\"boolean\"},\"scope\":{\"type\":\"string\",\"default\":\"\"},\"versions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionStatus: "{\"type\":\"object\",\"properties\":{\"acceptedNames\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionNames\"}]},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\"},\"storedVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceDefinitionVersion: "{\"type\":\"object\",\"required\":[\"name\",\"served\",\"storage\"],\"properties\":{\"additionalPrinterColumns\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceColumnDefinition\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"deprecated\":{\"type\":\"boolean\"},\"deprecationWarning\":{\"type\":\"string\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"schema\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceValidation\"}]},\"selectableFields\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.SelectableField\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"served\":{\"type\":\"boolean\",\"default\":false},\"storage\":{\"type\":\"boolean\",\"default\":false},\"subresources\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresources\"}]}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceScale: "{\"type\":\"object\",\"required\":[\"specReplicasPath\",\"statusReplicasPath\"],\"properties\":{\"labelSelectorPath\":{\"type\":\"string\"},\"specReplicasPath\":{\"type\":\"string\",\"default\":\"\"},\"statusReplicasPath\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceStatus: "{\"type\":\"object\"}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresources: "{\"type\":\"object\",\"properties\":{\"scale\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceScale\"}]},\"status\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceSubresourceStatus\"}]}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.CustomResourceValidation: "{\"type\":\"object\",\"properties\":{\"openAPIV3Schema\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation: "{\"type\":\"object\",\"properties\":{\"description\":{\"type\":\"string\"},\"url\":{\"type\":\"string\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON: "{}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps: "{\"type\":\"object\",\"properties\":{\"$ref\":{\"type\":\"string\"},\"$schema\":{\"type\":\"string\"},\"additionalItems\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool\"},\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool\"},\"allOf\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"anyOf\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"default\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON\"}]},\"definitions\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]}},\"dependencies\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrStringArray\"}},\"description\":{\"type\":\"string\"},\"enum\":{\"type\":\"array\",\"items\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON\"},\"x-kubernetes-list-type\":\"atomic\"},\"example\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSON\"},\"exclusiveMaximum\":{\"type\":\"boolean\"},\"exclusiveMinimum\":{\"type\":\"boolean\"},\"externalDocs\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ExternalDocumentation\"},\"format\":{\"type\":\"string\"},\"id\":{\"type\":\"string\"},\"items\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrArray\"},\"maxItems\":{\"type\":\"integer\",\"format\":\"int64\"},\"maxLength\":{\"type\":\"integer\",\"format\":\"int64\"},\"maxProperties\":{\"type\":\"integer\",\"format\":\"int64\"},\"maximum\":{\"type\":\"number\",\"format\":\"double\"},\"minItems\":{\"type\":\"integer\",\"format\":\"int64\"},\"minLength\":{\"type\":\"integer\",\"format\":\"int64\"},\"minProperties\":{\"type\":\"integer\",\"format\":\"int64\"},\"minimum\":{\"type\":\"number\",\"format\":\"double\"},\"multipleOf\":{\"type\":\"number\",\"format\":\"double\"},\"not\":{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"},\"nullable\":{\"type\":\"boolean\"},\"oneOf\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"pattern\":{\"type\":\"string\"},\"patternProperties\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]}},\"properties\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps\"}]}},\"required\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"title\":{\"type\":\"string\"},\"type\":{\"type\":\"string\"},\"uniqueItems\":{\"type\":\"boolean\"},\"x-kubernetes-embedded-resource\":{\"type\":\"boolean\"},\"x-kubernetes-int-or-string\":{\"type\":\"boolean\"},\"x-kubernetes-list-map-keys\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"x-kubernetes-list-type\":{\"type\":\"string\"},\"x-kubernetes-map-type\":{\"type\":\"string\"},\"x-kubernetes-preserve-unknown-fields\":{\"type\":\"boolean\"},\"x-kubernetes-validations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule\"}]},\"x-kubernetes-list-map-keys\":[\"rule\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"rule\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrArray: "{}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrBool: "{}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaPropsOrStringArray: "{}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.SelectableField: "{\"type\":\"object\",\"required\":[\"jsonPath\"],\"properties\":{\"jsonPath\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference: "{\"type\":\"object\",\"required\":[\"namespace\",\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\",\"default\":\"\"},\"path\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ValidationRule: "{\"type\":\"object\",\"required\":[\"rule\"],\"properties\":{\"fieldPath\":{\"type\":\"string\"},\"message\":{\"type\":\"string\"},\"messageExpression\":{\"type\":\"string\"},\"optionalOldSelf\":{\"type\":\"boolean\"},\"reason\":{\"type\":\"string\",\"enum\":[\"FieldValueDuplicate\",\"FieldValueForbidden\",\"FieldValueInvalid\",\"FieldValueRequired\"]},\"rule\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig: "{\"type\":\"object\",\"properties\":{\"caBundle\":{\"type\":\"string\",\"format\":\"byte\"},\"service\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.ServiceReference\"}]},\"url\":{\"type\":\"string\"}}}"
    io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookConversion: "{\"type\":\"object\",\"required\":[\"conversionReviewVersions\"],\"properties\":{\"clientConfig\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.WebhookClientConfig\"}]},\"conversionReviewVersions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIService: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apiregistration.k8s.io\",\"kind\":\"APIService\",\"version\":\"v1\"}]}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIService\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apiregistration.k8s.io\",\"kind\":\"APIServiceList\",\"version\":\"v1\"}]}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceSpec: "{\"type\":\"object\",\"required\":[\"groupPriorityMinimum\",\"versionPriority\"],\"properties\":{\"caBundle\":{\"type\":\"string\",\"format\":\"byte\",\"x-kubernetes-list-type\":\"atomic\"},\"group\":{\"type\":\"string\"},\"groupPriorityMinimum\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"insecureSkipTLSVerify\":{\"type\":\"boolean\"},\"service\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference\"}]},\"version\":{\"type\":\"string\"},\"versionPriority\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.APIServiceCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.kube-aggregator.pkg.apis.apiregistration.v1.ServiceReference: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.ControllerRevision: "{\"type\":\"object\",\"required\":[\"revision\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"data\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension\"}]},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"revision\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"ControllerRevision\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.ControllerRevisionList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.ControllerRevision\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"ControllerRevisionList\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.DaemonSet: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DaemonSetSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DaemonSetStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"DaemonSet\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.DaemonSetCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.apps.v1.DaemonSetList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DaemonSet\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"DaemonSetList\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.DaemonSetSpec: "{\"type\":\"object\",\"required\":[\"selector\",\"template\"],\"properties\":{\"minReadySeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"revisionHistoryLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]},\"updateStrategy\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DaemonSetUpdateStrategy\"}]}}}"
    io.k8s.api.apps.v1.DaemonSetStatus: "{\"type\":\"object\",\"required\":[\"currentNumberScheduled\",\"numberMisscheduled\",\"desiredNumberScheduled\",\"numberReady\"],\"properties\":{\"collisionCount\":{\"type\":\"integer\",\"format\":\"int32\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DaemonSetCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"currentNumberScheduled\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"desiredNumberScheduled\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"numberAvailable\":{\"type\":\"integer\",\"format\":\"int32\"},\"numberMisscheduled\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"numberReady\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"numberUnavailable\":{\"type\":\"integer\",\"format\":\"int32\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"updatedNumberScheduled\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.DaemonSetUpdateStrategy: "{\"type\":\"object\",\"properties\":{\"rollingUpdate\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.RollingUpdateDaemonSet\"}]},\"type\":{\"type\":\"string\",\"enum\":[\"OnDelete\",\"RollingUpdate\"]}}}"
    io.k8s.api.apps.v1.Deployment: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DeploymentSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DeploymentStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"Deployment\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.DeploymentCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastUpdateTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.apps.v1.DeploymentList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.Deployment\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"DeploymentList\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.DeploymentSpec: "{\"type\":\"object\",\"required\":[\"selector\",\"template\"],\"properties\":{\"minReadySeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"paused\":{\"type\":\"boolean\"},\"progressDeadlineSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"revisionHistoryLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"strategy\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DeploymentStrategy\"}],\"x-kubernetes-patch-strategy\":\"retainKeys\"},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]}}}"
    io.k8s.api.apps.v1.DeploymentStatus: "{\"type\":\"object\",\"properties\":{\"availableReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"collisionCount\":{\"type\":\"integer\",\"format\":\"int32\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.DeploymentCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"readyReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"terminatingReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"unavailableReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"updatedReplicas\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.DeploymentStrategy: "{\"type\":\"object\",\"properties\":{\"rollingUpdate\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.RollingUpdateDeployment\"}]},\"type\":{\"type\":\"string\",\"enum\":[\"Recreate\",\"RollingUpdate\"]}}}"
    io.k8s.api.apps.v1.ReplicaSet: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.ReplicaSetSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.ReplicaSetStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"ReplicaSet\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.ReplicaSetCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.apps.v1.ReplicaSetList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.ReplicaSet\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"ReplicaSetList\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.ReplicaSetSpec: "{\"type\":\"object\",\"required\":[\"selector\"],\"properties\":{\"minReadySeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]}}}"
    io.k8s.api.apps.v1.ReplicaSetStatus: "{\"type\":\"object\",\"required\":[\"replicas\"],\"properties\":{\"availableReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.ReplicaSetCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"fullyLabeledReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"readyReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"terminatingReplicas\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.RollingUpdateDaemonSet: "{\"type\":\"object\",\"properties\":{\"maxSurge\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"maxUnavailable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]}}}"
    io.k8s.api.apps.v1.RollingUpdateDeployment: "{\"type\":\"object\",\"properties\":{\"maxSurge\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"maxUnavailable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]}}}"
    io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy: "{\"type\":\"object\",\"properties\":{\"maxUnavailable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"partition\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.StatefulSet: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"StatefulSet\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.StatefulSetCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.apps.v1.StatefulSetList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSet\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"apps\",\"kind\":\"StatefulSetList\",\"version\":\"v1\"}]}"
    io.k8s.api.apps.v1.StatefulSetOrdinals: "{\"type\":\"object\",\"properties\":{\"start\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy: "{\"type\":\"object\",\"properties\":{\"whenDeleted\":{\"type\":\"string\"},\"whenScaled\":{\"type\":\"string\"}}}"
    io.k8s.api.apps.v1.StatefulSetSpec: "{\"type\":\"object\",\"required\":[\"selector\",\"template\"],\"properties\":{\"minReadySeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"ordinals\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetOrdinals\"}]},\"persistentVolumeClaimRetentionPolicy\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy\"}]},\"podManagementPolicy\":{\"type\":\"string\",\"enum\":[\"OrderedReady\",\"Parallel\"]},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"revisionHistoryLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"serviceName\":{\"type\":\"string\",\"default\":\"\"},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]},\"updateStrategy\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetUpdateStrategy\"}]},\"volumeClaimTemplates\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeClaim\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.apps.v1.StatefulSetStatus: "{\"type\":\"object\",\"required\":[\"replicas\"],\"properties\":{\"availableReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"collisionCount\":{\"type\":\"integer\",\"format\":\"int32\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.StatefulSetCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"currentReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"currentRevision\":{\"type\":\"string\"},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"},\"readyReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"replicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"updateRevision\":{\"type\":\"string\"},\"updatedReplicas\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.apps.v1.StatefulSetUpdateStrategy: "{\"type\":\"object\",\"properties\":{\"rollingUpdate\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.apps.v1.RollingUpdateStatefulSetStrategy\"}]},\"type\":{\"type\":\"string\",\"enum\":[\"OnDelete\",\"RollingUpdate\"]}}}"
    io.k8s.api.authentication.v1.SelfSubjectReview: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.SelfSubjectReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authentication.k8s.io\",\"kind\":\"SelfSubjectReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authentication.v1.SelfSubjectReviewStatus: "{\"type\":\"object\",\"properties\":{\"userInfo\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.UserInfo\"}]}}}"
    io.k8s.api.authentication.v1.TokenReview: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.TokenReviewSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.TokenReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authentication.k8s.io\",\"kind\":\"TokenReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authentication.v1.TokenReviewSpec: "{\"type\":\"object\",\"properties\":{\"audiences\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"token\":{\"type\":\"string\"}}}"
    io.k8s.api.authentication.v1.TokenReviewStatus: "{\"type\":\"object\",\"properties\":{\"audiences\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"authenticated\":{\"type\":\"boolean\"},\"error\":{\"type\":\"string\"},\"user\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authentication.v1.UserInfo\"}]}}}"
    io.k8s.api.authentication.v1.UserInfo: "{\"type\":\"object\",\"properties\":{\"extra\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"}}},\"groups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"uid\":{\"type\":\"string\"},\"username\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.FieldSelectorAttributes: "{\"type\":\"object\",\"properties\":{\"rawSelector\":{\"type\":\"string\"},\"requirements\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.authorization.v1.LabelSelectorAttributes: "{\"type\":\"object\",\"properties\":{\"rawSelector\":{\"type\":\"string\"},\"requirements\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelectorRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.authorization.v1.LocalSubjectAccessReview: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authorization.k8s.io\",\"kind\":\"LocalSubjectAccessReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authorization.v1.NonResourceAttributes: "{\"type\":\"object\",\"properties\":{\"path\":{\"type\":\"string\"},\"verb\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.NonResourceRule: "{\"type\":\"object\",\"required\":[\"verbs\"],\"properties\":{\"nonResourceURLs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.authorization.v1.ResourceAttributes: "{\"type\":\"object\",\"properties\":{\"fieldSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.FieldSelectorAttributes\"}]},\"group\":{\"type\":\"string\"},\"labelSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.LabelSelectorAttributes\"}]},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"resource\":{\"type\":\"string\"},\"subresource\":{\"type\":\"string\"},\"verb\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.ResourceRule: "{\"type\":\"object\",\"required\":[\"verbs\"],\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resourceNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.authorization.v1.SelfSubjectAccessReview: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authorization.k8s.io\",\"kind\":\"SelfSubjectAccessReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authorization.v1.SelfSubjectAccessReviewSpec: "{\"type\":\"object\",\"properties\":{\"nonResourceAttributes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.NonResourceAttributes\"}]},\"resourceAttributes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.ResourceAttributes\"}]}}}"
    io.k8s.api.authorization.v1.SelfSubjectRulesReview: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectRulesReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authorization.k8s.io\",\"kind\":\"SelfSubjectRulesReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authorization.v1.SelfSubjectRulesReviewSpec: "{\"type\":\"object\",\"properties\":{\"namespace\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.SubjectAccessReview: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.SubjectAccessReviewStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"authorization.k8s.io\",\"kind\":\"SubjectAccessReview\",\"version\":\"v1\"}]}"
    io.k8s.api.authorization.v1.SubjectAccessReviewSpec: "{\"type\":\"object\",\"properties\":{\"extra\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"}}},\"groups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"nonResourceAttributes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.NonResourceAttributes\"}]},\"resourceAttributes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.ResourceAttributes\"}]},\"uid\":{\"type\":\"string\"},\"user\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.SubjectAccessReviewStatus: "{\"type\":\"object\",\"required\":[\"allowed\"],\"properties\":{\"allowed\":{\"type\":\"boolean\",\"default\":false},\"denied\":{\"type\":\"boolean\"},\"evaluationError\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"}}}"
    io.k8s.api.authorization.v1.SubjectRulesReviewStatus: "{\"type\":\"object\",\"required\":[\"resourceRules\",\"nonResourceRules\",\"incomplete\"],\"properties\":{\"evaluationError\":{\"type\":\"string\"},\"incomplete\":{\"type\":\"boolean\",\"default\":false},\"nonResourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.NonResourceRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.authorization.v1.ResourceRule\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.apimachinery.pkg.apis.meta.v1.FieldSelectorRequirement: "{\"type\":\"object\",\"required\":[\"key\",\"operator\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"operator\":{\"type\":\"string\",\"default\":\"\"},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.autoscaling.v2.ContainerResourceMetricSource: "{\"type\":\"object\",\"required\":[\"name\",\"target\",\"container\"],\"properties\":{\"container\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget\"}]}}}"
    io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus: "{\"type\":\"object\",\"required\":[\"name\",\"current\",\"container\"],\"properties\":{\"container\":{\"type\":\"string\",\"default\":\"\"},\"current\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v2.CrossVersionObjectReference: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v2.ExternalMetricSource: "{\"type\":\"object\",\"required\":[\"metric\",\"target\"],\"properties\":{\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget\"}]}}}"
    io.k8s.api.autoscaling.v2.ExternalMetricStatus: "{\"type\":\"object\",\"required\":[\"metric\",\"current\"],\"properties\":{\"current\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus\"}]},\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]}}}"
    io.k8s.api.autoscaling.v2.HPAScalingPolicy: "{\"type\":\"object\",\"required\":[\"type\",\"value\",\"periodSeconds\"],\"properties\":{\"periodSeconds\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"type\":{\"type\":\"string\",\"default\":\"\"},\"value\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.autoscaling.v2.HPAScalingRules: "{\"type\":\"object\",\"properties\":{\"policies\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingPolicy\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"selectPolicy\":{\"type\":\"string\"},\"stabilizationWindowSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"tolerance\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"autoscaling\",\"kind\":\"HorizontalPodAutoscaler\",\"version\":\"v2\"}]}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior: "{\"type\":\"object\",\"properties\":{\"scaleDown\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingRules\"}]},\"scaleUp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HPAScalingRules\"}]}}}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"autoscaling\",\"kind\":\"HorizontalPodAutoscalerList\",\"version\":\"v2\"}]}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerSpec: "{\"type\":\"object\",\"required\":[\"scaleTargetRef\",\"maxReplicas\"],\"properties\":{\"behavior\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerBehavior\"}]},\"maxReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"metrics\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricSpec\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"minReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"scaleTargetRef\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference\"}]}}}"
    io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerStatus: "{\"type\":\"object\",\"required\":[\"desiredReplicas\"],\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.HorizontalPodAutoscalerCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"currentMetrics\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"currentReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"desiredReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"lastScaleTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.autoscaling.v2.MetricIdentifier: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]}}}"
    io.k8s.api.autoscaling.v2.MetricSpec: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"containerResource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ContainerResourceMetricSource\"}]},\"external\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ExternalMetricSource\"}]},\"object\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ObjectMetricSource\"}]},\"pods\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.PodsMetricSource\"}]},\"resource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ResourceMetricSource\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v2.MetricStatus: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"containerResource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ContainerResourceMetricStatus\"}]},\"external\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ExternalMetricStatus\"}]},\"object\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ObjectMetricStatus\"}]},\"pods\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.PodsMetricStatus\"}]},\"resource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.ResourceMetricStatus\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v2.MetricTarget: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"averageUtilization\":{\"type\":\"integer\",\"format\":\"int32\"},\"averageValue\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"},\"value\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.autoscaling.v2.MetricValueStatus: "{\"type\":\"object\",\"properties\":{\"averageUtilization\":{\"type\":\"integer\",\"format\":\"int32\"},\"averageValue\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"value\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.autoscaling.v2.ObjectMetricSource: "{\"type\":\"object\",\"required\":[\"describedObject\",\"target\",\"metric\"],\"properties\":{\"describedObject\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference\"}]},\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget\"}]}}}"
    io.k8s.api.autoscaling.v2.ObjectMetricStatus: "{\"type\":\"object\",\"required\":[\"metric\",\"current\",\"describedObject\"],\"properties\":{\"current\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus\"}]},\"describedObject\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.CrossVersionObjectReference\"}]},\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]}}}"
    io.k8s.api.autoscaling.v2.PodsMetricSource: "{\"type\":\"object\",\"required\":[\"metric\",\"target\"],\"properties\":{\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget\"}]}}}"
    io.k8s.api.autoscaling.v2.PodsMetricStatus: "{\"type\":\"object\",\"required\":[\"metric\",\"current\"],\"properties\":{\"current\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus\"}]},\"metric\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricIdentifier\"}]}}}"
    io.k8s.api.autoscaling.v2.ResourceMetricSource: "{\"type\":\"object\",\"required\":[\"name\",\"target\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"target\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricTarget\"}]}}}"
    io.k8s.api.autoscaling.v2.ResourceMetricStatus: "{\"type\":\"object\",\"required\":[\"name\",\"current\"],\"properties\":{\"current\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v2.MetricValueStatus\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.autoscaling.v1.CrossVersionObjectReference: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"autoscaling\",\"kind\":\"HorizontalPodAutoscaler\",\"version\":\"v1\"}]}"
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"autoscaling\",\"kind\":\"HorizontalPodAutoscalerList\",\"version\":\"v1\"}]}"
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerSpec: "{\"type\":\"object\",\"required\":[\"scaleTargetRef\",\"maxReplicas\"],\"properties\":{\"maxReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"minReplicas\":{\"type\":\"integer\",\"format\":\"int32\"},\"scaleTargetRef\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.autoscaling.v1.CrossVersionObjectReference\"}]},\"targetCPUUtilizationPercentage\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.autoscaling.v1.HorizontalPodAutoscalerStatus: "{\"type\":\"object\",\"required\":[\"currentReplicas\",\"desiredReplicas\"],\"properties\":{\"currentCPUUtilizationPercentage\":{\"type\":\"integer\",\"format\":\"int32\"},\"currentReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"desiredReplicas\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"lastScaleTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.batch.v1.CronJob: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.CronJobSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.CronJobStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"batch\",\"kind\":\"CronJob\",\"version\":\"v1\"}]}"
    io.k8s.api.batch.v1.CronJobList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.CronJob\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"batch\",\"kind\":\"CronJobList\",\"version\":\"v1\"}]}"
    io.k8s.api.batch.v1.CronJobSpec: "{\"type\":\"object\",\"required\":[\"schedule\",\"jobTemplate\"],\"properties\":{\"concurrencyPolicy\":{\"type\":\"string\",\"enum\":[\"Allow\",\"Forbid\",\"Replace\"]},\"failedJobsHistoryLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"jobTemplate\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.JobTemplateSpec\"}]},\"schedule\":{\"type\":\"string\",\"default\":\"\"},\"startingDeadlineSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"successfulJobsHistoryLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"suspend\":{\"type\":\"boolean\"},\"timeZone\":{\"type\":\"string\"}}}"
    io.k8s.api.batch.v1.CronJobStatus: "{\"type\":\"object\",\"properties\":{\"active\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"lastScheduleTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastSuccessfulTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.api.batch.v1.Job: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.JobSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.JobStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"batch\",\"kind\":\"Job\",\"version\":\"v1\"}]}"
    io.k8s.api.batch.v1.JobCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastProbeTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.batch.v1.JobList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.Job\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"batch\",\"kind\":\"JobList\",\"version\":\"v1\"}]}"
    io.k8s.api.batch.v1.JobSpec: "{\"type\":\"object\",\"required\":[\"template\"],\"properties\":{\"activeDeadlineSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"backoffLimit\":{\"type\":\"integer\",\"format\":\"int32\"},\"backoffLimitPerIndex\":{\"type\":\"integer\",\"format\":\"int32\"},\"completionMode\":{\"type\":\"string\",\"enum\":[\"Indexed\",\"NonIndexed\"]},\"completions\":{\"type\":\"integer\",\"format\":\"int32\"},\"managedBy\":{\"type\":\"string\"},\"manualSelector\":{\"type\":\"boolean\"},\"maxFailedIndexes\":{\"type\":\"integer\",\"format\":\"int32\"},\"parallelism\":{\"type\":\"integer\",\"format\":\"int32\"},\"podFailurePolicy\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicy\"}]},\"podReplacementPolicy\":{\"type\":\"string\",\"enum\":[\"Failed\",\"TerminatingOrFailed\"]},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"successPolicy\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.SuccessPolicy\"}]},\"suspend\":{\"type\":\"boolean\"},\"template\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PodTemplateSpec\"}]},\"ttlSecondsAfterFinished\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.batch.v1.JobStatus: "{\"type\":\"object\",\"properties\":{\"active\":{\"type\":\"integer\",\"format\":\"int32\"},\"completedIndexes\":{\"type\":\"string\"},\"completionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.JobCondition\"}]},\"x-kubernetes-list-type\":\"atomic\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"failed\":{\"type\":\"integer\",\"format\":\"int32\"},\"failedIndexes\":{\"type\":\"string\"},\"ready\":{\"type\":\"integer\",\"format\":\"int32\"},\"startTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"succeeded\":{\"type\":\"integer\",\"format\":\"int32\"},\"terminating\":{\"type\":\"integer\",\"format\":\"int32\"},\"uncountedTerminatedPods\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.UncountedTerminatedPods\"}]}}}"
    io.k8s.api.batch.v1.JobTemplateSpec: "{\"type\":\"object\",\"properties\":{\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.JobSpec\"}]}}}"
    io.k8s.api.batch.v1.PodFailurePolicy: "{\"type\":\"object\",\"required\":[\"rules\"],\"properties\":{\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement: "{\"type\":\"object\",\"required\":[\"operator\",\"values\"],\"properties\":{\"containerName\":{\"type\":\"string\"},\"operator\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"In\",\"NotIn\"]},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.batch.v1.PodFailurePolicyRule: "{\"type\":\"object\",\"required\":[\"action\"],\"properties\":{\"action\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"Count\",\"FailIndex\",\"FailJob\",\"Ignore\"]},\"onExitCodes\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyOnExitCodesRequirement\"}]},\"onPodConditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.PodFailurePolicyOnPodConditionsPattern\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.batch.v1.SuccessPolicy: "{\"type\":\"object\",\"required\":[\"rules\"],\"properties\":{\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.batch.v1.SuccessPolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.batch.v1.SuccessPolicyRule: "{\"type\":\"object\",\"properties\":{\"succeededCount\":{\"type\":\"integer\",\"format\":\"int32\"},\"succeededIndexes\":{\"type\":\"string\"}}}"
    io.k8s.api.batch.v1.UncountedTerminatedPods: "{\"type\":\"object\",\"properties\":{\"failed\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"succeeded\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.certificates.v1.CertificateSigningRequest: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"certificates.k8s.io\",\"kind\":\"CertificateSigningRequest\",\"version\":\"v1\"}]}"
    io.k8s.api.certificates.v1.CertificateSigningRequestCondition: "{\"type\":\"object\",\"required\":[\"type\",\"status\"],\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"lastUpdateTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\",\"default\":\"\"},\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.certificates.v1.CertificateSigningRequestList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequest\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"certificates.k8s.io\",\"kind\":\"CertificateSigningRequestList\",\"version\":\"v1\"}]}"
    io.k8s.api.certificates.v1.CertificateSigningRequestSpec: "{\"type\":\"object\",\"required\":[\"request\",\"signerName\"],\"properties\":{\"expirationSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"extra\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"}}},\"groups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"request\":{\"type\":\"string\",\"format\":\"byte\",\"x-kubernetes-list-type\":\"atomic\"},\"signerName\":{\"type\":\"string\",\"default\":\"\"},\"uid\":{\"type\":\"string\"},\"usages\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"any\",\"cert sign\",\"client auth\",\"code signing\",\"content commitment\",\"crl sign\",\"data encipherment\",\"decipher only\",\"digital signature\",\"email protection\",\"encipher only\",\"ipsec end system\",\"ipsec tunnel\",\"ipsec user\",\"key agreement\",\"key encipherment\",\"microsoft sgc\",\"netscape sgc\",\"ocsp signing\",\"s/mime\",\"server auth\",\"signing\",\"timestamping\"]},\"x-kubernetes-list-type\":\"atomic\"},\"username\":{\"type\":\"string\"}}}"
    io.k8s.api.certificates.v1.CertificateSigningRequestStatus: "{\"type\":\"object\",\"properties\":{\"certificate\":{\"type\":\"string\",\"format\":\"byte\",\"x-kubernetes-list-type\":\"atomic\"},\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.certificates.v1.CertificateSigningRequestCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\"}}}"
    io.k8s.api.coordination.v1.Lease: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.coordination.v1.LeaseSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"coordination.k8s.io\",\"kind\":\"Lease\",\"version\":\"v1\"}]}"
    io.k8s.api.coordination.v1.LeaseList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.coordination.v1.Lease\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"coordination.k8s.io\",\"kind\":\"LeaseList\",\"version\":\"v1\"}]}"
    io.k8s.api.coordination.v1.LeaseSpec: "{\"type\":\"object\",\"properties\":{\"acquireTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]},\"holderIdentity\":{\"type\":\"string\"},\"leaseDurationSeconds\":{\"type\":\"integer\",\"format\":\"int32\"},\"leaseTransitions\":{\"type\":\"integer\",\"format\":\"int32\"},\"preferredHolder\":{\"type\":\"string\"},\"renewTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]},\"strategy\":{\"type\":\"string\"}}}"
    io.k8s.api.discovery.v1.Endpoint: "{\"type\":\"object\",\"required\":[\"addresses\"],\"properties\":{\"addresses\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"conditions\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.EndpointConditions\"}]},\"deprecatedTopology\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"hints\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.EndpointHints\"}]},\"hostname\":{\"type\":\"string\"},\"nodeName\":{\"type\":\"string\"},\"targetRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"zone\":{\"type\":\"string\"}}}"
    io.k8s.api.discovery.v1.EndpointConditions: "{\"type\":\"object\",\"properties\":{\"ready\":{\"type\":\"boolean\"},\"serving\":{\"type\":\"boolean\"},\"terminating\":{\"type\":\"boolean\"}}}"
    io.k8s.api.discovery.v1.EndpointHints: "{\"type\":\"object\",\"properties\":{\"forNodes\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.ForNode\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"forZones\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.ForZone\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.discovery.v1.EndpointPort: "{\"type\":\"object\",\"properties\":{\"appProtocol\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\"},\"protocol\":{\"type\":\"string\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.discovery.v1.EndpointSlice: "{\"type\":\"object\",\"required\":[\"addressType\",\"endpoints\"],\"properties\":{\"addressType\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"FQDN\",\"IPv4\",\"IPv6\"]},\"apiVersion\":{\"type\":\"string\"},\"endpoints\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.Endpoint\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.EndpointPort\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"discovery.k8s.io\",\"kind\":\"EndpointSlice\",\"version\":\"v1\"}]}"
    io.k8s.api.discovery.v1.EndpointSliceList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.discovery.v1.EndpointSlice\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"discovery.k8s.io\",\"kind\":\"EndpointSliceList\",\"version\":\"v1\"}]}"
    io.k8s.api.discovery.v1.ForNode: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.discovery.v1.ForZone: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.events.v1.Event: "{\"type\":\"object\",\"required\":[\"eventTime\"],\"properties\":{\"action\":{\"type\":\"string\"},\"apiVersion\":{\"type\":\"string\"},\"deprecatedCount\":{\"type\":\"integer\",\"format\":\"int32\"},\"deprecatedFirstTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"deprecatedLastTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"deprecatedSource\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.EventSource\"}]},\"eventTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"note\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"regarding\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"related\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.ObjectReference\"}]},\"reportingController\":{\"type\":\"string\"},\"reportingInstance\":{\"type\":\"string\"},\"series\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.events.v1.EventSeries\"}]},\"type\":{\"type\":\"string\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"events.k8s.io\",\"kind\":\"Event\",\"version\":\"v1\"}]}"
    io.k8s.api.events.v1.EventList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.events.v1.Event\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"events.k8s.io\",\"kind\":\"EventList\",\"version\":\"v1\"}]}"
    io.k8s.api.events.v1.EventSeries: "{\"type\":\"object\",\"required\":[\"count\",\"lastObservedTime\"],\"properties\":{\"count\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"lastObservedTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.MicroTime\"}]}}}"
    io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration: "{\"type\":\"object\",\"properties\":{\"lendablePercent\":{\"type\":\"integer\",\"format\":\"int32\"},\"nominalConcurrencyShares\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"type\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.flowcontrol.v1.FlowSchema: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"FlowSchema\",\"version\":\"v1\"}]}"
    io.k8s.api.flowcontrol.v1.FlowSchemaCondition: "{\"type\":\"object\",\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"type\":{\"type\":\"string\"}}}"
    io.k8s.api.flowcontrol.v1.FlowSchemaList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchema\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"FlowSchemaList\",\"version\":\"v1\"}]}"
    io.k8s.api.flowcontrol.v1.FlowSchemaSpec: "{\"type\":\"object\",\"required\":[\"priorityLevelConfiguration\"],\"properties\":{\"distinguisherMethod\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.FlowDistinguisherMethod\"}]},\"matchingPrecedence\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"priorityLevelConfiguration\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference\"}]},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.flowcontrol.v1.FlowSchemaStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.FlowSchemaCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.flowcontrol.v1.GroupSubject: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.flowcontrol.v1.LimitResponse: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"queuing\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.QueuingConfiguration\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-unions\":[{\"discriminator\":\"type\",\"fields-to-discriminateBy\":{\"queuing\":\"Queuing\"}}]}"
    io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration: "{\"type\":\"object\",\"properties\":{\"borrowingLimitPercent\":{\"type\":\"integer\",\"format\":\"int32\"},\"lendablePercent\":{\"type\":\"integer\",\"format\":\"int32\"},\"limitResponse\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.LimitResponse\"}]},\"nominalConcurrencyShares\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
    io.k8s.api.flowcontrol.v1.NonResourcePolicyRule: "{\"type\":\"object\",\"required\":[\"verbs\",\"nonResourceURLs\"],\"properties\":{\"nonResourceURLs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.flowcontrol.v1.PolicyRulesWithSubjects: "{\"type\":\"object\",\"required\":[\"subjects\"],\"properties\":{\"nonResourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.NonResourcePolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"resourceRules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.ResourcePolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"subjects\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.Subject\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfiguration: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"PriorityLevelConfiguration\",\"version\":\"v1\"}]}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition: "{\"type\":\"object\",\"properties\":{\"lastTransitionTime\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"message\":{\"type\":\"string\"},\"reason\":{\"type\":\"string\"},\"status\":{\"type\":\"string\"},\"type\":{\"type\":\"string\"}}}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfiguration\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"flowcontrol.apiserver.k8s.io\",\"kind\":\"PriorityLevelConfigurationList\",\"version\":\"v1\"}]}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationReference: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationSpec: "{\"type\":\"object\",\"required\":[\"type\"],\"properties\":{\"exempt\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.ExemptPriorityLevelConfiguration\"}]},\"limited\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.LimitedPriorityLevelConfiguration\"}]},\"type\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-unions\":[{\"discriminator\":\"type\",\"fields-to-discriminateBy\":{\"exempt\":\"Exempt\",\"limited\":\"Limited\"}}]}"
    io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.PriorityLevelConfigurationCondition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.flowcontrol.v1.QueuingConfiguration: "{\"type\":\"object\",\"properties\":{\"handSize\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"queueLengthLimit\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"queues\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}}}"
    io.k8s.api.flowcontrol.v1.ResourcePolicyRule: "{\"type\":\"object\",\"required\":[\"verbs\",\"apiGroups\",\"resources\"],\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"clusterScope\":{\"type\":\"boolean\"},\"namespaces\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.flowcontrol.v1.ServiceAccountSubject: "{\"type\":\"object\",\"required\":[\"namespace\",\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.flowcontrol.v1.Subject: "{\"type\":\"object\",\"required\":[\"kind\"],\"properties\":{\"group\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.GroupSubject\"}]},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"serviceAccount\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.ServiceAccountSubject\"}]},\"user\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.flowcontrol.v1.UserSubject\"}]}},\"x-kubernetes-unions\":[{\"discriminator\":\"kind\",\"fields-to-discriminateBy\":{\"group\":\"Group\",\"serviceAccount\":\"ServiceAccount\",\"user\":\"User\"}}]}"
    io.k8s.api.flowcontrol.v1.UserSubject: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.networking.v1.HTTPIngressPath: "{\"type\":\"object\",\"required\":[\"pathType\",\"backend\"],\"properties\":{\"backend\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressBackend\"}]},\"path\":{\"type\":\"string\"},\"pathType\":{\"type\":\"string\",\"enum\":[\"Exact\",\"ImplementationSpecific\",\"Prefix\"]}}}"
    io.k8s.api.networking.v1.HTTPIngressRuleValue: "{\"type\":\"object\",\"required\":[\"paths\"],\"properties\":{\"paths\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.HTTPIngressPath\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.IPAddress: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IPAddressSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"IPAddress\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IPAddressList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IPAddress\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"IPAddressList\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IPAddressSpec: "{\"type\":\"object\",\"required\":[\"parentRef\"],\"properties\":{\"parentRef\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.ParentReference\"}]}}}"
    io.k8s.api.networking.v1.IPBlock: "{\"type\":\"object\",\"required\":[\"cidr\"],\"properties\":{\"cidr\":{\"type\":\"string\",\"default\":\"\"},\"except\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.Ingress: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"Ingress\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IngressBackend: "{\"type\":\"object\",\"properties\":{\"resource\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TypedLocalObjectReference\"}]},\"service\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressServiceBackend\"}]}}}"
    io.k8s.api.networking.v1.IngressClass: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressClassSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"IngressClass\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IngressClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"IngressClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IngressClassParametersReference: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiGroup\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\"},\"scope\":{\"type\":\"string\"}}}"
    io.k8s.api.networking.v1.IngressClassSpec: "{\"type\":\"object\",\"properties\":{\"controller\":{\"type\":\"string\"},\"parameters\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressClassParametersReference\"}]}}}"
    io.k8s.api.networking.v1.IngressList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.Ingress\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"IngressList\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.IngressLoadBalancerIngress: "{\"type\":\"object\",\"properties\":{\"hostname\":{\"type\":\"string\"},\"ip\":{\"type\":\"string\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressPortStatus\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.IngressLoadBalancerStatus: "{\"type\":\"object\",\"properties\":{\"ingress\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressLoadBalancerIngress\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.IngressPortStatus: "{\"type\":\"object\",\"required\":[\"port\",\"protocol\"],\"properties\":{\"error\":{\"type\":\"string\"},\"port\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"protocol\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}}}"
    io.k8s.api.networking.v1.IngressRule: "{\"type\":\"object\",\"properties\":{\"host\":{\"type\":\"string\"},\"http\":{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.HTTPIngressRuleValue\"}}}"
    io.k8s.api.networking.v1.IngressServiceBackend: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"name\":{\"type\":\"string\",\"default\":\"\"},\"port\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.ServiceBackendPort\"}]}}}"
    io.k8s.api.networking.v1.IngressSpec: "{\"type\":\"object\",\"properties\":{\"defaultBackend\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressBackend\"}]},\"ingressClassName\":{\"type\":\"string\"},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"tls\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressTLS\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.IngressStatus: "{\"type\":\"object\",\"properties\":{\"loadBalancer\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IngressLoadBalancerStatus\"}]}}}"
    io.k8s.api.networking.v1.IngressTLS: "{\"type\":\"object\",\"properties\":{\"hosts\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"secretName\":{\"type\":\"string\"}}}"
    io.k8s.api.networking.v1.NetworkPolicy: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicySpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"NetworkPolicy\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.NetworkPolicyEgressRule: "{\"type\":\"object\",\"properties\":{\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPort\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"to\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPeer\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.NetworkPolicyIngressRule: "{\"type\":\"object\",\"properties\":{\"from\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPeer\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"ports\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyPort\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.NetworkPolicyList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicy\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"NetworkPolicyList\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.NetworkPolicyPeer: "{\"type\":\"object\",\"properties\":{\"ipBlock\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.IPBlock\"}]},\"namespaceSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"podSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]}}}"
    io.k8s.api.networking.v1.NetworkPolicyPort: "{\"type\":\"object\",\"properties\":{\"endPort\":{\"type\":\"integer\",\"format\":\"int32\"},\"port\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"protocol\":{\"type\":\"string\",\"enum\":[\"SCTP\",\"TCP\",\"UDP\"]}}}"
    io.k8s.api.networking.v1.NetworkPolicySpec: "{\"type\":\"object\",\"properties\":{\"egress\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyEgressRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"ingress\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.NetworkPolicyIngressRule\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"podSelector\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"policyTypes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"Egress\",\"Ingress\"]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.ParentReference: "{\"type\":\"object\",\"required\":[\"resource\",\"name\"],\"properties\":{\"group\":{\"type\":\"string\"},\"name\":{\"type\":\"string\"},\"namespace\":{\"type\":\"string\"},\"resource\":{\"type\":\"string\"}}}"
    io.k8s.api.networking.v1.ServiceBackendPort: "{\"type\":\"object\",\"properties\":{\"name\":{\"type\":\"string\"},\"number\":{\"type\":\"integer\",\"format\":\"int32\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.networking.v1.ServiceCIDR: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.ServiceCIDRSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.ServiceCIDRStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"ServiceCIDR\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.ServiceCIDRList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.networking.v1.ServiceCIDR\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"networking.k8s.io\",\"kind\":\"ServiceCIDRList\",\"version\":\"v1\"}]}"
    io.k8s.api.networking.v1.ServiceCIDRSpec: "{\"type\":\"object\",\"properties\":{\"cidrs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.networking.v1.ServiceCIDRStatus: "{\"type\":\"object\",\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.node.v1.Overhead: "{\"type\":\"object\",\"properties\":{\"podFixed\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}}}}"
    io.k8s.api.node.v1.RuntimeClass: "{\"type\":\"object\",\"required\":[\"handler\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"handler\":{\"type\":\"string\",\"default\":\"\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"overhead\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.node.v1.Overhead\"}]},\"scheduling\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.node.v1.Scheduling\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"node.k8s.io\",\"kind\":\"RuntimeClass\",\"version\":\"v1\"}]}"
    io.k8s.api.node.v1.RuntimeClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.node.v1.RuntimeClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"node.k8s.io\",\"kind\":\"RuntimeClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.node.v1.Scheduling: "{\"type\":\"object\",\"properties\":{\"nodeSelector\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-map-type\":\"atomic\"},\"tolerations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.Toleration\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.policy.v1.PodDisruptionBudget: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.policy.v1.PodDisruptionBudgetSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.policy.v1.PodDisruptionBudgetStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"policy\",\"kind\":\"PodDisruptionBudget\",\"version\":\"v1\"}]}"
    io.k8s.api.policy.v1.PodDisruptionBudgetList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.policy.v1.PodDisruptionBudget\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"policy\",\"kind\":\"PodDisruptionBudgetList\",\"version\":\"v1\"}]}"
    io.k8s.api.policy.v1.PodDisruptionBudgetSpec: "{\"type\":\"object\",\"properties\":{\"maxUnavailable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"minAvailable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.util.intstr.IntOrString\"}]},\"selector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}],\"x-kubernetes-patch-strategy\":\"replace\"},\"unhealthyPodEvictionPolicy\":{\"type\":\"string\",\"enum\":[\"AlwaysAllow\",\"IfHealthyBudget\"]}}}"
    io.k8s.api.policy.v1.PodDisruptionBudgetStatus: "{\"type\":\"object\",\"required\":[\"disruptionsAllowed\",\"currentHealthy\",\"desiredHealthy\",\"expectedPods\"],\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"type\",\"x-kubernetes-patch-strategy\":\"merge\"},\"currentHealthy\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"desiredHealthy\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"disruptedPods\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}},\"disruptionsAllowed\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"expectedPods\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0},\"observedGeneration\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.rbac.v1.AggregationRule: "{\"type\":\"object\",\"properties\":{\"clusterRoleSelectors\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.rbac.v1.ClusterRole: "{\"type\":\"object\",\"properties\":{\"aggregationRule\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.AggregationRule\"}]},\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.PolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRole\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.ClusterRoleBinding: "{\"type\":\"object\",\"required\":[\"roleRef\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"roleRef\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.RoleRef\"}]},\"subjects\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.Subject\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRoleBinding\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.ClusterRoleBindingList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.ClusterRoleBinding\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRoleBindingList\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.ClusterRoleList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.ClusterRole\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"ClusterRoleList\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.PolicyRule: "{\"type\":\"object\",\"required\":[\"verbs\"],\"properties\":{\"apiGroups\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"nonResourceURLs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resourceNames\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"resources\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"verbs\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.rbac.v1.Role: "{\"type\":\"object\",\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"rules\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.PolicyRule\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"Role\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.RoleBinding: "{\"type\":\"object\",\"required\":[\"roleRef\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"roleRef\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.RoleRef\"}]},\"subjects\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.Subject\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"RoleBinding\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.RoleBindingList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.RoleBinding\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"RoleBindingList\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.RoleList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.rbac.v1.Role\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"rbac.authorization.k8s.io\",\"kind\":\"RoleList\",\"version\":\"v1\"}]}"
    io.k8s.api.rbac.v1.RoleRef: "{\"type\":\"object\",\"required\":[\"apiGroup\",\"kind\",\"name\"],\"properties\":{\"apiGroup\":{\"type\":\"string\",\"default\":\"\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.rbac.v1.Subject: "{\"type\":\"object\",\"required\":[\"kind\",\"name\"],\"properties\":{\"apiGroup\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"namespace\":{\"type\":\"string\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.resource.v1.AllocatedDeviceStatus: "{\"type\":\"object\",\"required\":[\"driver\",\"pool\",\"device\"],\"properties\":{\"conditions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Condition\"}]},\"x-kubernetes-list-map-keys\":[\"type\"],\"x-kubernetes-list-type\":\"map\"},\"data\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension\"}]},\"device\":{\"type\":\"string\",\"default\":\"\"},\"driver\":{\"type\":\"string\",\"default\":\"\"},\"networkData\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.NetworkDeviceData\"}]},\"pool\":{\"type\":\"string\",\"default\":\"\"},\"shareID\":{\"type\":\"string\"}}}"
    io.k8s.api.resource.v1.AllocationResult: "{\"type\":\"object\",\"properties\":{\"allocationTimestamp\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"devices\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceAllocationResult\"}]},\"nodeSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelector\"}]}}}"
    io.k8s.api.resource.v1.CELDeviceSelector: "{\"type\":\"object\",\"required\":[\"expression\"],\"properties\":{\"expression\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.resource.v1.CapacityRequestPolicy: "{\"type\":\"object\",\"properties\":{\"default\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"validRange\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CapacityRequestPolicyRange\"}]},\"validValues\":{\"type\":\"array\",\"items\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.CapacityRequestPolicyRange: "{\"type\":\"object\",\"required\":[\"min\"],\"properties\":{\"max\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"min\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"step\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.resource.v1.CapacityRequirements: "{\"type\":\"object\",\"properties\":{\"requests\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}}}}"
    io.k8s.api.resource.v1.Counter: "{\"type\":\"object\",\"required\":[\"value\"],\"properties\":{\"value\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.resource.v1.CounterSet: "{\"type\":\"object\",\"required\":[\"name\",\"counters\"],\"properties\":{\"counters\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.Counter\"}]}},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.resource.v1.Device: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"allNodes\":{\"type\":\"boolean\"},\"allowMultipleAllocations\":{\"type\":\"boolean\"},\"attributes\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceAttribute\"}]}},\"bindingConditions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"bindingFailureConditions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"bindsToNode\":{\"type\":\"boolean\"},\"capacity\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceCapacity\"}]}},\"consumesCounters\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceCounterConsumption\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"nodeName\":{\"type\":\"string\"},\"nodeSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelector\"}]},\"taints\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceTaint\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceAllocationConfiguration: "{\"type\":\"object\",\"required\":[\"source\"],\"properties\":{\"opaque\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration\"}]},\"requests\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"source\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.resource.v1.DeviceAllocationResult: "{\"type\":\"object\",\"properties\":{\"config\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceAllocationConfiguration\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"results\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceRequestAllocationResult\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceAttribute: "{\"type\":\"object\",\"properties\":{\"bool\":{\"type\":\"boolean\"},\"int\":{\"type\":\"integer\",\"format\":\"int64\"},\"string\":{\"type\":\"string\"},\"version\":{\"type\":\"string\"}}}"
    io.k8s.api.resource.v1.DeviceCapacity: "{\"type\":\"object\",\"required\":[\"value\"],\"properties\":{\"requestPolicy\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CapacityRequestPolicy\"}]},\"value\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]}}}"
    io.k8s.api.resource.v1.DeviceClaim: "{\"type\":\"object\",\"properties\":{\"config\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceClaimConfiguration\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"constraints\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceConstraint\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"requests\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceRequest\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceClaimConfiguration: "{\"type\":\"object\",\"properties\":{\"opaque\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration\"}]},\"requests\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceClass: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceClassSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"DeviceClass\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.DeviceClassConfiguration: "{\"type\":\"object\",\"properties\":{\"opaque\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.OpaqueDeviceConfiguration\"}]}}}"
    io.k8s.api.resource.v1.DeviceClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"DeviceClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.DeviceClassSpec: "{\"type\":\"object\",\"properties\":{\"config\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceClassConfiguration\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"extendedResourceName\":{\"type\":\"string\"},\"selectors\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceSelector\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceConstraint: "{\"type\":\"object\",\"properties\":{\"distinctAttribute\":{\"type\":\"string\"},\"matchAttribute\":{\"type\":\"string\"},\"requests\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceCounterConsumption: "{\"type\":\"object\",\"required\":[\"counterSet\",\"counters\"],\"properties\":{\"counterSet\":{\"type\":\"string\",\"default\":\"\"},\"counters\":{\"type\":\"object\",\"additionalProperties\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.Counter\"}]}}}}"
    io.k8s.api.resource.v1.DeviceRequest: "{\"type\":\"object\",\"required\":[\"name\"],\"properties\":{\"exactly\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ExactDeviceRequest\"}]},\"firstAvailable\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceSubRequest\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"name\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.resource.v1.DeviceRequestAllocationResult: "{\"type\":\"object\",\"required\":[\"request\",\"driver\",\"pool\",\"device\"],\"properties\":{\"adminAccess\":{\"type\":\"boolean\"},\"bindingConditions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"bindingFailureConditions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"consumedCapacity\":{\"type\":\"object\",\"additionalProperties\":{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}},\"device\":{\"type\":\"string\",\"default\":\"\"},\"driver\":{\"type\":\"string\",\"default\":\"\"},\"pool\":{\"type\":\"string\",\"default\":\"\"},\"request\":{\"type\":\"string\",\"default\":\"\"},\"shareID\":{\"type\":\"string\"},\"tolerations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceToleration\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceSelector: "{\"type\":\"object\",\"properties\":{\"cel\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CELDeviceSelector\"}]}}}"
    io.k8s.api.resource.v1.DeviceSubRequest: "{\"type\":\"object\",\"required\":[\"name\",\"deviceClassName\"],\"properties\":{\"allocationMode\":{\"type\":\"string\"},\"capacity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CapacityRequirements\"}]},\"count\":{\"type\":\"integer\",\"format\":\"int64\"},\"deviceClassName\":{\"type\":\"string\",\"default\":\"\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"selectors\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceSelector\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"tolerations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceToleration\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.DeviceTaint: "{\"type\":\"object\",\"required\":[\"key\",\"effect\"],\"properties\":{\"effect\":{\"type\":\"string\",\"default\":\"\",\"enum\":[\"NoExecute\",\"NoSchedule\"]},\"key\":{\"type\":\"string\",\"default\":\"\"},\"timeAdded\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]},\"value\":{\"type\":\"string\"}}}"
    io.k8s.api.resource.v1.DeviceToleration: "{\"type\":\"object\",\"properties\":{\"effect\":{\"type\":\"string\",\"enum\":[\"NoExecute\",\"NoSchedule\"]},\"key\":{\"type\":\"string\"},\"operator\":{\"type\":\"string\",\"default\":\"Equal\",\"enum\":[\"Equal\",\"Exists\"]},\"tolerationSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"value\":{\"type\":\"string\"}}}"
    io.k8s.api.resource.v1.ExactDeviceRequest: "{\"type\":\"object\",\"required\":[\"deviceClassName\"],\"properties\":{\"adminAccess\":{\"type\":\"boolean\"},\"allocationMode\":{\"type\":\"string\"},\"capacity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CapacityRequirements\"}]},\"count\":{\"type\":\"integer\",\"format\":\"int64\"},\"deviceClassName\":{\"type\":\"string\",\"default\":\"\"},\"selectors\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceSelector\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"tolerations\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceToleration\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.NetworkDeviceData: "{\"type\":\"object\",\"properties\":{\"hardwareAddress\":{\"type\":\"string\"},\"interfaceName\":{\"type\":\"string\"},\"ips\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.resource.v1.OpaqueDeviceConfiguration: "{\"type\":\"object\",\"required\":[\"driver\",\"parameters\"],\"properties\":{\"driver\":{\"type\":\"string\",\"default\":\"\"},\"parameters\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.runtime.RawExtension\"}]}}}"
    io.k8s.api.resource.v1.ResourceClaim: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceClaim\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceClaimConsumerReference: "{\"type\":\"object\",\"required\":[\"resource\",\"name\",\"uid\"],\"properties\":{\"apiGroup\":{\"type\":\"string\"},\"name\":{\"type\":\"string\",\"default\":\"\"},\"resource\":{\"type\":\"string\",\"default\":\"\"},\"uid\":{\"type\":\"string\",\"default\":\"\"}}}"
    io.k8s.api.resource.v1.ResourceClaimList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaim\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceClaimList\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceClaimSpec: "{\"type\":\"object\",\"properties\":{\"devices\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.DeviceClaim\"}]}}}"
    io.k8s.api.resource.v1.ResourceClaimStatus: "{\"type\":\"object\",\"properties\":{\"allocation\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.AllocationResult\"}]},\"devices\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.AllocatedDeviceStatus\"}]},\"x-kubernetes-list-map-keys\":[\"driver\",\"device\",\"pool\",\"shareID\"],\"x-kubernetes-list-type\":\"map\"},\"reservedFor\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimConsumerReference\"}]},\"x-kubernetes-list-map-keys\":[\"uid\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"uid\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.resource.v1.ResourceClaimTemplate: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimTemplateSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceClaimTemplate\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceClaimTemplateList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimTemplate\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceClaimTemplateList\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceClaimTemplateSpec: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceClaimSpec\"}]}}}"
    io.k8s.api.resource.v1.ResourcePool: "{\"type\":\"object\",\"required\":[\"name\",\"generation\",\"resourceSliceCount\"],\"properties\":{\"generation\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0},\"name\":{\"type\":\"string\",\"default\":\"\"},\"resourceSliceCount\":{\"type\":\"integer\",\"format\":\"int64\",\"default\":0}}}"
    io.k8s.api.resource.v1.ResourceSlice: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceSliceSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceSlice\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceSliceList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourceSlice\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"resource.k8s.io\",\"kind\":\"ResourceSliceList\",\"version\":\"v1\"}]}"
    io.k8s.api.resource.v1.ResourceSliceSpec: "{\"type\":\"object\",\"required\":[\"driver\",\"pool\"],\"properties\":{\"allNodes\":{\"type\":\"boolean\"},\"devices\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.Device\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"driver\":{\"type\":\"string\",\"default\":\"\"},\"nodeName\":{\"type\":\"string\"},\"nodeSelector\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.NodeSelector\"}]},\"perDeviceNodeSelection\":{\"type\":\"boolean\"},\"pool\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.ResourcePool\"}]},\"sharedCounters\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.resource.v1.CounterSet\"}]},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.scheduling.v1.PriorityClass: "{\"type\":\"object\",\"required\":[\"value\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"description\":{\"type\":\"string\"},\"globalDefault\":{\"type\":\"boolean\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"preemptionPolicy\":{\"type\":\"string\",\"enum\":[\"Never\",\"PreemptLowerPriority\"]},\"value\":{\"type\":\"integer\",\"format\":\"int32\",\"default\":0}},\"x-kubernetes-group-version-kind\":[{\"group\":\"scheduling.k8s.io\",\"kind\":\"PriorityClass\",\"version\":\"v1\"}]}"
    io.k8s.api.scheduling.v1.PriorityClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.scheduling.v1.PriorityClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"scheduling.k8s.io\",\"kind\":\"PriorityClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.core.v1.TopologySelectorLabelRequirement: "{\"type\":\"object\",\"required\":[\"key\",\"values\"],\"properties\":{\"key\":{\"type\":\"string\",\"default\":\"\"},\"values\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.core.v1.TopologySelectorTerm: "{\"type\":\"object\",\"properties\":{\"matchLabelExpressions\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TopologySelectorLabelRequirement\"}]},\"x-kubernetes-list-type\":\"atomic\"}},\"x-kubernetes-map-type\":\"atomic\"}"
    io.k8s.api.storage.v1.CSIDriver: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSIDriverSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSIDriver\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.CSIDriverList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSIDriver\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSIDriverList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.CSIDriverSpec: "{\"type\":\"object\",\"properties\":{\"attachRequired\":{\"type\":\"boolean\"},\"fsGroupPolicy\":{\"type\":\"string\"},\"nodeAllocatableUpdatePeriodSeconds\":{\"type\":\"integer\",\"format\":\"int64\"},\"podInfoOnMount\":{\"type\":\"boolean\"},\"requiresRepublish\":{\"type\":\"boolean\"},\"seLinuxMount\":{\"type\":\"boolean\"},\"storageCapacity\":{\"type\":\"boolean\"},\"tokenRequests\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.TokenRequest\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"volumeLifecycleModes\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"set\"}}}"
    io.k8s.api.storage.v1.CSINode: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSINodeSpec\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSINode\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.CSINodeDriver: "{\"type\":\"object\",\"required\":[\"name\",\"nodeID\"],\"properties\":{\"allocatable\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeNodeResources\"}]},\"name\":{\"type\":\"string\",\"default\":\"\"},\"nodeID\":{\"type\":\"string\",\"default\":\"\"},\"topologyKeys\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"}}}"
    io.k8s.api.storage.v1.CSINodeList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSINode\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSINodeList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.CSINodeSpec: "{\"type\":\"object\",\"required\":[\"drivers\"],\"properties\":{\"drivers\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSINodeDriver\"}]},\"x-kubernetes-list-map-keys\":[\"name\"],\"x-kubernetes-list-type\":\"map\",\"x-kubernetes-patch-merge-key\":\"name\",\"x-kubernetes-patch-strategy\":\"merge\"}}}"
    io.k8s.api.storage.v1.CSIStorageCapacity: "{\"type\":\"object\",\"required\":[\"storageClassName\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"capacity\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"kind\":{\"type\":\"string\"},\"maximumVolumeSize\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.api.resource.Quantity\"}]},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"nodeTopology\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.LabelSelector\"}]},\"storageClassName\":{\"type\":\"string\",\"default\":\"\"}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSIStorageCapacity\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.CSIStorageCapacityList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.CSIStorageCapacity\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"CSIStorageCapacityList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.StorageClass: "{\"type\":\"object\",\"required\":[\"provisioner\"],\"properties\":{\"allowVolumeExpansion\":{\"type\":\"boolean\"},\"allowedTopologies\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.TopologySelectorTerm\"}]},\"x-kubernetes-list-type\":\"atomic\"},\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"mountOptions\":{\"type\":\"array\",\"items\":{\"type\":\"string\",\"default\":\"\"},\"x-kubernetes-list-type\":\"atomic\"},\"parameters\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"provisioner\":{\"type\":\"string\",\"default\":\"\"},\"reclaimPolicy\":{\"type\":\"string\",\"enum\":[\"Delete\",\"Recycle\",\"Retain\"]},\"volumeBindingMode\":{\"type\":\"string\",\"enum\":[\"Immediate\",\"WaitForFirstConsumer\"]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"StorageClass\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.StorageClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.StorageClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"StorageClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.TokenRequest: "{\"type\":\"object\",\"required\":[\"audience\"],\"properties\":{\"audience\":{\"type\":\"string\",\"default\":\"\"},\"expirationSeconds\":{\"type\":\"integer\",\"format\":\"int64\"}}}"
    io.k8s.api.storage.v1.VolumeAttachment: "{\"type\":\"object\",\"required\":[\"spec\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"spec\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentSpec\"}]},\"status\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentStatus\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"VolumeAttachment\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.VolumeAttachmentList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeAttachment\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"VolumeAttachmentList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.VolumeAttachmentSource: "{\"type\":\"object\",\"properties\":{\"inlineVolumeSpec\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.core.v1.PersistentVolumeSpec\"}]},\"persistentVolumeName\":{\"type\":\"string\"}}}"
    io.k8s.api.storage.v1.VolumeAttachmentSpec: "{\"type\":\"object\",\"required\":[\"attacher\",\"source\",\"nodeName\"],\"properties\":{\"attacher\":{\"type\":\"string\",\"default\":\"\"},\"nodeName\":{\"type\":\"string\",\"default\":\"\"},\"source\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeAttachmentSource\"}]}}}"
    io.k8s.api.storage.v1.VolumeAttachmentStatus: "{\"type\":\"object\",\"required\":[\"attached\"],\"properties\":{\"attachError\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeError\"}]},\"attached\":{\"type\":\"boolean\",\"default\":false},\"attachmentMetadata\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}},\"detachError\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeError\"}]}}}"
    io.k8s.api.storage.v1.VolumeAttributesClass: "{\"type\":\"object\",\"required\":[\"driverName\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"driverName\":{\"type\":\"string\",\"default\":\"\"},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta\"}]},\"parameters\":{\"type\":\"object\",\"additionalProperties\":{\"type\":\"string\",\"default\":\"\"}}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"VolumeAttributesClass\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.VolumeAttributesClassList: "{\"type\":\"object\",\"required\":[\"items\"],\"properties\":{\"apiVersion\":{\"type\":\"string\"},\"items\":{\"type\":\"array\",\"items\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.api.storage.v1.VolumeAttributesClass\"}]}},\"kind\":{\"type\":\"string\"},\"metadata\":{\"default\":{},\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.ListMeta\"}]}},\"x-kubernetes-group-version-kind\":[{\"group\":\"storage.k8s.io\",\"kind\":\"VolumeAttributesClassList\",\"version\":\"v1\"}]}"
    io.k8s.api.storage.v1.VolumeError: "{\"type\":\"object\",\"properties\":{\"errorCode\":{\"type\":\"integer\",\"format\":\"int32\"},\"message\":{\"type\":\"string\"},\"time\":{\"allOf\":[{\"$ref\":\"#/components/schemas/io.k8s.apimachinery.pkg.apis.meta.v1.Time\"}]}}}"
    io.k8s.api.storage.v1.VolumeNodeResources: "{\"type\":\"object\",\"properties\":{\"count\":{\"type\":\"integer\",\"format\":\"int32\"}}}"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kube-apiserver-legacy-service-account-token-tracking
  namespace: kube-system
  uid: 9b3d0895-0186-4cf8-92f7-2399db8406d0
  creationTimestamp: "2026-12-29T03:50:43Z"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:since: {}
data:
  since: "2026-12-29"
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  uid: be336abb-93c3-4544-96a0-de8986b258de
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"octal":"0644","on":"yes","script":"a \u003c b\n  indented\n"},"immutable":true,"kind":"ConfigMap","metadata":{"annotations":{},"name":"settings","namespace":"shop"}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:octal: {}
        f:on: {}
        f:script: {}
      f:immutable: {}
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
immutable: true
data:
  octal: "0644"
  "on": "yes"
  script: |
    a < b
      indented
---
apiVersion: v1
kind: Namespace
metadata:
  name: default
  uid: 33ec4eca-3ec1-468a-9dfd-933bc208198e
  creationTimestamp: "2026-12-29T03:50:43Z"
  labels:
    kubernetes.io/metadata.name: default
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-node-lease
  uid: 870efaf3-9b1a-4300-b119-2d020971a9ff
  creationTimestamp: "2026-12-29T03:50:43Z"
  labels:
    kubernetes.io/metadata.name: kube-node-lease
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-public
  uid: 8b9e469f-b733-4e27-9101-84d7c4b323f6
  creationTimestamp: "2026-12-29T03:50:43Z"
  labels:
    kubernetes.io/metadata.name: kube-public
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  uid: 7c96a3f6-adf5-4529-bbd9-6bcf5f062813
  creationTimestamp: "2026-12-29T03:50:43Z"
  labels:
    kubernetes.io/metadata.name: kube-system
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  uid: 8f8c7cdc-9e16-44fc-8bd6-6f19d469526b
  creationTimestamp: "2026-12-29T03:50:49Z"
  labels:
    kubernetes.io/metadata.name: shop
    pod-security.kubernetes.io/enforce: baseline
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Namespace","metadata":{"annotations":{},"labels":{"pod-security.kubernetes.io/enforce":"baseline"},"name":"shop"}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:labels:
          .: {}
          f:kubernetes.io/metadata.name: {}
          f:pod-security.kubernetes.io/enforce: {}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  uid: 3d2aef21-55a3-415e-9114-a6ff5f94b217
  creationTimestamp: "2026-12-29T03:50:47Z"
spec:
  taints:
  - key: node.kubernetes.io/not-ready
    effect: NoSchedule
status:
  daemonEndpoints:
    kubeletEndpoint:
      Port: 0
  nodeInfo:
    machineID: ""
    systemUUID: ""
    bootID: ""
    kernelVersion: ""
    osImage: ""
    containerRuntimeVersion: ""
    kubeletVersion: ""
    kubeProxyVersion: ""
    operatingSystem: ""
    architecture: ""
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: shop-data
  uid: eec3100c-4585-4ecb-95c5-3cc81c38c0c3
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"PersistentVolume","metadata":{"annotations":{},"name":"shop-data"},"spec":{"accessModes":["ReadWriteOnce"],"capacity":{"storage":"1Gi"},"hostPath":{"path":"/data"}}}
    pv.kubernetes.io/bound-by-controller: "yes"
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:accessModes: {}
        f:capacity:
          .: {}
          f:storage: {}
        f:hostPath:
          .: {}
          f:path: {}
          f:type: {}
        f:persistentVolumeReclaimPolicy: {}
        f:volumeMode: {}
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:pv.kubernetes.io/bound-by-controller: {}
      f:spec:
        f:claimRef:
          .: {}
          f:apiVersion: {}
          f:kind: {}
          f:name: {}
          f:namespace: {}
          f:resourceVersion: {}
          f:uid: {}
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:phase: {}
    subresource: status
spec:
  capacity:
    storage: 1Gi
  hostPath:
    path: /data
    type: ""
  accessModes:
  - ReadWriteOnce
  claimRef:
    kind: PersistentVolumeClaim
    namespace: shop
    name: data
    uid: f17e7118-aa3c-4f2b-952f-ff87057818c5
    apiVersion: v1
    resourceVersion: "216"
  persistentVolumeReclaimPolicy: Retain
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: "2026-12-29T03:50:50Z"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: shop
  uid: f17e7118-aa3c-4f2b-952f-ff87057818c5
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"data","namespace":"shop"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Gi"}}}}
    pv.kubernetes.io/bind-completed: "yes"
    pv.kubernetes.io/bound-by-controller: "yes"
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:accessModes: {}
        f:resources:
          f:requests:
            .: {}
            f:storage: {}
        f:volumeMode: {}
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:pv.kubernetes.io/bind-completed: {}
          f:pv.kubernetes.io/bound-by-controller: {}
      f:spec:
        f:volumeName: {}
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:accessModes: {}
        f:capacity:
          .: {}
          f:storage: {}
        f:phase: {}
    subresource: status
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
  volumeName: shop-data
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 1Gi
---
apiVersion: v1
kind: Pod
metadata:
  name: migrate-28htr
  generateName: migrate-
  namespace: shop
  uid: df9f23cd-10bd-46ff-8684-bd0b9718f47f
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  labels:
    batch.kubernetes.io/controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
    batch.kubernetes.io/job-name: migrate
    controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
    job-name: migrate
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: migrate
    uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
    controller: true
    blockOwnerDeletion: true
  finalizers:
  - batch.kubernetes.io/job-tracking
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:finalizers:
          .: {}
          v:"batch.kubernetes.io/job-tracking": {}
        f:generateName: {}
        f:labels:
          .: {}
          f:batch.kubernetes.io/controller-uid: {}
          f:batch.kubernetes.io/job-name: {}
          f:controller-uid: {}
          f:job-name: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"8382cb8d-aa0b-4d85-b3fe-a64cd169546f"}: {}
      f:spec:
        f:containers:
          k:{"name":"migrate"}:
            .: {}
            f:image: {}
            f:imagePullPolicy: {}
            f:name: {}
            f:resources: {}
            f:terminationMessagePath: {}
            f:terminationMessagePolicy: {}
        f:dnsPolicy: {}
        f:enableServiceLinks: {}
        f:restartPolicy: {}
        f:schedulerName: {}
        f:securityContext: {}
        f:serviceAccount: {}
        f:serviceAccountName: {}
        f:terminationGracePeriodSeconds: {}
spec:
  volumes:
  - name: kube-api-access-dsd7q
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: migrate
    image: web:1
    resources: {}
    volumeMounts:
    - name: kube-api-access-dsd7q
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: web
  serviceAccount: web
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: web-675c9d8c56-f4lfj
  generateName: web-675c9d8c56-
  namespace: shop
  uid: 403f5c9a-b131-4c38-b518-9f0645d45037
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  labels:
    app: web
    pod-template-hash: 675c9d8c56
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-675c9d8c56
    uid: 80c821a5-9cf9-49c8-8ef3-d2f6329c1a21
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:generateName: {}
        f:labels:
          .: {}
          f:app: {}
          f:pod-template-hash: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"80c821a5-9cf9-49c8-8ef3-d2f6329c1a21"}: {}
      f:spec:
        f:containers:
          k:{"name":"web"}:
            .: {}
            f:image: {}
            f:imagePullPolicy: {}
            f:name: {}
            f:resources:
              .: {}
              f:requests:
                .: {}
                f:cpu: {}
            f:terminationMessagePath: {}
            f:terminationMessagePolicy: {}
        f:dnsPolicy: {}
        f:enableServiceLinks: {}
        f:nodeName: {}
        f:restartPolicy: {}
        f:schedulerName: {}
        f:securityContext: {}
        f:serviceAccount: {}
        f:serviceAccountName: {}
        f:terminationGracePeriodSeconds: {}
spec:
  volumes:
  - name: kube-api-access-jvrpd
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: web
    image: web:1
    resources:
      requests:
        cpu: 500m
    volumeMounts:
    - name: kube-api-access-jvrpd
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: web
  serviceAccount: web
  nodeName: node-a
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  name: web-675c9d8c56-sl5cn
  generateName: web-675c9d8c56-
  namespace: shop
  uid: c5eb05bf-79e7-4eea-962b-a8cc9561a812
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  labels:
    app: web
    pod-template-hash: 675c9d8c56
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-675c9d8c56
    uid: 80c821a5-9cf9-49c8-8ef3-d2f6329c1a21
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:generateName: {}
        f:labels:
          .: {}
          f:app: {}
          f:pod-template-hash: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"80c821a5-9cf9-49c8-8ef3-d2f6329c1a21"}: {}
      f:spec:
        f:containers:
          k:{"name":"web"}:
            .: {}
            f:image: {}
            f:imagePullPolicy: {}
            f:name: {}
            f:resources:
              .: {}
              f:requests:
                .: {}
                f:cpu: {}
            f:terminationMessagePath: {}
            f:terminationMessagePolicy: {}
        f:dnsPolicy: {}
        f:enableServiceLinks: {}
        f:nodeName: {}
        f:restartPolicy: {}
        f:schedulerName: {}
        f:securityContext: {}
        f:serviceAccount: {}
        f:serviceAccountName: {}
        f:terminationGracePeriodSeconds: {}
spec:
  volumes:
  - name: kube-api-access-44gzd
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: web
    image: web:1
    resources:
      requests:
        cpu: 500m
    volumeMounts:
    - name: kube-api-access-44gzd
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: web
  serviceAccount: web
  nodeName: node-a
  securityContext: {}
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Pending
  qosClass: Burstable
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: limits
  namespace: shop
  uid: ac09c95d-ece8-4932-a1da-4e3ffa7e368e
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"ResourceQuota","metadata":{"annotations":{},"name":"limits","namespace":"shop"},"spec":{"hard":{"persistentvolumeclaims":"1","pods":"20","services.nodeports":"1"}}}
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:hard:
          .: {}
          f:persistentvolumeclaims: {}
          f:pods: {}
          f:services.nodeports: {}
        f:used: {}
    subresource: status
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:hard:
          .: {}
          f:persistentvolumeclaims: {}
          f:pods: {}
          f:services.nodeports: {}
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:used:
          f:persistentvolumeclaims: {}
          f:pods: {}
          f:services.nodeports: {}
    subresource: status
spec:
  hard:
    persistentvolumeclaims: "1"
    pods: "20"
    services.nodeports: "1"
status:
  hard:
    persistentvolumeclaims: "1"
    pods: "20"
    services.nodeports: "1"
  used:
    persistentvolumeclaims: "1"
    pods: "3"
    services.nodeports: "1"
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: shop
  uid: 7ad24ae5-74b9-4c14-acab-73736894ac80
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    checksum: <withheld>
    copy: <withheld>
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Secret","metadata":{"annotations":{"checksum":"<withheld>","copy":"<withheld>","team":"payments"},"name":"login","namespace":"shop"},"stringData":{"password":"","url":""}}
    team: payments
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:password: {}
        f:url: {}
      f:metadata:
        f:annotations:
          .: {}
          f:checksum: {}
          f:copy: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
          f:team: {}
      f:type: {}
data:
  password: ""
  url: ""
type: Opaque
---
apiVersion: v1
kind: Secret
metadata:
  name: registry
  namespace: shop
  uid: 506f9e05-a381-42ea-bff5-6e483fff9445
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{".dockerconfigjson":""},"kind":"Secret","metadata":{"annotations":{},"name":"registry","namespace":"shop"},"type":"kubernetes.io/dockerconfigjson"}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:data:
        .: {}
        f:.dockerconfigjson: {}
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:type: {}
data:
  .dockerconfigjson: ""
type: kubernetes.io/dockerconfigjson
---
apiVersion: v1
kind: Service
metadata:
  name: kubernetes
  namespace: default
  uid: 1e950a87-5482-495a-9a44-69a0787870c2
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    component: apiserver
    provider: kubernetes
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:component: {}
          f:provider: {}
      f:spec:
        f:clusterIP: {}
        f:internalTrafficPolicy: {}
        f:ipFamilyPolicy: {}
        f:ports:
          .: {}
          k:{"port":443,"protocol":"TCP"}:
            .: {}
            f:name: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:sessionAffinity: {}
        f:type: {}
spec:
  ports:
  - name: https
    protocol: TCP
    port: 443
    targetPort: 38711
  clusterIP: 10.96.0.1
  clusterIPs:
  - 10.96.0.1
  type: ClusterIP
  sessionAffinity: None
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  internalTrafficPolicy: Cluster
status:
  loadBalancer: {}
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: shop
  uid: 76e2a030-4b61-4942-b225-54c2dd70dbe2
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"ports":[{"port":80}],"selector":{"app":"web"},"type":"NodePort"}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:externalTrafficPolicy: {}
        f:internalTrafficPolicy: {}
        f:ports:
          .: {}
          k:{"port":80,"protocol":"TCP"}:
            .: {}
            f:port: {}
            f:protocol: {}
            f:targetPort: {}
        f:selector: {}
        f:sessionAffinity: {}
        f:type: {}
spec:
  ports:
  - protocol: TCP
    port: 80
    targetPort: 80
    nodePort: 31461
  selector:
    app: web
  clusterIP: 10.96.242.183
  clusterIPs:
  - 10.96.242.183
  type: NodePort
  sessionAffinity: None
  externalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  internalTrafficPolicy: Cluster
status:
  loadBalancer: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: default
  uid: 9669dde9-0cbb-49a6-af84-6b7a0af7e691
  creationTimestamp: "2026-12-29T03:50:47Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: web
  namespace: shop
  uid: 14965317-fdad-4efb-9e4e-a484af009d4d
  creationTimestamp: "2026-12-29T03:50:49Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","kind":"ServiceAccount","metadata":{"annotations":{},"name":"web","namespace":"shop"}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: never-shrink
  uid: f3d2331f-26a3-48da-bfe7-66fa9f6facd5
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingAdmissionPolicy","metadata":{"annotations":{},"name":"never-shrink"},"spec":{"matchConstraints":{"resourceRules":[{"apiGroups":["apps"],"apiVersions":["v1"],"operations":["UPDATE"],"resources":["deployments"]}]},"validations":[{"expression":"object.spec.replicas \u003e= oldObject.spec.replicas","message":"never shrink"}]}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: admissionregistration.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:failurePolicy: {}
        f:matchConstraints: {}
        f:validations: {}
spec:
  matchConstraints:
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - operations:
      - UPDATE
      apiGroups:
      - apps
      apiVersions:
      - v1
      resources:
      - deployments
      scope: "*"
    matchPolicy: Equivalent
  validations:
  - expression: object.spec.replicas >= oldObject.spec.replicas
    message: never shrink
  failurePolicy: Fail
status: {}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: never-shrink
  uid: 52c8721d-7867-407f-9983-1b2b01996781
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"admissionregistration.k8s.io/v1","kind":"ValidatingAdmissionPolicyBinding","metadata":{"annotations":{},"name":"never-shrink"},"spec":{"policyName":"never-shrink","validationActions":["Deny"]}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: admissionregistration.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:policyName: {}
        f:validationActions:
          .: {}
          v:"Deny": {}
spec:
  policyName: never-shrink
  validationActions:
  - Deny
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
  uid: 47dfc305-14e7-4a63-939d-337f6bde6514
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    deployment.kubernetes.io/revision: "1"
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"web:1","name":"web","resources":{"requests":{"cpu":0.5}}}],"nodeName":"node-a","serviceAccountName":"web"}}}}
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          f:deployment.kubernetes.io/revision: {}
      f:status:
        f:conditions:
          .: {}
          k:{"type":"Available"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
          k:{"type":"Progressing"}:
            .: {}
            f:lastTransitionTime: {}
            f:lastUpdateTime: {}
            f:message: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:observedGeneration: {}
        f:replicas: {}
        f:unavailableReplicas: {}
        f:updatedReplicas: {}
    subresource: status
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:progressDeadlineSeconds: {}
        f:replicas: {}
        f:revisionHistoryLimit: {}
        f:selector: {}
        f:strategy:
          f:rollingUpdate:
            .: {}
            f:maxSurge: {}
            f:maxUnavailable: {}
          f:type: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
          f:spec:
            f:containers:
              k:{"name":"web"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:cpu: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:nodeName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - name: web
        image: web:1
        resources:
          requests:
            cpu: 500m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      serviceAccountName: web
      serviceAccount: web
      nodeName: node-a
      securityContext: {}
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 2
  updatedReplicas: 2
  unavailableReplicas: 2
  conditions:
  - type: Available
    status: "False"
    lastUpdateTime: "2026-12-29T03:50:50Z"
    lastTransitionTime: "2026-12-29T03:50:50Z"
    reason: MinimumReplicasUnavailable
    message: Deployment does not have minimum availability.
  - type: Progressing
    status: "True"
    lastUpdateTime: "2026-12-29T03:50:50Z"
    lastTransitionTime: "2026-12-29T03:50:50Z"
    reason: ReplicaSetUpdated
    message: ReplicaSet "web-675c9d8c56" is progressing.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-675c9d8c56
  namespace: shop
  uid: 80c821a5-9cf9-49c8-8ef3-d2f6329c1a21
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  labels:
    app: web
    pod-template-hash: 675c9d8c56
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: 47dfc305-14e7-4a63-939d-337f6bde6514
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:deployment.kubernetes.io/desired-replicas: {}
          f:deployment.kubernetes.io/max-replicas: {}
          f:deployment.kubernetes.io/revision: {}
        f:labels:
          .: {}
          f:app: {}
          f:pod-template-hash: {}
        f:ownerReferences:
          .: {}
          k:{"uid":"47dfc305-14e7-4a63-939d-337f6bde6514"}: {}
      f:spec:
        f:replicas: {}
        f:selector: {}
        f:template:
          f:metadata:
            f:labels:
              .: {}
              f:app: {}
              f:pod-template-hash: {}
          f:spec:
            f:containers:
              k:{"name":"web"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources:
                  .: {}
                  f:requests:
                    .: {}
                    f:cpu: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:nodeName: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
  - manager: kube-controller-manager
    operation: Update
    apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:fullyLabeledReplicas: {}
        f:observedGeneration: {}
        f:replicas: {}
    subresource: status
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
      pod-template-hash: 675c9d8c56
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 675c9d8c56
    spec:
      containers:
      - name: web
        image: web:1
        resources:
          requests:
            cpu: 500m
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      serviceAccountName: web
      serviceAccount: web
      nodeName: node-a
      securityContext: {}
      schedulerName: default-scheduler
status:
  replicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
  namespace: shop
  uid: ced9b2fd-8e08-4885-bd84-fa16c3f47193
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"autoscaling/v1","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"maxReplicas":4,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"},"targetCPUUtilizationPercentage":70}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: autoscaling/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:maxReplicas: {}
        f:minReplicas: {}
        f:scaleTargetRef: {}
        f:targetCPUUtilizationPercentage: {}
spec:
  scaleTargetRef:
    kind: Deployment
    name: web
    apiVersion: apps/v1
  minReplicas: 1
  maxReplicas: 4
  metrics:
  - type: Resource
    resource:
      name: cpu
      target:
        type: Utilization
        averageUtilization: 70
status:
  desiredReplicas: 0
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: web
  namespace: shop
  uid: ced9b2fd-8e08-4885-bd84-fa16c3f47193
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"autoscaling/v1","kind":"HorizontalPodAutoscaler","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"maxReplicas":4,"scaleTargetRef":{"apiVersion":"apps/v1","kind":"Deployment","name":"web"},"targetCPUUtilizationPercentage":70}}
  managedFields:
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: autoscaling/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:maxReplicas: {}
        f:minReplicas: {}
        f:scaleTargetRef: {}
        f:targetCPUUtilizationPercentage: {}
spec:
  scaleTargetRef:
    kind: Deployment
    name: web
    apiVersion: apps/v1
  minReplicas: 1
  maxReplicas: 4
  targetCPUUtilizationPercentage: 70
status:
  currentReplicas: 0
  desiredReplicas: 0
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  namespace: shop
  uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  labels:
    batch.kubernetes.io/controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
    batch.kubernetes.io/job-name: migrate
    controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
    job-name: migrate
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"batch/v1","kind":"Job","metadata":{"annotations":{},"name":"migrate","namespace":"shop"},"spec":{"template":{"spec":{"containers":[{"image":"web:1","name":"migrate"}],"restartPolicy":"Never","serviceAccountName":"web"}}}}
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:active: {}
        f:ready: {}
        f:startTime: {}
        f:terminating: {}
        f:uncountedTerminatedPods: {}
    subresource: status
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: batch/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:backoffLimit: {}
        f:completionMode: {}
        f:completions: {}
        f:manualSelector: {}
        f:parallelism: {}
        f:podReplacementPolicy: {}
        f:suspend: {}
        f:template:
          f:spec:
            f:containers:
              k:{"name":"migrate"}:
                .: {}
                f:image: {}
                f:imagePullPolicy: {}
                f:name: {}
                f:resources: {}
                f:terminationMessagePath: {}
                f:terminationMessagePolicy: {}
            f:dnsPolicy: {}
            f:restartPolicy: {}
            f:schedulerName: {}
            f:securityContext: {}
            f:serviceAccount: {}
            f:serviceAccountName: {}
            f:terminationGracePeriodSeconds: {}
spec:
  parallelism: 1
  completions: 1
  backoffLimit: 6
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
  manualSelector: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
        batch.kubernetes.io/job-name: migrate
        controller-uid: 8382cb8d-aa0b-4d85-b3fe-a64cd169546f
        job-name: migrate
    spec:
      containers:
      - name: migrate
        image: web:1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      serviceAccountName: web
      serviceAccount: web
      securityContext: {}
      schedulerName: default-scheduler
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  startTime: "2026-12-29T03:50:50Z"
  active: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  name: apiserver-wlv32tlttr4jl3gtroqexyxapa
  namespace: kube-system
  uid: 464386ea-d683-4f01-9619-21fb61fd3923
  creationTimestamp: "2026-12-29T03:50:43Z"
  labels:
    apiserver.kubernetes.io/identity: kube-apiserver
    kubernetes.io/hostname: vm
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: coordination.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:apiserver.kubernetes.io/identity: {}
          f:kubernetes.io/hostname: {}
      f:spec:
        f:holderIdentity: {}
        f:leaseDurationSeconds: {}
        f:renewTime: {}
spec:
  holderIdentity: apiserver-wlv32tlttr4jl3gtroqexyxapa_23d749b9-5782-42f6-8a2b-2bac8550ce5c
  leaseDurationSeconds: 3600
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: catch-all
  uid: 0c7303ca-8844-48f9-bfb8-a43113908e37
  generation: 1
  creationTimestamp: "2026-12-29T03:50:44Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 5
    limitResponse:
      type: Reject
    lendablePercent: 0
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: exempt
  uid: d634c1a8-f27f-434e-b1d4-14ecafb1cb0e
  generation: 1
  creationTimestamp: "2026-12-29T03:50:44Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:exempt:
          .: {}
          f:lendablePercent: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Exempt
  exempt:
    nominalConcurrencyShares: 0
    lendablePercent: 0
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: global-default
  uid: 9b439830-2095-4ce8-bf3b-0c1a3715f2cf
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 20
    limitResponse:
      type: Queue
      queuing:
        queues: 128
        handSize: 6
        queueLengthLimit: 50
    lendablePercent: 50
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: leader-election
  uid: 71d0e8e7-89e1-4f10-a4db-a237392e5b8b
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 10
    limitResponse:
      type: Queue
      queuing:
        queues: 16
        handSize: 4
        queueLengthLimit: 50
    lendablePercent: 0
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: node-high
  uid: 8a7b4883-476f-4343-bbd9-9f97182167ee
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 40
    limitResponse:
      type: Queue
      queuing:
        queues: 64
        handSize: 6
        queueLengthLimit: 50
    lendablePercent: 25
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: system
  uid: 2c605927-d301-4638-a817-f31c28614090
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 30
    limitResponse:
      type: Queue
      queuing:
        queues: 64
        handSize: 6
        queueLengthLimit: 50
    lendablePercent: 33
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: workload-high
  uid: 1e0a337b-4587-42a6-9288-7d445904d4d5
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 40
    limitResponse:
      type: Queue
      queuing:
        queues: 128
        handSize: 6
        queueLengthLimit: 50
    lendablePercent: 50
status: {}
---
apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata:
  name: workload-low
  uid: 1ec39346-695f-4414-b432-9d4d4b03adba
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  annotations:
    apf.kubernetes.io/autoupdate-spec: "true"
  managedFields:
  - manager: api-priority-and-fairness-config-producer-v1
    operation: Update
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:apf.kubernetes.io/autoupdate-spec: {}
      f:spec:
        f:limited:
          .: {}
          f:lendablePercent: {}
          f:limitResponse:
            .: {}
            f:queuing:
              .: {}
              f:handSize: {}
              f:queueLengthLimit: {}
              f:queues: {}
            f:type: {}
          f:nominalConcurrencyShares: {}
        f:type: {}
spec:
  type: Limited
  limited:
    nominalConcurrencyShares: 100
    limitResponse:
      type: Queue
      queuing:
        queues: 128
        handSize: 6
        queueLengthLimit: 50
    lendablePercent: 90
status: {}
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata:
  name: 10.96.0.1
  uid: 49f19613-cfd0-46dc-bf52-88afb5ecb41c
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    ipaddress.kubernetes.io/ip-family: IPv4
    ipaddress.kubernetes.io/managed-by: ipallocator.k8s.io
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:ipaddress.kubernetes.io/ip-family: {}
          f:ipaddress.kubernetes.io/managed-by: {}
      f:spec:
        f:parentRef:
          .: {}
          f:name: {}
          f:namespace: {}
          f:resource: {}
spec:
  parentRef:
    resource: services
    namespace: default
    name: kubernetes
---
apiVersion: networking.k8s.io/v1
kind: IPAddress
metadata:
  name: 10.96.242.183
  uid: 6849ad03-e511-4492-9b13-965fd7941e63
  creationTimestamp: "2026-12-29T03:50:49Z"
  labels:
    ipaddress.kubernetes.io/ip-family: IPv4
    ipaddress.kubernetes.io/managed-by: ipallocator.k8s.io
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:labels:
          .: {}
          f:ipaddress.kubernetes.io/ip-family: {}
          f:ipaddress.kubernetes.io/managed-by: {}
      f:spec:
        f:parentRef:
          .: {}
          f:name: {}
          f:namespace: {}
          f:resource: {}
spec:
  parentRef:
    resource: services
    namespace: shop
    name: web
---
apiVersion: networking.k8s.io/v1
kind: ServiceCIDR
metadata:
  name: kubernetes
  uid: 17166483-f11b-4097-ac58-a99720cbaef4
  creationTimestamp: "2026-12-29T03:50:43Z"
  managedFields:
  - manager: kubernetes-service-cidr-controller
    operation: Apply
    apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions:
          k:{"type":"Ready"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:status: {}
            f:type: {}
    subresource: status
  - manager: kube-apiserver
    operation: Update
    apiVersion: networking.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:cidrs: {}
spec:
  cidrs:
  - 10.96.0.0/16
status:
  conditions:
  - type: Ready
    status: "True"
    lastTransitionTime: "2026-12-29T03:50:43Z"
    reason: ""
    message: Kubernetes default Service CIDR is ready
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
  namespace: shop
  uid: e95e74f2-62ee-44fe-bcf5-af71121b6ccc
  generation: 1
  creationTimestamp: "2026-12-29T03:50:50Z"
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"policy/v1","kind":"PodDisruptionBudget","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"minAvailable":1,"selector":{"matchLabels":{"app":"web"}}}}
  managedFields:
  - manager: kube-controller-manager
    operation: Update
    apiVersion: policy/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:status:
        f:conditions:
          .: {}
          k:{"type":"DisruptionAllowed"}:
            .: {}
            f:lastTransitionTime: {}
            f:message: {}
            f:observedGeneration: {}
            f:reason: {}
            f:status: {}
            f:type: {}
        f:desiredHealthy: {}
        f:expectedPods: {}
        f:observedGeneration: {}
    subresource: status
  - manager: kubectl-client-side-apply
    operation: Update
    apiVersion: policy/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:kubectl.kubernetes.io/last-applied-configuration: {}
      f:spec:
        f:minAvailable: {}
        f:selector: {}
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
status:
  observedGeneration: 1
  disruptionsAllowed: 0
  currentHealthy: 0
  desiredHealthy: 1
  expectedPods: 2
  conditions:
  - type: DisruptionAllowed
    status: "False"
    observedGeneration: 1
    lastTransitionTime: "2026-12-29T03:50:50Z"
    reason: InsufficientPods
    message: ""
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: cluster-admin
  uid: eaa11ccb-9af9-483f-8b27-ce0f2f918341
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:masters
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-admin
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:basic-user
  uid: 2b7cc454-7469-451e-9f95-734e5c9c2501
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:authenticated
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:basic-user
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:attachdetach-controller
  uid: 73f4d083-536c-47f2-bac8-8dc7f5fbd64f
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: attachdetach-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:attachdetach-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:certificate-controller
  uid: 0ff06f07-edbd-47af-ba30-81c1c0de3e0a
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: certificate-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:certificate-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:clusterrole-aggregation-controller
  uid: 90a009fe-d15d-4692-aacd-0236f9429376
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: clusterrole-aggregation-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:clusterrole-aggregation-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:cronjob-controller
  uid: d0ac80a4-996e-4a47-8b67-3b6abfcaed37
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: cronjob-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:cronjob-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:daemon-set-controller
  uid: 066fdf72-c473-45b1-97e8-62845fb053d8
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: daemon-set-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:daemon-set-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:deployment-controller
  uid: 39753401-1ff8-4c25-9b35-dbf50acae6ff
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: deployment-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:deployment-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:disruption-controller
  uid: 58a38ed8-6a52-4490-9d8d-89fc6082d589
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: disruption-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:disruption-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:endpoint-controller
  uid: b248d0cd-6643-4151-bd73-848688f45bf8
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: endpoint-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpoint-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:endpointslice-controller
  uid: eef6477d-077f-45c0-a035-25df83f88e80
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: endpointslice-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpointslice-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:endpointslicemirroring-controller
  uid: 10bbeee0-1c0a-4b43-a853-edca8e3e8c4a
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: endpointslicemirroring-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:endpointslicemirroring-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:ephemeral-volume-controller
  uid: a13df3c5-c95e-4cdf-9999-2288d01bfd71
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: ephemeral-volume-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ephemeral-volume-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:expand-controller
  uid: a473acc5-1f81-490c-bba9-3f2450db50bd
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: expand-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:expand-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:generic-garbage-collector
  uid: 49006f86-7e33-465e-821f-bffebacc81ec
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: generic-garbage-collector
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:generic-garbage-collector
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:horizontal-pod-autoscaler
  uid: b9f124d4-5701-4f90-97ff-de4181163f71
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: horizontal-pod-autoscaler
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:horizontal-pod-autoscaler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:job-controller
  uid: 47a836f1-7a1e-43ec-97ed-25dbe0edb279
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: job-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:job-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:legacy-service-account-token-cleaner
  uid: 06b88157-a60a-4d5b-bc41-f247e82af1ff
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: legacy-service-account-token-cleaner
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:legacy-service-account-token-cleaner
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:namespace-controller
  uid: ca1055f3-2a43-477a-9cac-18d013358498
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: namespace-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:namespace-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:node-controller
  uid: bb6ea588-b519-4389-8506-c83ddf18dffe
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: node-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:node-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:persistent-volume-binder
  uid: 49934104-20e5-4521-935c-8240ce807930
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: persistent-volume-binder
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:persistent-volume-binder
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:pod-garbage-collector
  uid: b2dc47d0-cd2f-4707-a43e-d376d8afca2a
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: pod-garbage-collector
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pod-garbage-collector
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:pv-protection-controller
  uid: e844cf4b-65dc-4865-9cc2-307c78f82dee
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: pv-protection-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pv-protection-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:pvc-protection-controller
  uid: edb15d52-a0eb-4613-a6b8-ff3a4c92555f
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: pvc-protection-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:pvc-protection-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:replicaset-controller
  uid: c5ecc993-d3ae-4b12-bab7-401dda5edb27
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: replicaset-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:replicaset-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:replication-controller
  uid: 820e9aea-54f8-4cf2-957f-e6588d80e291
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: replication-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:replication-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:resource-claim-controller
  uid: 4737e99d-8d03-4a68-a3a1-e0bf20b9fe0c
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: resource-claim-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:resource-claim-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:resourcequota-controller
  uid: 4644107f-cb74-4b5a-a0ca-6e64e6a882db
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: resourcequota-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:resourcequota-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:root-ca-cert-publisher
  uid: b1a98e1c-6955-4094-838e-ce3ef0597a61
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: root-ca-cert-publisher
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:root-ca-cert-publisher
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:route-controller
  uid: f8923561-9316-4d84-bf64-07d949a9854c
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: route-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:route-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:selinux-warning-controller
  uid: 0b8bab4c-be2f-4dff-9047-e0140f3f3194
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: selinux-warning-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:selinux-warning-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:service-account-controller
  uid: c987e1c2-92c8-415d-9d3c-02f4ee5e4ea3
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: service-account-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-account-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:service-cidrs-controller
  uid: 68281ce1-9740-4e4b-813b-e5a45a494ef8
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: service-cidrs-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-cidrs-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:service-controller
  uid: 6a1997d9-31cf-4e4d-96bb-c20aebaf5001
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: service-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:service-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:statefulset-controller
  uid: 553178e2-ff4a-4345-ba06-bd9837aef762
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: statefulset-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:statefulset-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:ttl-after-finished-controller
  uid: b3a1a53c-1a5d-4c82-8be8-b141fb18f2ca
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: ttl-after-finished-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ttl-after-finished-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:ttl-controller
  uid: 0a09fad1-f74e-466f-8424-c5e2f1c18ca1
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: ttl-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:ttl-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:validatingadmissionpolicy-status-controller
  uid: 423fbf30-ca3a-4343-b014-62e5b67521a2
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: validatingadmissionpolicy-status-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:validatingadmissionpolicy-status-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:controller:volumeattributesclass-protection-controller
  uid: e061ec3d-56d0-4ea8-8588-05ec783ac055
  creationTimestamp: "2026-12-29T03:50:46Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: volumeattributesclass-protection-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:controller:volumeattributesclass-protection-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:discovery
  uid: 8a103376-71df-4729-acf5-6272588613c6
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:authenticated
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:discovery
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:kube-controller-manager
  uid: f76aa16b-4230-4224-81a5-f10227f89c04
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-controller-manager
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-controller-manager
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:kube-dns
  uid: f73892cf-962a-4f67-9d29-ac8beb952c8e
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: kube-dns
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-dns
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:kube-scheduler
  uid: 1bcff714-8b94-47f8-8e2c-716f517f8970
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:kube-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:monitoring
  uid: 22b6056e-2fe0-49a4-8688-612a56b1d430
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:monitoring
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:monitoring
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:node
  uid: 91705229-8cea-4858-8a6c-9c0ccda17256
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:node-proxier
  uid: 872906df-12e5-4ea9-9ff1-15bf7cd98ca4
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-proxy
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:node-proxier
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:public-info-viewer
  uid: b0be8e8e-5b1e-4d53-b7f9-5aef2a2a36ec
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:authenticated
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:unauthenticated
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:public-info-viewer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:service-account-issuer-discovery
  uid: 366f4e41-51d3-4ad2-9596-1bd7234b6b71
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: Group
  apiGroup: rbac.authorization.k8s.io
  name: system:serviceaccounts
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:service-account-issuer-discovery
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: system:volume-scheduler
  uid: 56e096f9-4f72-4e2d-9878-df4f0e9c7a78
  creationTimestamp: "2026-12-29T03:50:45Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: system:volume-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system:controller:bootstrap-signer
  namespace: kube-public
  uid: 4f16f5aa-c3a9-485e-b63e-8fb62e3170c6
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - get
  - list
  - watch
  apiGroups:
  - ""
  resources:
  - configmaps
- verbs:
  - update
  apiGroups:
  - ""
  resources:
  - configmaps
  resourceNames:
  - cluster-info
- verbs:
  - create
  - patch
  - update
  apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: extension-apiserver-authentication-reader
  namespace: kube-system
  uid: b96f2745-253a-4724-8198-7869a91ac2c2
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - get
  - list
  - watch
  apiGroups:
  - ""
  resources:
  - configmaps
  resourceNames:
  - extension-apiserver-authentication
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  uid: 8d6810b8-af70-4abb-8e95-9afc0435557b
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - watch
  apiGroups:
  - ""
  resources:
  - configmaps
- verbs:
  - get
  - update
  apiGroups:
  - ""
  resources:
  - configmaps
  resourceNames:
  - kube-controller-manager
- verbs:
  - create
  - get
  - list
  - update
  - watch
  apiGroups:
  - coordination.k8s.io
  resources:
  - leases
- verbs:
  - create
  - get
  - list
  - update
  - watch
  apiGroups:
  - coordination.k8s.io
  resources:
  - leasecandidates
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  uid: 2bc459b5-f4d0-4296-8407-81a70c64e3d8
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - watch
  apiGroups:
  - ""
  resources:
  - configmaps
- verbs:
  - get
  - update
  apiGroups:
  - ""
  resources:
  - configmaps
  resourceNames:
  - kube-scheduler
- verbs:
  - create
  - get
  - list
  - update
  - watch
  apiGroups:
  - coordination.k8s.io
  resources:
  - leases
- verbs:
  - create
  - get
  - list
  - update
  - watch
  apiGroups:
  - coordination.k8s.io
  resources:
  - leasecandidates
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system:controller:bootstrap-signer
  namespace: kube-system
  uid: bd3c646f-1db0-472c-a292-0c941f5bf702
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - get
  - list
  - watch
  apiGroups:
  - ""
  resources:
  - secrets
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system:controller:cloud-provider
  namespace: kube-system
  uid: 372ad223-c921-4591-8ee1-fbaf33fb183b
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - create
  - get
  - list
  - watch
  apiGroups:
  - ""
  resources:
  - configmaps
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system:controller:token-cleaner
  namespace: kube-system
  uid: 80d7104c-6360-45a5-a34b-d0e0f34068a7
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:rules: {}
rules:
- verbs:
  - delete
  - get
  - list
  - watch
  apiGroups:
  - ""
  resources:
  - secrets
- verbs:
  - create
  - patch
  - update
  apiGroups:
  - ""
  - events.k8s.io
  resources:
  - events
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system:controller:bootstrap-signer
  namespace: kube-public
  uid: f5e9c8fd-3a72-4309-981d-3de9c9e88f51
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: bootstrap-signer
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:bootstrap-signer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system::extension-apiserver-authentication-reader
  namespace: kube-system
  uid: ea6d9d63-acd3-453d-ad31-44ad76d29df3
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-controller-manager
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: extension-apiserver-authentication-reader
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system::leader-locking-kube-controller-manager
  namespace: kube-system
  uid: bb7b5d66-69c2-419e-aa33-eee597fd96e8
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-controller-manager
- kind: ServiceAccount
  name: kube-controller-manager
  namespace: kube-system
- kind: ServiceAccount
  name: leader-election-controller
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system::leader-locking-kube-controller-manager
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system::leader-locking-kube-scheduler
  namespace: kube-system
  uid: a7f2e8e3-8824-483d-a1d9-c7ba7ec09e24
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: User
  apiGroup: rbac.authorization.k8s.io
  name: system:kube-scheduler
- kind: ServiceAccount
  name: kube-scheduler
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system::leader-locking-kube-scheduler
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system:controller:bootstrap-signer
  namespace: kube-system
  uid: f949941b-d8a5-48a9-be72-fb7dbfd8d873
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: bootstrap-signer
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:bootstrap-signer
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system:controller:cloud-provider
  namespace: kube-system
  uid: a3087da8-0595-4244-b4bd-4c3c5d431cde
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: cloud-provider
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:cloud-provider
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system:controller:token-cleaner
  namespace: kube-system
  uid: 888d77d3-9899-413a-a36b-4a29a879dddc
  creationTimestamp: "2026-12-29T03:50:47Z"
  labels:
    kubernetes.io/bootstrapping: rbac-defaults
  annotations:
    rbac.authorization.kubernetes.io/autoupdate: "true"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: rbac.authorization.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:metadata:
        f:annotations:
          .: {}
          f:rbac.authorization.kubernetes.io/autoupdate: {}
        f:labels:
          .: {}
          f:kubernetes.io/bootstrapping: {}
      f:roleRef: {}
      f:subjects: {}
subjects:
- kind: ServiceAccount
  name: token-cleaner
  namespace: kube-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:controller:token-cleaner
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-cluster-critical
  uid: 38072d90-6480-44c4-a3e8-9966f27cead7
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:preemptionPolicy: {}
      f:value: {}
value: 2000000000
description: Used for system critical pods that must run in the cluster, but can be moved to another node if necessary.
preemptionPolicy: PreemptLowerPriority
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: system-node-critical
  uid: 78d1a48a-c103-4dac-a99a-66971957c2fb
  generation: 1
  creationTimestamp: "2026-12-29T03:50:43Z"
  managedFields:
  - manager: kube-apiserver
    operation: Update
    apiVersion: scheduling.k8s.io/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:description: {}
      f:preemptionPolicy: {}
      f:value: {}
value: 2000001000
description: Used for system critical pods that must not be moved from their current node.
preemptionPolicy: PreemptLowerPriority
---
apiVersion: kadmit/v1
kind: ClusterSnapshotEnd
metadata:
  name: cluster
