/**
 * Vulkan GLSL lets a constructed sampler reach only a built-in function, so the engines' rewriting breaks a function that
 * takes one. This gives such a function the texture and the sampler instead, and combines them again at each use.
 */
import { getOrMake, lazy } from '@tepui/base';
import { type ast, visit } from '@tepui/glsl-parser';
import type { Combination } from './sampler-macros';

/** What a name stands for, as far as it matters here. */
type Meaning = Combination | 'texture' | 'sampler' | 'other';

/** PlayCanvas's macros paste this onto a texture's name to find its sampler. */
const SAMPLER_SUFFIX = '_sampler';

const SAMPLER_TYPES = ['sampler', 'samplerShadow'];
const SCOPES: readonly ast.Node['kind'][] = ['function', 'block', 'loop', 'switch'];

/** The combined samplers that the engines can bind, each with the type of its texture. */
const combinedTypes = /* @__PURE__ */ lazy(() => {
  const types = new Map<string, { texture: string; compares: boolean }>();
  for (const shape of ['2D', '2DArray', '3D', 'Cube', 'CubeArray']) {
    for (const texel of ['', 'i', 'u'])
      types.set(`${texel}sampler${shape}`, { texture: `${texel}texture${shape}`, compares: false });
    types.set(`sampler${shape}Shadow`, { texture: `texture${shape}`, compares: true });
  }
  return types;
});

function typeAt(name: string, { pos, end }: ast.Span): ast.TypeSpecifier {
  return { kind: 'type', name, builtin: true, members: null, arraySizes: [], pos, end };
}

function namesAt(names: readonly string[], { pos, end }: ast.Span): ast.Identifier[] {
  return names.map((name) => ({ kind: 'identifier', name, pos, end }));
}

function meaningOf({ name }: ast.TypeSpecifier): Meaning {
  if (SAMPLER_TYPES.includes(name)) return 'sampler';
  return [...combinedTypes().values()].some(({ texture }) => texture === name) ? 'texture' : 'other';
}

function isCombining(node: ast.Expression): node is ast.CallExpression {
  return node.kind === 'call' && node.callee.kind === 'type' && combinedTypes().has(node.callee.name);
}

class Splitter {
  private readonly scopes: Map<string, Meaning>[];
  /** For each function, the places in its overloads where a sampler follows a texture. */
  private readonly pairs = new Map<string, Set<number>>();

  constructor(
    macros: ReadonlyMap<string, Combination>,
    private readonly comparingSampler: string,
  ) {
    this.scopes = [new Map(macros)];
  }

  run(unit: ast.TranslationUnit): void {
    visit(unit, {
      enter: (node) => {
        if (SCOPES.includes(node.kind)) this.scopes.push(new Map());
      },
      type: () => false,
      function: (node) => this.splitParameters(node),
      call: (node) => this.rewriteArguments(node),
      leave: (node, parent) => {
        if (SCOPES.includes(node.kind)) this.scopes.pop();
        if (node.kind === 'declarator' && parent?.kind === 'variables') this.declare(node.name, meaningOf(parent.type));
      },
    });
  }

  private declare(name: string, meaning: Meaning): void {
    this.scopes.at(-1)?.set(name, meaning);
  }

  private find(name: string): Meaning | undefined {
    return this.scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  private splitParameter(parameter: ast.Parameter): ast.Parameter[] {
    const { type, declarator } = parameter;
    const isArray = type.arraySizes.length > 0 || Boolean(declarator?.arraySizes.length);
    const combined = isArray ? undefined : combinedTypes().get(type.name);
    if (!combined) {
      if (declarator) this.declare(declarator.name, meaningOf(type));
      return [parameter];
    }
    const sampler = declarator && { ...declarator, name: declarator.name + SAMPLER_SUFFIX };
    if (declarator && sampler)
      this.declare(declarator.name, { type: type.name, texture: declarator.name, sampler: sampler.name });
    const samplerType = typeAt(combined.compares ? this.comparingSampler : 'sampler', type);
    return [
      { ...parameter, type: typeAt(combined.texture, type) },
      { ...parameter, qualifiers: [], type: samplerType, declarator: sampler },
    ];
  }

  private splitParameters(node: ast.FunctionDeclaration): void {
    node.parameters = node.parameters.flatMap((parameter) => this.splitParameter(parameter));
    const meanings = node.parameters.map(({ type }) => meaningOf(type));
    for (const [place, meaning] of meanings.entries()) {
      if (meaning === 'texture' && meanings[place + 1] === 'sampler')
        getOrMake(this.pairs, node.name.name, () => new Set()).add(place);
    }
  }

  /** An argument where a texture and its sampler are wanted. PlayCanvas's `TEXTURE_PASS` already gives both. */
  private halves(arg: ast.Expression, next: ast.Expression | undefined): ast.Expression[] {
    if (isCombining(arg)) return arg.args;
    if (arg.kind !== 'identifier') return [arg];
    const meaning = this.find(arg.name);
    const sampler = arg.name + SAMPLER_SUFFIX;
    if (next?.kind === 'identifier' && (next.name === sampler || this.find(next.name) === 'sampler')) return [arg];
    if (typeof meaning === 'object') return namesAt([meaning.texture, meaning.sampler], arg);
    return meaning === 'texture' && this.find(sampler) === 'sampler' ? namesAt([arg.name, sampler], arg) : [arg];
  }

  private combined(arg: ast.Expression): ast.Expression {
    const meaning = arg.kind === 'identifier' && this.find(arg.name);
    if (typeof meaning !== 'object') return arg;
    const args = namesAt([meaning.texture, meaning.sampler], arg);
    return { kind: 'call', callee: typeAt(meaning.type, arg), args, pos: arg.pos, end: arg.end };
  }

  private rewriteArguments(node: ast.CallExpression): void {
    const { callee, args } = node;
    if (callee.kind !== 'identifier') return;
    const pairs = this.pairs.get(callee.name);
    node.args = [];
    for (const [i, arg] of args.entries())
      node.args.push(...(pairs?.has(node.args.length) ? this.halves(arg, args[i + 1]) : [this.combined(arg)]));
  }
}

/** Changes the tree in place. `macros` are names that stand for a combined sampler wherever nothing hides them. */
export function splitSamplerParameters(unit: ast.TranslationUnit, macros: ReadonlyMap<string, Combination>): void {
  // Babylon.js compares through a `samplerShadow`, and PlayCanvas through a `sampler`.
  const hasShadow = unit.items.some((item) => item.kind === 'variables' && item.type.name === 'samplerShadow');
  new Splitter(macros, hasShadow ? 'samplerShadow' : 'sampler').run(unit);
}
