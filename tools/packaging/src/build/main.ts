/** Builds the JavaScript of the package in the working directory. Its declarations must have been built. */
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'rolldown';
import ts from 'typescript';
import { entriesOf } from '../../../../tsup.config';
import { foreignNames } from './foreign-names';
import { looseEquality } from './loose-equality';
import { type PackageTexts, privateNames } from './private-names';
import { shortNames } from './short-names';
import { shrink } from './shrink';

function readAll(directory: string, pattern: RegExp): string[] {
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((path) => pattern.test(path));
  return paths.sort().map((path) => readFileSync(join(directory, path), 'utf8'));
}

const { dependencies = {} } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies?: object };
const installed = Object.keys(dependencies).map((name) => [name, join('node_modules', name)]);
const siblings = installed.filter(([name]) => name.startsWith('@tepui/'));
const entries = entriesOf('.');

const texts: PackageTexts = {
  sources: readAll('src', /^(?!.*(testing.|\.test\.ts$)).*\.ts$/),
  declarations: [
    ...readAll('dist', /\.d\.ts$/),
    ...installed.flatMap(([name, path]) => readAll(name.startsWith('@tepui/') ? join(path, 'dist') : path, /\.d\.ts$/)),
    ...readAll(dirname(ts.getDefaultLibFilePath({})), /^lib\.es.*\.d\.ts$/),
  ],
  grammars: readAll('src', /\.ohm$/),
};

const { config } = ts.readConfigFile('../../tsconfig.base.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
const program = ts.createProgram(Object.values(entries), options);
const foreign = foreignNames(program);
// A package that stores its objects as JSON needs their names to be the same in every build.
const renamed = process.argv.includes('--keep-names') ? [] : privateNames(texts).filter((name) => !foreign.has(name));

for (const name of readdirSync('dist')) if (name.endsWith('.js')) rmSync(join('dist', name));

await build({
  input: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, `./${path}`])),
  external: /^[^./]/,
  moduleTypes: { '.ohm': 'text' },
  transform: { target: 'es2022' },
  preserveEntrySignatures: 'allow-extension',
  checks: { bundlerTimings: false },
  plugins: [looseEquality(program), shrink(shortNames(renamed, texts))],
  // Node takes a millisecond or two for each file. An `/internal` entry has all of the public one, so its code goes in
  // one chunk, and siblings import nothing else.
  output: {
    dir: 'dist',
    codeSplitting: { groups: [{ name: 'core', test: /src.internal\.ts$/ }] },
    paths: Object.fromEntries(
      siblings.filter(([, path]) => entriesOf(path).internal).map(([name]) => [name, `${name}/internal`]),
    ),
  },
});
