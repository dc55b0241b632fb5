// three.js ships no types. These are the exports that the adapter imports.
declare module 'three' {
  export const REVISION: string;
  export const ShaderChunk: Readonly<Record<string, string | undefined>>;
  export const UniformsLib: Readonly<Record<string, unknown>>;
  export const ColorManagement: {
    readonly workingColorSpace: string;
    workingToColorSpace(color: import('./engine').Rgb, colorSpace: string): unknown;
  };
  export const Color: new () => import('./engine').Color;
  export const Vector3: new (x?: number, y?: number, z?: number) => import('./engine').Vector3;
  export const Matrix4: new () => import('./engine').Matrix4;
  export const Material: { prototype: import('./engine').Material };
  export const MeshLambertMaterial: new () => import('./engine').Material;
  export const Mesh: new (geometry: import('./engine').Geometry) => import('./engine').Drawable;
  export const BufferGeometry: new () => import('./engine').Geometry;
  export const Float32BufferAttribute: new (length: number, itemSize: number) => import('./engine').Attribute;
  export const DataArrayTexture: new (data: Float32Array, ...size: number[]) => import('./engine').Texture;
  export const BackSide: number;
  export const BasicShadowMap: number;
  export const CubeReflectionMapping: number;
  export const CubeRefractionMapping: number;
  export const CustomBlending: number;
  export const DoubleSide: number;
  export const EquirectangularRefractionMapping: number;
  export const FloatType: number;
  export const NoBlending: number;
  export const NormalBlending: number;
  export const NoToneMapping: number;
  export const VSMShadowMap: number;
  export const WebGLCoordinateSystem: number;
  export const WebGPUCoordinateSystem: number;
  export const ClampToEdgeWrapping: number;
  export const MirroredRepeatWrapping: number;
  export const RepeatWrapping: number;
  export const LinearFilter: number;
  export const LinearMipmapLinearFilter: number;
  export const LinearMipmapNearestFilter: number;
  export const NearestFilter: number;
  export const NearestMipmapLinearFilter: number;
  export const NearestMipmapNearestFilter: number;
  export const NeverCompare: number;
}
