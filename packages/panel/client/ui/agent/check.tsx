import type { Receipt } from '../../../src/protocol.ts'
import { Output } from '../output.tsx'
import { Section } from '../parts.tsx'
import { useLanguage } from '../services.ts'
import { VERDICT_TONES } from '../status.tsx'

/** The check that Muster ran, and the changes that could have weakened it. */
export function CheckSection({ receipt: { check, testsChanged } }: { receipt: Receipt }) {
  const { words } = useLanguage()
  if (!check && !testsChanged) return null
  const verdict = (
    <span className="tag" data-status={check && VERDICT_TONES[check.verdict]}>
      {check ? words.check.verdicts[check.verdict] : words.check.none}
    </span>
  )
  return (
    <Section title={words.check.title} aside={verdict}>
      <div className="verdict">
        {check && <code>{check.exit ? `${check.command} → ${check.exit}` : check.command}</code>}
        <Output text={check?.output} />
        {check?.filesSince && <p className="quiet">{words.check.filesSince[check.filesSince]}</p>}
        {testsChanged && (
          <p className="quiet">
            {words.check.testsChanged} <code>{testsChanged.join(', ')}</code>
          </p>
        )}
      </div>
    </Section>
  )
}
