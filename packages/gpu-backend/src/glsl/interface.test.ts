import { describe, expect, test } from 'vitest';
import { codeOf, complaints, emit } from './testing/emit';

describe('gl_FragColor in a new version', () => {
  const WRITE =
    'uniform mediump vec4 c; void main() { gl_FragColor = c; if (c.a > 0.5) return; gl_FragColor.a = 1.0; }';
  const desktop = { api: 'gl', fragment: WRITE.replace('mediump', '') };
  const extended = { api: 'webgl1', fragment: `#extension GL_EXT_draw_buffers : require\n${WRITE}` };

  test.each([
    [desktop, { version: 330 }, 7],
    [extended, { version: 300 }, 3],
    [extended, { version: 300, fragColorTargets: 8 }, 7],
  ])('still reaches every draw buffer, from %j with %j', (sources, options, copies) => {
    const [code] = codeOf(sources, options);
    expect(code).toContain('layout(location = 0) out vec4 fragColor;');
    expect(code).toContain(`layout(location = 1) out vec4 fragColorCopies[${copies}];`);
    // Once for each way out of `main`.
    expect(code.split(`fragColorCopies[${copies - 1}] = `)).toHaveLength(3);
  });

  test.each([
    [{ api: 'webgl1', fragment: WRITE }, { version: 300 }],
    [desktop, { version: 330, fragColorTargets: 1 }],
  ])('goes to one buffer, from %j with %j', (sources, options) =>
    expect(emit(sources, options).layout.names.outputs).toEqual({ gl_FragColor: 'fragColor' }),
  );

  test('needs the extension for more than one buffer in ES 1.00', () =>
    expect(emit(desktop, { version: 100, fragColorTargets: 2 }).layout.extensions).toEqual(['GL_EXT_draw_buffers']));
});

test.each([
  ['', {}, 'Struct_a_b'],
  ['sample', { version: 400 }, 'Struct_sample'],
])("a varying's struct named %j gets one name in programs that are written apart", (name, options, expected) => {
  const struct = `struct ${name} { vec4 a; vec4 b; }`;
  const vertex = `#version 330\nuniform struct U { vec4 x; } u; out ${struct} v; void main() { v.a = v.b = u.x; }`;
  const fragment = `#version 330\nin ${struct} v; out vec4 o; void main() { o = v.a + v.b; }`;
  for (const sources of [{ vertex }, { fragment }]) {
    expect(codeOf(sources, { minify: true, ...options })[0]).toContain(`struct ${expected}{`);
    expect(complaints(sources, options)).toEqual([expect.stringMatching(`^2 renamed-interface: .*'${expected}'`)]);
  }
});

test('varyings stay for transform feedback where the fragment shader declares none', () => {
  const vertex = '#version 300 es\nin vec4 p; out vec4 next; void main() { next = p + p; gl_Position = p; }';
  const fragment = '#version 300 es\nvoid main() { discard; }';
  expect(codeOf({ api: 'webgl2', vertex, fragment }, { minify: true })[0]).toContain('next=p+p');
});

test.each([110, 130])("shadow2D in GLSL %i leaves its vector to the texture's depth mode", (version) => {
  const fragment = `#version ${version}
    uniform sampler2DShadow s; varying vec4 p; void main() { gl_FragColor = shadow2DProj(s, p) * shadow2D(s, p.xyz).a; }`;
  for (const optimize of [true, false])
    expect(codeOf({ api: 'gl', fragment }, { minify: true, optimize })[0]).toContain(
      '=shadow2DProj(s,p)*shadow2D(s,p.xyz).w;',
    );
});
