/** As much of the objects in a three.js scene as the adapter touches. */

export interface Rgb {
  r: number;
  g: number;
  b: number;
}

export interface Color extends Rgb {
  clone(): Color;
  copy(color: Color): Color;
  multiplyScalar(factor: number): Color;
}

export interface Vector3 {
  x: number;
  y: number;
  z: number;
  setFromMatrixPosition(matrix: Matrix4): Vector3;
  applyMatrix4(matrix: Matrix4): Vector3;
  transformDirection(matrix: Matrix4): Vector3;
  addScaledVector(vector: Vector3, factor: number): Vector3;
  sub(vector: Vector3): Vector3;
}

export interface Vector4 {
  x: number;
  y: number;
  z: number;
  w: number;
}

export interface Matrix4 {
  elements: number[];
  multiplyMatrices(left: Matrix4, right: Matrix4): Matrix4;
  extractRotation(matrix: Matrix4): Matrix4;
  copy(matrix: Matrix4): Matrix4;
  equals(matrix: Matrix4): boolean;
  invert(): Matrix4;
  determinant(): number;
}

export interface Plane {
  normal: Vector3;
  constant: number;
  clone(): Plane;
  applyMatrix4(matrix: Matrix4): Plane;
}

export interface Disposable {
  addEventListener(type: 'dispose', listener: () => void): void;
  removeEventListener(type: 'dispose', listener: () => void): void;
}

export interface Texture extends Disposable {
  isTexture: true;
  isRenderTargetTexture?: boolean;
  isDepthTexture?: boolean;
  isCubeTexture?: boolean;
  isFramebufferTexture?: boolean;
  isExternalTexture?: boolean;
  isStorageTexture?: boolean;
  isVideoTexture?: boolean;
  isPMREMTexture?: boolean;
  renderTarget?: RenderTarget | null;
  image: unknown;
  version: number;
  needsUpdate: boolean;
  type: number;
  mapping: number;
  channel: number;
  flipY: boolean;
  wrapS: number;
  wrapT: number;
  wrapR?: number;
  magFilter: number;
  minFilter: number;
  anisotropy: number;
  compareFunction?: number | null;
  dispose(): void;
}

export interface RenderTarget extends Disposable {
  viewport: Vector4;
  isPostProcessingRenderTarget?: boolean;
  isCubeRenderTarget?: boolean;
}

/** What holds the numbers of one attribute, or of several that are interleaved. */
export interface VertexData {
  array: ArrayLike<number> & { BYTES_PER_ELEMENT: number };
  count: number;
  itemSize?: number;
  stride?: number;
  meshPerAttribute?: number;
}

export interface Attribute extends VertexData {
  itemSize: number;
  normalized: boolean;
  isFloat16BufferAttribute?: boolean;
  data?: VertexData;
  offset?: number;
  getComponent(vertex: number, component: number): number;
}

export interface Range {
  start: number;
  count: number;
}

export interface Geometry extends Disposable {
  attributes: Record<string, Attribute | undefined>;
  morphAttributes: Partial<Record<'position' | 'normal' | 'color', Attribute[]>>;
  morphTargetsRelative: boolean;
  drawRange: Range;
  indirect?: unknown;
  isInstancedBufferGeometry?: boolean;
  instanceCount: number;
}

export interface Skeleton {
  boneTexture: Texture | null;
  computeBoneTexture(): void;
  update(): void;
}

export interface Object3D extends Disposable {
  type: string;
  visible: boolean;
  parent: Object3D | null;
  children: Object3D[];
  matrixWorld: Matrix4;
  material?: Material | Material[];
}

export interface Drawable extends Object3D {
  geometry: Geometry;
  modelViewMatrix: Matrix4;
  normalMatrix: { getNormalMatrix(matrix: Matrix4): unknown };
  receiveShadow: boolean;
  count: number;
  customDepthMaterial?: Material;
  customDistanceMaterial?: Material;
  occlusionTest?: boolean;
  isMesh?: boolean;
  isPoints?: boolean;
  isLine?: boolean;
  isLineSegments?: boolean;
  isBatchedMesh?: boolean;
  isInstancedMesh?: boolean;
  instanceMatrix?: Attribute;
  instanceColor?: Attribute | null;
  morphTexture?: Texture | null;
  morphTargetInfluences?: number[];
  isSkinnedMesh?: boolean;
  skeleton?: Skeleton;
  bindMatrix?: Matrix4;
  bindMatrixInverse?: Matrix4;
}

export interface Camera extends Object3D {
  coordinateSystem: number;
  projectionMatrix: Matrix4;
  projectionMatrixInverse: Matrix4;
  matrixWorldInverse: Matrix4;
  isOrthographicCamera?: boolean;
  isArrayCamera?: boolean;
}

export interface LightShadow {
  camera: { near: number; far: number };
  map: { depthTexture: Texture } | null;
  matrix: Matrix4;
  mapSize: unknown;
  intensity: number;
  bias: number;
  normalBias: number;
  radius: number;
  shadowNode?: unknown;
}

export interface Light extends Object3D {
  color: Color;
  intensity: number;
  castShadow: boolean;
  shadow: LightShadow;
  distance: number;
  decay: number;
  angle: number;
  penumbra: number;
  width: number;
  height: number;
  groundColor: Color;
  target: Object3D;
  map?: Texture | null;
  sh: { coefficients: Vector3[] };
  isAmbientLight?: boolean;
  isLightProbe?: boolean;
  isSunLight?: boolean;
  isDirectionalLight?: boolean;
  isPointLight?: boolean;
  isSpotLight?: boolean;
  isHemisphereLight?: boolean;
  isRectAreaLight?: boolean;
}

export interface LightsNode {
  getLights(): Light[];
}

export interface Scene extends Object3D {
  fog?: { color: Color; near?: number; far?: number; density?: number; isFogExp2?: boolean } | null;
  overrideMaterial?: Material | null;
}

export type Uniforms = Record<string, { value: unknown } | undefined>;

export interface GroupUniform {
  value: unknown;
  type?: string;
}

export interface UniformsGroup {
  name: string;
  uniforms: (GroupUniform | GroupUniform[])[];
}

export interface ShaderNode {
  renderOutput(toneMapping: number, colorSpace: string, dithering?: boolean): ShaderNode;
  premultipliedAlpha?: boolean;
}

export interface NodeBuilder {
  material: Material;
}

export interface Material extends Disposable {
  name: string;
  type: string;
  version: number;
  isShaderMaterial?: boolean;
  isNodeMaterial?: boolean;
  isShadowPassMaterial?: boolean;
  allowOverride: boolean;
  side: number;
  toneMapped: boolean;
  premultipliedAlpha: boolean;
  transmission?: number;
  transmissionNode?: unknown;
  backdropNode?: unknown;
  fragmentNode?: unknown;
  setupOutput?(builder: NodeBuilder, node: ShaderNode): ShaderNode;
  onBeforeCompile(parameters: object, renderer: object): void;
  dispose(): void;
}

export interface ShaderMaterial extends Material {
  isRawShaderMaterial?: boolean;
  onBeforeRender(
    renderer: object,
    scene: Scene,
    camera: Camera,
    geometry: Geometry,
    object: Drawable,
    group: Range | null,
  ): void;
  vertexShader: string;
  fragmentShader: string;
  uniforms: Uniforms;
  uniformsGroups?: UniformsGroup[];
  defines?: Record<string, unknown>;
  defaultAttributeValues?: Record<string, number[] | undefined>;
  extensions?: { clipCullDistance?: boolean; multiDraw?: boolean };
  glslVersion: string | null;
  precision: string | null;
  fog: boolean;
  lights: boolean;
  clipping: boolean;
  clippingPlanes: Plane[] | null;
  clipIntersection: boolean;
  vertexColors: boolean;
  wireframe: boolean;
  transparent: boolean;
  blending: number;
  blendColor: Color;
  blendAlpha: number;
  colorWrite: boolean;
  depthTest: boolean;
  depthWrite: boolean;
  polygonOffset: boolean;
  polygonOffsetFactor: number;
  polygonOffsetUnits: number;
  stencilWrite: boolean;
  stencilRef: number;
  stencilFuncMask: number;
  stencilWriteMask: number;
  stencilFail: number;
  stencilZFail: number;
  stencilZPass: number;
  alphaToCoverage: boolean;
  alphaTest: number;
  alphaHash: boolean;
  dithering: boolean;
  // A built-in material's properties define their macros on this one too.
  envMap?: Texture | null;
  combine?: number;
  normalMapType?: number;
  flatShading?: boolean;
  sizeAttenuation?: boolean;
  depthPacking?: number;
}
