// GitHub's Markdown, with the changes that text without spaces between its words needs.
import remarkCjkStrikethrough from 'remark-cjk-friendly-gfm-strikethrough/parseOnly'
import remarkCjkFriendly from 'remark-cjk-friendly/parseOnly'
import remarkGfm from 'remark-gfm'
import type { PluggableList, Processor } from 'unified'
import { visit } from 'unist-util-visit'

/** Punctuation such as `，` or `）`, with the marks of Markdown or of a sentence that stand before it. */
const ADDRESS_END = /((?<![*~.,;:!?])[*~.,;:!?]*[\p{P}--\p{ASCII}])/v

/** GitHub ends a bare address only at a space. Angle brackets end it earlier. */
const bounded = (run: string): string =>
  run
    .split(ADDRESS_END)
    .map((part, index, { length }) =>
      index === length - 1
        ? part
        : part.replace(/(https?:\/\/|www\.).+/i, (address) => `<${address.replace(/^www/i, 'http://$&')}>`),
    )
    .join('')

function remarkBoundedLinks(this: Processor): void {
  const { parser } = this
  if (!parser) return
  this.parser = (text, file) => {
    const tree = parser(text, file)
    let [mended, done] = ['', 0]
    visit(tree, 'link', ({ position }: typeof tree) => {
      const [start = 0, end = 0] = [position?.start.offset, position?.end.offset]
      const run = text.slice(start, end)
      if (!/^[hw]/i.test(run) || !ADDRESS_END.test(run)) return
      mended += text.slice(done, start) + bounded(run)
      done = end
    })
    return done === 0 ? tree : parser(mended + text.slice(done), file)
  }
}

/** One tilde is a range, as in `3~5`. */
const TILDES = { singleTilde: false }

export const DIALECT: PluggableList = [
  [remarkGfm, TILDES],
  remarkCjkFriendly,
  [remarkCjkStrikethrough, TILDES],
  remarkBoundedLinks,
]
