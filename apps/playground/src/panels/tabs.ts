import { byId, create } from '../dom';

/** Shows a tab for each name, and gives the function that selects one. */
export function startTabs<Name extends string>(
  names: readonly Name[],
  onSelect: (name: Name) => void,
): (name: Name) => void {
  let selected = 0;

  function select(index: number): void {
    selected = (index + tabs.length) % tabs.length;
    for (const [i, tab] of tabs.entries())
      Object.assign(tab, { ariaSelected: `${i === selected}`, tabIndex: i === selected ? 0 : -1 });
    byId('panel', HTMLElement).ariaLabel = names[selected];
    onSelect(names[selected]);
  }

  const tabs = names.map((name, i) =>
    create('button', { type: 'button', role: 'tab', onclick: () => select(i) }, name),
  );
  const list = byId('tabs', HTMLElement);
  list.append(...tabs);
  list.onkeydown = (event) => {
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: selected - 1,
      ArrowRight: selected + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    select(target);
    tabs[selected].focus();
  };
  return (name) => select(names.indexOf(name));
}
