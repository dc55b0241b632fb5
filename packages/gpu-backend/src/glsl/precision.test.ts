import { describe, expect, test } from 'vitest';
import { codeOf, minified } from './testing/emit';

const LOW = 'uniform lowp sampler2D low; uniform mediump float mid;';
const vertex = (text) => codeOf({ vertex: text }, { minify: true })[0];

describe('an operation keeps its precision', () => {
  test('when its variable held a lowp sample', () =>
    expect(minified('vec4 x = texture(low, v.xy); o = vec4(dot(x, vec4(1, 255, 65025, 0)));', LOW)).toBe(
      'vec4 e=texture(low,v.xy);o=vec4(dot(e,vec4(1,255,65025.,0)));',
    ));
  test('when its highp operand was a constant', () =>
    expect(minified('float k = 65536.0; o.x = mid * k;', LOW)).toBe('float e=mid;o.x=e*65536.;'));
  test('when it came from an inlined parameter', () =>
    expect(minified('o.x = f(mid);', `${LOW} float f(float x) { return x * x; }`)).toBe('float e=mid;o.x=e*e;'));
  test('when a choice has a literal in it', () =>
    expect(minified('float x = 1e6; if (a > b) x = mid; o.x = x;', LOW)).toBe('float e,t=1e6;if(a>b)e=mid,t=e;o.x=t;'));
  test('when it compares a lowp sample with a literal', () =>
    expect(minified('float x = texture(low, v.xy).x; if (x > 0.9999) o = v;', LOW)).toBe(
      'vec4 e=texture(low,v.xy);if(e.x>.9999)o=v;',
    ));
  test('when its operands are all literals', () =>
    expect(minified('float x = a > b ? 4096.25 : 3.0; mediump float y = fract(x); o.x = y * mid;', LOW)).toBe(
      'float e=a>b?4096.25:3.;o.x=fract(e)*mid;',
    ));
  test.each(['(far ? 4096.25 : 3.0) > 4096.0', 'any(lessThan(vec2(4096), far ? vec2(4096.25) : vec2(3)))'])(
    'when only the default precision says how to test %s',
    (condition) => {
      const fragment = `precision highp float; uniform bool far; uniform lowp vec4 c; void main() { if (${condition}) gl_FragColor = c; }`;
      expect(codeOf({ fragment }, { minify: true })[0]).toContain('highp');
    },
  );
  test('when it builds a vector that was written in parts', () =>
    expect(minified('vec2 x = vec2(7e4); x.x = mid; o.xy = x;', LOW)).toBe('float e=mid;o.xy=vec2(e,7e4);'));
  test('when it samples through a parameter', () =>
    expect(minified('o = f(low);', `${LOW} vec4 f(highp sampler2D t) { return texture(t, v.xy); }`)).toMatch(
      /\(low\)/,
    ));
  test('with no variable for a literal that the operand can hold', () =>
    expect(minified('float x = mid; if (x > 1.5) o = v;', LOW)).toBe('if(mid>1.5)o=v;'));
  test('with no variable if another operand has it', () =>
    expect(minified('vec4 x = texture(low, v.xy); o = x * a;', LOW)).toBe('o=texture(low,v.xy)*a;'));
});

test("a loop's counter is raised whole, so that Appendix A still allows the loop", () => {
  const fragment = `precision mediump float; const highp float END = 0.7;
    void main() { for (float t = 0.0; t < END; t += 0.25) gl_FragColor += t; }`;
  for (const optimize of [true, false])
    expect(codeOf({ api: 'webgl1', fragment }, { minify: true, optimize })[0]).toMatch(
      /for\(highp float|precision highp float;.*for\(float/,
    );
});

describe('qualifiers survive', () => {
  test('precision', () =>
    expect(vertex('uniform mediump vec4 u; attribute lowp float k; void main() { gl_Position = u * k; }')).toBe(
      'uniform mediump vec4 u;attribute lowp float k;void main(){gl_Position=u*k;}',
    ));
  test('invariant', () =>
    expect(
      vertex(
        'attribute vec4 p; invariant varying vec4 q; invariant gl_Position; void main() { gl_Position = q = p + 0.0; }',
      ),
    ).toBe('invariant gl_Position;attribute vec4 p;invariant varying vec4 q;void main(){q=p+0.;gl_Position=p+0.;}'));
  test('precise, on a global', () =>
    expect(
      vertex('#version 400\nin vec4 p; precise vec4 x; void main() { x = p * p + p; gl_Position = x; }'),
    ).toContain('precise vec4 e=p*p+p;'));
  test('no lowp that the author never wrote', () =>
    expect(minified('vec4 x = sin(texture(low, v.xy)); o = x * a + x * b;', LOW)).toBe(
      'vec4 e=sin(texture(low,v.xy));o=e*a+e*b;',
    ));
  test('precise', () =>
    expect(
      vertex('#version 400\nin vec4 p; void main() { precise vec4 x = p * p + p; gl_Position = x; }'),
    ).toMatchInlineSnapshot(`
    "#version 400
    in vec4 p;void main(){precise vec4 e=p*p+p;gl_Position=e;}"
  `));
});
