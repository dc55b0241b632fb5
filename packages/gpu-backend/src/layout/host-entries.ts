import { InputError } from '@tepui/base';

/** A shader may call a uniform `constructor`, which every object seems to have. */
export function entryFor<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record && Object.hasOwn(record, name) ? record[name] : undefined;
}

/** For an interface that the host asks for, and that this program cannot have. */
export function refuseInterface(message: string): never {
  throw new InputError('invalid-option', message);
}
