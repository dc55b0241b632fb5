import { programOf, succeeded } from '../../testing/program';
import { emitSpirv } from '../emit-spirv';
import { CAPABILITIES, Decoration, Op } from '../spec';

const inverse = (table) => new Map(Object.entries(table).map(([name, value]) => [value[0] ?? value, name]));
const [OPS, DECORATIONS, CAPABILITY_NAMES] = [Op, Decoration, CAPABILITIES].map(inverse);

const textOf = (words: number[]) => new TextDecoder().decode(Uint32Array.from(words)).split('\0')[0];

/** A module taken apart, with what has a debug name found by that name. A struct's member is `Struct.member`. */
function readModule(code: Uint32Array) {
  const instructions = [];
  for (let at = 5; at < code.length; at += code[at] >>> 16)
    instructions.push({ op: OPS.get(code[at] & 0xffff), words: [...code.subarray(at + 1, at + (code[at] >>> 16))] });
  const all = (op: string): number[][] => instructions.filter((item) => item.op === op).map(({ words }) => words);

  const names = new Map(all('Name').map(([id, ...text]) => [`${id}`, textOf(text)]));
  for (const [id, member, ...text] of all('MemberName'))
    names.set(`${id}.${member}`, `${names.get(`${id}`)}.${textOf(text)}`);
  const decorations: Record<string, string[]> = {};
  const decorate = (key: string, [decoration, ...operands]: number[]) => {
    const name = names.get(key) ?? `%${key}`;
    decorations[name] = [...(decorations[name] ?? []), [DECORATIONS.get(decoration), ...operands].join(' ')];
  };
  for (const [id, ...rest] of all('Decorate')) decorate(`${id}`, rest);
  for (const [id, member, ...rest] of all('MemberDecorate')) decorate(`${id}.${member}`, rest);

  const constants = new Map(all('Constant').map(([, id, value]) => [id, value | 0]));
  return {
    version: `${code[1] >> 16}.${(code[1] >> 8) & 0xff}`,
    all,
    ops: instructions.map(({ op }) => op),
    names: [...names.values()],
    decorations,
    /** The first word of each scalar constant, by its id. */
    constants,
    /** The numbers of the GLSL.std.450 instructions. */
    extended: all('ExtInst').map((words) => words[3]),
    capabilities: all('Capability').map(([number]) => CAPABILITY_NAMES.get(number)),
    extensions: all('Extension').map(textOf),
    entryPoint: textOf(all('EntryPoint')[0].slice(2)),
    modes: all('ExecutionMode').map((words) => words.slice(1)),
    /** The opcodes of the results that have this decoration. */
    decorated: (decoration: string) =>
      all('Decorate')
        .filter((words) => DECORATIONS.get(words[1]) === decoration)
        .map(([id]) => instructions.findLast(({ op, words }) => words[1] === id && !/Store|Branch/.test(op)).op),
  };
}

/** The last stage's module, with the program's layout. */
export function moduleOf(sources, options = {}) {
  const { stages, layout } = succeeded(emitSpirv(programOf(sources), options));
  return { ...readModule(Object.values(stages).at(-1).code), layout };
}
