/** The list of examples. Work that one of them would replace joins the list, so that it can be brought back. */
import { EXAMPLE_PREFIX, saveToAddress } from './address';
import { byId } from './dom';
import { EXAMPLES, nameOfExample } from './examples';
import type { Sources, Work } from './sources';

/** Gives the function that selects the entry for some sources. */
export function startPicker(currentWork: () => Work): (sources: Sources) => void {
  const picker = byId('example', HTMLSelectElement);
  const label = (name: string): string => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
  picker.prepend(...[...EXAMPLES.keys()].map((name) => new Option(label(name), name)));
  const drafts = new Map<string, { hash: string; text: string }>();
  const textOf = ({ api, vertex, fragment }: Sources): string => JSON.stringify([api, vertex, fragment]);
  const entryOf = (sources: Sources): string | undefined =>
    nameOfExample(sources) ?? [...drafts].find(([, { text }]) => text === textOf(sources))?.[0];

  picker.onchange = async () => {
    const chosen = picker.value;
    const work = currentWork();
    await saveToAddress(work);
    if (!nameOfExample(work.sources)) {
      const name = entryOf(work.sources) ?? `Your own ${drafts.size + 1}`;
      if (!drafts.has(name)) picker.append(new Option(name, name));
      drafts.set(name, { hash: location.hash, text: textOf(work.sources) });
    }
    // As a new entry in the history, so that Back returns too.
    location.hash = drafts.get(chosen)?.hash ?? EXAMPLE_PREFIX + chosen;
  };
  return (sources) => {
    picker.value = entryOf(sources) ?? '';
  };
}
