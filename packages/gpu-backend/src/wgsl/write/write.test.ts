import { expect, test } from 'vitest';
import { bodyOf, codeOf, fragment, layoutOf } from '../testing/emit';

test('names, functions, for and if are kept, and what is used once is nested', () => {
  expect(
    codeOf(
      fragment(
        `vec3 total = vec3(0);
    for (int i = 0; i < n; i++) {
      float weight = falloff(float(i) * a);
      if (weight < 0.01) break;
      total += v.rgb * weight;
    }
    o = vec4(total, 1);`,
        'float falloff(float range) { float squared = range * range; return exp(-squared) / (1.0 + squared); }',
      ),
    ),
  ).toMatchInlineSnapshot(`
      "struct Uniforms {
        a: f32,
        n: i32,
        v: vec4f,
      }

      @group(0) @binding(0) var<uniform> uniforms: Uniforms;

      fn falloff(range: f32) -> f32 {
        let squared = range * range;
        return exp(-squared) / (1.0 + squared);
      }

      @fragment
      fn main() -> @location(0) vec4f {
        var total = vec3f(0.0);
        for (var i = 0; i < uniforms.n; i++) {
          let weight = falloff(f32(i) * uniforms.a);
          if weight < 0.01 {
            break;
          }
          total += uniforms.v.xyz * weight;
        }
        return vec4f(total, 1.0);
      }"
    `);
});

test('functions are inlined on request', () => {
  const source = fragment('o = vec4(wave(a));', 'float wave(float x) { return sin(x) * cos(x * 2.0) + tan(x) * x; }');
  expect(codeOf(source)).toContain('fn wave(');
  expect(codeOf(source, { keepFunctions: false })).not.toContain('wave');
});

test('a variable that is assigned again stays one variable, unless its old value is still needed', () => {
  expect(
    bodyOf(fragment('vec4 p = v * a; p += sin(p); vec4 old = p; p = cos(p); o = p * p + old;')),
  ).toMatchInlineSnapshot(`
    "var p = v * a;
    p += sin(p);
    let p_1 = cos(p);
    return p_1 * p_1 + p;"
  `);
});

test('a loop with several steps has a continuing block', () => {
  expect(
    bodyOf(fragment('for (int i = 0, j = n; i < j; i++, j--) { if (v[i] > a) continue; o += v; }')),
  ).toMatchInlineSnapshot(`
    "var j = n;
    var o = vec4f(0.0);
    var i = 0;
    loop {
      if i >= j {
        break;
      }
      if v[i] > a {
        continue;
      }
      o += v;
      continuing {
        i++;
        j--;
      }
    }
    return o;"
  `);
});

test('a loop with no way out gets one that is never taken', () => {
  expect(
    bodyOf(fragment('for (int i = 0, j = 0; ; i++, j--) { if (v[i] > a) continue; o += v[j]; }'), { optimize: false }),
  ).toContain('break if false;');
});

test('operators are bracketed as WGSL demands', () => {
  expect(
    bodyOf(
      fragment('bool p = a < b, q = b > c; o = vec4(n & 1 | n << 2, p && q || a == c, -(-a), vec2(a < c, c > a).x);'),
      { optimize: false },
    ),
  ).toMatchInlineSnapshot(`
    "let p = a < b;
    let q = b > c;
    return vec4f(
      f32((n & 1) | (n << 2u)), f32((p && q) || a == c), -(-a),
      vec2f(f32(a < c), f32(c > a)).x
    );"
  `);
});

test('names that WGSL reserves or the output needs are changed, and the layout keeps the originals', () => {
  const source = fragment(
    'float _ = target.ref, select = filter_; o = vec4(mix(_, select, a > b));',
    'struct type { float ref; }; uniform type target; uniform float filter_;',
  );
  expect(codeOf(source, { optimize: false })).toMatchInlineSnapshot(`
    "struct type_1 {
      @size(16) ref_1: f32,
    }

    struct Uniforms {
      a: f32,
      @size(12) b: f32,
      target_1: type_1,
      filter_: f32,
    }

    @group(0) @binding(0) var<uniform> uniforms: Uniforms;

    @fragment
    fn main() -> @location(0) vec4f {
      let t = uniforms.target_1.ref_1;
      let select_1 = uniforms.filter_;
      return vec4f(select(t, select_1, uniforms.a > uniforms.b));
    }"
  `);
  expect(layoutOf(source).buffers[0].members[2].name).toBe('target.ref');
});

test('a long statement is broken at its loosest operators', () => {
  expect(
    bodyOf(
      fragment(
        'o = sin(aRatherLongNameForAUniform * v) * a + cos(aRatherLongNameForAUniform + v) * b + tan(aRatherLongNameForAUniform) * c;',
        'uniform vec4 aRatherLongNameForAUniform;',
      ),
    ),
  ).toMatchInlineSnapshot(`
    "return sin(aRatherLongNameForAUniform * v) * a
      + cos(aRatherLongNameForAUniform + v) * b
      + tan(aRatherLongNameForAUniform) * c;"
  `);
});

test('a long table is broken between its items', () => {
  const items = Array.from({ length: 60 }, (_, i) => `${i}.5`).join(', ');
  const lines = codeOf(fragment('o = vec4(table[n]);', `const float table[60] = float[](${items});`)).split('\n');
  expect(lines).toContain('const table = array<f32, 60>(');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(120);
  expect(lines.join('').replaceAll(' ', '')).toContain(items.replaceAll(' ', ''));
});

test('a long chain of else if is cut into runs', () => {
  const chain = Array.from({ length: 300 }, (_, i) => `if (n == ${i}) o = sin(v * ${i}.5);`).join(' else ');
  expect(bodyOf(fragment(chain)).match(/^if run == \d+/gm)).toHaveLength(Math.floor(300 / 16));
});

test('an entry point takes the name that it is given, and other names make way', () => {
  const code = codeOf(fragment('o = shade();', 'vec4 shade() { return v; }'), {
    optimize: false,
    entryPoints: { fragment: 'shade' },
  });
  expect(code).toContain('fn shade() -> @location(0) vec4f {\n  return shade_1();');
});
