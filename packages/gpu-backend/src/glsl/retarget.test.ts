import { describe, expect, test } from 'vitest';
import { codeOf, complaints, emit, fragment, minified, readable } from './testing/emit';

const es1 = (body, globals = '') => ({
  api: 'webgl1',
  fragment: `${globals}\nprecision highp float; uniform vec4 v; uniform sampler2D s;\nvoid main() { ${body} }`,
});
const as = (version, sources) => codeOf(sources, { version, minify: true }).join('\n');
const inEs1 = (body, functions = '') => minified(body, functions, { version: 100 });
const loops = (body) => codeOf(es1(body), { minify: true })[0].replace(/.*main\(\)/, '');

describe('from ES 1.00', () => {
  test('to ES 3.00', () =>
    expect(
      as('300 es', es1('gl_FragColor = dFdx(texture2D(s, v.xy));', '#extension GL_OES_standard_derivatives : enable')),
    ).toMatchInlineSnapshot(`
      "#version 300 es
      precision highp float;uniform vec4 v;uniform sampler2D s;out vec4 C;void main(){C=dFdx(texture(s,v.xy));}"
    `));
  test('to desktop, with the zeros that WebGL gave', () =>
    expect(
      as(330, es1('vec4 x[2]; for (int i = 0; i < 2; i++) x[i] += v; gl_FragData[0] = x[1];')),
    ).toMatchInlineSnapshot(`
      "#version 330
      uniform vec4 v;out vec4 C[1];void main(){vec4 e[2]=vec4[](vec4(0),vec4(0));for(int t=0;t<2;t++)e[t]+=v;C[0]=e[1];}"
    `));
  test('keeps a uniform that hides a new built-in', () =>
    expect(
      as(300, es1('gl_FragColor = texture2D(texture, v.xy);', 'uniform sampler2D texture;')),
    ).toMatchInlineSnapshot(`
      "#version 300 es
      precision highp float;vec4 M(highp sampler2D x,vec2 y){return texture(x,y);}uniform sampler2D texture;uniform vec4 v;out vec4 C;void main(){C=M(texture,v.xy);}"
    `));
  test('warns of a uniform that has become a keyword', () =>
    expect(complaints(es1('gl_FragColor = smooth;', 'uniform highp vec4 smooth;'), { version: 300 })).toEqual([
      "1 renamed-interface: 'smooth' is reserved in the new version, so the host must now call it 'smooth_1'",
    ]));
});

describe('the outputs of ES 1.00', () => {
  const BUFFERS = '#extension GL_EXT_draw_buffers : require';
  test('give way to a uniform of the same name', () =>
    expect(
      emit(es1('gl_FragColor = fragColor;', 'uniform highp vec4 fragColor;'), { version: 300 }).layout.names,
    ).toMatchObject({
      uniforms: { fragColor: 'fragColor' },
      outputs: { gl_FragColor: 'fragColor_1' },
    }));
  test('fill the four draw buffers that every WebGL 2 has, and no more', () =>
    expect(as(300, es1('gl_FragData[0] = v; gl_FragData[2].x = 1.0;', BUFFERS))).toContain('out vec4 C[4];'));
  test('get constant indices in ES 3.00', () =>
    expect(as(300, es1('for (int i = 0; i < 2; i++) gl_FragData[i] = v;', BUFFERS))).toContain(
      'out vec4 C[4];void main(){for(int e=0;e<2;e++){if(e==0)C[0]=v;if(e==1)C[1]=v;}}',
    ));
  test('start as zero on the desktop, unless they are written first', () => {
    expect(as(330, es1('if (v.x > 0.0) gl_FragColor = v;'))).toContain('{C=vec4(0);if(v.x>0.)C=v;}');
    expect(as(330, es1('gl_FragColor = v;'))).toContain('{C=v;}');
  });
  test('stay invariant', () =>
    expect(as(300, es1('gl_FragColor = v;', 'invariant gl_FragColor;'))).toContain('invariant out vec4 C;'));
});

describe('from WebGL 2', () => {
  test('a block stays std140, though the source did not say so', () =>
    expect(as(330, fragment('o = member;', 'uniform B { vec4 member; };'))).toContain('layout(std140)uniform B{'));
});

describe('to ES 1.00', () => {
  test('has its own functions of ints', () =>
    expect(inEs1('o = vec4(abs(n), min(n, 3), max(ivec2(v), n));')).toMatchInlineSnapshot(
      `"highp ivec2 e=ivec2(v.xy);gl_FragColor=vec4(n<-n?-n:n,3<n?3:n,ivec2(e.x<n?n:e.x,e.y<n?n:e.y));"`,
    ));
  test('has its own isnan and isinf', () =>
    expect(inEs1('o = vec4(isnan(a), isinf(b), 0, 0);')).toBe('gl_FragColor=vec4(a!=a,abs(b)>34028234e31,0,0);'));
  test('does no arithmetic on the mediump gl_FragCoord', () =>
    expect(inEs1('o = gl_FragCoord * 1e3;')).toBe('C=gl_FragCoord;gl_FragColor=C*1e3;'));
  test('keeps no sum in the mediump gl_FragColor', () =>
    expect(readable('o = v * 1e6; o /= a;', '', { version: 100 })).toBe(
      'o = v * 1000000.0; o /= a; gl_FragColor = o;',
    ));
  test('renames what WebGL reserves', () =>
    expect(
      complaints(
        { vertex: '#version 330\nuniform vec4 webgl_p; void main() { gl_Position = webgl_p; }' },
        { version: 100 },
      ),
    ).toEqual(["2 renamed-interface: 'webgl_p' is reserved in the new version, so the host must now call it 'p'"]));
  test('adds extensions', () =>
    expect(as(100, fragment('o = fwidth(textureLod(s, v.xy, a)); gl_FragDepth = b;'))).toMatchInlineSnapshot(`
    "#extension GL_EXT_frag_depth:enable
    #extension GL_EXT_shader_texture_lod:enable
    #extension GL_OES_standard_derivatives:enable
    precision highp float;uniform float a,b;uniform vec4 v;uniform highp sampler2D s;void main(){gl_FragColor=fwidth(texture2DLodEXT(s,v.xy,a));gl_FragDepthEXT=b;}"
  `));
  test('has its own remainder and rounding', () =>
    expect(inEs1('o = vec4(n % 3, trunc(a), 0, 0);')).toBe('gl_FragColor=vec4(n-n/3*3,sign(a)*floor(abs(a)),0,0);'));
  test('has no switch', () =>
    expect(inEs1('switch (n) { case 1: case 2: o = v; break; default: discard; }')).toBe(
      'if(n==1||n==2)gl_FragColor=v;else discard;',
    ));
  test('has no array values', () =>
    expect(inEs1('float k[2] = float[](a, b); for (int i = 0; i < 2; i++) o[i] = k[i];')).toBe(
      'float e[2];e[0]=a;e[1]=b;for(highp int t=0;t<2;t++)gl_FragColor[t]=e[t];',
    ));
  test('searches for a free index', () =>
    expect(inEs1('o = m[n];')).toBe('vec4 e;for(highp int t=0;t<4;t++)if(t==n)e=m[t];gl_FragColor=e;'));
  test('gives the host the locations to bind', () =>
    expect(
      emit(
        { vertex: '#version 300 es\nlayout(location = 3) in vec4 p; void main() { gl_Position = p; }' },
        { version: 100 },
      ).layout.attributeLocations,
    ).toEqual({ p: 3 }));
  test('refuses a free loop', () =>
    expect(complaints(fragment('\nfor (int i = 0; i < n; i++) o += v;'), { version: 100 })).toEqual([
      '3 unsupported-in-version: this loop cannot be written in GLSL ES 1.00',
    ]));
  test('refuses a bit operator', () =>
    expect(complaints(fragment('\no = vec4(n & 1);'), { version: 100 })).toEqual([
      "3 unsupported-in-version: the operator '&' cannot be written in GLSL ES 1.00",
    ]));
  test('refuses a fetch', () =>
    expect(complaints(fragment('\no = texelFetch(s, ivec2(n), 0);'), { version: 100 })).toEqual([
      "3 unsupported-in-version: 'texelFetch' cannot be written in GLSL ES 1.00",
    ]));
  test('does not mind code that is never run', () =>
    expect(inEs1('uint unused = uint(n) >> 1; o = v;')).toBe('gl_FragColor=v;'));
});

describe('from desktop', () => {
  test('to ES, in highp', () =>
    expect(
      as(300, {
        fragment:
          '#version 330\nuniform sampler3D s; uniform int n; out vec4 o; void main() { o = texture(s, vec3(n)) * 2; }',
      }),
    ).toMatchInlineSnapshot(`
    "#version 300 es
    precision highp float;uniform highp sampler3D s;uniform highp int n;out vec4 o;void main(){o=texture(s,vec3(n))*2.;}"
  `));
  test('names varyings that were matched by location', () =>
    expect(
      as(300, {
        vertex: '#version 410\nlayout(location = 1) out vec4 a; in vec4 p; void main() { gl_Position = a = p; }',
        fragment: '#version 410\nlayout(location = 1) in vec4 b; out vec4 o; void main() { o = b; }',
      }),
    ).toMatchInlineSnapshot(`
      "#version 300 es
      in vec4 p;out vec4 C;void main(){C=p;gl_Position=p;}
      #version 300 es
      precision highp float;in vec4 C;out vec4 o;void main(){o=C;}"
    `));
  test('asks for the narrowest extension', () =>
    expect(
      emit({ vertex: '#version 330\nin vec4 p; out B { vec4 q; }; void main() { q = p; }' }, { version: 310 }).layout
        .extensions,
    ).toEqual(['GL_EXT_shader_io_blocks']));
  test('refuses doubles', () =>
    expect(
      complaints(
        { vertex: '#version 400\nuniform double d;\nvoid main() { gl_Position = vec4(d); }' },
        { version: 310 },
      ),
    ).toEqual(["2 unsupported-in-version: the type 'double' cannot be written in GLSL ES 3.10"]));
  test('refuses a version that does not exist', () =>
    expect(complaints(fragment(''), { version: '200 es' })).toEqual([
      expect.stringContaining('invalid-option: the version must be'),
    ]));
});

describe('loops for WebGL 1 keep their form', () => {
  test('with an index used twice', () =>
    expect(loops('for (int i = 0; i < 3; i++) gl_FragColor[i + 1] = v[i + 1];')).toBe(
      '{for(int e=0;e<3;e++)gl_FragColor[e+1]=v[e+1];}',
    ));
  test('with a result that only break sets', () =>
    expect(
      loops(
        'float x = 0.0; for (float t = 0.0; t < 1.0; t += 0.25) if (v.x < t) { x = t; break; } gl_FragColor = vec4(x);',
      ),
    ).toBe('{float e=0.;for(float t=0.;t<1.;t+=.25)if(v.x<t){e=t;break;}gl_FragColor=vec4(e);}'));
  test('with a store that the optimiser moves to the step', () =>
    expect(
      loops(
        'float x = 0.0; for (int i = 0; i < 3; i++) { gl_FragColor += x; x = 1.0; if (v[i] > 0.0) continue; gl_FragColor *= v; }',
      ),
    ).toBe('{float e=0.;for(int t=0;t<3;t++){gl_FragColor+=e;e=1.;if(v[t]>0.)continue;gl_FragColor*=v;}}'));
});
