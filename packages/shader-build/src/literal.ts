/** A string literal that is safe in any JavaScript, even inside a page's `<script>`. */
export function literal(text: string): string {
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/<(?=[/!])|[\u2028\u2029]/g, escaped);
}
