import { builtinLibrary } from '@tepui/builtins';
import type { CorpusCase } from '@tepui/corpus';
import { keywordTable } from '@tepui/glsl-parser';
import type { Edit } from '@tepui/language-service';
import type { Random } from '../../fuzz/src/random';
import { meaningOf } from './same-meaning';
import { openProgram, type Subject, subjectsOf, Tally, type Word, wordsOf } from './subject';

const FRESH = 'tepuiFresh';
const MOST_OTHER_SETTINGS = 3;

/** One of the names that may be the shader's own, each as likely as any other, at one of its places. */
function pickName(source: string, random: Random): Word | undefined {
  const isOwn = ({ text, isName, directive }: Word, at: number, words: Word[]): boolean =>
    isName &&
    (directive === undefined || (directive === 'define' && text !== directive)) &&
    !keywordTable().has(text) &&
    !builtinLibrary.overloads(text) &&
    !/^(?:gl_|main$)/.test(text) &&
    !(words[at - 1]?.text === '.' && /^[xyzwrgbastpq]{1,4}$/.test(text));
  const own = wordsOf(source).filter(isOwn);
  const name = random.pick([...new Set(own.map(({ text }) => text))]);
  return random.pick(own.filter(({ text }) => text === name));
}

function edited(subject: Subject, edits: readonly Edit[]): Subject {
  const own = edits.filter(({ path }) => path === subject.path).sort((a, b) => b.start - a.start);
  const source = own.reduce(
    (text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end),
    subject.source,
  );
  return { ...subject, source };
}

/** The macros of the condition just above each place that spells a name, which may bring inactive code to life. */
function switchesFor(name: string, subjects: readonly Subject[]): Record<string, true>[] {
  const lists = subjects.flatMap(({ source }) => {
    let tested: string[] = [];
    return wordsOf(source).flatMap(({ text, isName, directive }) => {
      if (text === directive && /^(?:if|elif)/.test(text)) tested = [];
      else if (isName && /^(?:if|elif)/.test(directive ?? '') && text !== 'defined') tested.push(text);
      return text === name && tested.length > 0 && !tested.includes(name) ? tested.join(' ') : [];
    });
  });
  const distinct = [...new Set(lists)].slice(0, MOST_OTHER_SETTINGS);
  return distinct.map((list) => Object.fromEntries(list.split(' ').map((macro) => [macro, true])));
}

export function findDamage(
  name: string,
  before: readonly Subject[],
  edits: readonly Edit[],
  tally: Tally,
): string | undefined {
  const after = before.map((subject) => edited(subject, edits));
  if (after.some(({ source }, at) => source.replaceAll(FRESH, name) !== before[at].source)) return 'other text changed';
  for (const defines of [undefined, ...switchesFor(name, before)]) {
    const meant = meaningOf(before, defines);
    if (meant === undefined) continue;
    if (defines) tally.add('also compared with other macros defined');
    if (meaningOf(after, defines)?.replaceAll(FRESH, name) !== meant)
      return `the program changed${defines ? ` with ${Object.keys(defines)} defined` : ''}`;
  }
  return undefined;
}

/** Renames a name in each of `count` shaders that compile, and tells whether none of them changed. */
export function checkRenames(cases: readonly CorpusCase[], count: number, random: Random): boolean {
  const valid = cases.filter(({ expect = 'pass', shaders }) => expect === 'pass' && shaders);
  const tally = new Tally();
  for (let tries = 0; tally.of('renamed') < count && tries < count * 2; tries++) {
    const test = random.pick(valid);
    const subjects = subjectsOf(test);
    const { path, source } = random.pick(subjects);
    const word = pickName(source, random);
    if (!word || meaningOf(subjects) === undefined) continue;
    const result = openProgram(subjects).rename(path, word.start, FRESH);
    const isDone = result.ok && result.edits.some((edit) => edit.path === path && edit.start === word.start);
    const damage =
      result.ok && (isDone ? findDamage(word.text, subjects, result.edits, tally) : 'it was left as it was');
    tally.add(result.ok ? 'renamed' : `refused: ${result.reason.replace(/'[^']*'|\S+:\d+/g, '…')}`);
    if (damage) tally.add('damaged');
    const fault = result.ok ? damage : result.reason;
    if (fault) console.log(`${test.id} ${path}, '${word.text}' at ${word.start}: ${fault}`);
  }
  for (const key of new Set(['renamed', 'damaged', ...tally.keys()])) console.log(`${tally.of(key)} ${key}`);
  return tally.of('renamed') === count && tally.of('damaged') === 0;
}
