import { describe, expect, test } from 'vitest';
import { codeOf, emit, fragment, minified } from './testing/emit';

const PROGRAM = {
  api: 'webgl1',
  vertex: `attribute vec4 position; attribute vec2 uv, spare; uniform float wasted; varying vec2 coord, unread;
    void main() { coord = uv; unread = spare * wasted; gl_Position = position; }`,
  fragment: `precision mediump float; uniform sampler2D map; varying vec2 coord, unread;
    void main() { gl_FragColor = texture2D(map, coord); }`,
};

describe('expressions', () => {
  test('takes the shortest literals', () =>
    expect(minified('o = vec4(a * 0.50, b * 1000.0, c * 0.00015, 1.0);')).toBe('o=vec4(a*.5,b*1e3,c*15e-5,1);'));
  test('keeps the brackets that matter', () =>
    expect(minified('o = vec4((a + b) * c, a - (b - c), a / (b * c), -(a + b));')).toBe(
      'o=vec4((a+b)*c,a-(b-c),a/(b*c),-(a+b));',
    ));
  test('swaps operands to save brackets, and never regroups', () =>
    expect(minified('o = vec4(a * (b * c), a + (b + c), 0, 0);')).toBe('o=vec4(b*c*a,b+c+a,0,0);'));
  test('keeps two minus signs apart', () =>
    expect(minified('o = vec4(a - -b * c, b + -2.0, 0, 0);')).toBe('o=vec4(a- -b*c,b-2.,0,0);'));
  test('uses a scalar for a splat', () =>
    expect(minified('o = clamp(v + vec4(a), vec4(0.0), vec4(1.0));')).toBe('o=clamp(v+a,0.,1.);'));
  test('leaves out inner constructors', () =>
    expect(minified('o = vec4(vec2(a, b), float(n), 1.0);')).toBe('o=vec4(a,b,n,1);'));
  test('puts matrix constructors back', () =>
    expect(minified('o = vec4(mat3(m) * v.xyz * mat3(a), 1.0);')).toBe('o=vec4(mat3(m)*v.xyz*mat3(a),1);'));
  test('tells the two matrix products apart', () =>
    expect(minified('o = matrixCompMult(m, m * m) * v;')).toBe('o=matrixCompMult(m,m*m)*v;'));
  test('keeps a short circuit round an index', () =>
    expect(minified('o = vec4(n < 4 && v[n] > 0.0);')).toBe('o=vec4(n<4&&v[n]>0.);'));
});

describe('statements', () => {
  test('gives a dead variable to a new one', () =>
    expect(minified('float x = sin(a); float y = cos(x * x); o = vec4(y * y);')).toBe(
      'float e=sin(a);e=cos(e*e);o=vec4(e*e);',
    ));
  test('joins a body with commas', () =>
    expect(
      minified('float x = 0., y = 1.; for (int i = 0; i < n; i++) { x += y; y *= a; } o = vec4(x, y, 0, 0);'),
    ).toBe('float e=0.,t=1.;for(highp int r=0;r<n;r++)e+=t,t*=a;o=vec4(e,t,0,0);'));
  test('keeps a void call out of a comma', () =>
    expect(
      minified(
        'if (a > b) { f(); o.y += b; f(); }',
        'void f() { o = sin(o) * cos(o + v) + tan(o * a) * exp(o) / log(o); }',
      ),
    ).toBe('if(a>b){M();C.y+=b;M();}o=C;'));
  test('braces a dangling else', () =>
    expect(minified('if (a > b) { if (b > c) discard; } else o = v;')).toBe('if(a>b){if(b>c)discard;}else o=v;'));
  test('updates under an if where that is shorter than a choice', () =>
    expect(minified('vec4 x = sin(v); x = x.w > a ? vec4(x.xyz / x.w, x.w) : x; o = x * x;')).toBe(
      'vec4 e=sin(v);if(e.w>a)e.xyz/=e.w;o=e*e;',
    ));
  test('takes a choice of true or false for its condition', () =>
    expect(minified('bool x = true; if (a > b) x = false; if (x) discard;')).toBe('if(!(a>b))discard;'));
  test('drops a parameter that is unused, or is the same in every call', () => {
    const f = `vec4 f(highp sampler2D map, float unused, float k, vec2 p) {
      return texture(map, p * k) * sin(p.x) + cos(p.y) * tan(p.x * p.y) + exp(p.yxyx) / log(p.xxyy) - sqrt(p.x + p.y); }`;
    const [code] = codeOf(fragment('o = f(s, a, 2.0, v.xy) * f(s, b, 2.0, v.zw);', f), { minify: true });
    expect(code).toContain('vec4 C(vec2 e){return texture(s,e*2.)*');
    expect(code).not.toContain('uniform float');
  });
  test('brings back do', () =>
    expect(minified('vec4 x = v; do x *= a; while (x.x < b); o = x;')).toBe('vec4 e=v;do e*=a;while(e.x<b);o=e;'));
  test('leaves a test in the loop that declares what it reads', () =>
    expect(minified('for (;;) { float x = sin(o.x); o += x * x; if (x > b) break; }')).toMatch(/for\(;;\).*break;/));
  test('leaves a test in the loop that can skip it', () =>
    expect(minified('for (;;) { o *= a; if (o.x > c) continue; o += v; if (o.y > b) break; }')).toContain('for(;;)'));
  test('swaps through a temporary', () =>
    expect(
      minified('float x = a, y = b; for (int i = 0; i < n; i++) { float t = x; x = y; y = t; } o = vec4(x, y, 0, 0);'),
    ).toBe('float e,t=a,r=b;for(highp int i=0;i<n;i++)e=t,t=r,r=e;o=vec4(t,r,0,0);'));
  test('writes only the components that change', () =>
    expect(minified('vec4 x = v * a; if (a > b) x.yz *= c; o = x;')).toBe('vec4 e=v*a;if(a>b)e.yz*=c;o=e;'));
  test('inlines a function with one call', () =>
    expect(minified('o = f(v);', 'vec4 f(vec4 x) { return x * x + a; }')).toBe('o=v*v+a;'));
  test('leaves a sample outside the branch that uses it', () =>
    expect(minified('vec4 x = texture(s, v.xy * a); if (gl_FragCoord.x > b) o = x;')).toBe(
      'vec4 e=texture(s,v.xy*a);if(gl_FragCoord.x>b)o=e;',
    ));
  test('leaves a derivative before a discard', () =>
    expect(minified('float d = dFdx(gl_FragCoord.x); if (gl_FragCoord.y > a) discard; o = vec4(d);')).toBe(
      'float e=dFdx(gl_FragCoord.x);if(gl_FragCoord.y>a)discard;o=vec4(e);',
    ));
  test('clamps an index that inlining put out of range', () =>
    expect(minified('if (n > 9) o = vec4(f(7));', 'float f(int i) { return v[i]; }')).toBe('if(n>9)o=vec4(v.w);'));
});

describe('names', () => {
  test('renames varyings alike, and drops what cannot affect the result', () =>
    expect(codeOf(PROGRAM, { minify: true })).toEqual([
      'attribute vec4 position;attribute vec2 uv;varying vec2 C;void main(){C=uv;gl_Position=position;}',
      'precision mediump float;uniform sampler2D map;varying vec2 C;void main(){gl_FragColor=texture2D(map,C);}',
    ]));
  test('mangles on request, and gives the map', () =>
    expect(emit(PROGRAM, { minify: true, mangle: true }).layout.names).toEqual({
      attributes: { position: 'M', uv: 'S' },
      blocks: {},
      outputs: {},
      uniforms: { map: 'L' },
      varyings: { coord: 'C' },
    }));
  test('keeps a captured varying', () =>
    expect(codeOf({ ...PROGRAM, linking: { transformFeedback: { varyings: ['unread'] } } }, { minify: true })[0]).toBe(
      'uniform float wasted;attribute vec4 position;attribute vec2 uv,spare;varying vec2 C,unread;void main(){C=uv;unread=spare*wasted;gl_Position=position;}',
    ));
  test('keeps the varyings of a separable program', () =>
    expect(codeOf({ vertex: PROGRAM.vertex }, { minify: true })[0]).toBe(
      'uniform float wasted;attribute vec4 position;attribute vec2 uv,spare;varying vec2 coord,unread;void main(){coord=uv;unread=spare*wasted;gl_Position=position;}',
    ));
  test('keeps the varyings of a program that gives no position, and so can only be captured', () =>
    expect(
      codeOf(
        {
          ...fragment('discard;'),
          vertex: '#version 300 es\nin vec3 place; out vec3 next; void main() { next = place * 2.0; }',
        },
        { minify: true },
      )[0],
    ).toContain('out vec3 next;void main(){next=place*2.;}'));
  test('keeps a block that nothing reads, in one stage', () => {
    const block = 'uniform Idle { highp vec4 member; };';
    const vertex = `#version 300 es\n${block} void main() { gl_Position = vec4(1); }`;
    const codes = codeOf({ ...fragment('o = v;', block), vertex }, { minify: true });
    expect(codes.map((code) => code.includes('uniform Idle{vec4 member;}'))).toEqual([true, false]);
  });
  test('leaves out the location of the only output in WebGL', () => {
    const withOutputs = (outputs, body) =>
      codeOf({ api: 'webgl2', fragment: `#version 300 es\n${outputs} void main() { ${body} }` }, { minify: true })[0];
    const first = 'layout(location = 0) out lowp vec4 a;';
    expect(withOutputs(first, 'a = vec4(1);')).not.toContain('location');
    expect(withOutputs(`${first} layout(location = 1) out lowp vec4 b;`, 'a = b = vec4(1);')).toContain('location=0');
  });
  test('gives a feedback buffer to the block whose member names it', () =>
    expect(
      codeOf({
        vertex:
          '#version 440\nlayout(xfb_buffer = 2) out; out B { layout(xfb_buffer = 2) vec4 q; }; void main() { q = vec4(1); }',
      })[0],
    ).toContain('layout(xfb_buffer = 2) out B {\n  vec4 q;'));
  test('says std140 once for several blocks', () =>
    expect(
      codeOf(fragment('o = p * q;', 'uniform P { vec4 p; }; uniform Q { vec4 q; };'), { minify: true })[0],
    ).toContain('layout(std140)uniform;uniform P{vec4 p;};uniform Q{vec4 q;};'));
  test('keeps every member of a block', () =>
    expect(
      codeOf(
        {
          vertex:
            '#version 300 es\nlayout(std140) uniform B { float unused; layout(row_major) mat4 m; } inst; void main() { gl_Position = inst.m[0]; }',
        },
        { minify: true },
      )[0],
    ).toMatchInlineSnapshot(`
    "#version 300 es
    layout(std140)uniform B{float unused;layout(row_major)mat4 m;}C;void main(){gl_Position=C.m[0];}"
  `));
  test('takes __proto__ as a name', () =>
    expect(
      Object.keys(
        emit(
          { vertex: '#version 330\nuniform vec4 __proto__; void main() { gl_Position = __proto__; }' },
          { minify: true },
        ).layout.names.uniforms,
      ),
    ).toEqual(['__proto__']));
});

describe('what only the linker asks for', () => {
  const both = (version, vertex, fragment) =>
    codeOf(
      { vertex: `#version ${version}\n${vertex}`, fragment: `#version ${version}\n${fragment}` },
      { minify: true },
    ).join('\n');
  const WHITE = 'void main() { gl_FragColor = vec4(1); }';

  test('a store to gl_Position stays in GLSL 1.20', () => {
    expect(both(120, 'void main() { if (false) gl_Position = gl_Vertex; }', WHITE)).toContain('gl_Position=vec4(0);');
    expect(both(120, 'void main() { gl_Position = gl_Position; }', WHITE)).toContain('gl_Position=');
  });
  test('so does one to a varying', () =>
    expect(
      both(
        120,
        'varying vec4 v[2]; void main() { gl_Position = gl_Vertex; return; v[1] = gl_Vertex; }',
        'varying vec4 v[2]; void main() { gl_FragColor = v[1]; }',
      ),
    ).toContain('C[0]=vec4(0);'));
  test('gl_PointCoord is not invariant once gl_PointSize has gone', () =>
    expect(
      both(
        100,
        'invariant gl_PointSize; void main() { gl_Position = vec4(0); }',
        'invariant gl_PointCoord; void main() { gl_FragColor = gl_PointCoord.xxyy; }',
      ),
    ).not.toContain('invariant'));
  test("a uniform's location brings its extension to the other stage", () =>
    expect(
      both(
        330,
        '#extension GL_ARB_explicit_uniform_location : enable\nlayout(location = 3) uniform vec4 v; void main() { gl_Position = vec4(0); }',
        'uniform vec4 v; out vec4 o; void main() { o = v; }',
      ),
    ).toContain('location:enable\nlayout(location=3)uniform vec4 v;'));
});
