// GitHub's Markdown, with the changes that text without spaces between its words needs.
// These are the parts of remark that read. The whole of it would take the page's bundle over its limit.
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { toHast } from 'mdast-util-to-hast'
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly'
import { gfmStrikethroughCjkFriendly } from 'micromark-extension-cjk-friendly-gfm-strikethrough'
import { gfm } from 'micromark-extension-gfm'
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

/** One tilde is a range, as in `3~5`. */
const TILDES = { singleTilde: false }

const parse = (text: string) =>
  fromMarkdown(text, {
    extensions: [gfm(TILDES), cjkFriendlyExtension(), gfmStrikethroughCjkFriendly(TILDES)],
    mdastExtensions: [gfmFromMarkdown()],
  })

function parseWithBoundedLinks(text: string) {
  const tree = parse(text)
  let [mended, done] = ['', 0]
  visit(tree, 'link', ({ position }) => {
    const [start = 0, end = 0] = [position?.start.offset, position?.end.offset]
    const run = text.slice(start, end)
    if (!/^[hw]/i.test(run) || !ADDRESS_END.test(run)) return
    mended += text.slice(done, start) + bounded(run)
    done = end
  })
  return done === 0 ? tree : parse(mended + text.slice(done))
}

/** The elements of a text. HTML in it stays text. */
export const elementsOf = (text: string) =>
  toHast(parseWithBoundedLinks(text), {
    handlers: { html: (_, { value }: { value: string }) => ({ type: 'text', value }) },
  })
