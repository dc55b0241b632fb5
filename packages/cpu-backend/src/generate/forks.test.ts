import fc from 'fast-check';
import { expect, test } from 'vitest';
import { probe } from '../probe/probe';
import { channel, program, programOf, succeeded } from '../testing/from-source';

const QUAD = { width: 2, height: 2, format: 'float' } as const;
const MODES = [{}, { optimize: true }, { precision: 'mobile' }];

/** `x` is 0 on the left and 1 on the right. */
const shader = (body, globals = '') =>
  `out vec4 o; ${globals} void main() { float x = floor(gl_FragCoord.x), y = floor(gl_FragCoord.y); ${body} }`;

test.each([
  ['if (x > 0.0) { x *= 3.0; o.x = dFdx(x); } else { x *= 5.0; o.x = dFdx(x); }', [5, 3, 5, 3]],
  ['if (x > 0.0) if (y > 0.0) o.x = dFdx(x * 3.0) + dFdy(y);', [0, 0, 0, 4]],
  ['if (x == 0.0) { x = 100.0; o.x = 7.0; return; } o.x = dFdx(x * 3.0);', [7, 3, 7, 3]],
  ['for (int i = 1; i < 3; i++) { if (x == 0.0) continue; o.x += dFdx(x * i); }', [0, 3, 0, 3]],
  ['o.x = x > 0.0 ? slope(x) : -1.0;', [-1, 2, -1, 2]],
])('a branch has derivatives from what the other lanes would compute: %s', (body, expected) => {
  const fragment = shader(body, 'float slope(float v) { return dFdx(2.0 * v); }');
  for (const options of MODES) expect(channel(program({ fragment }, options).draw(QUAD))).toEqual(expected);
});

test('a lane has no effects in the arm that it does not take, and cannot run away there', () => {
  const body = `if (x > 0.0) { o.x = dFdx(x); atomicAdd(n, 1); for (float k = 0.0; k < 2.0; k += x) o.x++; o.x += dFdy(y); }
    else if (y > 0.0) { o.x = dFdx(x); discard; } else o.x = 9.0;`;
  const { draw, setBuffers } = program({ fragment: shader(body, 'buffer Count { int n; };') });
  const count = new Int32Array(4);
  setBuffers({ Count: count });
  expect([channel(draw(QUAD)), count[0]]).toEqual([[9, 4, 0, 4], 2]);
});

test('a lane still meets the step limit in its own arm', () => {
  const fragment = shader('if (x > 0.0) while (x > 0.0) o.x += dFdx(x);');
  expect(() => program({ fragment }, { stepLimit: 100 }).draw(QUAD)).toThrow(/100/);
});

test('a probe gives the same value, calls it undefined, and lists only the arm that was taken', () => {
  const fragment = shader('if (x > 0.0) o.x = dFdx(x * 3.0); else o.y = dFdx(x);');
  const { colors, fragments } = succeeded(probe(programOf({ fragment }), { width: 2, height: 2, pixel: [1, 0] }));
  expect(colors).toEqual([[3, 0, 0, 0]]);
  expect(fragments[0].problems).toMatchObject([{ kind: 'undefined' }]);
  expect(fragments[0].steps.filter(({ kind }) => kind === 'assign')).toHaveLength(3);
});

test('thousands of early returns before a derivative do not nest', () => {
  const returns = Array.from({ length: 3000 }, (_, i) => `if (x == ${i + 2}.0) return;`).join('');
  expect(channel(program({ fragment: shader(`${returns} o.x = dFdx(x);`) }).draw(QUAD))).toEqual([1, 1, 1, 1]);
});

test('derivatives in branches change nothing else that a fragment computes', () => {
  const condition = fc.constantFrom('x > 0.0', 'y > 0.0', 'x == y', '(n & 1) == 0', 'n % 3 == 1');
  const plain = ['n = n * 3 + 1 & 1023;', 'n += int(x) + 2 * int(y);', 'g[n & 63] += n; n += g[1];', 'o.w += LOOK(x);'];
  const blockOf = (depth, jumps, simple) => {
    const inner = (more = []) => blockOf(depth - 1, [...jumps, ...more], simple);
    const nested = () => [
      fc.tuple(condition, inner(), inner()).map(([test, a, b]) => `if (${test}) ${a} else ${b}`),
      fc.tuple(condition, inner()).map(([test, a]) => `if (${test}) ${a}`),
      inner(['break;', 'continue;']).map((a) => `for (int i = 0; i < 2; i++) ${a}`),
      fc.tuple(inner(['break;']), inner(['break;'])).map(([a, b]) => `switch (n & 1) { case 0: ${a} default: ${b} }`),
    ];
    const statements = fc.array(fc.oneof(fc.constantFrom(...simple), ...(depth > 0 ? nested() : [])), { maxLength: 3 });
    const end = fc.oneof(fc.constant(''), fc.constantFrom(...jumps));
    return fc.tuple(statements, end).map(([list, jump]) => `{ ${list.join(' o.w += LOOK(y); ')} ${jump} }`);
  };
  const callee = blockOf(2, ['return n + 1;'], plain);
  const main = blockOf(3, ['o.x = n; return;', 'o.x = -n; return;', 'discard;'], [...plain, 'o.y += f(x, y, n);']);
  const agrees = (own, body, options) => {
    const globals = `int g[64]; int f(float x, float y, inout int n) { ${own} return n; }`;
    const [looking, alone] = ['dFdx', 'abs'].map((name) => {
      const fragment = shader(`int n = int(x + y); ${body} o.z = n;`, globals).replaceAll('LOOK', name);
      return program({ fragment }, options)
        .draw(QUAD)
        .targets[0].filter((_, i) => i % 4 < 3);
    });
    expect(looking).toEqual(alone);
  };
  fc.assert(fc.property(callee, main, fc.constantFrom(...MODES), agrees), { seed: 1, numRuns: 100 });
});
