/** What each package may import, beside `base`. An app may import any package. */
const LAYERS = {
  base: [],
  'glsl-parser': [],
  'glsl-ir': ['glsl-parser'],
  builtins: ['glsl-parser', 'glsl-ir'],
  linker: ['glsl-parser', 'glsl-ir'],
  'program-binary': ['glsl-parser', 'glsl-ir', 'builtins', 'linker'],
  nir: ['glsl-parser', 'glsl-ir', 'builtins', 'linker'],
  'gpu-backend': ['glsl-parser', 'glsl-ir', 'builtins', 'linker', 'nir'],
  'cpu-backend': ['glsl-parser', 'glsl-ir', 'builtins', 'linker', 'nir'],
  compiler: ['glsl-parser', 'glsl-ir', 'builtins', 'linker', 'nir', 'gpu-backend'],
  engines: ['glsl-parser', 'glsl-ir', 'builtins', 'linker', 'gpu-backend', 'compiler'],
  'language-service': ['glsl-parser', 'glsl-ir', 'builtins', 'compiler', 'engines'],
  'shader-build': ['glsl-parser', 'glsl-ir', 'compiler', 'cpu-backend', 'engines', 'program-binary'],
};

const TESTS = ['\\.test\\.ts$', '/testing/'];

/** What a package's tests may import besides. */
const TEST_LAYERS = { compiler: ['program-binary'] };

/** Any test may use these: the checker needs built-ins from its caller, and the judges are tools. */
const TEST_SUPPORT = ['^packages/builtins/src/testing/', '^tools/conformance/'];

/** A package and all that it is built on. */
const below = (name) => [...new Set([name, 'base', ...LAYERS[name].flatMap(below)])];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([name, allowed]) =>
      forbid(
        `layer-${name}`,
        { path: `^packages/${name}/`, pathNot: TESTS },
        { path: '^(packages|apps|tools)/', pathNot: `^packages/(${[name, 'base', ...allowed].join('|')})/` },
      ),
    ),
    ...Object.keys(LAYERS).map((name) =>
      forbid(
        `test-layer-${name}`,
        { path: TESTS.map((test) => `^packages/${name}/.*${test}`) },
        {
          path: '^(packages|apps|tools)/',
          pathNot: [
            ...[...below(name), ...(TEST_LAYERS[name] ?? [])].map((other) => `^packages/${other}/`),
            ...TEST_SUPPORT,
          ],
        },
      ),
    ),
    forbid(
      'package-without-layer',
      { path: '^packages/', pathNot: `^packages/(${Object.keys(LAYERS).join('|')})/` },
      {},
    ),
    forbid('app-imports-tool', { path: '^apps/', pathNot: TESTS }, { path: '^tools/' }),
    forbid('product-imports-test-support', { path: '^(packages|apps)/', pathNot: TESTS }, { path: TESTS }),
    forbid(
      'node-in-package',
      { path: '^packages/', pathNot: [...TESTS, '^packages/program-binary/src/node[/.]', '^packages/shader-build/'] },
      { dependencyTypes: ['core'] },
    ),
    forbid('cycle', {}, { circular: true }),
    forbid('unresolved', { path: '^packages/', pathNot: TESTS }, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps|tools)/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@tepui/source', 'import', 'node', 'default', 'types'],
    },
  },
};
