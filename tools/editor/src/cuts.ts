import { builtinLibrary } from '@tepui/builtins';
import type { CorpusCase } from '@tepui/corpus';
import { keywordTable, Token } from '@tepui/glsl-parser';
import type { Completion, LanguageService } from '@tepui/language-service';
import type { Random } from '../../fuzz/src/random';
import { isInUse, judgeInactive, judgeInUse } from './scope-judge';
import { openProgram, type Subject, subjectsOf, Tally, type Word, wordsOf } from './subject';

const LEAST_OFFERED = 0.98;
const MOST_OUT_OF_SCOPE = 0.01;
/** Of one shader in a row, as in an editor. */
const CUTS_AT_ONCE = 10;

const USES = ['code in use', 'inactive code', 'directives'];
const SAMPLES = ['any offer', "an offer of the shader's own"];

/** Each cut gets a completion, and one of these at the very character where it fell. */
const REQUESTS: ((service: LanguageService, path: string, offset: number) => unknown)[] = [
  (service, path) => {
    const bug = service.diagnostics(path).find(({ code }) => code === 'internal-error');
    if (bug) throw new Error(bug.message);
  },
  (service, path, offset) => [service.completions(path, offset), service.signatureHelp(path, offset)],
  (service, path, offset) => [service.hover(path, offset), service.definitions(path, offset)],
  (service, path, offset) => [service.references(path, offset), service.rename(path, offset, 'tepuiFresh')],
  (service, path) => [service.documentSymbols(path), service.semanticTokens(path)],
  (service, path) => [service.foldingRanges(path), service.inactiveRanges(path)],
];

/** After a type, or after a comma that is in no bracket of its statement. */
function isBeingDeclared(words: readonly Word[], at: number): boolean {
  const { text, directive } = words[at];
  const previous = words[at - 1];
  if (!previous || keywordTable().has(text) || previous.directive !== directive) return false;
  if (directive !== undefined) return previous.text === 'define';
  const kind = previous.isName ? (keywordTable().get(previous.text)?.kind ?? Token.TypeName) : undefined;
  if (kind === Token.TypeName || kind === Token.Struct || words[at + 1]?.text === '{') return true;
  let depth = 0;
  for (let back = at - 1; back >= 0 && depth <= 0 && !';{}'.includes(words[back].text); back--)
    depth += Number(words[back].text === '(') - Number(words[back].text === ')');
  return previous.text === ',' && depth <= 0;
}

/** Why no editor could offer a name, if that is so. */
function whyUnknowable(words: readonly Word[], at: number): string | undefined {
  const { text, directive } = words[at];
  if (isBeingDeclared(words, at)) return 'being declared';
  if (text === directive) return undefined;
  if (directive === 'pragma' || directive === 'error') return 'in #pragma or #error';
  const isOfLanguage = keywordTable().has(text) || builtinLibrary.overloads(text) || /^(?:gl_|GL_|defined$)/.test(text);
  const isNew = words.findIndex((word) => word.text === text) === at && words[at - 1]?.text !== '.';
  return isNew && !isOfLanguage && !/^(?:version|extension)$/.test(directive ?? '')
    ? 'never mentioned before'
    : undefined;
}

/** Keywords have no scope, and a condition may test any name. */
function sampleOffer(items: readonly Completion[], sample: string, random: Random): Completion | undefined {
  const scoped = items.filter(({ kind }) => kind !== 'keyword' && kind !== 'type');
  return random.pick(sample === SAMPLES[0] ? scoped : scoped.filter(({ isBuiltin }) => !isBuiltin));
}

interface Run {
  readonly tally: Tally;
  readonly random: Random;
  readonly isVerbose: boolean;
}

function checkCut(service: LanguageService, subject: Subject, words: readonly Word[], id: string, run: Run): void {
  const { tally, random, isVerbose } = run;
  const { path, source } = subject;
  const offset = random.below(source.length);
  const say = (what: string): void => console.log(`${id} ${path} cut at ${offset}: ${what}`);
  const at = words.findIndex(({ isName, start, text }) => isName && start + text.length > offset);
  const cut = Math.max(offset, words[at]?.start ?? 0);
  let items: readonly Completion[];
  try {
    service.setDocument(path, source.slice(0, offset));
    random.pick(REQUESTS)(service, path, offset);
    service.setDocument(path, source.slice(0, cut));
    ({ items } = service.completions(path, cut));
  } catch (error) {
    tally.add('threw');
    say(String(error instanceof Error ? error.stack : error));
    return;
  }
  const reason = at < 0 ? 'at the end' : whyUnknowable(words, at);
  if (reason) tally.add(`left out: ${reason}`);
  if (at < 0) return;

  const word = words[at];
  const use = word.directive !== undefined ? USES[2] : isInUse(subject, word) ? USES[0] : USES[1];
  const isOffered = items.some(({ label }) => label === word.text);
  if (!reason) tally.add(`${use} ${isOffered}`);
  if (!reason && !isOffered && isVerbose) say(`'${word.text}' is not offered in ${use}`);

  const sample = random.pick(SAMPLES);
  const offer = use === USES[2] ? undefined : sampleOffer(items, sample, random);
  if (!offer) return;
  const followsDot = words[at - 1]?.text === '.';
  const isInScope =
    use === USES[0] ? judgeInUse(subject, word, followsDot, offer) : judgeInactive(subject, words.slice(0, at), offer);
  tally.add(`${sample} ${isInScope}`);
  if (isInScope === false && isVerbose) say(`'${offer.label}' is out of scope in ${use}`);
}

/** Cuts shaders short, completes the name that would come next, and tells whether the promises held. */
export function checkCuts(cases: readonly CorpusCase[], count: number, random: Random, isVerbose: boolean): boolean {
  const tally = new Tally();
  for (let done = 0; done < count; ) {
    const test = random.pick(cases);
    const subjects = subjectsOf(test);
    const subject = random.pick(subjects);
    const [service, words] = [openProgram(subjects), wordsOf(subject.source)];
    for (const end = Math.min(count, done + CUTS_AT_ONCE); done < end; done++)
      checkCut(service, subject, words, test.id, { tally, random, isVerbose });
  }
  const share = (title: string, keys: readonly string[], answer: boolean): number => {
    const [part, rest] = [answer, !answer].map((each) =>
      keys.reduce((sum, key) => sum + tally.of(`${key} ${each}`), 0),
    );
    console.log(`${title}: ${part} of ${part + rest}, ${((100 * part) / (part + rest)).toFixed(2)}%`);
    return part / (part + rest);
  };
  console.log(`${count} cuts, ${tally.of('threw')} threw`);
  for (const [key, number] of tally)
    if (/^left out|undefined$/.test(key)) console.log(`${key.replace('undefined', 'not judged')}: ${number}`);
  for (const use of USES) share(`offered in ${use}`, [use], true);
  const offered = share('offered', USES, true);
  const outOfScope = SAMPLES.map((sample) => share(`out of scope, of ${sample}`, [sample], false));
  return tally.of('threw') === 0 && offered >= LEAST_OFFERED && Math.max(...outOfScope) < MOST_OUT_OF_SCOPE;
}
