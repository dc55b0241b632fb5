import { extensionsOf, isAvailable } from '@tepui/glsl-parser';
import { expect, test } from 'vitest';
import { earlyBuiltins } from './early';
import { builtinLibrary } from './full';

const languages = [100, 300].flatMap((version) =>
  ['vertex', 'fragment'].map((stage) => ({ api: 'gles', version, es: true, stage, compatibility: false })),
);

test.each(languages)('the early built-ins lack nothing that a $stage shader of ES $version can enable', (bare) => {
  // The entry for WebGL refuses that one.
  const names = extensionsOf(bare).filter((name) => name !== 'GL_EXT_integer_dot_product');
  const language = { ...bare, extensions: new Map(names.map((name) => [name, 'enable'])) };
  const [early, all] = [earlyBuiltins, builtinLibrary].map((library) =>
    library.names(language).map((name) => {
      const forms = library.overloads(name) ?? library.variables(name);
      return `${name} ${forms.filter(({ availability }) => isAvailable(availability, language)).length}`;
    }),
  );
  expect(early.sort()).toEqual(all.sort());
});
