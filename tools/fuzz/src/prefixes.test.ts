import { compile, formatDiagnostics, link } from '@tepui/compiler';
import { compileArb } from '@tepui/compiler/arb';
import { expect, it } from 'vitest';
import { tokenize } from './mutate';
import { vet } from './pipeline';
import { examplePrograms, ownPrograms, ownTexts } from './seeds';

/** The text up to the end of each token but the last, as an editor sees it while someone types. */
function prefixesOf(source) {
  let end = 0;
  return tokenize(source)
    .slice(0, -1)
    .map(({ text, space }) => {
      const start = source.indexOf(text, end);
      end = start + text.length + space.length;
      return source.slice(0, start + text.length);
    });
}

function expectDiagnosed(prefix, result) {
  vet(prefix, result);
  if (result.ok) throw new Error(`this was accepted:\n${prefix}`);
  const lines = prefix.split('\n').length;
  const astray = result.diagnostics.find(({ location }) => location && location.line > lines);
  if (astray || !formatDiagnostics(result.diagnostics).includes('error['))
    throw new Error(`badly reported:\n${prefix}`);
}

const shaders = [...examplePrograms(), ...ownPrograms()].flatMap(({ shaders, api }) =>
  shaders.map((shader) => ({ ...shader, api })),
);

it.each(shaders)('every prefix of $stage shader %# gives diagnostics', ({ source, stage, api }) => {
  const prefixes = prefixesOf(source);
  expect(prefixes.length).toBeGreaterThan(20);
  for (const prefix of prefixes) {
    const compiled = compile(prefix, { stage, api });
    // What ends between two declarations compiles, and lacks only `main`.
    expectDiagnosed(prefix, compiled.ok ? link([compiled.shader], { separable: true }) : compiled);
  }
});

it.each(['.arbvp', '.arbfp'])('every prefix of a %s program gives diagnostics', (extension) => {
  for (const prefix of ownTexts(extension).flatMap(prefixesOf)) expectDiagnosed(prefix, compileArb(prefix));
});
