/** Whether a name fits a pattern in which `*` stands for any text. Not a regular expression, which a name full of stars could keep busy. */
export function fits(pattern: string, name: string): boolean {
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return name === first
  let at = name.startsWith(first) ? first.length : -1
  for (const part of middle) {
    const found = at < 0 ? -1 : name.indexOf(part, at)
    at = found < 0 ? -1 : found + part.length
  }
  return at >= 0 && name.slice(at).endsWith(last)
}
