import { useState } from 'react'
import { Button } from '../../host.ts'
import { canNotify, isNotifying } from '../../notifications.ts'
import { Problem } from '../parts.tsx'
import { useLanguage, useServices, useView } from '../services.ts'

/** The browser is asked for its permission only here, at a click. */
export function NotifySwitch() {
  const { view } = useServices()
  const { words } = useLanguage()
  const isOn = isNotifying(useView())
  const [problem, setProblem] = useState<'blocked' | 'unsupported'>()

  async function toggle(): Promise<void> {
    if (isOn) return view.update({ notify: false })
    if (!canNotify()) return setProblem('unsupported')
    const isAllowed = (await Notification.requestPermission()) === 'granted'
    setProblem(isAllowed ? undefined : 'blocked')
    view.update({ notify: isAllowed })
  }

  return (
    <footer className="actions notify">
      <span className="quiet">{isOn ? words.needs.notifying : words.needs.notifyHelp}</span>
      <Button size="sm" variant="outline" onClick={() => void toggle().catch(reportError)}>
        {isOn ? words.needs.notifyOff : words.needs.notifyOn}
      </Button>
      <Problem>{problem && words.needs[problem]}</Problem>
    </footer>
  )
}
