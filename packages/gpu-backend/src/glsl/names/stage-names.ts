import type { Position } from '@tepui/base';
import { coreBuiltins } from '@tepui/builtins';
import type { ReferenceType, StructType } from '@tepui/glsl-ir';
import { blockOf, type Field } from '@tepui/glsl-ir';
import { type Const, type NirFunction, type NirVariable, rootsOf, sameValue } from '@tepui/nir';
import type { ShapedStage } from '../shape-stage';
import { holdsArray } from '../tree/lower-array-values';
import type { Global } from '../tree/survey';
import { bareMembers, type InterfaceNames } from './interface-names';
import { type NameSupply, readableSupply, shortSupply } from './name-supply';
import { isAnyKeyword, isBuiltinFunction, isForbiddenIn, isReserved } from './reserved';
import { hasOwnName, structsIn } from './struct-names';

/** Built-ins that are printed for an operator, and so have no opcode to be found by. */
const FOR_OPERATORS = [
  'lessThan',
  'lessThanEqual',
  'greaterThan',
  'greaterThanEqual',
  'equal',
  'notEqual',
  'not',
  'mix',
  'matrixCompMult',
];

export interface NamedConstant {
  readonly name: string;
  readonly value: Const;
}

/** Every name in one stage's text. */
export class StageNames {
  /** The author's constants, by the author's names. */
  readonly constants = new Map<string, NamedConstant[]>();
  /** For each built-in function that a name of the host's hides, the function through which it is called. */
  readonly forwarders = new Map<string, string>();
  /** The global names that are not free to change, and so hide any built-in function that has one too. */
  readonly hiding: ReadonlySet<string>;
  private readonly names = new Map<Global | StructType | ReferenceType, string>();
  private readonly fields = new Map<StructType, string[]>();
  /** At global scope, and never hidden by a local. */
  private readonly fixed = new Set<string>();
  /** The other global names that a local must not hide just now. */
  private visible = new Set<string>();
  private keptMembers: readonly Field[] = [];
  private readonly locals: NameSupply;
  private readonly shortensGlobals: boolean;

  constructor(
    private readonly stage: ShapedStage,
    private readonly shared: InterfaceNames,
    minify: boolean,
    prefix = '',
  ) {
    // A library's names share a scope with names that it does not know.
    const isLibrary = stage.shader.exports !== undefined;
    this.shortensGlobals = minify && !isLibrary;
    const taken = this.nameInterface();
    const isTaken = (name: string): boolean => taken.has(name) || this.fixed.has(name);
    const globals = this.shortensGlobals
      ? shortSupply('global', isTaken)
      : readableSupply((name) => isTaken(name) || isReserved(name) || this.isCalled(name), isLibrary ? prefix : '');
    this.namePrivate(globals, minify);
    this.hiding = new Set([...taken, ...this.fixed]);
    for (const name of this.hiding)
      if (isBuiltinFunction(name)) this.forwarders.set(name, this.fix(globals.claim(`builtin_${name}`)));
    // A local's type can name a specialisation constant.
    for (const variable of stage.shader.globals) if (variable.mode === 'spec-constant') this.fix(this.of(variable));
    const isVisible = (name: string): boolean => this.fixed.has(name) || this.visible.has(name);
    this.locals = minify
      ? shortSupply('local', isVisible)
      : readableSupply((name) => isVisible(name) || isAnyKeyword(name) || this.isCalled(name));
  }

  of(thing: Global | StructType | ReferenceType): string {
    return this.names.get(thing) ?? thing.name;
  }

  field(struct: StructType, index: number): string {
    return this.fields.get(struct)?.[index] ?? struct.fields[index].name;
  }

  constant(value: Const): string | undefined {
    return this.constants.get(value.name)?.find((known) => sameValue(known.value, value))?.name;
  }

  enterFunction(fn: NirFunction): void {
    this.visible = new Set([...(this.stage.survey.globalsOf.get(fn) ?? [])].map((global) => this.of(global)));
    this.enter();
  }

  enter(): void {
    this.locals.enter();
  }

  leave(): void {
    this.locals.leave();
  }

  declare(local: NirVariable): string {
    const name = this.locals.claim(local.name);
    this.names.set(local, name);
    return name;
  }

  /** For the end of a stage, since an extension that its code turns out to need can reserve more words. */
  refuseReserved(): void {
    const { shader, target } = this.stage;
    const refuse = (what: string, name: string, pos: Position): void => {
      if (isForbiddenIn(name, target.language))
        target.refuse(`${what} named '${name}'`, pos, 'it is reserved there; rename it');
    };
    for (const { name, pos } of this.keptMembers) refuse('a member', name, pos);
    for (const variable of shader.globals)
      refuse('an interface', this.shared.variables.get(variable) ?? '', variable.pos);
  }

  private isCalled(name: string): boolean {
    const { opcodes } = this.stage.survey;
    if (opcodes.has(name)) return true;
    if (!isBuiltinFunction(name)) return false;
    if (FOR_OPERATORS.includes(name)) return true;
    // One opcode stands for all the texture functions.
    const [signature] = coreBuiltins.overloads(name) ?? [];
    return signature !== undefined && (signature.texture !== null || opcodes.has(signature.operation));
  }

  private fix(name: string): string {
    this.fixed.add(name);
    return name;
  }

  private nameInterface(): Set<string> {
    const { shader, survey } = this.stage;
    const taken = new Set<string>();
    for (const member of bareMembers(shader.globals)) this.fix(member);
    for (const variable of shader.globals) {
      const name = this.shared.variables.get(variable);
      const block = blockOf(variable);
      if (name === undefined) continue;
      taken.add(name);
      this.names.set(block ?? variable, name);
    }
    for (const struct of survey.structs) {
      const name = this.shared.structs.get(struct);
      if (name !== undefined) this.names.set(struct, this.fix(name));
    }
    this.keepTypeNames(taken);
    const blocks = [
      ...shader.globals.flatMap((variable) => blockOf(variable) ?? []),
      ...[...survey.referenceTypes].flatMap(({ referent }) => referent?.block ?? []),
    ];
    // The others have no name yet, and their members are free to change theirs.
    const kept = [...[...survey.structs].filter((own) => own.isBlock || this.names.has(own)), ...blocks];
    this.keptMembers = kept.flatMap(({ fields }) => fields);
    return taken;
  }

  /** The body of an extension's built-in has no position. Under that name, it would redefine the driver's function. */
  private wantedName({ name, pos }: NirFunction): string {
    const mayClash = pos < 0 && this.stage.target.language.extensions.size > 0 && !isBuiltinFunction(name);
    return mayClash ? `builtin_${name}` : name;
  }

  /** Stages that share a reference must spell it alike, with all that it points to, so those keep the author's names. */
  private keepTypeNames(taken: ReadonlySet<string>): void {
    const supply = readableSupply((name) => taken.has(name) || this.fixed.has(name) || isAnyKeyword(name));
    for (const reference of this.stage.survey.referenceTypes) {
      for (const type of [reference, ...(reference.referent ? structsIn(reference.referent.block) : [])])
        if (!this.names.has(type)) this.names.set(type, this.fix(supply.claim(type.name)));
    }
    // Those of payloads and shared memory, which nothing is matched by.
    for (const block of this.stage.shader.globals.flatMap((variable) => (!variable.builtin && blockOf(variable)) || []))
      if (!this.names.has(block)) this.names.set(block, this.fix(supply.claim(block.name)));
  }

  private namePrivate(supply: NameSupply, minify: boolean): void {
    const { shader, survey } = this.stage;
    const variables = shader.globals.filter(
      (variable) => !variable.builtin && !this.names.has(variable) && !(variable.name === '' && blockOf(variable)),
    );
    // Exports come first, so that no other name can displace one of theirs.
    const [main, ...exported] = rootsOf(shader);
    const things = [...new Set<Global>([...exported, ...variables, ...shader.functions.slice(0, -1)])];
    if (this.shortensGlobals) things.sort((a, b) => (survey.references.get(b) ?? 0) - (survey.references.get(a) ?? 0));
    const overloads = new Map<string, { name: string; signatures: Set<string> }>();
    for (const thing of things) {
      if (this.shortensGlobals || !('params' in thing)) {
        this.names.set(thing, supply.claim(thing.name));
        continue;
      }
      const signature = thing.params.map(({ type }) => type.name).join();
      let family = overloads.get(thing.name);
      if (!family || family.signatures.has(signature))
        family = { name: supply.claim(this.wantedName(thing)), signatures: new Set() };
      overloads.set(thing.name, family);
      family.signatures.add(signature);
      this.names.set(thing, family.name);
    }
    this.names.set(main, 'main');
    for (const struct of survey.structs) {
      if (this.names.has(struct)) continue;
      this.names.set(struct, this.fix(supply.claim(hasOwnName(struct) ? struct.name : 'Struct')));
      const members = this.shortensGlobals ? shortSupply('local', () => false) : readableSupply(isAnyKeyword);
      this.fields.set(
        struct,
        struct.fields.map(({ name }) => members.claim(name)),
      );
    }
    for (const value of minify ? [] : survey.constants) {
      if (this.constant(value) !== undefined || value.name.startsWith('gl_')) continue;
      if (holdsArray(value.type) && this.stage.target.language.version < 120) continue;
      const namesakes = this.constants.get(value.name) ?? [];
      // Each use searches its namesakes, so their number is bounded.
      if (namesakes.length < 8)
        this.constants.set(value.name, [...namesakes, { name: this.fix(supply.claim(value.name)), value }]);
    }
  }
}
