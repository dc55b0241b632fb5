/** Names that mean something to JavaScript's objects are plain names to a shader. */
import { compile, emitGlsl, emitSpirv, emitWgsl, link } from '@tepui/compiler';
import { loadProgram, saveProgram } from '@tepui/program-binary';
import { describe, expect, it } from 'vitest';
import { vet } from './pipeline';

const USES = {
  'an attribute': ['in vec4 $; void main() { gl_Position = $; }', ''],
  'a varying': ['out vec4 $; void main() { gl_Position = $ = vec4(gl_VertexID); }', 'in vec4 $; || $'],
  'an output': ['', 'out vec4 $; void main() { $ = gl_FragCoord; }'],
  'a uniform': ['', 'uniform vec4 $; || $'],
  'a sampler': ['', 'uniform sampler2D $; || texture($, gl_FragCoord.xy)'],
  'a struct': ['', 'uniform struct $ { vec4 m; } s; || s.m'],
  'a field': ['', 'uniform struct S { vec4 $; } s[2]; || s[1].$'],
  'a sampler in a struct': ['', 'uniform struct S { sampler2D $; } s; || texture(s.$, gl_FragCoord.xy)'],
  'a block': ['', 'uniform $ { vec4 m; }; || m'],
  'an instance': ['', 'uniform B { vec4 m; } $; || $.m'],
  'a member': ['', 'uniform B { vec4 $; }; || $'],
  'a function': ['', 'vec4 $(vec4 a) { return sin(a); } || $($(gl_FragCoord))'],
  'a parameter': ['', 'vec4 f(vec4 $) { return sin($); } || f(f(gl_FragCoord))'],
  'a macro': ['', '#ifdef $\n#error\n#endif\n#define $(a) sin(a)\n || $(gl_FragCoord)'],
};

/** Everything that a host sees. The empty tables must not be found to have the name through their prototype. */
function viewOf([vertex, fragment], name) {
  const [globals, color] = (fragment || '|| vec4(1)').split('||');
  const sources = {
    vertex: vertex || 'void main() { gl_Position = vec4(1); }',
    fragment: color ? `${globals} out vec4 color; void main() { color = ${color}; }` : globals,
  };
  const shaders = Object.entries(sources).map(([stage, text]) => {
    const source = `#version 300 es\nprecision highp float;\n${text.replaceAll('$', name)}`;
    return vet('compile', compile(source, { stage, defines: {} }), true).shader;
  });
  const linked = vet('link', link(shaders, { attribLocations: {}, fragDataLocations: {} }), true);
  const { program } = vet('load', loadProgram(saveProgram(linked.program)), true);
  const layouts = [true, false].flatMap((optimize) =>
    [emitSpirv, emitWgsl, emitGlsl].map((emit) => {
      const { stages, layout } = vet(emit.name, emit(program, { optimize, minify: optimize }), true);
      expect(`${stages.vertex.code}${stages.fragment.code}`).not.toMatch(/native code|\[object|undefined/);
      return layout;
    }),
  );
  return JSON.stringify([program.reflection, layouts]);
}

describe.each(Object.entries(USES))('as %s', (_, use) => {
  it.each(['__proto__', 'constructor', 'toString'])('%s is like any other name', (name) => {
    // Both may have to be renamed for a target that reserves them.
    const plain = name.replace(/[a-z]+/i, 'ordinary');
    expect(viewOf(use, name)).toBe(viewOf(use, plain).replaceAll('ordinary', /[a-z]+/i.exec(name)[0]));
  });
});

it('options can have such names', () => {
  const table = (value) => JSON.parse(`{ "__proto__": ${value} }`);
  const source = '#version 330\nin vec4 __proto__; void main() { gl_Position = __proto__; }';
  const { shader } = compile(source, { stage: 'vertex' });
  expect(link([shader], { attribLocations: table(3) }).program.reflection.inputs).toMatchObject([{ location: 3 }]);
  expect(compile('int a[__proto__];', { stage: 'vertex', defines: table('"2"') }).ok).toBe(true);
});

it.each([
  'layout(constructor) in;',
  'constructor a;',
  'int a = toString();',
  'int a = vec2(1).constructor;',
  '#constructor',
  '#extension constructor : require',
])('%s is an ordinary error', (text) => {
  expect(vet(text, compile(`#version 330\n${text}`, { stage: 'vertex' })).ok).toBe(false);
});
