/** Whether a name fits a pattern in which `*` stands for any text. Not a regular expression, which a name full of stars could keep busy. */
export function fits(pattern: string, tool: string): boolean {
  const [first = '', ...middle] = pattern.split('*')
  const last = middle.pop()
  if (last === undefined) return tool === first
  let at = tool.startsWith(first) ? first.length : -1
  for (const part of middle) {
    const found = at < 0 ? -1 : tool.indexOf(part, at)
    at = found < 0 ? -1 : found + part.length
  }
  return at >= 0 && tool.slice(at).endsWith(last)
}
