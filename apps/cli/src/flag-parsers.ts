/** What the groups of options share. */
import { InvalidArgumentError, Option } from 'commander';

export function repeated<T>(parse: (text: string) => T[]): (text: string, earlier: T[] | undefined) => T[] {
  return (text, earlier = []) => [...earlier, ...parse(text)];
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function under(heading: string, options: Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}

function parseConstant(text: string): [key: string, value: number | boolean] {
  const [, key, value] = /^([^=]+)=(true|false|[-+]?[\d.].*)$/.exec(text) ?? [];
  if (value === 'true' || value === 'false') return [key, value === 'true'];
  if (Number.isFinite(Number(value))) return [key, Number(value)];
  throw new InvalidArgumentError('It must be a name or an id, then =, then a number, true or false.');
}

export function constantOption(): Option {
  return new Option('--constant <name=value>', 'fix a specialization constant, by its name or its id').argParser(
    repeated((text) => [parseConstant(text)]),
  );
}
