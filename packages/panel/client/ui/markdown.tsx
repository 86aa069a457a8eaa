import { type Components, type ExtraProps, toJsxRuntime } from 'hast-util-to-jsx-runtime'
import { type ComponentProps, type CSSProperties, memo } from 'react'
import { Fragment, jsx, jsxs } from 'react/jsx-runtime'
import { CodeBlock } from '../host.ts'
import { elementsOf } from '../present/dialect.ts'
import { useLanguage } from './services.ts'

const isOnWeb = (url = ''): boolean => /^(https?:\/\/|mailto:)/i.test(url)

function Code({ node }: ExtraProps) {
  const { words } = useLanguage()
  const [code] = node?.children ?? []
  if (code?.type !== 'element') return null
  const text = code.children.map((child) => (child.type === 'text' ? child.value : '')).join('')
  const lang = /language-(\S+)/.exec(String(code.properties.className))?.[1]
  return <CodeBlock code={text} lang={lang} copyLabel={words.copy} copiedLabel={words.copied} />
}

/** Fetching an image would tell its server whatever the agent put in the address. */
function Image({ alt, src }: { alt?: string; src?: string }) {
  const { words } = useLanguage()
  return (
    <span className="image" title={isOnWeb(src) ? src : undefined}>
      [{alt ? `${words.image}: ${alt}` : words.image}]
    </span>
  )
}

/** Tells the style how much it holds, so that a long cell is not squeezed as narrow as a short one. */
function Cell({ node, style, children }: ComponentProps<'td'> & ExtraProps) {
  const { start, end } = node?.position ?? {}
  const chars = (end?.offset ?? 0) - (start?.offset ?? 0)
  return <td style={{ ...style, '--chars': chars } as CSSProperties}>{children}</td>
}

const COMPONENTS: Partial<Components> = {
  pre: Code,
  img: Image,
  td: Cell,
  a: ({ href, children }) =>
    isOnWeb(href) ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      <>{children}</>
    ),
}

/** An agent's text. The host's own renderer is not used, because it loads remote images. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      {toJsxRuntime(elementsOf(text), { Fragment, jsx, jsxs, components: COMPONENTS, passNode: true })}
    </div>
  )
})
