const CONFIRM_FOR_MS = 2000;

/** Makes a button do something, and for a moment say what `act` gives, if anything. */
export function onClick(button: HTMLButtonElement, act: () => Promise<string | undefined>): void {
  const label = button.textContent ?? '';
  button.onclick = async () => {
    button.textContent = (await act()) ?? label;
    setTimeout(() => button.replaceChildren(label), CONFIRM_FOR_MS);
  };
}

export function copyOnClick(button: HTMLButtonElement, read: () => string | Promise<string>): void {
  onClick(button, async () => {
    const text = await read();
    try {
      await navigator.clipboard.writeText(text);
      return 'Copied';
    } catch {
      return 'No access to the clipboard';
    }
  });
}
