/** The other ways into a vertex shader, whose own code is then a plain function that each of them calls. */

import { present } from '@tepui/base';
import { leaveInterface, type NirVariable } from '@tepui/nir';
import type { FeedbackEntry } from '../../layout/drawing';
import type { Module } from '../module';
import type { Writer } from '../write/writer';
import { FEEDBACK_WORDS } from './lower-feedback';
import { CORNER_COORD } from './lower-point-coord';
import { attributeKinds, CORNER, VERTEX_OUTPUT } from './plan-drawing';

/** Calls the shader, with `vertex` and `instance` in scope, given the four components at each location. */
type Shade = (at: (location: number) => string) => string;

export function hasOtherEntries({ shader, context: { layout } }: Module): boolean {
  return shader.stage === 'vertex' && (layout.points ?? layout.feedback) !== undefined;
}

/** WGSL has no such outputs, so they become private variables, which the other entry points read. */
export function keepOtherOutputs(module: Module): void {
  if (!hasOtherEntries(module)) return;
  for (const variable of module.shader.globals)
    if (variable.name === 'gl_PointSize' || variable.name === FEEDBACK_WORDS) leaveInterface(variable);
}

function globalName(w: Writer, wanted: string): string | undefined {
  const variable = w.module.shader.globals.find(({ name }) => name === wanted);
  return variable && w.nameOf(variable);
}

/**
 * OpenGL ES 3.0 section 3.4.1; no device has a point smaller than a pixel. The near and far planes drop the whole quad.
 * So does any other in desktop GL, while ES 2.0 and Chromium keep what shows of a point whose centre is to one side.
 */
function writeCorner(w: Writer, shade: Shade, output: string): string {
  const params = [...attributeKinds(w.module.context.layout)].map(([location, kind]) => `, at${location}: vec4${kind}`);
  const fieldOf = (name: string): string | undefined => globalName(w, name)?.replace(/.*\./, 'out.');
  const coord = fieldOf(CORNER_COORD);
  const position = present(fieldOf('gl_Position'), 'a vertex shader has no position');
  const place = '(vec2f(0.5, -0.5) * (center.xy + reach) / center.w + 0.5) * viewport';
  return `alias ${VERTEX_OUTPUT} = ${output};

fn ${CORNER}(corner: u32, viewport: vec2f, vertex: u32, instance: u32${params.join('')}) -> ${output} {
  let side = vec2f(vec2(corner % 2, corner / 2));
  var out = ${shade((location) => `at${location}`)};
  let center = ${position};
  let reach = (2 * side - 1) * max(${globalName(w, 'gl_PointSize') ?? 1}, 1) / viewport * center.w;${coord ? `\n  ${coord} = vec4(side.x, 1 - side.y, ${place});` : ''}
  let isDrawn = vertex != 0xffffffff${w.module.shader.language.es ? '' : ' && all(abs(center.xy) <= center.ww)'};
  ${position} = select(vec4f(2, 2, 2, 1), center + vec4(reach, 0, 0), isDrawn);
  return out;
}`;
}

function writeCapture(w: Writer, shade: Shade, { entryPoint, group, locations, buffers }: FeedbackEntry): string {
  const kinds = attributeKinds(w.module.context.layout);
  const words = globalName(w, FEEDBACK_WORDS);
  const bind = (binding: number, declaration: string): string =>
    `@group(${group}) @binding(${binding}) var${declaration};\n`;
  let outputs = '';
  let stores = '';
  let next = 0;
  for (const [n, { stride, varyings }] of buffers.entries()) {
    outputs += bind(2 + n, `<storage, read_write> gl_captured${n}: array<u32>`);
    for (const { offset, size } of varyings) {
      const to = `gl_captured${n}[gl_job[1][${n}] + i * ${stride / 4} + ${offset / 4} + k]`;
      stores += `  for (var k = 0u; k < ${size / 4}; k++) { ${to} = ${words}[${next} + k]; }\n`;
      next += size / 4;
    }
  }
  const cell = (location: number): string =>
    `bitcast<vec4${kinds.get(location)}>(gl_records[i * ${locations.length} + ${locations.indexOf(location)}])`;
  return `${bind(0, '<uniform> gl_job: array<vec4u, 2>')}${bind(1, '<storage> gl_records: array<vec4u>')}${outputs}
@compute @workgroup_size(64)
fn ${entryPoint}(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) size: vec3u) {
  let i = id.y * size.x * 64 + id.x;
  if (i >= gl_job[0].z) { return; }
  let vertex = gl_job[0].x + i % gl_job[0].y;
  let instance = i / gl_job[0].y;
  _ = ${shade(cell)};
${stores}}`;
}

/** `body` is the function that takes `inputs` and gives an `output`. */
export function writeOtherEntries(w: Writer, body: string, inputs: readonly NirVariable[], output: string): string[] {
  const { attributes, context } = w.module;
  const shade: Shade = (at) => {
    const args = inputs.map((input) => {
      // A location, or the first word of `vertex_index` or `instance_index`.
      const [, location, index] = /\((\d*)([a-z]*)/.exec(attributes.get(input) ?? '') ?? [];
      return index || `${at(Number(location))}.${'xyzw'.slice(0, input.type.components)}`;
    });
    return `${body}(${args.join(', ')})`;
  };
  const { points, feedback } = context.layout;
  return [...(points ? [writeCorner(w, shade, output)] : []), ...(feedback ? [writeCapture(w, shade, feedback)] : [])];
}
