/** The programs of one renderer. Materials with the same text share one, and the last to be disposed of frees it. */
import type { Layout } from '@tepui/gpu-backend/webgpu';
import type { ShaderMaterial, Uniforms } from './engine';
import { Holdings } from './holdings';
import { Inputs } from './inputs';
import type { Brush, Painter } from './painter';
import { meshParametersOf, parametersOf } from './parameters';
import type { Subject } from './subject';
import { type Translated, type Translator, translateCached } from './translations';

export interface Program {
  readonly translation: Translated;
  readonly layout: Layout;
  readonly inputs: Inputs;
  readonly brush: Brush;
  users: number;
}

export interface Variant {
  readonly program: Program;
  /** If `onBeforeCompile` replaced the material's. */
  readonly uniforms: Uniforms | undefined;
}

interface Variants {
  readonly version: number;
  /** A failure is kept too, so that it costs nothing in later frames. */
  readonly byKey: Map<string, Variant | string>;
}

export class Programs {
  private readonly shared = new Map<Translated, Program>();
  private readonly materials = new Holdings<ShaderMaterial, Variants>(({ byKey }) => {
    for (const variant of byKey.values()) if (typeof variant !== 'string') variant.program.users--;
    if (!this.isDrawing) this.freeUnused();
    else this.mayHaveUnused = true;
  });
  /** A pass that is still open may use a program's buffers. */
  private isDrawing = false;
  private mayHaveUnused = false;
  private readonly keys = { view: '', byMesh: new Map<string, string>() };

  constructor(
    private readonly painter: Painter,
    private readonly translate: Translator,
  ) {}

  variantFor(subject: Subject): Variant {
    const { material } = subject;
    this.isDrawing = true;
    let variants = this.materials.get(material);
    if (variants?.version !== material.version)
      variants = this.materials.set(material, material, { version: material.version, byKey: new Map() });
    const key = this.keyOf(subject);
    let variant = variants.byKey.get(key);
    if (variant === undefined) {
      try {
        variant = this.create(subject);
      } catch (error) {
        variant = error instanceof Error ? error.message : String(error);
      }
      variants.byKey.set(key, variant);
    }
    if (typeof variant === 'string') throw new Error(variant);
    return variant;
  }

  /** The same string object for each draw, which is hashed only once. */
  private keyOf(subject: Subject): string {
    const { keys } = this;
    if (keys.view !== subject.view.key) keys.byMesh.clear();
    keys.view = subject.view.key;
    const mesh = String.fromCharCode(...Object.values(meshParametersOf(subject)).map(Number));
    if (!keys.byMesh.has(mesh)) keys.byMesh.set(mesh, keys.view + mesh);
    return keys.byMesh.get(mesh) ?? '';
  }

  private create(subject: Subject): Variant {
    const { material, view } = subject;
    const { vertexShader, fragmentShader, uniforms } = material;
    const parameters = { vertexShader, fragmentShader, uniforms, ...parametersOf(subject) };
    material.onBeforeCompile(parameters, view.renderer);
    const source = {
      isRaw: material.isRawShaderMaterial === true,
      vertex: parameters.vertexShader,
      fragment: parameters.fragmentShader,
      parameters,
    };
    const translation = translateCached(source, this.painter.featureLevel, this.translate);
    const { layout } = translation.wgsl;
    const program = this.shared.get(translation) ?? {
      translation,
      layout,
      inputs: new Inputs(layout),
      brush: this.painter.createBrush(translation),
      users: 0,
    };
    this.shared.set(translation, program);
    program.users++;
    return { program, uniforms: parameters.uniforms === uniforms ? undefined : parameters.uniforms };
  }

  private freeUnused(): void {
    this.mayHaveUnused = false;
    for (const { translation, brush, users } of this.shared.values()) {
      if (users > 0) continue;
      brush.destroy();
      this.shared.delete(translation);
    }
  }

  endFrame(): void {
    this.isDrawing = false;
    this.painter.endFrame();
    if (this.mayHaveUnused) this.freeUnused();
  }

  destroy(): void {
    this.isDrawing = false;
    this.materials.clear();
    this.painter.destroy();
  }
}
