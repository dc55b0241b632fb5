/** Plants a typo in each shader of a file. Shaders are found by their entry points in the raw text, with no parser. */

export interface Typo {
  line: number;
  column: number;
  /** The misspelt name. */
  name: string;
}

const ENTRY_POINT = /(?:void\s+main(?:Image|Uv|Support)?|vec4\s+transition)\s*\([^()]*\)(?:\s|\\[nrt]|['",+])*\{/g;
const DECLARATION = /(?:float|int|bool|[biu]?vec[234]|mat[234]|sampler\w+) +(\w+)(?! *\()\b/g;
const OUTPUTS = ['gl_Position', 'gl_FragColor'];

/** In a quoted string, `\n` ends a line too. */
const TOKEN = /(?:\/\/|#)(?:(?!\\n).)*|\/\*[\s\S]*?\*\/|\$\{[^}]*\}|\\.|\.?\w+|[{}]/g;

/** Where the body that opens before `start` uses a variable. */
function usesIn(text: string, start: number, variables: ReadonlySet<string>): [offset: number, name: string][] {
  const uses: [number, string][] = [];
  let depth = 1;
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    depth += Number(token === '{') - Number(token === '}');
    if (depth === 0) break;
    const isDeclared = /(?:float|int|bool|vec\d|mat\d) +$|, *$/.test(text.slice(start + index - 12, start + index));
    if (variables.has(token) && !isDeclared) uses.push([start + index, token]);
  }
  return uses;
}

/** Doubles, drops or swaps a letter. */
function misspell(name: string, random: () => number): string {
  const at = 1 + Math.floor(random() * (name.length - 1));
  const kind = name.length < 4 ? 0 : Math.floor(random() * 3);
  if (kind === 0) return name.slice(0, at) + name.slice(at - 1);
  if (kind === 1) return name.slice(0, at) + name.slice(at + 1);
  return name.slice(0, at - 1) + name[at] + name[at - 1] + name.slice(at + 1);
}

/** One use of a variable in each entry point is misspelt, in whichever `#if` branch it falls. */
export function plantTypos(source: string, random: () => number): { text: string; typos: Typo[] } {
  const variables = new Set([...OUTPUTS, ...Array.from(source.matchAll(DECLARATION), ([, name]) => name)]);
  const words = new Set(source.match(/\w+/g));
  const typos: Typo[] = [];
  let [text, done] = ['', 0];
  for (const { 0: entry, index } of source.matchAll(ENTRY_POINT)) {
    const isInComment = /^\s*(?:\*|\/\/)/.test(source.slice(source.lastIndexOf('\n', index) + 1, index));
    const uses = index < done || isInComment ? [] : usesIn(source, index + entry.length, variables);
    if (uses.length === 0) continue;
    const [offset, right] = uses[Math.floor(random() * uses.length)];
    let name = misspell(right, random);
    while (words.has(name) || !/^[a-z_]/i.test(name)) name = `${right}${name.slice(right.length)}q`;
    text += source.slice(done, offset);
    typos.push({ line: text.split('\n').length, column: text.length - text.lastIndexOf('\n'), name });
    text += name;
    done = offset + right.length;
  }
  return { text: text + source.slice(done), typos };
}
