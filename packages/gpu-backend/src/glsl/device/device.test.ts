import { link } from '@tepui/linker';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../../builtins/src/testing/compile';
import { emitGlsl } from '../emit';
import { mergeCode } from './merge-code';

const [HIGH, DERIVATIVES, DEPTH] = ['GL_FRAGMENT_PRECISION_HIGH', 'GL_OES_standard_derivatives', 'GL_EXT_frag_depth'];
const VERTEX = 'attribute vec4 p; varying vec2 uv, other; void main() { uv = p.xy; other = p.zw; gl_Position = p; }';
const either = (macro, defined, otherwise) => `\n#ifdef ${macro}\n${defined}\n#else\n${otherwise}\n#endif\n`;
const IDIOM = either(HIGH, 'precision highp float;', 'precision mediump float;');
const SLOPE = `${either(DERIVATIVES, `#extension ${DERIVATIVES} : enable`, '')} precision mediump float; varying vec2 uv;
  float unused() { return 0.0; }
  void main() { float width = ${either(DERIVATIVES, 'fwidth(uv.x)', '1.0')}; gl_FragColor = vec4(width, uv, 2.0 * 3.0); }`;
const LIGHTS = `precision mediump float; // note
  uniform vec4 lights[gl_MaxFragmentUniformVectors - 8]; void main() { gl_FragColor = lights[0]; }`;

function emit({ vertex = VERTEX, fragment, linking = {}, ...compiling }, options = {}) {
  const shaders = Object.entries({ vertex, fragment }).map(
    ([stage, source]) => compile(source, { stage, api: 'webgl1', ...compiling }).shader,
  );
  return emitGlsl(link(shaders, linking).program, { minify: true, ...options });
}

/** The lines that a device keeps, of text whose conditionals are `#ifdef` and `#ifndef`. */
function onDevice(code, defined) {
  const open = [];
  const lines = code.split('\n').filter((line) => {
    const [, directive, name] = /^#(ifdef|ifndef|else|endif) ?(\w*)/.exec(line) ?? [];
    if (directive === 'else') open.push(!open.pop());
    else if (directive === 'endif') open.pop();
    else if (directive) open.push(defined.includes(name) === (directive === 'ifdef'));
    return !directive && open.every(Boolean);
  });
  return lines.join('\n');
}

function programOn({ stages }, defined, compiling = {}) {
  const compiled = Object.entries(stages).map(([stage, { code }]) =>
    compile(onDevice(code, defined), { stage, api: 'webgl1', extensions: defined, ...compiling }),
  );
  expect(compiled.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  const linked = link(compiled.map(({ shader }) => shader));
  expect(linked.diagnostics).toEqual([]);
  return linked.program;
}

describe('a choice of precision', () => {
  test('stays, and the rest is optimised', () => {
    const { stages, layout } = emit({
      fragment: `${IDIOM} varying vec2 uv; void main() { vec2 at = uv; gl_FragColor = at.xyxy; }`,
    });
    expect(stages.fragment.code).toBe(`${IDIOM.slice(1)}varying vec2 C;void main(){gl_FragColor=C.xyxy;}`);
    expect(stages.vertex.code).not.toContain('p.zw');
    expect(layout.deviceChoices).toEqual([HIGH]);
  });

  test.each([true, false])('through a macro gives each device its own, with minify %s', (minify) => {
    const fragment = `${either(HIGH, '#define BEST highp', '#define BEST mediump')} precision lowp float;
      uniform BEST vec4 exact; uniform vec4 rough; varying BEST vec2 uv; void main() { gl_FragColor = exact * uv.x + rough; }`;
    const result = emit({ fragment }, { minify });
    const precisions = (defined) =>
      programOn(result, defined).stages[1].globals.flatMap(({ variable }) =>
        variable.mode === 'uniform' ? variable.precision : [],
      );
    expect([precisions([HIGH]), precisions([])]).toEqual([
      ['highp', 'lowp'],
      ['mediump', 'lowp'],
    ]);
    expect(onDevice(result.stages.fragment.code, [])).not.toContain('highp');
  });

  test('stays where the lower one would not link', () => {
    const vertex = 'uniform vec4 c; void main() { gl_Position = c; }';
    const { code } = emit({
      vertex,
      fragment: `${IDIOM} uniform vec4 c; void main() { gl_FragColor = c + (1.0 + 1.0); }`,
    }).stages.fragment;
    expect(code).toBe(`${IDIOM.slice(1)}uniform vec4 c;void main(){gl_FragColor=c+2.;}`);
  });
});

describe('an extension', () => {
  test.each(['webgl1', 'webgl2'])('keeps its fallback, compiled for %s', (api) => {
    const result = emit({ fragment: SLOPE, api });
    for (const defined of [[], [DERIVATIVES]]) {
      programOn(result, defined);
      expect(onDevice(result.stages.fragment.code, defined).includes('fwidth')).toBe(defined.length > 0);
    }
    expect(result.layout).toMatchObject({ extensions: [DERIVATIVES], deviceChoices: [DERIVATIVES] });
  });

  test.each([[[]], [[DERIVATIVES]]])('is settled by stating %j', (extensions) => {
    const { stages, layout } = emit({ fragment: SLOPE, extensions });
    expect(stages.fragment.code).not.toContain('#if');
    expect(stages.fragment.code.includes('fwidth')).toBe(extensions.length > 0);
    expect(layout).not.toHaveProperty('deviceChoices');
  });

  test('that is not supported here keeps its branch as text', () => {
    const name = 'GL_EXT_shader_framebuffer_fetch';
    const fragment = `${either(name, `#extension ${name} : require\n#define LAST gl_LastFragData[0]`, '#define LAST vec4(0)')}
      void main() { gl_FragColor = LAST; }`;
    expect(onDevice(emit({ fragment }).stages.fragment.code, [name])).toContain('gl_LastFragData');
  });

  test.each([{}, { mangle: true }, { minify: false }])('may change the interface, with %j', (options) => {
    const fragment = `precision mediump float; varying vec2 uv, other; struct S { vec4 v; }; uniform S shared_; uniform vec4 a, b;
      void main() { gl_FragColor = shared_.v + ${either(DEPTH, 'a * uv.x', 'b * other.x')}; }`;
    const vertex = `struct S { mediump vec4 v; }; uniform S shared_; ${VERTEX.replace('= p;', '= shared_.v;')}`;
    const result = emit({ vertex, fragment }, options);
    const { uniforms } = result.layout.names;
    const active = (defined) => programOn(result, defined).reflection.uniforms.map(({ name }) => name);
    expect(active([DEPTH])).toContain(uniforms.a);
    expect(active([])).toContain(uniforms.b);
    expect(uniforms.a).not.toBe(uniforms.b);
  });

  test('leaves captured varyings alone', () => {
    const vertex = `#version 300 es\nin vec4 p; out vec4 next; void main() { gl_Position = p;
      next = ${either('GL_ANGLE_multi_draw', 'p + p', 'p')}; }`;
    const fragment = '#version 300 es\nout lowp vec4 color; void main() { color = vec4(1); }';
    const linking = { transformFeedback: { varyings: ['next'] } };
    expect(emit({ vertex, fragment, api: 'webgl2', linking }).layout.names.varyings).toEqual({ next: 'next' });
  });

  test('among very many is left to the text', () => {
    const terms = Array.from({ length: 30 }, (_, i) => either(`GL_X_${i}`, '+ 1.0', '')).join('');
    expect(emit({ fragment: `void main() { gl_FragColor = vec4(0.0 ${terms}); }` }).layout.deviceChoices).toHaveLength(
      30,
    );
  });
});

describe('a limit', () => {
  test('stays a name, and the other stage still fits', () => {
    const fragment = `varying mediump vec2 uv; ${LIGHTS.replace('[0]', '[0] * uv.x')}`;
    const result = emit({ fragment }, { mangle: true });
    const { reflection } = programOn(result, [], { resourceLimits: { gl_MaxFragmentUniformVectors: 16 } });
    expect(reflection.uniforms).toMatchObject([{ size: 8 }]);
    expect(result.stages.fragment.code).not.toContain('note');
    expect(result.layout).toMatchObject({
      names: { uniforms: { lights: 'lights' } },
      deviceChoices: ['gl_MaxFragmentUniformVectors'],
    });
  });

  test.each([
    ['const int n = gl_MaxVaryingVectors / 2; gl_FragColor = vec4(n);', 'gl_MaxVaryingVectors'],
    ['for (int i = 0; i < gl_MaxDrawBuffers; i++) gl_FragData[i] = vec4(1);', 'gl_MaxDrawBuffers'],
    ['gl_FragData[0] = vec4(gl_FragData.length());', 'gl_MaxDrawBuffers'],
  ])('is not folded in %s', (body, limit) => {
    const vertex = '#version 410 compatibility\nvoid main() { gl_Position = vec4(0); }';
    const fragment = `#version 410 compatibility\nvoid main() { ${body} }`;
    const { stages, layout } = emit({ vertex, fragment, api: 'gl' }, { minify: false });
    expect(stages.fragment.code).toContain(body);
    expect(layout.deviceChoices).toEqual([limit]);
  });

  test('is folded once it is stated', () => {
    const resourceLimits = { gl_MaxFragmentUniformVectors: 16 };
    expect(emit({ fragment: LIGHTS, resourceLimits }).stages.fragment.code).toContain('lights[8]');
    expect(
      emit({ fragment: LIGHTS.replace('precision mediump float;', IDIOM), resourceLimits }).stages.fragment.code,
    ).toMatch(/^#ifdef.*lights\[8\]/s);
  });
});

test('a stage keeps the declarations that only the text of another relies on', () => {
  const vertex = `#version 430\nlayout(binding = 3) uniform sampler2D map; uniform float gain = 2.0; out vec4 unset;
    layout(binding = 2) uniform Block { vec4 tint; }; void main() { gl_Position = vec4(0); }`;
  const fragment = `#version 430\nuniform sampler2D map; uniform float gain; in vec4 unset; uniform Block { vec4 tint; }; out vec4 color;
    vec4 never() { return unset; } void main() { color = texture(map, vec2(gain)) * tint * gl_MaxDrawBuffers; }`;
  const { code } = emit({ vertex, fragment, api: 'gl' }).stages.vertex;
  for (const part of ['binding=3', 'gain=2.', 'out vec4 unset', 'binding=2']) expect(code.split(part)).toHaveLength(2);
});

describe('a new version', () => {
  test('takes the branch that all its devices would', () => {
    const { code } = emit({ fragment: SLOPE.replace('precision mediump float;', IDIOM) }, { version: 300 }).stages
      .fragment;
    expect(code).toMatch(/^#version 300 es\nprecision highp float;[^#]*fwidth[^#]*$/);
  });

  test('keeps a choice that its devices also make', () => {
    const fragment = `void main() { gl_FragColor = ${either('GL_ANGLE_multi_draw', 'vec4(1)', 'vec4(2)')}; }`;
    expect(emit({ fragment }, { version: 300 }).layout.deviceChoices).toEqual(['GL_ANGLE_multi_draw']);
  });

  test('is refused at a limit that was not stated', () => {
    expect(emit({ fragment: LIGHTS }, { version: 300 }).diagnostics).toMatchObject([
      { code: 'unsupported-device-choice', location: { line: 2, column: 23 } },
    ]);
  });

  test("gives warnings at the author's positions", () => {
    const fragment = `${IDIOM}uniform vec4 centroid; void main() { gl_FragColor = centroid; }`;
    expect(emit({ fragment }, { version: 300 }).diagnostics).toMatchObject([
      { code: 'renamed-interface', location: { line: 7 } },
    ]);
  });
});

test('a stage of several shaders that asks the device is refused', () => {
  const sources = ['int f(); void main() { gl_Position = vec4(f()); }', 'int f() { return gl_MaxLights; }'];
  const shaders = sources.map((source) => compile(source, { stage: 'vertex', api: 'gl' }).shader);
  expect(emitGlsl(link(shaders).program).diagnostics).toMatchObject([{ code: 'unsupported-device-choice' }]);
});

test('each device gets its own code back from a merged text', () => {
  const piece = fc.constantFrom(
    'a;',
    'highp b;',
    'mediump b;',
    'b;',
    '{',
    '}',
    `${'long '.repeat(9)}c;`,
    `${'wide '.repeat(9)}highp d;`,
  );
  const codes = fc.array(fc.tuple(fc.boolean(), fc.array(piece, { maxLength: 8 })), { minLength: 4, maxLength: 4 });
  const words = (code) => {
    const macros = new Map([...code.matchAll(/^#define (\w+) ?(\w*)$/gm)].map(([, name, body]) => [name, body]));
    const tokens = code.replace(/^#define.*/gm, '').match(/^#.*|\w+|\S/gm) ?? [];
    return tokens.map((token) => macros.get(token) ?? token).filter(Boolean);
  };
  const unmerges = fc.property(codes, fc.boolean(), (variants, minify) => {
    const texts = variants.map(
      ([enables, pieces]) =>
        `#version 100\n${enables ? '#extension E:enable\n' : ''}${pieces.join(minify ? '' : '\n')}${minify ? '' : '\n'}`,
    );
    const merged = mergeCode(['A', 'B'], texts, minify);
    expect(merged).toMatch(/^#version/);
    for (const [i, defined] of [['A', 'B'], ['A'], ['B'], []].entries())
      expect(words(onDevice(merged, defined))).toEqual(words(texts[i]));
  });
  fc.assert(unmerges, { seed: 7, numRuns: 300 });
});
