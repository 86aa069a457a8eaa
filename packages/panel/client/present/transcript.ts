export interface Part {
  text: string
  /** It is what someone wrote, which the file keeps in a code block so that it stays text. */
  isQuoted: boolean
}

/** Splits a transcript into Muster's own Markdown and what it quotes, so that it can be shown bit by bit. */
export function partsOf(transcript: string): Part[] {
  const runs: string[][] = [[]]
  let fence: string | undefined
  for (const line of transcript.split('\n')) {
    const opening = fence === undefined ? /^`{3,}/.exec(line)?.[0] : undefined
    if (opening || line === fence) {
      fence = opening
      runs.push([])
    } else runs.at(-1)?.push(line)
  }
  return runs
    .map((lines, nth) => ({ text: lines.join('\n'), isQuoted: nth % 2 === 1 }))
    .filter(({ text }) => text.trim())
}
