/** Sliders, boxes and a colour picker for the values of one uniform. */
import { wordsOf } from '@tepui/shader-build/names/words';
import { create } from '../dom';
import type { Parameter } from './parameters';

const COLOR_WORDS = new Set(['color', 'colour', 'tint', 'albedo']);

function colorInput(values: number[]): HTMLInputElement {
  const hex = values.slice(0, 3).map((value) =>
    Math.round(255 * value)
      .toString(16)
      .padStart(2, '0'),
  );
  const input = create('input', { type: 'color', value: `#${hex.join('')}` });
  input.oninput = () => {
    for (let i = 0; i < 3; i++) values[i] = Number.parseInt(input.value.slice(1 + 2 * i, 3 + 2 * i), 16) / 255;
  };
  return input;
}

function scalarInput({ shape, start }: Parameter, values: number[], i: number): HTMLInputElement {
  // Up to 1, unless the start is far below that or near or above it.
  const size = Math.max(...start.map(Math.abs)) || 0.5;
  const reach = Math.max(2 * size, Math.min(1, 4 * size));
  const input =
    shape.scalar === 'bool'
      ? create('input', { type: 'checkbox', checked: values[i] !== 0 })
      : shape.scalar === 'float'
        ? create('input', {
            type: 'range',
            min: `${shape.rows > 1 || start[i] < 0 ? -reach : 0}`,
            max: `${reach}`,
            step: 'any',
          })
        : create('input', { type: 'number' });
  input.value = `${values[i]}`;
  input.oninput = () => {
    values[i] = shape.scalar === 'bool' ? Number(input.checked) : input.valueAsNumber || 0;
  };
  return input;
}

export function valueEditor(
  parameter: Parameter,
  given: readonly number[],
  onChange: (values: number[]) => void,
): HTMLElement {
  const { name, shape, start } = parameter;
  const values = [...given];
  const readout = create('output', { ariaLive: 'off' });
  const showValues = (): void =>
    readout.replaceChildren(values.map((value) => Number(value.toPrecision(3))).join(', '));
  if (shape.scalar === 'float') showValues();
  if (shape.columns > 1) return create('div', {}, readout);

  const isColor =
    shape.scalar === 'float' &&
    shape.rows > 2 &&
    wordsOf(name).some((word) => COLOR_WORDS.has(word)) &&
    start.every((part) => part >= 0 && part <= 1);
  const inputs = values.map((_, i) =>
    Object.assign(scalarInput(parameter, values, i), { ariaLabel: shape.rows > 1 ? `${name}.${'xyzw'[i]}` : name }),
  );
  if (isColor) inputs.splice(0, 3, Object.assign(colorInput(values), { ariaLabel: name }));
  const oninput = (): void => {
    if (shape.scalar === 'float') showValues();
    onChange([...values]);
  };
  return create('div', { oninput }, create('p', {}, ...inputs), readout);
}
