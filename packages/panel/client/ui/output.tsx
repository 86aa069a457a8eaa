/** What a command printed. It opens at its end, where the verdict is. */
export function Output({ text }: { text: string | undefined }) {
  return text ? (
    <div className="output" tabIndex={0}>
      <pre>{text}</pre>
    </div>
  ) : null
}
