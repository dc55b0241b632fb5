import { expect, test } from 'vitest';
import { ES, libraryOf, programOf, succeeded } from '../testing/from-source';
import { formatValue } from './format-value';
import { probe, probeCall } from './probe';

const probed = (fragment, options?) =>
  succeeded(probe(programOf({ fragment }), { width: 4, height: 4, pixel: [1, 2], ...options }));

function lineOf({ location, depth, kind, name, value, round, function: fn, parameters = [] }) {
  const given = parameters.map((each) => `${each.name}=${formatValue(each.value)}`);
  const parts = [
    location.line,
    '>'.repeat(depth),
    kind,
    fn,
    name,
    round,
    ...given,
    value === undefined ? '' : formatValue(value),
  ];
  return parts.filter(Boolean).join(' ');
}

test('a pixel is explained in order, through calls and loops', () => {
  const { fragments, colors } = probed(
    `uniform float gain; out vec2 o;
    float scaled(float x, out int calls) { calls = 1;
      x *= gain; return x; }
    void main() { float a[2]; int n;
      for (int i = 0; i < 2; i++)
        if (i == 1) a[i] = scaled(gl_FragCoord.x, n);
      o.y = a[1] + dFdx(gl_FragCoord.x); }`,
    { uniforms: { gain: 0.1 } },
  );
  expect(fragments.map(({ steps }) => steps.map(lineOf))).toEqual([
    [
      '6 assign i 0',
      '6 round 1',
      '7 branch false',
      '6 assign i 1',
      '6 round 2',
      '7 branch true',
      '7 input gl_FragCoord (1.5, 2.5, 0.5, 1)',
      '7 call scaled x=1.5',
      '3 > assign calls 1',
      '4 > input gain 0.1',
      '4 > assign x 0.15',
      '4 > return scaled 0.15',
      '7 assign n 1',
      '7 assign a[1] 0.15',
      '6 assign i 2',
      '8 assign o (0, 1.15)',
      '8 return main',
    ],
  ]);
  expect(colors).toEqual([[0, Math.fround(1.15), 0, 0]]);
});

test.each([
  ['normalize(vec2(x)).x + 1.0', 0, 'nan', 'normalize((0, 0)) gave (NaN, NaN)'],
  ['1.0 / x * 2.0', 0, 'infinity', '1 / 0 gave Infinity'],
  ['x + 1.0', NaN, 'nan', undefined],
  ['inverse(mat2(x))[0].x', 0, 'nan', 'inverse((0, 0, 0, 0)) gave (NaN, NaN, NaN, NaN)'],
  ['abs(sqrt(x))', -1, 'undefined', 'sqrt(-1) gave NaN: GLSL leaves it undefined for a negative number'],
  ['pow(x, 2.0)', -2, 'undefined', 'pow(-2, 2) gave 4: GLSL leaves it undefined for a negative base'],
  ['smoothstep(1.0, 0.0, x)', 0, 'undefined', expect.stringContaining('unless the first edge is below the second')],
  ['float(1 / int(x))', 0, 'undefined', '1 / 0 gave 0: GLSL leaves it undefined for a divisor of zero'],
  ['float(uint(x))', -1, 'undefined', expect.stringContaining('uint(-1)')],
  ['vec2(x)[int(x)]', 2, 'undefined', 'vec2[2]: GLSL leaves it undefined outside the array'],
  ['texelFetch(s, ivec2(x), 0).x', 1, 'undefined', expect.stringContaining('outside the texture')],
  ['gl_FragCoord.x > 1.0 ? dFdx(x) : 0.0', 1, 'undefined', expect.stringContaining('takes another path')],
])('%s at %d is the one problem', (expression, x, kind, message = "reading 'x' gave NaN") => {
  const { fragments } = probed(
    `uniform float x; uniform sampler2D s; out float o; void main() {\nfloat y = ${expression};\no = y * 2.0; }`,
    { uniforms: { x } },
  );
  expect(fragments[0].problems).toMatchObject([{ kind, message, location: { line: 3 } }]);
});

test('sound code has no problems, whatever its neighbours meet', () => {
  expect(
    probed('out float o; void main() { o = 1.0 / floor(gl_FragCoord.x); o = max(o, dFdy(1.0 - gl_FragCoord.y)); }')
      .fragments[0].problems,
  ).toEqual([]);
});

test('an overflow of 16 bits is found where it is stored', () => {
  const source = `${ES} float f(float x) {\nmediump float y = x;\nreturn y; }`;
  const call = (precision) => succeeded(probeCall(libraryOf(source), 'f', [1e5], { precision }));
  expect(call('mobile')).toMatchObject({
    result: Infinity,
    problems: [{ message: "assigning 100000 to 'y' gave Infinity" }],
  });
  expect(call('full')).toMatchObject({ result: 1e5, problems: [] });
});

test('a long trace is cut short, and still ends at its problems and its step limit', () => {
  const { fragments, stopped } = probed('out float o; void main() { for (o = 9.0; ; o--) o += 0.0 * log(o); }', {
    maxSteps: 3,
    stepLimit: 50,
  });
  expect(fragments[0]).toMatchObject({
    steps: { length: 3 },
    omittedSteps: 148,
    problems: [{ operation: 'log' }, { operation: '*' }],
  });
  expect(stopped).toMatchObject({ reason: 'step-limit', location: { line: 2 } });
});

test('a trace ends at a discard', () => {
  const [{ steps }] = probed(
    'out float o; void main() { if (gl_FragCoord.x > 1.0) discard; o = dFdx(gl_FragCoord.x); }',
  ).fragments;
  expect(steps.at(-1).kind).toBe('discard');
});

test('mistakes are diagnostics', () => {
  const program = programOf({ fragment: 'void main() {}' });
  const messageOf = (result) => result.diagnostics.map(({ code, message }) => `${code}: ${message}`).join();
  expect(messageOf(probe(program, { width: 1, height: 1, pixel: [1, 0] }))).toBe(
    'invalid-option: the pixel 1,0 is outside the target of 1 × 1',
  );
  expect(messageOf(probe(program, { width: 1, height: 1, pixel: [0, 0], uniforms: { u: 1 } }))).toBe(
    "invalid-input: there is no uniform 'u'",
  );
  expect(messageOf(probeCall(program, 'f', []))).toBe("invalid-input: there is no function 'f'");
});
