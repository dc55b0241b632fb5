/** The library calls most parameters x, y and z. These are the specification's names, where they say what goes where. */
const NAMES: Readonly<Record<string, readonly string[]>> = {
  radians: ['degrees'],
  degrees: ['radians'],
  'sin cos tan': ['angle'],
  atan: ['y', 'x'],
  clamp: ['x', 'minVal', 'maxVal'],
  mix: ['x', 'y', 'a'],
  step: ['edge', 'x'],
  smoothstep: ['edge0', 'edge1', 'x'],
  fma: ['a', 'b', 'c'],
  modf: ['x', 'i'],
  'frexp ldexp': ['x', 'exp'],
  distance: ['p0', 'p1'],
  faceforward: ['N', 'I', 'Nref'],
  reflect: ['I', 'N'],
  refract: ['I', 'N', 'eta'],
  outerProduct: ['c', 'r'],
  bitfieldExtract: ['value', 'offset', 'bits'],
  bitfieldInsert: ['base', 'insert', 'offset', 'bits'],
  uaddCarry: ['x', 'y', 'carry'],
  usubBorrow: ['x', 'y', 'borrow'],
  'umulExtended imulExtended': ['x', 'y', 'msb', 'lsb'],
};

const BY_FUNCTION = new Map(
  Object.entries(NAMES).flatMap(([functions, names]) => functions.split(' ').map((name) => [name, names])),
);

export function parameterNamesOf(builtin: string, count: number): readonly string[] | undefined {
  const names = BY_FUNCTION.get(builtin);
  return names?.length === count ? names : undefined;
}
