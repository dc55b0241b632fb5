/** As much of `WebGPURenderer` as the adapter touches. Names with an underscore are private there; `hooks.ts` checks them. */
import type {
  Attribute,
  Camera,
  Color,
  Drawable,
  Geometry,
  LightsNode,
  Material,
  Plane,
  Range,
  RenderTarget,
  Rgb,
  Scene,
  Texture,
  Vector4,
  VertexData,
} from './engine';

/** Planes in view space, with their normals negated. */
export interface ClippingContext {
  unionPlanes: Vector4[];
  intersectionPlanes: Vector4[];
}

/** One pass. */
export interface RenderContext {
  textures: Texture[] | null;
  depthTexture: Texture | null;
  camera: Camera | null;
  clippingContext: ClippingContext | null;
  width: number;
  height: number;
  stencil: boolean;
  viewport: boolean;
  viewportValue: Vector4 & { minDepth: number; maxDepth: number };
  clearColor: boolean;
  clearColorValue: Rgb & { a: number };
}

export interface Backend {
  isWebGLBackend?: boolean;
  beginRender(context: RenderContext): void;
}

export interface ContextNode {
  context(values: object): ContextNode;
}

export type ObjectArguments = [
  object: Drawable,
  material: Material,
  scene: Scene,
  camera: Camera,
  lights: LightsNode,
  group: Range | null,
  clipping: ClippingContext | null,
];

export interface Renderer {
  isWebGPURenderer?: boolean;
  backend: Backend;
  initialized: boolean;
  contextNode: ContextNode;
  alpha: boolean;
  autoClear: boolean;
  toneMapping: number;
  toneMappingExposure: number;
  outputColorSpace: string;
  dithering?: boolean;
  logarithmicDepthBuffer: boolean;
  reversedDepthBuffer?: boolean;
  shadowMap: { enabled: boolean; type: number };
  xr: { isPresenting: boolean };
  info: { update(object: Drawable, count: number, instances: number): void };
  /** `WebGLRenderer`'s, which a program may still set. */
  clippingPlanes?: Plane[];
  localClippingEnabled?: boolean;
  render(scene: Scene, camera: Camera): void;
  renderObject(
    object: Drawable,
    scene: Scene,
    camera: Camera,
    geometry: Geometry,
    material: Material,
    ...rest: unknown[]
  ): void;
  clear(color?: boolean, depth?: boolean, stencil?: boolean): void;
  dispose(): unknown;
  getRenderTarget(): RenderTarget | null;
  getOutputRenderTarget(): RenderTarget | null;
  getClearColor(target: Color): Color;
  getClearAlpha(): number;
  setClearColor(color: Color, alpha: number): void;
  getMaxAnisotropy(): number;
  getViewport(target: Vector4): Vector4;
  getPixelRatio(): number;
  initTexture(texture: Texture): void;
  _currentRenderContext: RenderContext;
  _currentRenderBundle: unknown;
  _attributes: { delete(data: VertexData): void };
  _geometries: {
    updateForRender(drawn: { geometry: Geometry; material: Material; getAttributes(): Attribute[] }): void;
    getIndex(drawn: { geometry: Geometry; material: Material }): Attribute | null;
  };
  _objects: {
    get(
      object: Drawable,
      material: Material,
      scene: Scene,
      camera: Camera,
      lights: LightsNode,
      context: RenderContext,
      clipping: ClippingContext | null,
    ): unknown;
  };
  _nodes: { updateBefore(renderObject: unknown): void };
  _renderObjectDirect(...args: ObjectArguments): void;
  _createObjectPipeline(...args: ObjectArguments): void;
  _renderBundles(bundles: { camera: Camera }[], ...rest: unknown[]): void;
  _updateCamera(camera: Camera, ...rest: unknown[]): Camera;
}
