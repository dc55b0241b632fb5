/** Whether an offer is in scope. Where the code is in use, the compiler is asked, with the offer written there. */
import { compile } from '@tepui/compiler';
import { parse } from '@tepui/glsl-parser';
import type { Completion } from '@tepui/language-service';
import type { Subject, Word } from './subject';

type Offer = Pick<Completion, 'label' | 'kind' | 'isBuiltin'>;

/** Undefined where this judge cannot tell. */
export type Verdict = boolean | undefined;

const OUT_OF_SCOPE = /^(?:undeclared-|unavailable-|unknown-(?:type|member)|invalid-swizzle|error-directive)/;

function splice(source: string, start: number, end: number, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}

export function isInUse({ source, options }: Subject, { start }: Word): boolean {
  return !parse(splice(source, start, start, '@'), options).ok;
}

/** By the first of the texts that parses. */
function askCompiler(texts: readonly string[], { options }: Subject, label: string): Verdict {
  for (const text of texts) {
    const { diagnostics } = compile(text, options);
    if (diagnostics.some(({ code }) => code === 'syntax-error')) continue;
    const isAboutOffer = (message: string): boolean => message.split(/\W+/).includes(label);
    return !diagnostics.some(
      ({ code, message }) => OUT_OF_SCOPE.test(code) && (isAboutOffer(message) || code === 'invalid-swizzle'),
    );
  }
  return undefined;
}

function useOf({ label, kind }: Offer): string {
  return kind === 'function' || kind === 'struct' ? `${label}()` : label;
}

export function judgeInUse(subject: Subject, word: Word, followsDot: boolean, offer: Offer): Verdict {
  const { source } = subject;
  const { label } = offer;
  const before = (text: string): string => splice(source, word.start, word.start, text);
  const instead = (text: string): string => splice(source, word.start, word.start + word.text.length, text);
  const use = useOf(offer);
  // Whatever follows the member is kept from being applied to the offer.
  if (followsDot) return askCompiler([before(`${use} + tepui_probe.`), before(`${use}, tepui_probe.`)], subject, label);
  if (offer.kind === 'macro')
    return askCompiler([before(`\n#ifndef ${label}\n#error ${label}\n#endif\n`)], subject, label);
  const asType = offer.kind === 'struct' ? [before(`${label} tepui_probe; `), instead(label)] : [];
  return askCompiler([before(`${use}; `), before(`${use} + `), before(`${use}, `), ...asType], subject, label);
}

/** The names so far that no closed bracket hides. Those in a header last as long as the block after it. */
function openNames(words: readonly Word[]): Set<string> {
  const scopes: string[][] = [[]];
  let header: string[] = [];
  for (const [at, { text, directive }] of words.entries()) {
    if (directive !== undefined) {
      if (words[at - 1]?.text === 'define') scopes[0].push(text);
    } else if (text === '(') scopes.push([]);
    // The members of a block are globals.
    else if (text === '{') scopes.push(words[at - 2]?.text === 'uniform' ? scopes[0] : header.splice(0));
    else if (text === ')' && scopes.length > 1) header = scopes.pop() ?? [];
    else if (text === '}' && scopes.length > 1) scopes.pop();
    else if (text === ';') header = [];
    else scopes[scopes.length - 1].push(text);
  }
  return new Set([...scopes.flat(), ...header]);
}

/** No compiler reads inactive code, so there a name of the shader's is judged by the brackets before it. */
export function judgeInactive(subject: Subject, earlier: readonly Word[], offer: Offer): Verdict {
  const { label, kind, isBuiltin } = offer;
  if (earlier.at(-1)?.text === '.' || (isBuiltin && kind === 'macro')) return undefined;
  if (isBuiltin) return askCompiler([`${subject.source}\nvoid tepui_probe() { ${useOf(offer)}; }`], subject, label);
  return openNames(earlier).has(label);
}
