import { getOrMake, NO_POSITION } from '@tepui/base';
import {
  isNumeric,
  type MemoryLayout,
  type Precision,
  SCALARS,
  type Scalar,
  type Type,
  withoutArrays,
} from '@tepui/glsl-ir';
import type { NirFunction, NirShader, NirVariable, Value } from '@tepui/nir';
import { Marks } from '@tepui/nir';
import type { GpuContext } from '../legalize/context';
import type { Families } from './families';
import { checkLimit, type Limit } from './limits';
import type { SpirvVersion } from './options';
import { Section, withString } from './section';
import { type Capability, Decoration, EXTENSIONS, Op, requirementOf, type SpirvExtension } from './spec';
import { versionWord } from './versions';

const MAGIC = 0x07230203;
/** Names are a debugging aid, and an instruction holds fewer than 65,536 words. */
const LONGEST_NAME = 1024;
/** SPIRV-Tools takes time in the square of their number to tell them apart. */
const MOST_NAMESAKES = 256;

/** Those that an entry point hands to the back end. Linked programs of ES 1.00 and 3.00 need none. */
export type SpirvFamilies = Families<Module>;

export interface ModuleSettings {
  readonly families: SpirvFamilies;
  readonly version: SpirvVersion;
  readonly debugNames: boolean;
  readonly debugLines: boolean;
  readonly clampIndices: boolean;
  /** Those that depend on a feature of the device. */
  readonly capabilities: ReadonlySet<Capability>;
  /** Besides those that the capabilities bring. */
  readonly extensions: ReadonlySet<SpirvExtension>;
}

/** The module being written for one shader. */
export class Module {
  readonly entry = new Section();
  readonly strings = new Section();
  readonly names = new Section();
  readonly decorations = new Section();
  readonly globals = new Section();
  readonly code = new Section();
  readonly capabilities: Set<Capability>;
  /** Vulkan's memory model, which goes with its capability. */
  readonly hasVulkanModel: boolean;

  /** The id of each value that has been written. */
  readonly ids = new Marks();
  readonly types = new Map<Type, number>();
  /** Declarations that are told apart by their operands: arrays, images, functions and composite constants. */
  private readonly declared = new Map<string, number>();
  private readonly namesakes = new Map<string, number>();
  readonly pointers = new Map<number, number>();
  readonly scalars = new Map<Type, Map<Scalar | string, number>>();
  /** By the id of their type. */
  readonly zeros = new Map<number, number>();
  readonly functions = new Map<NirFunction, number>();
  readonly blockTypes = new Map<NirVariable, number>();
  readonly referentLayouts = new Map<NirVariable, MemoryLayout>();
  readonly specConstants = new Map<NirVariable, number>();
  /** The ids of the scalars in each part of an expression of specialisation constants. */
  readonly specScalars = new Map<Value, number[]>();
  /** The variables that the entry point must list. */
  readonly interface: number[] = [];
  /** The id of each path that a line has been marked with. */
  readonly files = new Map<string, number>();
  lastMark = '';

  /** Of what is being written, for diagnostics. */
  pos = NO_POSITION;
  /** How many constructs enclose it. */
  depth = 0;
  globalCount = 0;
  /** The operands that `zeros` have taken. */
  zeroParts = 0;
  /** The label of the block being written. */
  label = 0;
  /** The last id that `emit` gave out. */
  lastResult = 0;
  /** Splats made so far in the blocks that enclose this point, by scalar id and size. */
  readonly splats = new Map<number, number>();
  readonly splatKeys: number[] = [];
  /** Set by the writer of specialisation constants, which array types need and which needs types. */
  specConstantId: (variable: NirVariable) => number = () => 0;

  private bound = 1;
  private readonly imports = new Map<string, number>();
  readonly glslInstructions = this.importId('GLSL.std.450');

  constructor(
    readonly shader: NirShader,
    readonly context: GpuContext,
    readonly settings: ModuleSettings,
  ) {
    this.capabilities = new Set(settings.capabilities);
    this.hasVulkanModel = this.capabilities.has('VulkanMemoryModel');
  }

  checkLimit(limit: Limit, count: number, pos = NO_POSITION): void {
    checkLimit(this.context.reporter, limit, count, pos === NO_POSITION ? this.pos : pos);
  }

  id(): number {
    return this.bound++;
  }

  /** Of a set of extended instructions. */
  importId(name: string): number {
    return getOrMake(this.imports, name, () => this.id());
  }

  /** Writes an instruction that has a result into the current function. */
  emit(opcode: number, type: number, operands: readonly number[]): number {
    const id = this.bound++;
    this.lastResult = id;
    this.code.addResult(opcode, type, id, operands);
    return id;
  }

  startBlock(label: number): void {
    this.code.words.push((2 << 16) | Op.Label, label);
    this.label = label;
  }

  declareType(opcode: number, operands: readonly number[]): number {
    const id = this.bound++;
    this.globals.add(opcode, [id, ...operands]);
    return id;
  }

  declare(opcode: number, type: number, operands: readonly number[]): number {
    const id = this.bound++;
    this.globals.addResult(opcode, type, id, operands);
    return id;
  }

  /** Declares a type (when `type` is 0) or a constant unless the same one exists. */
  declareOnce(opcode: number, type: number, operands: readonly number[]): number {
    const key = `${opcode} ${type} ${operands}`;
    let id = this.declared.get(key);
    if (id === undefined) {
      id = type === 0 ? this.declareType(opcode, operands) : this.declare(opcode, type, operands);
      this.declared.set(key, id);
    }
    return id;
  }

  /** Decorates an id, or with `member` at 0 or above, that member of a struct. */
  decorate(id: number, member: number, decoration: number, operand = -1): void {
    const { words } = this.decorations;
    const count = operand < 0 ? 3 : 4;
    if (member < 0) words.push((count << 16) | Op.Decorate, id, decoration);
    else words.push(((count + 1) << 16) | Op.MemberDecorate, id, member, decoration);
    if (operand >= 0) words.push(operand);
  }

  relax(id: number, member: number, precision: Precision, type: Type): void {
    if (precision !== 'mediump' && precision !== 'lowp') return;
    const base = withoutArrays(type);
    if (isNumeric(base) ? SCALARS[base.scalar].precision !== '' : base.kind !== 'struct')
      this.decorate(id, member, Decoration.RelaxedPrecision);
  }

  name(id: number, member: number, name: string): void {
    if (!this.settings.debugNames || name === '') return;
    this.names.add(
      member < 0 ? Op.Name : Op.MemberName,
      withString(member < 0 ? [id] : [id, member], name.slice(0, LONGEST_NAME)),
    );
  }

  /** For a value or a local, of which a generated shader can have thousands with one name. */
  nameLocal(id: number, name: string): void {
    if (name === '') return;
    const count = this.namesakes.get(name) ?? 0;
    this.namesakes.set(name, count + 1);
    if (count < MOST_NAMESAKES) this.name(id, -1, name);
  }

  assemble(): Uint32Array {
    this.checkLimit('values in one module', this.bound - 1);
    const head = new Section();
    const { version } = this.settings;
    const extensions = new Set(this.settings.extensions);
    for (const capability of this.capabilities) {
      const [number, , extension] = requirementOf(capability);
      head.add(Op.Capability, [number]);
      if (extension) extensions.add(extension);
    }
    for (const extension of extensions) {
      const core = EXTENSIONS[extension];
      if (!core || core > version) head.add(Op.Extension, withString([], extension));
    }
    for (const [name, id] of this.imports) head.add(Op.ExtInstImport, withString([id], name));
    // PhysicalStorageBuffer64 or Logical addressing, and the Vulkan or the GLSL450 memory model.
    head.add(Op.MemoryModel, [
      this.capabilities.has('PhysicalStorageBufferAddresses') ? 5348 : 0,
      this.hasVulkanModel ? 3 : 1,
    ]);
    const parts = [
      [MAGIC, versionWord(version), 0, this.bound, 0],
      ...[head, this.entry, this.strings, this.names, this.decorations, this.globals, this.code].map(
        ({ words }) => words,
      ),
    ];
    const module = new Uint32Array(parts.reduce((length, words) => length + words.length, 0));
    let at = 0;
    for (const words of parts) {
      module.set(words, at);
      at += words.length;
    }
    return module;
  }
}
