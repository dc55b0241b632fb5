import { expect, test } from 'vitest';
import { bodyOf, codeOf, compute, fragment, versioned, vulkan } from '../testing/emit';

test('mod floors, and smoothstep is spelt out unless its edges are known to be in order', () => {
  expect(
    codeOf(fragment('o = vec4(mod(v.xy, a), smoothstep(1.0, 0.0, a), smoothstep(0.0, 1.0, a));')),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      a: f32,
      v: vec4f,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;

    fn mod_vec2_float(x: vec2f, y: f32) -> vec2f {
      return x - y * floor(x / y);
    }

    fn smoothstep_float(edge0: f32, edge1: f32, x: f32) -> f32 {
      let t = clamp((x - edge0) / (edge1 - edge0), 0.0, 1.0);
      return t * t * (3.0 - 2.0 * t);
    }

    @fragment
    fn main() -> @location(0) vec4f {
      return vec4f(
        mod_vec2_float(uniforms.v.xy, uniforms.a), smoothstep_float(1.0, 0.0, uniforms.a), smoothstep(0.0, 1.0, uniforms.a)
      );
    }"
  `);
});

test('built-ins that WGSL lacks become functions', () => {
  expect(
    bodyOf(fragment('o = vec4(inverse(m)[0], outerProduct(v.xy, v.zw)[1]) + float(isinf(a)) + normalize(a);')),
  ).toMatchInlineSnapshot(`
    "return vec4f(
      inverse_mat2(mat2x2f(m[0].value, m[1].value))[0],
      outerProduct_vec2(v.xy, v.zw)[1]
    ) + f32(isinf_float(a)) + normalize_float(a);"
  `);
});

test('a float that is compared with itself is tested for NaN by its bits', () => {
  for (const optimize of [true, false])
    expect(bodyOf(fragment('o = vec4(v.x != v.x);'), { optimize })).toContain('isnan_float(v.x)');
  expect(bodyOf(fragment('float x = a; o = vec4(x * 2.0 != (x = b, x));'), { optimize: false })).not.toContain('isnan');
});

test('scalars are widened where WGSL wants operands of one size', () => {
  expect(bodyOf(fragment('o = step(a, min(v, b)) + clamp(v, 0.0, c) + vec4(ivec4(v) & n);'))).toMatchInlineSnapshot(`
    "return step(vec4f(a), min(v, vec4f(b))) + clamp(v, vec4f(0.0), vec4f(c))
      + vec4f(vec4i(v) & vec4i(n));"
  `);
});

test('shift counts are unsigned, and constant ones are in range', () => {
  expect(bodyOf(fragment('o = vec4(ivec2(v) << n, n >> 33, -u);'), { optimize: false })).toMatchInlineSnapshot(
    `"return vec4f(vec2f(vec2i(v.xy) << vec2u(u32(n))), f32(n >> 1u), f32(0u - u));"`,
  );
});

test('matrices are negated, divided and multiplied by component a column at a time', () => {
  expect(bodyOf(fragment('o = vec4((-m)[n], matrixCompMult(m, m / a)[n]);'))).toMatchInlineSnapshot(`
    "let t = mat2x2f(m[0].value, m[1].value);
    var t_1 = mat2x2f(-t[0], -t[1]);
    let t_2 = mat2x2f(t[0] / a, t[1] / a);
    var t_3 = mat2x2f(t[0] * t_2[0], t[1] * t_2[1]);
    return vec4f(t_1[n], t_3[n]);"
  `);
});

test('aggregates are compared by parts', () => {
  expect(
    bodyOf(fragment('o = vec4(S(v.xy, n) == S(v.zw, 1), m != mat2(a), 0, 0);', 'struct S { vec2 p; int i; };')),
  ).toMatchInlineSnapshot(`
    "let t = S(v.xy, n);
    let t_1 = S(v.zw, 1);
    let t_2 = mat2x2f(m[0].value, m[1].value);
    let t_3 = mat2x2f(vec2f(a, 0.0), vec2f(0.0, a));
    return vec4f(
      f32(all(t.p == t_1.p) && t.i == t_1.i), f32(any(!(t_2[0] == t_3[0])) || any(!(t_2[1] == t_3[1]))), 0.0, 0.0
    );"
  `);
});

test('bit functions take and give the types that GLSL has', () => {
  expect(
    bodyOf(fragment('int e; o = vec4(bitCount(u), bitfieldExtract(n, n, 2), frexp(a, e), findMSB(u) + e);')),
  ).toMatchInlineSnapshot(`
    "let t = frexp(a);
    let e = t.exp;
    return vec4f(
      f32(i32(countOneBits(u))), f32(extractBits(n, u32(n), 2u)), t.fract,
      f32(i32(firstLeadingBit(u)) + e)
    );"
  `);
});

test('a store to several components rebuilds the vector', () => {
  expect(bodyOf(fragment('o = v; o.zx = v.yy;'), { optimize: false })).toMatchInlineSnapshot(`
    "let o = v;
    return vec4f(v.y, o.y, v.y, o.w);"
  `);
});

test('a store to components of shared memory leaves the others alone', () => {
  expect(bodyOf(compute('s.xz = ivec2(data[0], 2);', 'shared ivec4 s;'))).toMatchInlineSnapshot(`
    "s[0] = data.data[0];
    s[2] = 2;"
  `);
});

test('an effect under ?:, && or || keeps its branch', () => {
  expect(
    bodyOf(fragment('float x = a; bool p = a > b && (x += 1.0) > c; o = vec4(p ? x++ : b, x, 0, 0);'), {
      optimize: false,
    }),
  ).toMatchInlineSnapshot(`
    "var x = a;
    var t = false;
    if a > b {
      let t_1 = x + 1.0;
      x = t_1;
      t = t_1 > c;
    }
    let p = t;
    var t_1: f32;
    if p {
      t_1 = x;
      x = t_1 + 1.0;
    } else {
      t_1 = b;
    }
    return vec4f(t_1, x, 0.0, 0.0);"
  `);
});

test('out arguments go through whole variables', () => {
  expect(
    codeOf(
      fragment(
        'vec2 p = v.xy; swap(p.yx, p.x); o = p.xyxy;',
        'void swap(inout vec2 p, out float x) { p.y += 1.0; x = p.x; }',
      ),
      { optimize: false },
    ),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      v: vec4f,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;

    fn swap(p: ptr<function, vec2f>, x: ptr<function, f32>) {
      (*p).y += 1.0;
      *x = (*p).x;
    }

    @fragment
    fn main() -> @location(0) vec4f {
      var p = uniforms.v.xy;
      var p_1 = p.yx;
      var x: f32;
      swap(&p_1, &x);
      p = p_1.yx;
      p.x = x;
      return p.xyxy;
    }"
  `);
});

test('a case that falls through runs the next, and every switch has a default', () => {
  expect(bodyOf(fragment('switch (n) { case 0: o.x = a; case 1: case 2: o.y = b; break; }'))).toMatchInlineSnapshot(`
    "var o: vec4f;
    switch n {
      case 0, 1, 2: {
        var o_1 = vec4f(0.0);
        if n == 0 {
          o_1 = vec4f(a, vec3f(0.0));
        }
        o = vec4f(o_1.x, b, o_1.zw);
      }
      default: {
        o = vec4f(0.0);
      }
    }
    return o;"
  `);
});

test('an operation that would fail as a constant expression gets a run-time operand', () => {
  expect(
    bodyOf(
      fragment(
        'float zero = 0.0; int i = 0, far = 9; float t[2]; t[n] = a; if (a > b) o = vec4(sqrt(zero - 1.0), n / i, t[far], 1.0 / zero);',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "var t: array<f32, 2>;
    t[n] = a;
    var o: vec4f;
    if a > b {
      let t_1 = -1.0;
      let t_2 = 0;
      let t_3 = 1.0;
      let t_4 = 0.0;
      o = vec4f(sqrt(t_1), f32(n / t_2), t[1], t_3 / t_4);
    }
    return o;"
  `);
});

test('clamp with reversed bounds is min and max', () => {
  expect(bodyOf(fragment('o = vec4(clamp(a, 1.0, 0.0));'))).toMatchInlineSnapshot(
    `"return vec4f(min(max(a, 1.0), 0.0));"`,
  );
});

test('infinities and NaN are made at run time, also for a global', () => {
  expect(
    codeOf(
      fragment(
        'o = vec4(table[n], uintBitsToFloat(0x7fc00000u), 0, 0);',
        'const float table[2] = float[](1.0, uintBitsToFloat(0x7f800000u));',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "struct Uniforms {
      n: i32,
    }

    fn floatFromBits(bits: u32) -> f32 {
      return bitcast<f32>(bits);
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;
    var<private> table: array<f32, 2>;

    @fragment
    fn main() -> @location(0) vec4f {
      table = array<f32, 2>(1.0, floatFromBits(0x7f800000u));
      return vec4f(table[uniforms.n], floatFromBits(0x7fc00000u), 0.0, 0.0);
    }"
  `);
});

test('the extreme literals are ones that WGSL takes', () => {
  expect(
    bodyOf(fragment('o = vec4(n ^ (1 << 31), u * 0xffffffffu, a * 3.4028235e38, a * 1e-7);')),
  ).toMatchInlineSnapshot(`
    "return vec4f(
      f32(n ^ i32(-2147483648)), f32(u * 0xffffffffu), a * 3.4028234e38, a * 1e-7
    );"
  `);
});

test('a loop that a discard would have left gets an exit', () => {
  expect(
    bodyOf(fragment('float x = a; while (true) { if (x > 9.0) discard; if (x < 0.0) break; x *= b; } o = vec4(x);')),
  ).toMatchInlineSnapshot(`
    "var x = a;
    while true {
      if discarded {
        x = 0.0;
        break;
      }
      if x > 9.0 {
        discarded = true;
        discard;
      }
      if x < 0.0 {
        break;
      }
      x *= b;
    }
    return vec4f(x);"
  `);
});

test('a loop before any discard gets none', () => {
  expect(bodyOf(fragment('float x = a; while (x < 9.0) x *= b; if (x > c) discard; o = v;'))).not.toContain(
    'discarded',
  );
});

test('a function that may not return gets a final return', () => {
  expect(
    codeOf(fragment('o = vec4(f());', 'float f() { if (a > b) return a; discard; }'), { optimize: false }),
  ).toContain('  discard;\n  return f32();\n}');
});

test('derivatives may stand under divergent control, which is allowed only where they do', () => {
  const allows = (body) => codeOf(fragment(body, 'in float x;')).startsWith('diagnostic(off, derivative_uniformity);');
  expect(allows('if (x > a) o = vec4(dFdx(x));')).toBe(true);
  expect(allows('if (x > a) return; o = vec4(dFdx(x));')).toBe(true);
  expect(allows('float d = dFdx(x); if (x > a) discard; o = vec4(d);')).toBe(false);
});

test('each invocation votes alone', () => {
  expect(
    bodyOf(fragment('o = vec4(anyInvocation(a > b), allInvocations(a > c), allInvocationsEqual(b > c), 0);')),
  ).toMatchInlineSnapshot(`"return vec4f(f32(a > b), f32(a > c), 1.0, 0.0);"`);
});

test('precise arithmetic is fenced from reordering, and invariant arithmetic is not', () => {
  expect(bodyOf(fragment('precise float lost = (a + b) - a; o = vec4(lost * c);'))).toMatchInlineSnapshot(`
    "hiddenZero = bitcast<u32>(position.x) >> 31u;
    let lost = precise_float(precise_float(a + b) - a);
    return vec4f(lost * c);"
  `);
  const invariant = 'in vec4 p; invariant gl_Position; void main() { gl_Position = p + p.wzyx; }';
  expect(codeOf(versioned('450', { vertex: invariant }))).not.toContain('precise');
});

test('memory barriers move to the barrier, where WGSL allows them', () => {
  expect(
    bodyOf(
      compute(
        'if (gl_LocalInvocationIndex == 0u) { data[0] = 1; memoryBarrierBuffer(); } barrier(); data[1] = data[0];',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "if gl_LocalInvocationIndex == 0u {
      data.data[0] = 1;
    }
    storageBarrier();
    workgroupBarrier();
    data.data[1] = data.data[0];"
  `);
});

test('compare and swap is tried until it works or the values differ', () => {
  expect(bodyOf(compute('data[1] = atomicCompSwap(data[0], 1, 2);'))).toMatchInlineSnapshot(`
    "var previous: i32;
    while true {
      let t = atomicCompareExchangeWeak(&data.data[0], 1, 2);
      let t_1 = t.old_value;
      previous = t_1;
      if t.exchanged || t_1 != 1 {
        break;
      }
    }
    atomicStore(&data.data[1], previous);"
  `);
});

test('a barrier under a condition from memory gets a proof that it is uniform', () => {
  expect(codeOf(compute('for (int i = 0; i < data[0]; i++) barrier(); data[1] = 1;'))).toMatchInlineSnapshot(`
    "struct Data {
      data: array<i32>,
    }

    @group(0) @binding(0) var<storage, read_write> data: Data;
    var<private> local_invocation_index: u32;
    var<workgroup> broadcast: i32;

    fn uniformInWorkgroup(value: i32) -> i32 {
      if local_invocation_index == 0u {
        broadcast = value;
      }
      return workgroupUniformLoad(&broadcast);
    }

    @compute @workgroup_size(8, 1, 1)
    fn main(@builtin(local_invocation_index) local_invocation_index_in: u32) {
      local_invocation_index = local_invocation_index_in;
      for (var i = 0; true; i++) {
        let t = uniformInWorkgroup(i32(i < data.data[0]));
        if !bool(t) {
          break;
        }
        workgroupBarrier();
      }
      data.data[1] = 1;
    }"
  `);
});

test.each([
  'for (int i = 0; i < count; i++) { if (id == 0u) data[i] = 1; barrier(); }',
  'if (gl_WorkGroupID.x > 2u) return; barrier();',
  'barrier(); if (id > 0u) return; data[0] = 1;',
  'int i = int(id); data[i] = 1; for (i = 0; i < count; i++) barrier();',
  'data[twice(int(id))] = 1; if (twice(count) > 1) barrier();',
])('a barrier that is plainly uniform needs no proof: %s', (body) => {
  const globals = 'uniform int count; int twice(int x) { return x + x; }';
  const source = compute(`uint id = gl_LocalInvocationIndex; ${body}`, globals);
  for (const optimize of [true, false]) expect(codeOf(source, { optimize })).not.toContain('workgroupUniformLoad');
});

test('specialisation constants are overrides, and those made from them are computed', () => {
  expect(
    codeOf(
      vulkan({
        fragment: `layout(constant_id = 3) const int N = 2; layout(constant_id = 4) const bool ON = true;
 const int M = N * 2; layout(location = 0) flat in int i; layout(location = 0) out ivec4 o;
 void main() { if (ON) o = ivec4(M, i / N, 0, 0); }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
   "@id(3) override N: i32 = 2;
   @id(4) override ON: bool = true;

   @fragment
   fn main(@location(0) @interpolate(flat) i: i32) -> @location(0) vec4i {
     let t = N;
     let M = t * 2;
     var o: vec4i;
     if ON {
       o = vec4i(M, i / t, 0, 0);
     }
     return o;
   }"
 `);
});

test('every stage declares every override, so that a host can give each the same values', () => {
  const code = codeOf(
    vulkan({
      vertex: 'void main() { gl_Position = vec4(0); }',
      fragment: 'layout(constant_id = 7) const float K = 2.0; void main() { float unused = K; }',
    }),
  );
  expect(code.split('@id(7) override K: f32 = 2.0;')).toHaveLength(3);
});

test('the size of a workgroup can share an id with a constant', () => {
  expect(
    codeOf(
      vulkan({
        compute: `layout(local_size_x_id = 0) in; layout(constant_id = 0) const int N = 4;
 shared uint s[gl_WorkGroupSize.x]; void main() { s[N - 1] = gl_WorkGroupSize.x; }`,
      }),
    ),
  ).toMatchInlineSnapshot(`
    "@id(0) override N: i32 = 0;
    var<workgroup> s: array<u32, (select(u32(N), 1u, u32(N) == 0u))>;

    @compute @workgroup_size(select(u32(N), 1u, u32(N) == 0u), 1, 1)
    fn main() {
      let t = N;
      let N_1 = select(t, 4, t == 0);
      let t_1 = u32(t);
      let local_size_x = select(t_1, 1u, t_1 == 0u);
      s[N_1 - 1] = local_size_x;
    }"
  `);
});
