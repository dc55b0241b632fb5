import { expect, test } from 'vitest';
import { foreignNames } from './foreign-names';
import { programOf } from './testing/program-of';

const HOST = 'declare const host: { digest(options?: { deep: boolean }): void; size: number } | undefined;';
const OWN = 'interface Own { digest: number; deep: boolean; size: number } declare const own: Own;';

test.each([
  ['own.digest; const { size } = own; const other: Own = { ...own, deep: true };', []],
  ['host?.digest();', ['digest']],
  ['host?.digest({ deep: true });', ['digest', 'deep']],
  ['const { size: length } = host!;', ['size']],
])('%s uses %j of a library', (source, names) => {
  expect([...foreignNames(programOf({ 'host.d.ts': HOST, 'own.ts': OWN + source }))]).toEqual(names);
});
