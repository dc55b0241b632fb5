import { expect, test } from 'vitest';
import { Token } from '../lexer/token';
import { APIS } from './availability';
import { keywordKind } from './early-keywords';
import { namesForLanguage } from './extension-row';
import { EARLY_VOCABULARY as early, WHOLE_VOCABULARY as whole } from './vocabulary';

const languages = APIS.filter((api) => api !== 'vulkan').flatMap((api) =>
  [100, 300].map((version) => ({ api, version, es: true, stage: 'fragment', compatibility: false })),
);

test.each(languages)('the early vocabulary lacks nothing that $api has in version $version', (language) => {
  const names = namesForLanguage(whole.extensions(), language);
  expect(namesForLanguage(early.extensions(), language)).toEqual(names);
  expect(names.map(early.impliedExtensions)).toEqual(names.map(whole.impliedExtensions));

  const withAll = { ...language, extensions: new Map(names.map((name) => [name, 'enable'])) };
  const missing = [...whole.keywords()].filter(
    ([name, keyword]) => !early.keywords().has(name) && keywordKind(keyword, withAll) !== Token.Identifier,
  );
  expect(missing).toEqual([]);
});
