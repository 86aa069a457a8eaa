import { toJsxRuntime } from 'hast-util-to-jsx-runtime'
import { renderToStaticMarkup } from 'react-dom/server'
import * as runtime from 'react/jsx-runtime'
import { expect, test } from 'vitest'
import { elementsOf } from '../client/present/dialect.ts'

const link = (url) => `<a href="${encodeURI(url)}">${url}</a>`

test.each([
  ['**结论：**测试', '<strong>结论：</strong>测试'],
  ['见*“附录”*一节', '见<em>“附录”</em>一节'],
  ['~~旧的。~~新的', '<del>旧的。</del>新的'],
  ['3~5 天，影响 10~20 个', '3~5 天，影响 10~20 个'],
  ['见https://a.example/x，然后', `见${link('https://a.example/x')}，然后`],
  [
    '（https://a.example）、https://b.example。',
    `（${link('https://a.example')}）、${link('https://b.example')}。`,
  ],
  ['**https://a.example/x**，好', `<strong>${link('https://a.example/x')}</strong>，好`],
  ['https://a.example/中文/__init__.py, too', `${link('https://a.example/中文/__init__.py')}, too`],
  ['`https://a.example，`', '<code>https://a.example，</code>'],
])('%s reads as its writer meant it', (text, html) => {
  expect(renderToStaticMarkup(toJsxRuntime(elementsOf(text), runtime))).toBe(`<p>${html}</p>`)
})
