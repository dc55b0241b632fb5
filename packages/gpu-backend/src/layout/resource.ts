import type { Stage } from '@tepui/glsl-parser';
import type { Binding, BufferBinding, BufferMember, SamplerBinding, TextureBinding } from './layout';

export type NamedBinding = Binding & { name: string };

/** What one variable is bound to: the very records that the layout lists. WGSL has one for each array element. */
export interface Resource {
  readonly buffers: BufferBinding[];
  readonly textures: TextureBinding[];
  readonly samplers: SamplerBinding[];
  readonly accelerationStructure?: NamedBinding;
}

/** What GL calls a resource, or each element of an array of them. */
export interface ResourceNames {
  readonly name: string;
  readonly elements: readonly string[];
}

/** Stages can declare different parts of one buffer. */
export function mergeContents(into: { size: number; members: BufferMember[] }, other: typeof into): void {
  const names = new Set(into.members.map((member) => member.name));
  into.members = into.members.concat(other.members.filter((member) => !names.has(member.name)));
  into.size = Math.max(into.size, other.size);
}

export function addStage(user: { stages: Stage[] }, stage: Stage): void {
  if (!user.stages.includes(stage)) user.stages.push(stage);
}
