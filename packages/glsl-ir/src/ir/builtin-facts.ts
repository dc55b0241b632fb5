/** What the layers ask about built-in variables, beyond their declarations. Most have no row. */
import { lazy } from '@tepui/base';

export interface BuiltinFacts {
  /** For one that an extension spells with a suffix, its name in core GLSL. */
  readonly coreName?: string;
  /** One of the old outputs of a fragment shader, and which source of dual-source blending it is. */
  readonly colorSource?: 0 | 1;
  /** One of the fixed-function vertex attributes, where a vertex shader reads it. */
  readonly isAttribute?: true;
  /** A fixed-function colour, which can be redeclared with an interpolation. */
  readonly isColor?: true;
  /** A member of `gl_PerVertex`. */
  readonly isPerVertex?: true;
  /** Picks a layer or a viewport. Before a geometry shader, it may be redeclared as a member of `gl_PerVertex`. */
  readonly choosesTarget?: true;
  /** Belongs to a whole patch, though it is not declared `patch`. */
  readonly isPerPatch?: true;
  /** Can change while an invocation runs. */
  readonly isVolatile?: true;
  /** Tells of the invocation's own subgroup, or of how its workgroup is divided into them. */
  readonly subgroup?: 'own' | 'workgroup';
  /** Differs among the invocations of a workgroup or a subgroup. */
  readonly variesByInvocation?: true;
}

const NO_FACTS: BuiltinFacts = {};

const table = /* @__PURE__ */ lazy((): ReadonlyMap<string, BuiltinFacts> => {
  const facts = new Map<string, BuiltinFacts>();
  const add = (names: string, row: BuiltinFacts): void => {
    for (const name of names.split(' ')) facts.set(`gl_${name}`, row);
  };
  add('FragDepthEXT', { coreName: 'gl_FragDepth' });
  add('InstanceIDARB InstanceIDEXT', { coreName: 'gl_InstanceID' });
  add('DrawIDARB', { coreName: 'gl_DrawID' });
  add('BaseVertexARB', { coreName: 'gl_BaseVertex' });
  add('BaseInstanceARB', { coreName: 'gl_BaseInstance' });
  add('BoundingBoxEXT BoundingBoxOES', { coreName: 'gl_BoundingBox' });
  add('ViewID_OVR', { coreName: 'gl_ViewID' });
  add('FragColor FragData', { colorSource: 0 });
  add('SecondaryFragColorEXT SecondaryFragDataEXT', { colorSource: 1 });
  add('Vertex Normal FogCoord', { isAttribute: true });
  for (let unit = 0; unit < 8; unit++) add(`MultiTexCoord${unit}`, { isAttribute: true });
  add('Color SecondaryColor', { isAttribute: true, isColor: true });
  add('FrontColor BackColor FrontSecondaryColor BackSecondaryColor', { isColor: true, isPerVertex: true });
  add('Position PointSize ClipDistance CullDistance ClipVertex TexCoord FogFragCoord', { isPerVertex: true });
  add('RayTmaxEXT', { isVolatile: true });
  add('SubgroupSize', { subgroup: 'own' });
  add('SubgroupInvocationID SubgroupEqMask SubgroupGeMask SubgroupGtMask SubgroupLeMask SubgroupLtMask', {
    subgroup: 'own',
    variesByInvocation: true,
  });
  add('NumSubgroups', { subgroup: 'workgroup' });
  add('SubgroupID', { subgroup: 'workgroup', variesByInvocation: true });
  add('Layer ViewportIndex', { choosesTarget: true });
  add('TessLevelOuter TessLevelInner', { isPerPatch: true });
  add('InvocationID HelperInvocation LocalInvocationID LocalInvocationIndex GlobalInvocationID', {
    variesByInvocation: true,
  });
  return facts;
});

export function builtinFacts(name: string): BuiltinFacts {
  return table().get(name) ?? NO_FACTS;
}

/** `gl_FragDepth` for `gl_FragDepthEXT`. Any other name is its own. */
export function coreName(name: string): string {
  return builtinFacts(name).coreName ?? name;
}
