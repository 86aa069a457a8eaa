import { memo } from 'react'
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown'
import { CodeBlock } from '../host.ts'
import { DIALECT } from '../present/dialect.ts'
import { useLanguage } from './services.ts'

const webOnly = (url: string): string | undefined => (/^(https?:\/\/|mailto:)/i.test(url) ? url : undefined)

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
    <span className="image" title={src}>
      [{alt ? `${words.image}: ${alt}` : words.image}]
    </span>
  )
}

const COMPONENTS: Components = {
  pre: Code,
  img: Image,
  a: ({ href, children }) =>
    href ? (
      <a href={href} title={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
}

/** An agent's text. The host's own renderer is not used, because it loads remote images. */
export const Markdown = memo(function Markdown({ text }: { text: string }) {
  return (
    <div className="markdown">
      <ReactMarkdown remarkPlugins={DIALECT} components={COMPONENTS} urlTransform={webOnly}>
        {text}
      </ReactMarkdown>
    </div>
  )
})
