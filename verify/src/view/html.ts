import type { Cell } from '../findings.ts'
import { cellText } from './format.ts'

/** Markup that this program wrote. Anything else that goes into `html` is escaped. */
export class Markup {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

type Part = Cell | Markup | Part[]

function sourceOf(part: Part): string {
  if (part instanceof Markup) return part.source
  if (Array.isArray(part)) return part.map(sourceOf).join('')
  return cellText(part).replaceAll(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`)
}

export const html = (strings: TemplateStringsArray, ...parts: Part[]): Markup =>
  new Markup(
    strings.flatMap((text, index) => [text.replaceAll(/\n\s+/g, ' '), sourceOf(parts[index] ?? '')]).join(''),
  )
