/**
 * Finds the global names of a module, and their uses. A module cannot be parsed alone: it lacks its arguments and its
 * version, and all the branches of its conditionals count.
 */

export interface Use {
  name: string;
  start: number;
}

export interface Names {
  /** The words that mean a global, whether this module declares it or not. */
  uses: Use[];
  globals: Set<string>;
  /** Locals and macros, which would capture a global of the same name. */
  others: Set<string>;
  /** The names that it defines or tests as macros, and so must keep. */
  macros: Set<string>;
  /** The names that only the bodies of its macros use. */
  inMacros: Set<string>;
}

interface Scope {
  /** `members` is the body of a struct or a block, and `layout` a list of qualifiers. */
  kind: 'block' | 'members' | 'layout' | 'brackets';
  readonly locals: Set<string>;
  /** The local whose initialiser is being read, in which its name still means the outer one. */
  pending?: string;
  isDeclaration: boolean;
}

const TOKEN = /^[ \t]*#.*|\.?\d[\w.]*|\w+|\S/gm;
const WORD = /^[a-z_]/i;
const NOT_TYPES = new Set(['return', 'else', 'do', 'case', 'invariant', 'precise']);
/** A name that is being declared is followed by one of these. */
const AFTER_DECLARATOR = new Set([';', ',', '=', '(', ')', '[', '{']);
const QUALIFIERS = new Set(
  'const uniform varying attribute in out inout buffer shared highp mediump lowp flat'.split(' '),
);

/** The words of an expression that are not members. */
export function usesIn(code: string, offset = 0): Use[] {
  const words = [...code.matchAll(/\.?\d[\w.]*|\.\s*\w+|(\w+)/g)].filter((match) => match[1]);
  return words.map(({ 0: name, index }) => ({ name, start: offset + index }));
}

function readDirective(line: string, start: number, names: Names): void {
  const [head, macro, parameters = ''] = /^\s*#\s*define\s+(\w+)(\([^)]*\))?/.exec(line) ?? [];
  if (head) {
    names.macros.add(macro);
    names.others.add(macro);
    const own = new Set(parameters.match(/\w+/g));
    for (const use of usesIn(line.slice(head.length), start + head.length))
      if (!own.has(use.name)) names.uses.push(use);
  } else if (/^\s*#\s*(?:if|ifdef|ifndef|elif)\b/.test(line)) {
    for (const { name } of usesIn(line)) names.macros.add(name);
  }
}

function scopeOf(kind: Scope['kind'], locals = new Set<string>()): Scope {
  return { kind, locals, isDeclaration: false };
}

class Scanner {
  private readonly scopes = [scopeOf('block')];
  /** How many of the scopes declare each name. */
  private readonly hidden = new Map<string, number>();
  /** Parameters and loop indices, which last until the end of the statement or the block after their brackets. */
  private carried = new Set<string>();
  /** What stood before each open `[`, and before the last to close. */
  private readonly indexed: boolean[] = [];
  private closedType = false;

  constructor(
    private readonly tokens: readonly Use[],
    private readonly names: Names,
  ) {}

  scan(): void {
    for (const [index, { name }] of this.tokens.entries())
      if (WORD.test(name)) this.word(index);
      else this.punctuation(index);
  }

  private get top(): Scope {
    return this.scopes[this.scopes.length - 1];
  }

  private textAt(index: number): string {
    return this.tokens[index]?.name ?? '';
  }

  private isType(index: number): boolean {
    const text = this.textAt(index);
    return WORD.test(text)
      ? !NOT_TYPES.has(text) && !QUALIFIERS.has(text)
      : text !== '' && ']}'.includes(text) && this.closedType;
  }

  private declares(index: number): boolean {
    if (!AFTER_DECLARATOR.has(this.textAt(index + 1))) return false;
    if (this.textAt(index - 1) === ',') return this.top.isDeclaration;
    // `precision highp float;` and `const vec2[2] a` have a qualifier there, and a block has one before its name.
    return this.isType(index - 1) || (this.textAt(index + 1) === '{' && QUALIFIERS.has(this.textAt(index - 1)));
  }

  private word(index: number): void {
    const { top, names } = this;
    const token = this.tokens[index];
    if (this.textAt(index - 1) === '.') return;
    if (top.kind === 'layout' && '(,'.includes(this.textAt(index - 1))) return;
    if (this.declares(index) && !token.name.startsWith('gl_')) {
      // In a list of parameters, a comma is followed by a type.
      top.isDeclaration = top.kind !== 'brackets' || this.textAt(index + 1) === '=';
      if (top.kind === 'members') return;
      if (this.scopes.length > 1) {
        names.others.add(token.name);
        top.pending = token.name;
        if (this.textAt(index + 1) === '{') this.settle();
        return;
      }
      names.globals.add(token.name);
    }
    if (!this.hidden.get(token.name)) names.uses.push(token);
  }

  private punctuation(index: number): void {
    const [mark, before] = [this.textAt(index), this.textAt(index - 1)];
    if (mark === ',' || mark === ';') this.settle();
    if (mark === ';') {
      this.top.isDeclaration = false;
      if (this.top.kind !== 'brackets') this.dropCarried();
    } else if (mark === '[') {
      this.indexed.push(WORD.test(before) || before === ']');
    } else if (mark === ']') {
      this.closedType = this.indexed.pop() ?? false;
    } else if (mark === '(') {
      this.scopes.push(scopeOf(before === 'layout' ? 'layout' : 'brackets'));
    } else if (mark === '{') {
      const isMembers = before === 'struct' || (WORD.test(before) && !NOT_TYPES.has(before));
      this.top.isDeclaration = false;
      this.scopes.push(scopeOf(isMembers ? 'members' : 'block', this.carried));
      this.carried = new Set();
    } else if ((mark === ')' || mark === '}') && this.scopes.length > 1) {
      this.close(mark);
    }
  }

  private close(mark: string): void {
    this.settle();
    const { kind, locals } = this.top;
    this.scopes.pop();
    this.closedType = kind === 'members';
    if (mark === '}') this.release(locals);
    else for (const name of locals) this.carry(name);
  }

  private carry(name: string): void {
    if (this.carried.has(name)) this.release([name]);
    this.carried.add(name);
  }

  private settle(): void {
    const { top } = this;
    if (top.pending !== undefined && !top.locals.has(top.pending)) {
      top.locals.add(top.pending);
      this.hidden.set(top.pending, (this.hidden.get(top.pending) ?? 0) + 1);
    }
    top.pending = undefined;
  }

  private dropCarried(): void {
    this.release(this.carried);
    this.carried = new Set();
  }

  private release(locals: Iterable<string>): void {
    for (const name of locals) this.hidden.set(name, (this.hidden.get(name) ?? 1) - 1);
  }
}

/** `code` has no comments. */
export function findNames(code: string): Names {
  const names: Names = { uses: [], globals: new Set(), others: new Set(), macros: new Set(), inMacros: new Set() };
  const tokens: Use[] = [];
  for (const { 0: text, index } of code.matchAll(TOKEN))
    if (text.trimStart().startsWith('#')) readDirective(text, index, names);
    else tokens.push({ name: text, start: index });
  const usesInMacros = names.uses.length;
  names.inMacros = new Set(names.uses.map(({ name }) => name));
  new Scanner(tokens, names).scan();
  for (const { name } of names.uses.slice(usesInMacros)) names.inMacros.delete(name);
  names.uses.sort((a, b) => a.start - b.start);
  return names;
}
