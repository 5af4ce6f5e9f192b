/** Some phones curl quotes as they are typed. A phrase must match whoever types it. */
export function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ");
}
