/** One control for each attribute, uniform and texture. */
import { byId, create } from '../dom';
import { feedsFor } from './feeds';
import { VERTEX_PARTS } from './geometry';
import { BY_HAND, type Inputs } from './inputs';
import type { Parameter } from './parameters';
import { readImage } from './textures';
import { valueEditor } from './value-editor';

/** More would make the page slow, and be of no use to anyone. The rest keep their start values. */
const MOST_UNIFORMS = 64;

function picker(
  name: string,
  choices: readonly string[],
  chosen: string,
  choose: (choice: string) => void,
): HTMLElement {
  const options = choices.map((choice) => new Option(choice, choice, false, choice === chosen));
  const select = create('select', { ariaLabel: `what ${name} is fed` }, ...options);
  select.onchange = () => choose(select.value);
  return select;
}

function control(name: string, title: string, beside: readonly Node[], ...below: Node[]): HTMLElement {
  return create('div', { className: 'control' }, create('p', {}, create('span', { title }, name), ...beside), ...below);
}

function uniformControl(inputs: Inputs, parameter: Parameter, refeed: () => void): HTMLElement {
  const { name, type, shape } = parameter;
  const feed = inputs.feedOf(parameter);
  const feeds = feedsFor(shape);
  const choose = (choice: string): void => {
    inputs.setFeed(parameter, choice);
    refeed();
  };
  const beside = feeds.length > 0 ? [picker(name, [BY_HAND, ...feeds], feed, choose)] : [];
  if (feed !== BY_HAND) return control(name, `${type} ${name}`, beside);
  const editor = valueEditor(parameter, inputs.byHand(parameter), (values) => inputs.setByHand(parameter, values));
  return control(name, `${type} ${name}`, beside, editor);
}

function textureControl(inputs: Inputs, name: string, type: string, refeed: () => void): HTMLElement {
  const label = create('span', {}, inputs.hasImage(name) ? 'your image…' : 'chequerboard…');
  const file = create('input', { type: 'file', accept: 'image/*', ariaLabel: `image for ${name}` });
  file.onchange = async () => {
    try {
      for (const chosen of file.files ?? []) inputs.setImage(name, await readImage(chosen));
      refeed();
    } catch {
      label.textContent = 'that is no image…';
    }
  };
  return control(name, `${type} ${name}`, [create('label', { className: 'file' }, label, file)]);
}

/** `refeed` is called after a change that the scene must be prepared again for. */
export function showControls(inputs: Inputs, refeed: () => void): void {
  const { reflection } = inputs.build.artifacts;
  const attributes = reflection.inputs
    .filter(({ name }) => !name.startsWith('gl_'))
    .map(({ name, type }) => {
      const choose = (part: string): void => {
        inputs.setPart(name, part);
        refeed();
      };
      return control(name, `attribute ${type} ${name}`, [picker(name, VERTEX_PARTS, inputs.partOf(name), choose)]);
    });
  // Those that are set by hand come first, as they are the ones to play with.
  const isFed = (parameter: Parameter): number => Number(parameter.guess !== undefined);
  const uniforms = inputs.parameters.toSorted((a, b) => isFed(a) - isFed(b)).slice(0, MOST_UNIFORMS);
  const holder = byId('inputs', HTMLElement);
  const focused = holder.contains(document.activeElement) ? document.activeElement?.ariaLabel : undefined;
  holder.replaceChildren(
    ...uniforms.map((parameter) => uniformControl(inputs, parameter, refeed)),
    ...reflection.samplers.map(({ name, type }) => textureControl(inputs, name.replace(/\[.*/, ''), type, refeed)),
    ...attributes,
  );
  for (const each of holder.querySelectorAll<HTMLElement>('select, input'))
    if (each.ariaLabel === focused) each.focus();
}
