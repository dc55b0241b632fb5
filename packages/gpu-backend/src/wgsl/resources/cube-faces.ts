/** How directions map to the faces of a cube: OpenGL 4.6 section 8.13. */
import { VEC2, VEC3 } from '@tepui/glsl-ir';
import type { Builder, Value } from '@tepui/nir';
import { slice } from '../code/build';

function componentsOf(b: Builder, vector: Value): Value[] {
  return [0, 1, 2].map((i) => slice(b, vector, i, 1));
}

/** The face that a direction meets. */
export class CubeFace {
  private readonly isY: Value;
  private readonly isZ: Value;
  private readonly sign: Value;
  /** The direction in the face's own axes: along the face, and towards it. */
  readonly along: Value;
  private readonly towards: Value;

  constructor(
    private readonly b: Builder,
    direction: Value,
  ) {
    const [x, y, z] = componentsOf(b, direction);
    const [ax, ay, az] = [x, y, z].map((component) => b.op('abs', component));
    this.isZ = b.op('ge', az, b.op('max', ax, ay));
    this.isY = b.op('ge', ay, ax);
    this.sign = b.op('sign', this.pick(x, y, z));
    [this.along, this.towards] = this.turn([x, y, z]);
  }

  private pick(onX: Value, onY: Value, onZ: Value): Value {
    return this.b.select(this.isZ, onZ, this.b.select(this.isY, onY, onX));
  }

  private turn([x, y, z]: Value[]): [along: Value, towards: Value] {
    const { b, sign } = this;
    const down = b.op('neg', y);
    const s = this.pick(b.op('mul', b.op('neg', z), sign), x, b.op('mul', x, sign));
    const t = this.pick(down, b.op('mul', z, sign), down);
    return [b.construct(VEC2, [s, t]), b.op('mul', this.pick(x, y, z), sign)];
  }

  private project(along: Value): Value {
    return this.b.op('div', along, this.b.op('mul', this.towards, this.b.float(2)));
  }

  index(): Value {
    const { b } = this;
    return b.op('add', this.pick(b.int(0), b.int(2), b.int(4)), b.convert(b.op('lt', this.sign, b.float(0)), 'int'));
  }

  /** From 0 to 1 across the face. */
  position(): Value {
    return this.b.op('add', this.project(this.along), this.b.float(0.5));
  }

  /** How the position changes with the direction. The next pixel's position will not do: it may be on another face. */
  gradient(change: Value): Value {
    const { b } = this;
    const [along, towards] = this.turn(componentsOf(b, change));
    return this.project(b.op('sub', along, b.op('mul', this.along, b.op('div', towards, this.towards))));
  }
}

/** Where a texel really is that may lie one step beyond its face's edge. The result is still to be clamped. */
export function texelAcrossEdge(b: Builder, face: Value, texel: Value, size: Value): { texel: Value; face: Value } {
  // In half texels from the cube's centre, every number here is whole, and so exact.
  const last = b.op('sub', size, b.int(1));
  const centre = b.convert(b.op('sub', b.op('mul', texel, b.int(2)), last), 'float');
  const [s, t] = [slice(b, centre, 0, 1), slice(b, centre, 1, 1)];
  const sign = b.select(b.op('eq', b.op('rem', face, b.int(2)), b.int(0)), b.float(1), b.float(-1));
  const signed = (value: Value): Value => b.op('mul', value, sign);
  const [major, down] = [signed(b.convert(size, 'float')), b.op('neg', t)];
  const onX = b.construct(VEC3, [major, down, b.op('neg', signed(s))]);
  const onY = b.construct(VEC3, [s, major, signed(t)]);
  const onZ = b.construct(VEC3, [signed(s), down, major]);
  const direction = b.select(b.op('lt', face, b.int(2)), onX, b.select(b.op('lt', face, b.int(4)), onY, onZ));
  const found = new CubeFace(b, direction);
  return { texel: b.op('div', b.op('add', b.convert(found.along, 'int'), last), b.int(2)), face: found.index() };
}
