import type { Position } from '@tepui/base';
import type { Literal } from '../ast';
import { PUNCTUATION, Token } from './token';

export interface Macro {
  /** Null for an object-like macro. */
  parameters: readonly number[] | null;
  /** Token codes, with parameter `n` written as `~n`. */
  body: readonly number[];
  /** The indices in `body` that have space before them. Only a redefinition looks at it. */
  spaced: readonly number[];
  /** `NO_POSITION` for a predefined macro. */
  pos: Position;
  /** True while its own expansion is being read, when it must not expand again. */
  busy: boolean;
}

/** One spelling, shared by all its tokens, with everything that later stages would otherwise look up by name. */
export interface Word {
  readonly text: string;
  readonly hash: number;
  /** For a keyword, this follows the language as the parser moves through the shader. */
  kind: Token;
  macro: Macro | null;
  /** For a number, its meaning once it has been read. */
  literal: Pick<Literal, 'type' | 'value'> | null;
}

export const HASH_PRIME = 0x01000193;

/** One step of FNV-1a. */
export function mixHash(hash: number, char: number): number {
  return Math.imul(hash ^ char, HASH_PRIME);
}

function makeWord(text: string, hash: number, kind: Token): Word {
  return { text, hash, kind, macro: null, literal: null };
}

let punctuationWords: readonly Word[] | undefined;

/** Interns the words of one compilation. A spelling is cut out of the source only the first time it is seen. */
export class Words {
  /** By token code, punctuation included, so that any token's kind and text are one load away. */
  readonly list: Word[];
  /** Random, so that no shader can be written to make its names collide. Codes do not depend on it. */
  readonly seed = (Math.random() * 0x3fffffff) | 0;
  /** Whether text in double quotes is one token. Otherwise a quote is a stray character. */
  hasStrings = false;
  /** Gives the macro, if any, of a name that is reserved for the driver. */
  private driverMacro: (name: string) => Macro | null = () => null;
  private slots = new Int32Array(2048);

  constructor() {
    punctuationWords ??= PUNCTUATION.map((text, kind) => makeWord(text, 0, kind));
    this.list = punctuationWords.slice();
  }

  /** The code of `text` between two offsets, whose characters the caller has hashed on its way. */
  intern(text: string, start: number, end: number, fullHash: number, kind: Token): number {
    // Thirty bits stay a small integer in every engine.
    const hash = (fullHash ^ (fullHash >>> 15)) & 0x3fffffff;
    const { slots, list } = this;
    const mask = slots.length - 1;
    const length = end - start;
    let slot = hash & mask;
    for (let code = slots[slot]; code !== 0; code = slots[slot]) {
      const word = list[code];
      if (word.hash === hash && word.text.length === length) {
        const known = word.text;
        let i = 0;
        while (i < length && known.charCodeAt(i) === text.charCodeAt(start + i)) i++;
        if (i === length) return code;
      }
      slot = (slot + 1) & mask;
    }
    const code = list.length;
    slots[slot] = code;
    list.push(makeWord(text.slice(start, end), hash, kind));
    this.askDriver(list[code]);
    if (code * 2 > mask) this.grow();
    return code;
  }

  codeOf(text: string, kind: Token = Token.Identifier): number {
    let hash = this.seed;
    for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
    return this.intern(text, 0, text.length, hash, kind);
  }

  /** A driver has a macro for each of its extensions, of which a shader names few, so each is made when it is met. */
  setDriverMacros(macroOf: (name: string) => Macro | null): void {
    this.driverMacro = macroOf;
    for (let code: number = Token.FirstWord; code < this.list.length; code++) this.askDriver(this.list[code]);
  }

  private askDriver(word: Word): void {
    if (word.text.startsWith('GL_')) word.macro = this.driverMacro(word.text);
  }

  private grow(): void {
    const slots = new Int32Array(this.slots.length * 4);
    const mask = slots.length - 1;
    for (let code: number = Token.FirstWord; code < this.list.length; code++) {
      let slot = this.list[code].hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = code;
    }
    this.slots = slots;
  }
}
