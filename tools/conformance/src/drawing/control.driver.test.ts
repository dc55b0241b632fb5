/** Control flow, the order of effects, and names. */
import { afterAll, describe, test } from 'vitest';
import { closeDrivers } from '../index';
import { expectSamePicture } from '../testing/same-picture';
import { expectSameValues } from '../testing/same-values';

afterAll(closeDrivers);

/** `note(k)` records that it ran, and when. */
const TRACE = 'int x, y, trace; int note(int k) { trace = trace * 4 + k; return k; }';

/** Mesa misses a `continue` in nested switches. */
const IN_BROWSER = { api: 'webgl2' };

/** Each body is a function in which `x` and `y` run from 0 to 3. What it returns is shown, plus the trace. */
function check(bodies: Record<string, string>, code = '', scene = {}) {
  const start = 'x = int(uv.x * 4.0); y = int(uv.y * 4.0); trace = 0;';
  const functions = Object.entries(bodies).map(([name, body]) => `vec3 ${name}() { ${start} ${body} }`);
  return expectSameValues(
    Object.keys(bodies).map((name) => `traced(${name}())`),
    { code: `${TRACE} ${code} vec4 traced(vec3 v) { return vec4(v, trace); } ${functions.join('\n')}`, ...scene },
  );
}

test('switch falls through, with break and continue meaning what they did', () =>
  check(
    {
      defaultInTheMiddle:
        'switch (x) { case 0: note(1); default: note(2); if (y == 1) break; case 2: note(3); break; case 3: note(1); } return vec3(1);',
      noDefault: 'switch (uint(x)) { case 1u: case 2u: note(1); case 0xffffffffu: note(2); } return vec3(1);',
      inLoop:
        'for (int i = 0; i < 3; i++) { switch (x + i) { case 1: note(1); if (y > 1) continue; case 2: note(2); if (y == 0) break; case 3: continue; case 5: return vec3(i); } note(3); } return vec3(9);',
      nested:
        'int i = 0; do { switch (x) { case 0: switch (y) { case 0: continue; case 1: note(1); default: break; } case 1: for (;;) { note(2); break; } default: note(3); } } while (++i < 2); return vec3(i);',
      declaresAcrossCases:
        'switch (x) { case 0: int a; a = 1; note(a); case 1: a = 2; note(a); break; default: a = y; note(a); } return vec3(1);',
      changesItsSelector:
        'switch (x++) { case 0: x = 2; case 1: note(1); x = 3; break; case 2: note(2); x = 0; case 3: note(3); } return vec3(x);',
    },
    '',
    IN_BROWSER,
  ));

test('loops run their conditions and steps as often as they should', () =>
  check({
    effectInCondition: 'int i = 0; while (note(i++) < x) if (i == y) continue; else note(3); return vec3(i);',
    continueInDo: 'int i = 0; do { if (i == y) continue; note(1); } while (note(++i) < x); return vec3(i);',
    branchInStep:
      'int i = 0, j = 0; for (; i < 3 && (j < 4 || note(1) == 0); i += x > 1 ? note(2) : 1, j += y) if (i == 1) continue; return vec3(i, j, 0);',
    declaresInCondition: 'int i = 0; while (bool more = i < x) { i += int(more); } return vec3(i, 1, 0);',
    swaps:
      'int a = 1, b = 2, c = 3; for (int i = 0; i < x + y; i++) { int t = a; a = b; b = c; c = t; } return vec3(a, b, c);',
    keepsThePrevious:
      'int now = 0, before = -1; do { before = now; now += y + 1; } while (now < x * 2); return vec3(now, before, 0);',
    onlyReturns: 'for (int i = 0;; i++) for (int j = 0; j < 2; j++) if (i + j > x) return vec3(i, j, y);',
    startsAfresh:
      'vec3 sum = vec3(0); for (int i = 0; i <= x; i++) { vec2 a[2] = vec2[](vec2(1), vec2(2)); a[y & 1].x += 5.0; sum += vec3(a[0], a[1].x); } return sum;',
  }));

test('?:, && and || run only the side that they need', () =>
  check({
    choice: 'int a = x > 1 ? note(1) : y > 1 ? note(2) : note(3); return vec3(a);',
    logic: 'bool a = x > 1 && note(1) > y || note(2) > y ^^ note(3) > x; return vec3(a);',
    assigns: 'int a = 0, b = 0; x > 1 ? a++ : (b += 2); bool c = y > 1 || ++a > 0; return vec3(a, b, c);',
    sequence: 'int a = (note(1), x > y ? (note(2), 5) : 6); return vec3(a);',
  }));

test('arguments are read from left to right, and out parameters are copied', () =>
  check(
    {
      inOrder: 'int a = x; return three(a++, note(a), a += 2) + vec3(note(1), note(2), a);',
      sameVariableTwice: 'float a = float(x); float r = readsFirst(a, a); return vec3(a, r, 0);',
      globalAsArgument: 'shared_ = float(x); float r = writesLate(shared_); return vec3(shared_, r, 0);',
      components: 'vec3 v = vec3(x, y, 7); swap(v.x, v[y % 2 + 1]); turn(v.zx); return v;',
      indexOnce:
        'float list[3] = float[](1.0, 2.0, 3.0); int i = x & 1; swap(list[i++], list[2]); list[i--] += 4.0; return vec3(list[0], list[1], list[2]) + float(i);',
      indexBeforeCall:
        'float list[2] = float[](1.0, 2.0); x &= 1; movesIndex(list[x]); return vec3(list[0], list[1], x);',
      inIsACopy: 'float list[2] = float[](float(x), 2.0); return vec3(scribbles(list), list[0], list[1]);',
      swizzledStores:
        'vec4 v = vec4(x, y, 5, 6); v.wx = v.xw; v.zy += v.yz; v.xyz.zx.y++; v.wzy[y % 3] = 9.0; return v.xyz + v.w;',
      chained: 'vec2 a = vec2(x, y), b; float c; b = a.yx = a + (c = 2.0); return vec3(b, a.x * c);',
    },
    `float shared_;
    vec3 three(int a, int b, int c) { return vec3(a, b, c); }
    float readsFirst(float a, inout float b) { b += 5.0; return a; }
    float writesLate(inout float a) { a += 5.0; return shared_; }
    void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
    void turn(inout vec2 v) { v = vec2(-v.y, v.x); }
    void movesIndex(out float a) { x = 1 - x; a = 7.0; }
    float scribbles(float list[2]) { list[y & 1] = 8.0; return list[0]; }`,
  ));

test('a variable is read after a later argument changes it', () =>
  expectSameValues(['vec3(count, bump(), count), uv.x'], {
    code: 'float count = 0.0; float bump() { return ++count; }',
  }));

test('a function may run off its end where no call does', () =>
  check(
    { calls: 'return vec3(sided(x), looped(y), chosen(x & 1));' },
    `float sided(int k) { if (k > 1) return 1.0; else if (k <= 1) return 2.0; }
    float looped(int k) { for (int i = 0; i < 4; i++) if (i == k) return float(i); }
    float chosen(int k) { switch (k) { case 0: return 3.0; case 1: return 4.0; } }`,
  ));

test('globals are initialised in order, before main', () =>
  expectSameValues(['first, second, third.y, counter', 'TABLE[int(uv.x * 3.0)], edited()'], {
    version: '330',
    code: `uniform float gain; float counter = 1.0; float next() { return counter *= gain; }
      float first = next(), second = first + next(); vec2 third = gl_FragCoord.xy + second;
      const vec2 TABLE[3] = vec2[](vec2(1, 2), vec2(3, 4), vec2(5, 6));
      vec2 edited() { vec2 copy[3] = TABLE; copy[int(uv.y * 3.0)].x = 9.0; return copy[1] + TABLE[1]; }`,
    job: { uniforms: { gain: 3 } },
  }));

test('WebGL starts every variable at zero, each time it is declared', () =>
  check(
    {
      locals:
        'float a; S s; vec2 list[2]; if (x > 1) { a = 1.0; s.m[1].y = 2.0; list[y & 1].x = 3.0; } return vec3(a + 1.0, s.m[1].y + float(s.on), list[1].x);',
      inLoop:
        'vec3 sum = vec3(1); for (int i = 0; i <= x; i++) { float a; vec2 list[2]; a += 1.0; list[y & 1].y += 2.0; sum += vec3(a, list[1]); } return sum;',
      global: 'return vec3(untouched + 1.0, 2);',
      outParameter: 'float a = 5.0; sometimes(a); return vec3(a, 1, 1);',
    },
    'struct S { bool on; mat2 m; }; vec2 untouched; void sometimes(out float a) { if (x > 1) a = 3.0; }',
    IN_BROWSER,
  ));

describe('names', () => {
  test("may be WGSL's reserved words, its built-ins, or what the output would call its own", () =>
    expectSamePicture(
      {
        vertex: `#version 300 es
          in vec4 position; in float loop; out vec2 target; out float fn; uniform float ref, var;
          void main() { gl_Position = position; target = position.xy * ref; fn = loop + var; }`,
        fragment: `#version 300 es
          precision highp float;
          struct type { float let; vec2 self; }; struct vec4f { float f32; };
          uniform sampler2D map; uniform float map_sampler, mapSampler, uniforms, _, constructor; uniform type mut;
          layout(std140) uniform Uniforms { float array; } ptr;
          in vec2 target; in float fn; out vec4 module;
          float select(float a) { return a + 1.0; }
          float textureSample(float a) { return a * 2.0; }
          float main_1(float i32) { float floor_ = 1.0, bitcast = 2.0, dpdx = dFdx(i32); return mod(i32, bitcast) + floor_ + dpdx; }
          float main_1(vec2 v) { float floor = v.x, min = v.y, max = 2.0; return mod(floor, max) + clamp(min, 0.0, max) + smoothstep(1.0, 0.0, min); }
          void main() {
            vec4f vec2f = vec4f(fn > 1.0 ? select(_) : 0.0);
            float target = target.x, alias = main_1(target);
            { float target = target + 1.0; alias += target; }
            module = vec4(vec2f.f32 + target, alias + main_1(mut.self), textureSample(map_sampler - mapSampler) + texture(map, vec2(0)).r, mut.let + uniforms + ptr.array * constructor);
          }`,
      },
      {
        attributes: { loop: 2 },
        uniforms: {
          ...{ ref: 3, var: 4, map_sampler: 5, mapSampler: 1, uniforms: 6, _: 7, constructor: 2 },
          ...{ 'mut.let': 8, 'mut.self': [9, 0.3], 'Uniforms.array': 11 },
        },
        textures: { map: { size: [1], levels: [[1, 0, 0, 0]] } },
      },
    ));

  test('may be shared by structs in different scopes', () =>
    check({
      first:
        'struct S { float a; vec2 b; } s = S(1.0, uv); { struct S { vec2 a; float b; } t = S(s.b, s.a); return vec3(t.a, t.b); }',
      second: 'struct S { int a; } s = S(x); float S_1 = 2.0; return vec3(s.a, S_1, 0);',
    }));
});
