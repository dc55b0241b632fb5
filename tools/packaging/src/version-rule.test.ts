import { expect, test } from 'vitest';
import { findVersionFault } from './version-rule';

const REPORT = `export function link(): void;
export { Stage }
export interface Options {
    readonly separable?: boolean;
}
`;
const at = (version, report) => ({ version, reports: new Map(report ? [['index.api.md', report]] : []) });
const released = at('1.2.0', REPORT);

test('an unchanged API needs no changeset', () => {
  expect(findVersionFault(released, released, [])).toBeUndefined();
});

test('a changed API needs a changeset, or the version that one gave', () => {
  const grown = `${REPORT}export const LIMIT: number;`;
  expect(findVersionFault(released, at('1.2.0', grown), [])).toMatch('no changeset');
  expect(findVersionFault(released, at('1.2.0', grown), ['minor'])).toBeUndefined();
  expect(findVersionFault(released, at('1.3.0', grown), [])).toBeUndefined();
});

test.each([
  ['link', REPORT.replace('link', 'join')],
  ['Stage', REPORT.replace('export { Stage }', '')],
  ['Options.separable', REPORT.replace('separable', 'apart')],
  ['link, Stage, Options, Options.separable', undefined],
])('losing %s needs a major changeset', (lost, report) => {
  expect(findVersionFault(released, at('1.3.0', report), ['minor'])).toMatch(`has lost ${lost},`);
  expect(findVersionFault(released, at('1.2.0', report), ['major'])).toBeUndefined();
  expect(findVersionFault(released, at('2.0.0', report), [])).toBeUndefined();
});
