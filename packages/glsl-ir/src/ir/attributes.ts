/** What the attributes in `[[...]]` ask for. */

import { type Availability, withExtension } from '@tepui/glsl-parser';

/** Each hint: what it can be written on, and whether it takes a number. */
export const CONTROL_HINTS = {
  flatten: { on: 'selection', counts: false },
  dont_flatten: { on: 'selection', counts: false },
  unroll: { on: 'loop', counts: false },
  dont_unroll: { on: 'loop', counts: false },
  dependency_infinite: { on: 'loop', counts: false },
  dependency_length: { on: 'loop', counts: true },
  min_iterations: { on: 'loop', counts: true },
  max_iterations: { on: 'loop', counts: true },
  iteration_multiple: { on: 'loop', counts: true },
  peel_count: { on: 'loop', counts: true },
  partial_count: { on: 'loop', counts: true },
} as const;

export type ControlHint = keyof typeof CONTROL_HINTS;

/** Those of one loop, `if` or `switch`, of which none contradict. One that takes no number has 1. Any may be dropped. */
export type ControlHints = Readonly<Partial<Record<ControlHint, number>>>;

export type Inlining = 'inline' | 'noinline';

export const INLINING_ATTRIBUTES: Availability = /* @__PURE__ */ withExtension('GL_EXT_function_control_attributes');

/** Those that are written on the entry point, under the keys of `StageLayout` that they set. */
export const STAGE_ATTRIBUTES = {
  subgroupUniformControlFlow: {
    name: 'subgroup_uniform_control_flow',
    extension: 'GL_EXT_subgroup_uniform_control_flow',
  },
  maximalReconvergence: { name: 'maximally_reconverges', extension: 'GL_EXT_maximal_reconvergence' },
} as const;

export type StageAttribute = keyof typeof STAGE_ATTRIBUTES;

export function isControlHint(name: string): name is ControlHint {
  return Object.hasOwn(CONTROL_HINTS, name);
}

/** Each hint, and those that it overrules. */
const OVERRULES: readonly (readonly [ControlHint, ...ControlHint[]])[] = [
  ['dont_flatten', 'flatten'],
  ['dont_unroll', 'unroll', 'peel_count', 'partial_count'],
  ['dependency_infinite', 'dependency_length'],
];

/** GLSL allows hints that contradict one another and SPIR-V does not, so the more cautious one is kept. */
export function settleHints(written: ControlHints): ControlHints {
  const hints = { ...written };
  for (const [kept, ...dropped] of OVERRULES) if (hints[kept]) for (const name of dropped) delete hints[name];
  return hints;
}

/** The keys of those that a stage has. */
export function stageAttributesOf(layout: Partial<Record<StageAttribute, boolean>>): StageAttribute[] {
  // `Object.keys` forgets the type of its keys.
  return (Object.keys(STAGE_ATTRIBUTES) as StageAttribute[]).filter((key) => layout[key]);
}
