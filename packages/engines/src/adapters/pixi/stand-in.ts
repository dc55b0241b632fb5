import type { BufferBinding, BufferMember } from '@tepui/compiler';
import { UniformWriter } from '@tepui/gpu-backend/webgpu';
import {
  BindGroup,
  type BindResource,
  CanvasSource,
  Filter,
  type FilterSystem,
  GpuProgram,
  type Renderer,
  type RenderSurface,
  Texture,
  TextureSource,
  UniformGroup,
} from 'pixi.js';
import { looseGroupsIn, resourcesOf } from './filter-resources';
import { bufferForDraw } from './frame-buffers';
import { type FilterCode, OWN_GROUP } from './request';
import { writeUniform } from './write-uniforms';

/** One call of `applyFilter`. */
export interface Pass {
  readonly system: FilterSystem;
  readonly input: Texture;
  readonly output: RenderSurface;
}

function isCanvas(renderer: Renderer, output: RenderSurface): boolean {
  return renderer.renderTarget.getRenderTarget(output).colorTexture.source instanceof CanvasSource;
}

/** The code is written for GL's two kinds of target, which count their rows from opposite ends. */
function describeTarget(
  writer: UniformWriter,
  members: readonly BufferMember[],
  renderer: Renderer,
  output: RenderSurface,
): void {
  const target = renderer.renderTarget.getRenderTarget(output);
  const drawsToCanvas = isCanvas(renderer, output);
  const { width, height } = output instanceof Texture ? output.frame : target;
  writer.set('gl_DrawsToCanvas', drawsToCanvas);
  writer.set('gl_TargetHeight', target.pixelHeight);
  if (members.some(({ name, type }) => name === 'uOutputTexture' && type === 'vec4'))
    writer.set('uOutputTexture', [width, height, drawsToCanvas ? -1 : 1, 0]);
}

/** In WebGL a sampler that nobody sets reads the first unit, which has the input. */
function sourceOf(name: string, resource: unknown, { system, input }: Pass): TextureSource {
  if (resource instanceof TextureSource) return resource;
  if (resource instanceof Texture) return resource.source;
  return ((name === 'uBackTexture' && system.activeBackTexture) || input).source;
}

/** What the WebGPU renderer draws in a filter's place. The filter's own resources stay as WebGL needs them. */
export class StandIn {
  readonly gpuProgram: GpuProgram;
  private readonly group = new BindGroup();
  private readonly drawn: Filter;
  private readonly writers: [BufferBinding, UniformWriter][];

  constructor(private readonly code: FilterCode) {
    this.gpuProgram = new GpuProgram({
      name: code.name,
      vertex: { source: code.vertex, entryPoint: 'main' },
      fragment: { source: code.fragment, entryPoint: 'main' },
    });
    this.drawn = new Filter({ gpuProgram: this.gpuProgram });
    this.drawn.groups[OWN_GROUP] = this.group;
    const buffers = code.layout.buffers.filter(({ group }) => group === OWN_GROUP);
    this.writers = buffers.map((buffer) => [buffer, new UniformWriter(buffer)]);
  }

  /** Takes the filter's values as they are now. */
  prepare(filter: Filter, pass: Pass): Filter {
    const { textures, samplers } = this.code.layout;
    const resources = resourcesOf(filter);
    for (const [buffer, writer] of this.writers)
      this.group.setResource(this.fill(buffer, writer, resources, pass), buffer.binding);
    for (const { name, binding } of textures)
      this.group.setResource(sourceOf(name, resources.get(name), pass), binding);
    for (const { name, binding } of samplers)
      this.group.setResource(sourceOf(name, resources.get(name), pass).style, binding);
    this.drawn.blendMode = filter.blendMode;
    this.drawn._state.clockwiseFrontFace = !isCanvas(pass.system.renderer, pass.output);
    return this.drawn;
  }

  /** In a texture the quad is mirrored, so the same order of vertices would not give the same last bits anyway. */
  needsGlOrder({ system, output }: Pass): boolean {
    return this.code.layout.flatVaryings !== undefined || isCanvas(system.renderer, output);
  }

  destroy(): void {
    this.group.destroy();
    this.drawn.destroy();
  }

  private fill(
    { name, origin, members }: BufferBinding,
    writer: UniformWriter,
    resources: ReadonlyMap<string, BindResource>,
    { system: { renderer }, output }: Pass,
  ): BindResource {
    const block = origin === 'block' && resources.get(name);
    if (block instanceof UniformGroup) {
      // WebGL is given a block as bytes, so the order counts and the names do not.
      for (const [place, uniform] of Object.keys(block.uniformStructures).slice(0, members.length).entries())
        writeUniform(writer, members[place], block, uniform);
    } else if (block) {
      return block;
    } else if (origin === 'loose') {
      describeTarget(writer, members, renderer, output);
      for (const group of looseGroupsIn(resources)) {
        for (const member of members)
          if (Object.hasOwn(group.uniformStructures, member.name)) writeUniform(writer, member, group, member.name);
      }
    }
    return bufferForDraw(renderer, writer.data);
  }
}
