const CONFIRM_FOR_MS = 2000;

/** Makes a button copy some text, and say for a moment whether it could. */
export function copyOnClick(button: HTMLButtonElement, read: () => string | Promise<string>): void {
  const label = button.textContent;
  button.onclick = async () => {
    const text = await read();
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
    } catch {
      button.textContent = 'No access to the clipboard';
    }
    setTimeout(() => button.replaceChildren(label ?? ''), CONFIRM_FOR_MS);
  };
}
